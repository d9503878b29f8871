//! The parent's hold on a script: ask its worker, within the limits, and replace one that dies.

use std::collections::HashMap;
use std::sync::Arc;

use super::allowance::Allowance;
use super::guest::Guest;
use super::protocol::{Answer, Answered, Cost, Question, WorkerRequest};
use super::transport::{Foresight, Transport, Worker, start};
use super::{Source, limits};
use crate::game::{ErrorKind, ScriptError};
use crate::text::{Phrase, phrase};

pub struct Supervisor {
    pub transport: &'static dyn Transport,
    pub guest: Arc<dyn Guest>,
    pub source: Source,
    worker: Option<Box<dyn Worker>>,
    pub allowance: Allowance,
    /// What the top level printed.
    pub printed: Vec<Phrase>,
    /// The wall clock has stopped a call, so another machine might have had another answer.
    pub has_timed_out: bool,
    /// The first failure of ours, after which no verdict on the script can be trusted.
    pub fault: Option<ScriptError>,
    /// Where errors that came without a line turned out to be, by message.
    located: HashMap<Phrase, Option<usize>>,
    lookahead: Option<Box<dyn Foresight>>,
}

impl Supervisor {
    pub fn load(
        transport: &'static dyn Transport,
        guest: Arc<dyn Guest>,
        source: &Source,
    ) -> Result<Self, ScriptError> {
        let (printed, worker) = start(transport, &guest, source, false);
        Ok(Self {
            transport,
            guest,
            source: source.clone(),
            worker: Some(worker?),
            allowance: Allowance::default(),
            printed,
            has_timed_out: false,
            fault: None,
            located: HashMap::new(),
            lookahead: None,
        })
    }

    /// Has the worker take another script. If that does not load, it keeps the one that it has.
    pub fn reload(&mut self, source: Source) -> Result<(), ScriptError> {
        let question = Question::Reload(source.to_load()?);
        self.lookahead = None;
        if let Answer::Reloaded(Some(error)) = self.exchange(WorkerRequest::usual(&question)).0? {
            return Err(error);
        }
        self.source = source;
        self.located.clear();
        Ok(())
    }

    /// Puts other cores to work on the questions that will be asked next, in this order.
    pub fn foresee(&mut self, questions: &mut dyn Iterator<Item = Question>) {
        self.lookahead = self.transport.look_ahead(&self.guest, &self.source, questions);
    }

    pub fn ask(&mut self, question: &Question, is_tracing: bool) -> Result<Answer, ScriptError> {
        let budget = self
            .allowance
            .budget()
            .ok_or_else(|| ScriptError::new(ErrorKind::Exhausted, phrase!("script-exhausted")))?;
        if self.allowance.is_overdue() {
            self.has_timed_out = true;
            return Err(ScriptError::new(ErrorKind::Clock, phrase!("script-exhausted")));
        }
        let request = WorkerRequest { question, budget, time: self.time(is_tracing), is_tracing };
        let (mut answer, cost) = match self.lookahead.as_mut().and_then(|lookahead| lookahead.take(request)) {
            Some(Answered { answer, cost }) => (Ok(answer), cost),
            None => {
                self.lookahead = None;
                self.exchange(request)
            }
        };
        self.allowance.charge(cost);
        // Nobody is shown the errors of a trial.
        if !is_tracing && self.allowance.trial_steps.is_none() {
            for error in errors(&mut answer) {
                if error.line.is_none() && error.kind != ErrorKind::Host {
                    error.line = self.locate(request, error);
                }
            }
        }
        answer
    }

    fn time(&self, is_tracing: bool) -> std::time::Duration {
        (limits::CALL_TIME + self.allowance.extra_time) * if is_tracing { limits::TRACING_SLOWDOWN } else { 1 }
    }

    /// Finds the line of an error by asking again with tracing on.
    fn locate(&mut self, request: WorkerRequest<&Question>, error: &ScriptError) -> Option<usize> {
        if !self.located.contains_key(&error.message) {
            // A call that ran out of time will do so again, and a short look shows where.
            let time = if error.kind == ErrorKind::Clock { limits::CALL_TIME / 8 } else { self.time(true) };
            let (mut again, _) = self.exchange(WorkerRequest { time, is_tracing: true, ..request });
            let again = errors(&mut again);
            let same = again.iter().find(|other| other.message == error.message).or(again.first());
            self.located.insert(error.message.clone(), same.and_then(|other| other.line));
        }
        self.located[&error.message]
    }

    fn exchange(&mut self, request: WorkerRequest<&Question>) -> (Result<Answer, ScriptError>, Cost) {
        let mut reply = self.revived().and_then(|worker| worker.ask(request));
        if reply.as_ref().is_err_and(|error| error.kind == ErrorKind::Host) {
            self.worker = None;
            reply = self.revived().and_then(|worker| worker.ask(request));
        }
        let (mut answer, cost) = match reply {
            Ok(Answered { answer, cost }) => (Ok(answer), cost),
            Err(error) => {
                self.worker = None;
                (Err(error), Cost { wasted: limits::CALL_STEPS / 2, ..Cost::default() })
            }
        };
        for error in errors(&mut answer) {
            self.has_timed_out |= error.kind == ErrorKind::Clock;
            if error.kind == ErrorKind::Host {
                self.fault.get_or_insert_with(|| error.clone());
            }
        }
        (answer, cost)
    }

    fn revived(&mut self) -> Result<&mut Box<dyn Worker>, ScriptError> {
        let worker = match self.worker.take() {
            Some(worker) => worker,
            None => start(self.transport, &self.guest, &self.source, false).1?,
        };
        Ok(self.worker.insert(worker))
    }
}

fn errors(answer: &mut Result<Answer, ScriptError>) -> Vec<&mut ScriptError> {
    match answer {
        Ok(answer) => answer.errors(),
        Err(error) => vec![error],
    }
}
