//! More workers, which answer a check's questions on other cores before they are asked.
//!
//! The check still takes the answers one by one and pays for each in turn, so its report and its steps are those of a
//! single worker. Whatever is out of the ordinary, such as a runaway call, is left for the check's own worker to meet.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;

use super::child::OneCore;
use crate::game::ErrorKind;
use crate::sandbox::protocol::{Answer, Answered, Question, WorkerRequest};
use crate::sandbox::transport::{Foresight, start};
use crate::sandbox::{Guest, Source};

/// Each is a process, with a script's whole allowance of memory.
const MOST_WORKERS: usize = 8;

/// How many answers a worker may have waiting.
const LEAD: usize = 64;

/// Dropping it ends its workers.
pub struct Lookahead {
    questions: Vec<Arc<Question>>,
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
        let (mut lookahead, mut inboxes) = (Self { questions: Vec::new(), answers: Vec::new(), taken: 0 }, Vec::new());
        for _ in 0..workers {
            let ((inbox, unanswered), (sender, receiver)) = (channel(), sync_channel(LEAD));
            let (guest, source) = (Arc::clone(guest), source.clone());
            thread::Builder::new().spawn(move || answer(&guest, &source, unanswered, &sender)).ok()?;
            inboxes.push(inbox);
            lookahead.answers.push(receiver);
        }
        // The workers start on the first questions while the later ones are being made.
        for (question, inbox) in questions.map(Arc::new).zip(inboxes.iter().cycle()) {
            let _ = inbox.send(Arc::clone(&question));
            lookahead.questions.push(question);
        }
        Some(lookahead)
    }
}

impl Foresight for Lookahead {
    fn take(&mut self, request: WorkerRequest<&Question>) -> Option<Answered<Answer>> {
        if request != WorkerRequest::usual(self.questions.get(self.taken)?.as_ref()) {
            return None;
        }
        let answered = self.answers[self.taken % self.answers.len()].recv().ok()?;
        self.taken += 1;
        Some(answered)
    }
}

fn answer(
    guest: &Arc<dyn Guest>,
    source: &Source,
    questions: Receiver<Arc<Question>>,
    answers: &SyncSender<Answered<Answer>>,
) {
    let (_, Ok(mut worker)) = start(&OneCore, guest, source, false) else { return };
    for question in questions {
        let Ok(mut answered) = worker.ask(WorkerRequest::usual(&question)) else { return };
        let is_ordinary = answered.answer.errors().iter().all(|error| error.kind == ErrorKind::Runtime);
        if !is_ordinary || answers.send(answered).is_err() {
            return;
        }
    }
}
