//! The child process: one thread runs the script, and the other stops it when nothing else can.

use std::io::{self, stdin, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use super::pipe::{receive, send};
use crate::game::ScriptError;
use crate::sandbox::meter::{self, Stop};
use crate::sandbox::protocol::{Answered, Load, Question, Reply, WorkerRequest};
use crate::sandbox::{self, Guest, InProcess, Transport, limits};

const TICK: Duration = Duration::from_millis(50);

/// How long a call has to notice that its time is up.
const GRACE: Duration = Duration::from_millis(200);

static TIME_LIMIT: Mutex<Duration> = Mutex::new(limits::CALL_TIME);
static OUT_OF_MEMORY: AtomicBool = AtomicBool::new(false);

/// Answers on standard output until standard input closes, as it does when the parent dies.
pub fn serve(guest: Arc<dyn Guest>) -> io::Result<()> {
    // Nobody reads a report of a panic, and making one can take more memory than a script may.
    panic::set_hook(Box::new(|_| {}));
    thread::Builder::new().stack_size(limits::STACK_BYTES).spawn(move || {
        meter::on_overflow(await_the_end);
        let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| converse(&guest)));
        process::exit(i32::from(ended.is_err()));
    })?;
    let error = sandbox::stopped(watch());
    let line = sandbox::current_line();
    send(stdout(), &Reply::<()>::Err(ScriptError { line, ..error }))
}

/// An allocator may not unwind, so the script's thread waits there for the watchdog to end the process.
fn await_the_end() {
    OUT_OF_MEMORY.store(true, Relaxed);
    loop {
        thread::sleep(limits::CALL_TIME);
    }
}

fn converse(guest: &Arc<dyn Guest>) -> io::Result<()> {
    let mut worker = InProcess.spawn(guest).expect("it needs nothing of the machine");
    let load: Load = receive(stdin().lock())?;
    if load.is_sketch {
        *TIME_LIMIT.lock().expect("no holder panics") = limits::SKETCH_TIME;
    }
    send(stdout(), &worker.load(&load))?;
    loop {
        let WorkerRequest::<Question> { question, budget, time, is_tracing } = receive(stdin().lock())?;
        *TIME_LIMIT.lock().expect("no holder panics") = time;
        let started = Instant::now();
        let mut reply = worker.ask(WorkerRequest { question: &question, budget, time, is_tracing });
        if let Ok(Answered { cost, .. }) = &mut reply {
            cost.time = started.elapsed();
        }
        send(stdout(), &reply)?;
    }
}

/// Returns when the script is stuck inside a single operation.
fn watch() -> Stop {
    let (mut call, mut age) = (0, Duration::ZERO);
    loop {
        thread::sleep(TICK);
        let current = meter::CALLS.load(Relaxed);
        // Counting ticks, not reading the clock, ignores the time that a laptop spends asleep.
        age = if current == call && current % 2 == 1 { age + TICK } else { Duration::ZERO };
        call = current;
        let limit = *TIME_LIMIT.lock().expect("no holder panics");
        if OUT_OF_MEMORY.load(Relaxed) {
            return Stop::Memory;
        } else if age >= limit + GRACE {
            return Stop::Clock;
        } else if age >= limit {
            meter::OUT_OF_TIME.store(true, Relaxed);
        }
    }
}
