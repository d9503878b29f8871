//! More workers, which answer a check's questions on other cores before they are asked.
//!
//! The check still takes the answers one by one and pays for each in turn, so its report and its steps are those of a
//! single worker. Whatever is out of the ordinary, such as a runaway call, is left for the check's own worker to meet.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::child::OneCore;
use crate::game::ErrorKind;
use crate::sandbox::protocol::{Answer, Answered, Question, WorkerRequest};
use crate::sandbox::transport::{Foresight, start};
use crate::sandbox::{Guest, Source, limits};

/// Each is a process, with a script's whole allowance of memory.
const MOST_WORKERS: usize = 8;

/// How many answers a worker may have waiting.
const LEAD: usize = 16;

/// Dropping it ends its workers.
pub struct Lookahead {
    questions: Arc<[Question]>,
    /// With three workers, the first has questions 0, 3, 6 and so on.
    answers: Vec<Receiver<Answered<Answer>>>,
    taken: usize,
}

impl Lookahead {
    /// `None` if there is only one core, or no thread to be had.
    pub fn start(guest: &Arc<dyn Guest>, source: &Source, questions: impl Iterator<Item = Question>) -> Option<Self> {
        let workers = thread::available_parallelism().ok()?.get().min(MOST_WORKERS);
        if workers == 1 {
            return None;
        }
        let mut lookahead = Self { questions: questions.collect(), answers: Vec::new(), taken: 0 };
        for first in 0..workers {
            let (sender, receiver) = sync_channel(LEAD);
            let (guest, source, questions) = (Arc::clone(guest), source.clone(), Arc::clone(&lookahead.questions));
            let work = move || answer(&guest, &source, questions.iter().skip(first).step_by(workers), &sender);
            thread::Builder::new().spawn(work).ok()?;
            lookahead.answers.push(receiver);
        }
        Some(lookahead)
    }
}

impl Foresight for Lookahead {
    fn take(&mut self, request: WorkerRequest<&Question>) -> Option<Answered<Answer>> {
        if request != usual(self.questions.get(self.taken)?) {
            return None;
        }
        let answered = self.answers[self.taken % self.answers.len()].recv().ok()?;
        self.taken += 1;
        Some(answered)
    }
}

fn usual<Q>(question: Q) -> WorkerRequest<Q> {
    WorkerRequest { question, budget: limits::CALL_STEPS, time: limits::CALL_TIME, is_tracing: false }
}

fn answer<'a>(
    guest: &Arc<dyn Guest>,
    source: &Source,
    questions: impl Iterator<Item = &'a Question>,
    answers: &SyncSender<Answered<Answer>>,
) {
    let (_, Ok(mut worker)) = start(&OneCore, guest, source, false) else { return };
    for question in questions {
        let Ok(mut answered) = worker.ask(usual(question)) else { return };
        let is_ordinary = answered.answer.errors().iter().all(|error| error.kind == ErrorKind::Runtime);
        if !is_ordinary || answers.send(answered).is_err() {
            return;
        }
    }
}
