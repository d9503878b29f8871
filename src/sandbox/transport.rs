//! Where a script runs. The desktop gives each a process of its own, and a browser has none to give.

use std::sync::Arc;

use super::Source;
use super::guest::Guest;
use super::protocol::{Answer, Answered, Load, Loaded, Question, Reply, WorkerRequest};
use crate::game::{ErrorKind, ScriptError};
use crate::text::Phrase;

pub trait Transport: Sync {
    /// A worker that awaits its script.
    fn spawn(&self, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError>;

    /// Puts other cores to work on questions that will be asked in this order, if there are any to spare.
    fn look_ahead(
        &self,
        _guest: &Arc<dyn Guest>,
        _source: &Source,
        _questions: &mut dyn Iterator<Item = Question>,
    ) -> Option<Box<dyn Foresight>> {
        None
    }
}

pub trait Worker {
    fn load(&mut self, load: &Load) -> Reply<Loaded>;
    fn ask(&mut self, request: WorkerRequest<&Question>) -> Reply<Answer>;
}

/// Answers that were worked out before they were asked for.
pub trait Foresight {
    /// `None` if this is not the next question with its usual limits, or if its worker has given up.
    fn take(&mut self, request: WorkerRequest<&Question>) -> Option<Answered<Answer>>;
}

/// For questions that bring their own script.
pub fn blank_worker(transport: &dyn Transport, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError> {
    start(transport, guest, &Source::from_text("()"), true).1
}

/// Starts a worker on the script, unless the file is not worth one. A failure of ours gets a second try.
pub fn start(
    transport: &dyn Transport,
    guest: &Arc<dyn Guest>,
    source: &Source,
    is_sketch: bool,
) -> (Vec<Phrase>, Result<Box<dyn Worker>, ScriptError>) {
    let attempt = |is_tracing| {
        let mut printed = Vec::new();
        let mut load = || {
            let load = Load { is_sketch, is_tracing, ..guest.dressed(source).to_load()? };
            let mut worker = transport.spawn(guest)?;
            let (lines, error) = worker.load(&load)?.answer;
            printed = lines;
            error.map_or(Ok(worker), Err)
        };
        let worker = load();
        (printed, worker)
    };
    match attempt(false) {
        (_, Err(error)) if error.kind == ErrorKind::Host => attempt(false),
        (printed, Err(error)) if error.line.is_none() && error.kind != ErrorKind::Syntax => {
            let line = attempt(true).1.err().and_then(|again| again.line);
            (printed, Err(ScriptError { line, ..error }))
        }
        started => started,
    }
}
