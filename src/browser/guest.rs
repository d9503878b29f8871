//! The instance that runs a script. It does what `process/worker.rs` does, with no second thread.

use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bridge::{die_saying, now};
use crate::game::ScriptError;
use crate::games;
use crate::sandbox::meter::{self, Stop};
use crate::sandbox::protocol::{Load, Question, Reply, WorkerRequest};
use crate::sandbox::transport::Worker;
use crate::sandbox::{self, InProcess, Transport, limits};

#[derive(Serialize, Deserialize)]
pub enum ToGuest<L, Q> {
    /// With the identity of its game. An instance that has been released takes a new script in this way.
    Load(String, L),
    Ask(WorkerRequest<Q>),
}

thread_local! {
    static WORKER: RefCell<Option<Box<dyn Worker>>> = const { RefCell::new(None) };
    static TIME_LIMIT: Cell<Duration> = const { Cell::new(limits::CALL_TIME) };
    /// The number of the call that was last seen running, and since when.
    static RUNNING: Cell<(u64, Duration)> = const { Cell::new((0, Duration::ZERO)) };
}

pub fn answer(request: &[u8]) -> Vec<u8> {
    match serde_json::from_slice::<ToGuest<Load, Question>>(request).expect("it comes from this same module") {
        ToGuest::Load(identity, load) => {
            std::panic::set_hook(Box::new(|panic| die(|| sandbox::panicked(panic.payload()))));
            meter::on_overflow(|| die(|| sandbox::stopped(Stop::Memory)));
            meter::WATCHDOG.set(watch_the_clock);
            sandbox::forget_line();
            TIME_LIMIT.set(if load.is_sketch { limits::SKETCH_TIME } else { limits::CALL_TIME });
            let guest = games::guest(&identity).expect("it is one of ours");
            let worker = InProcess.spawn(&guest).expect("it needs nothing of the machine");
            WORKER.with_borrow_mut(|current| written(&current.insert(worker).load(&load)))
        }
        ToGuest::Ask(WorkerRequest { question, budget, time, is_tracing }) => WORKER.with_borrow_mut(|worker| {
            TIME_LIMIT.set(time);
            let (worker, started) = (worker.as_mut().expect("a script comes first"), now());
            let mut reply = worker.ask(WorkerRequest { question: &question, budget, time, is_tracing });
            if let Ok(answered) = &mut reply {
                answered.cost.time = now().saturating_sub(started);
            }
            written(&reply)
        }),
    }
}

fn written<A: Serialize>(reply: &Reply<A>) -> Vec<u8> {
    serde_json::to_vec(reply).expect("it is plain data")
}

fn watch_the_clock() {
    let (call, (seen, since)) = (meter::CALLS.load(Relaxed), RUNNING.get());
    if call != seen {
        RUNNING.set((call, now()));
    } else if now().saturating_sub(since) > TIME_LIMIT.get() {
        meter::OUT_OF_TIME.store(true, Relaxed);
    }
}

/// The last words are ours, and not counted against the script's memory.
fn die(error: impl FnOnce() -> ScriptError) {
    let line = sandbox::current_line();
    meter::uncounted(|| die_saying(&written::<()>(&Err(ScriptError { line, ..error() }))));
}
