//! A worker on the caller's own thread. A worker process is one of these, with a watchdog beside it.
//!
//! Steps, memory and printing have their usual limits. Nothing here can stop a single endless operation, or outlive a
//! stack that overflows: whoever owns the thread must see to those.

use std::sync::Arc;

use super::guest::Guest;
use super::program::Program;
use super::protocol::{Answer, Answered, Cost, Load, Loaded, Question, Reply, WorkerRequest};
use super::transport::{Transport, Worker};
use super::{meter, printing};
use crate::game::ScriptError;

pub struct InProcess;

impl Transport for InProcess {
    fn spawn(&self, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError> {
        Ok(Box::new(Resident { guest: Arc::clone(guest), program: None, heap: 0 }))
    }
}

struct Resident {
    guest: Arc<dyn Guest>,
    program: Option<Program>,
    /// The bytes that the script holds between questions.
    heap: usize,
}

impl Worker for Resident {
    fn load(&mut self, load: &Load) -> Reply<Loaded> {
        let program = meter::counting(&mut self.heap, || self.guest.load(load));
        let answer = (printing::take(), program.as_ref().err().cloned());
        self.program = program.ok();
        Ok(Answered { answer, cost: Cost::default() })
    }

    fn ask(&mut self, request: WorkerRequest<&Question>) -> Reply<Answer> {
        let program = self.program.as_mut().expect("only a script that loaded is asked");
        (program.budget, program.is_tracing, program.cost) = (request.budget, request.is_tracing, Cost::default());
        let answer = meter::counting(&mut self.heap, || self.guest.answer(program, request.question));
        // The answer is the caller's from here on, so the script is no longer charged for it.
        let kept = answer.clone();
        meter::counting(&mut self.heap, || drop(answer));
        Ok(Answered { answer: kept, cost: program.cost })
    }
}
