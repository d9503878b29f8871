//! A game's script behind the `Rules` contract.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

use super::allowance::Allowance;
use super::case::{Case, Glance};
use super::company::Company;
use super::guest::Guest;
use super::protocol::{Answer, Evaluation, Loaded, Question, WireCall, WireOffer, WorkerRequest, own};
use super::recording::Recording;
use super::supervisor::Supervisor;
use super::transport::{Transport, blank_worker, start};
use super::{Source, limits};
use crate::game::{Call, ErrorKind, Follow, FunctionCall, Game, Offer, Rules, ScriptError, Survey, Warning};
use crate::text::Phrase;

/// Runs a file's top level. Returns what it printed, and what stopped it.
pub fn sketch(transport: &dyn Transport, guest: &Arc<dyn Guest>, source: &Source) -> Loaded {
    let (printed, worker) = start(transport, guest, source, true);
    (printed, worker.err())
}

/// What is doubtful in a script that compiles, whether or not it runs.
pub fn warnings(transport: &dyn Transport, guest: &Arc<dyn Guest>, source: &Source) -> Vec<Warning> {
    proofread(transport, guest, source).unwrap_or_default()
}

/// The warnings, or what keeps the script from compiling. A worker reads it, as it has the stack for that.
pub fn proofread(
    transport: &dyn Transport,
    guest: &Arc<dyn Guest>,
    source: &Source,
) -> Result<Vec<Warning>, ScriptError> {
    let question = Question::Warnings(guest.dressed(source).to_load()?);
    match blank_worker(transport, guest)?.ask(WorkerRequest::usual(&question))?.answer {
        Answer::Warnings(warnings) => warnings,
        _ => unreachable!("warnings were asked for"),
    }
}

/// Records a call or, with none, the top level. If that takes the worker with it, the recording ends at `fatal_line`.
pub fn record(
    transport: &dyn Transport,
    guest: &Arc<dyn Guest>,
    source: &Source,
    call: Option<&WireCall>,
    fatal_line: Option<usize>,
) -> Result<Recording, ScriptError> {
    let attempt = |last_line| {
        let question = Question::Record { load: guest.dressed(source).to_load()?, call: call.cloned(), last_line };
        let time = limits::CALL_TIME * limits::TRACING_SLOWDOWN;
        match blank_worker(transport, guest)?.ask(WorkerRequest { time, ..WorkerRequest::usual(&question) })?.answer {
            Answer::Recorded(recording) => Ok(recording),
            _ => unreachable!("a recording was asked for"),
        }
    };
    attempt(None).or_else(|error| if fatal_line.is_some() { attempt(fatal_line) } else { Err(error) })
}

/// It answers for the game that it was loaded for.
pub struct Script {
    pub(super) supervisor: Supervisor,
}

impl Script {
    pub fn load(
        transport: &'static dyn Transport,
        guest: Arc<dyn Guest>,
        source: &Source,
    ) -> Result<Self, ScriptError> {
        Ok(Self { supervisor: Supervisor::load(transport, guest, source)? })
    }

    /// For a pack's reference. Follows the move that `pick` chooses.
    pub fn glance(&mut self, position: &impl Display, pick: u64) -> Result<Glance, ScriptError> {
        match self.supervisor.ask(&Question::Glance { position: position.to_string(), pick }, false)? {
            Answer::Glance(glance) => glance,
            _ => unreachable!("a glance was asked for"),
        }
    }

    /// For a pack's reference: its answers and, if `is_forced`, how forcing each rule changes them. `None` if a forced
    /// run took the worker with it.
    pub fn probe(&mut self, position: &impl Display, is_forced: bool) -> Result<Option<Case>, ScriptError> {
        match self.supervisor.ask(&Question::Probe { position: position.to_string(), is_forced }, false) {
            Ok(Answer::Probe(case)) => case.map(Some),
            Ok(_) => unreachable!("a probe was asked for"),
            Err(error) if is_forced && error.kind != ErrorKind::Host => self.probe(position, false).map(|_| None),
            Err(error) => Err(error),
        }
    }

    /// The answer to one call, in notation: the moves, the next position, or the outcome if there is one.
    pub fn call(&mut self, call: &WireCall, steps: u64) -> Result<Vec<String>, ScriptError> {
        if let WireCall::Function(call) = call {
            return self.explain(call, steps).value.map(|value| vec![value.text]);
        }
        match self.supervisor.ask(&Question::Call(call.clone()), false)? {
            Answer::Called(answer) => answer,
            _ => unreachable!("a call was asked for"),
        }
    }

    /// Each call may take so many steps. The first has an answer, and those after it have theirs up to one that meets a limit.
    pub fn evaluate(&mut self, calls: &[FunctionCall], steps: u64) -> Vec<Evaluation> {
        self.evaluate_as(calls, steps, false)
    }

    /// One call, followed line by line so that an error has its line.
    pub fn explain(&mut self, call: &FunctionCall, steps: u64) -> Evaluation {
        let mut plain = self.evaluate(std::slice::from_ref(call), steps).swap_remove(0);
        if let Err(error) = &mut plain.value
            && error.line.is_none()
            && error.kind != ErrorKind::Clock
        {
            error.line = self
                .evaluate_as(std::slice::from_ref(call), steps, true)
                .swap_remove(0)
                .value
                .err()
                .and_then(|it| it.line);
        }
        plain
    }

    /// Whether some function of the script calls itself in this call.
    pub fn recurses(&mut self, call: &FunctionCall) -> bool {
        self.evaluate_as(std::slice::from_ref(call), limits::CALL_STEPS, true)[0].has_recursed
    }

    fn evaluate_as(&mut self, calls: &[FunctionCall], steps: u64, is_tracing: bool) -> Vec<Evaluation> {
        let extra_time = self.supervisor.allowance.extra_time;
        self.supervisor.allowance = Allowance::of_trial(steps);
        self.supervisor.allowance.extra_time = extra_time;
        match self.supervisor.ask(&Question::Evaluate(calls.into()), is_tracing) {
            Ok(Answer::Evaluated(evaluations)) => evaluations,
            Ok(_) => unreachable!("evaluations were asked for"),
            // The worker is gone, and only asking again tells which call took it.
            Err(_) if calls.len() > 1 => self.evaluate_as(&calls[..1], steps, is_tracing),
            Err(error) => {
                let (items, printed, has_recursed, line) = (None, Vec::new(), false, Some(1));
                vec![Evaluation { value: Err(error), items, printed, steps, has_recursed, line }]
            }
        }
    }

    /// Takes another text, which is much quicker than a new worker. If that does not load, it keeps this one.
    pub fn change_source(&mut self, source: &Source) -> Result<(), ScriptError> {
        self.supervisor.reload(self.supervisor.guest.dressed(source))
    }

    /// Takes the same text in other company.
    pub fn change_company(&mut self, company: Company) -> Result<(), ScriptError> {
        self.supervisor.reload(self.supervisor.source.clone().in_company(company))
    }

    pub fn source(&self) -> &Source {
        &self.supervisor.source
    }

    pub fn transport(&self) -> &'static dyn Transport {
        self.supervisor.transport
    }

    /// What the top level printed when it was loaded.
    pub fn printed(&self) -> &[Phrase] {
        &self.supervisor.printed
    }
}

impl<G: Game> Rules<G> for Script {
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G> {
        let offer = |(action, next, printed): WireOffer| Offer {
            action: own(&action),
            next: next.map(|next| next.map(|text| own(&text))),
            printed,
        };
        match self.supervisor.ask(&survey_question(position, follow), false) {
            Ok(Answer::Survey { outcome, offers, printed }) => Survey {
                outcome: outcome
                    .map(|name| name.and_then(|name| self.supervisor.guest.facts().outcome_named(&name).ok())),
                offers: offers.map(|offers| offers.into_iter().map(offer).collect()),
                printed,
            },
            Ok(_) => unreachable!("a survey was asked for"),
            Err(error) => Survey::failed(error),
        }
    }

    fn foresee(&mut self, surveys: &mut dyn Iterator<Item = (&G::Position, Vec<G::Move>)>) {
        let mut questions = surveys.map(|(position, moves)| survey_question::<G>(position, Follow::Only(&moves)));
        self.supervisor.foresee(&mut questions);
    }

    fn trace(&mut self, position: &G::Position, call: Call<G::Move>) -> Vec<usize> {
        match self.supervisor.ask(&trace_question::<G>(position, call), true) {
            Ok(Answer::Trace { lines, .. }) => lines,
            _ => Vec::new(),
        }
    }

    fn places(&mut self, position: &G::Position, call: Call<G::Move>) -> BTreeSet<(usize, usize)> {
        match self.supervisor.ask(&trace_question::<G>(position, call), true) {
            Ok(Answer::Trace { places, .. }) => places,
            _ => BTreeSet::new(),
        }
    }

    fn line(&self, number: usize) -> Option<&str> {
        self.supervisor.source.line(number)
    }

    fn set_aside(&mut self, is_aside: bool) {
        self.supervisor.allowance.set_aside(is_aside);
    }

    fn quick_perft(&mut self, position: &G::Position, depth: u32) -> Option<u64> {
        // A worker learns of its parent's death between questions, so each must be short.
        let question = (depth == 2).then(|| Question::Perft { position: position.to_string(), depth })?;
        match self.supervisor.ask(&question, false) {
            Ok(Answer::Perft(count)) => count,
            _ => None,
        }
    }
}

fn trace_question<G: Game>(position: &G::Position, call: Call<G::Move>) -> Question {
    Question::Trace { position: position.to_string(), call: call.map(|action| action.to_string()) }
}

fn survey_question<G: Game>(position: &G::Position, follow: Follow<G>) -> Question {
    let only = match follow {
        Follow::All | Follow::PastDraw => None,
        Follow::Only(moves) => Some(moves.iter().map(ToString::to_string).collect()),
    };
    Question::Survey { position: position.to_string(), only, plays_on: follow.plays_on() }
}
