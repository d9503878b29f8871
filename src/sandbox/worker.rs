//! The child process: one thread runs the script, and the other stops it when nothing else can.

use std::io::{self, stdin, stdout};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{process, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::meter::{self, Stop};
use super::program::{Contract, Cost, Program};
use super::protocol::{Answered, Load, Loaded, Reply, Request, receive, send};
use super::{engine, limits, trace, wording};
use crate::game::ScriptError;
use crate::text::Language;

const TICK: Duration = Duration::from_millis(50);

/// How long a call has to notice that its time is up.
const GRACE: Duration = Duration::from_millis(200);

static TIME_LIMIT: Mutex<Duration> = Mutex::new(limits::CALL_TIME);

/// A kind of script, and the questions that it can be asked.
pub trait Guest: 'static {
    type Question: Serialize + DeserializeOwned + PartialEq + Send + Sync;
    type Answer: Serialize + DeserializeOwned + Send;

    /// The argument of the hidden command that starts its worker.
    const NAME: &str;
    const CONTRACT: Contract;

    fn answer(program: &mut Program, question: Self::Question) -> Self::Answer;

    /// Everything that went wrong in an answer.
    fn errors(answer: &mut Self::Answer) -> Vec<&mut ScriptError>;
}

/// Answers on standard output until standard input closes, as it does when the parent dies.
pub fn serve<T: Guest>() -> io::Result<()> {
    // Nobody reads a report of a panic, and making one can take more memory than a script may.
    std::panic::set_hook(Box::new(|_| {}));
    thread::Builder::new().stack_size(limits::STACK_BYTES).spawn(|| {
        // Reading it in the middle of a call would count as that call's steps.
        Language::English.prepare();
        meter::cap_this_thread();
        let ended = std::panic::catch_unwind(converse::<T>);
        process::exit(i32::from(ended.is_err()));
    })?;
    let error = wording::stopped(watch());
    let line = Some(trace::CURRENT_LINE.load(Relaxed)).filter(|line| *line > 0);
    send(stdout(), &Reply::<()>::Err(ScriptError { line, ..error }))
}

fn converse<T: Guest>() -> io::Result<()> {
    let load: Load = receive(stdin().lock())?;
    let program = Program::load(T::CONTRACT, &load.code, load.is_sketch);
    let answer: Loaded = (engine::take_printed(), program.as_ref().err().cloned());
    send(stdout(), &Reply::Ok(Answered { answer, cost: Cost::default() }))?;
    let Ok(mut program) = program else { return Ok(()) };
    loop {
        let request: Request<T::Question> = receive(stdin().lock())?;
        (program.budget, program.is_tracing, program.cost) = (request.budget, request.is_tracing, Cost::default());
        *TIME_LIMIT.lock().expect("no holder panics") = request.time;
        let answer = T::answer(&mut program, request.question);
        send(stdout(), &Reply::Ok(Answered { answer, cost: program.cost }))?;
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
        if meter::OUT_OF_MEMORY.load(Relaxed) {
            return Stop::Memory;
        } else if age >= limit + GRACE {
            return Stop::Clock;
        } else if age >= limit {
            meter::OUT_OF_TIME.store(true, Relaxed);
        }
    }
}
