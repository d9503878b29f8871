//! A game's script behind the `Rules` contract.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

use super::case::{Case, Glance};
use super::guest::Guest;
use super::protocol::{Answer, Loaded, Question, WireOffer, WorkerRequest, own};
use super::recording::Recording;
use super::supervisor::Supervisor;
use super::transport::{Transport, blank_worker, start};
use super::{Source, limits};
use crate::game::{AnyMove, AnyPosition, Call, ErrorKind, Follow, Game, Offer, Rules, ScriptError, Survey, Warning};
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
    let question = Question::Warnings(source.to_load()?);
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
    call: Option<(&AnyPosition, Call<AnyMove>)>,
    fatal_line: Option<usize>,
) -> Result<Recording, ScriptError> {
    let attempt = |last_line| {
        let call = call.map(|(position, call)| (position.to_string(), call.map(|action| action.to_string())));
        let question = Question::Record { load: source.to_load()?, call, last_line };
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
    pub fn call(&mut self, position: &AnyPosition, call: Call<AnyMove>) -> Result<Vec<String>, ScriptError> {
        let question = Question::Call { position: position.to_string(), call: call.map(|action| action.to_string()) };
        match self.supervisor.ask(&question, false)? {
            Answer::Called(answer) => answer,
            _ => unreachable!("a call was asked for"),
        }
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
