//! A game's script behind the `Rules` contract.

use std::io;
use std::time::Duration;

use super::Source;
use super::answers::{Answer, GameGuest, Question, Scripted, WireOffer, own};
use super::child::{start, unavailable};
use super::process::Sandbox;
use crate::check::{Report, Suite, Trials};
use crate::game::{Call, ErrorKind, Follow, Offer, Outcome, Rules, ScriptError, Survey};
use crate::text::{Invalid, Phrase, invalid};

/// Runs a file's top level. Returns what it printed, and what stopped it.
pub fn sketch<G: Scripted>(source: &Source) -> io::Result<super::protocol::Loaded> {
    Ok(start::<GameGuest<G>>(source, true)?.1)
}

/// Checks a script, on every core.
///
/// # Errors
///
/// If we or the machine failed, so that there is no verdict.
pub fn examine<G: Scripted + Trials>(suite: &Suite<G>, source: &Source) -> Result<Report<G>, Invalid> {
    Ok(check(suite, source, |_| {})?.0)
}

/// Like [`examine`], for one of many scripts that are checked at once. Also tells whether the wall clock stopped any
/// call, which got `extra_time` more than usual.
pub fn examine_on_one_core<G: Scripted + Trials>(
    suite: &Suite<G>,
    source: &Source,
    extra_time: Duration,
) -> Result<(Report<G>, bool), Invalid> {
    check(suite, source, |script| (script.has_one_core, script.sandbox.allowance.extra_time) = (true, extra_time))
}

fn check<G: Scripted + Trials>(
    suite: &Suite<G>,
    source: &Source,
    prepare: impl FnOnce(&mut Script<G>),
) -> Result<(Report<G>, bool), Invalid> {
    let no_verdict = |fault: &ScriptError| invalid!("host-no-verdict", why = fault.message);
    match Script::<G>::load(source).unwrap_or_else(|error| Err(unavailable(error))) {
        Ok(script) => {
            let mut script = script.for_check(suite);
            prepare(&mut script);
            let report = suite.check(&mut script);
            script.fault().map_or(Ok((report, script.sandbox.has_timed_out)), |fault| Err(no_verdict(fault)))
        }
        Err(error) if error.kind == ErrorKind::Host => Err(no_verdict(&error)),
        Err(error) => Ok((Report::unloaded(error.clone()).marked(&suite.marking), error.kind == ErrorKind::Clock)),
    }
}

pub struct Script<G: Scripted> {
    sandbox: Sandbox<GameGuest<G>>,
    has_one_core: bool,
}

impl<G: Scripted> Script<G> {
    /// The outer error is ours or the machine's; the inner one is the script's.
    pub fn load(source: &Source) -> io::Result<Result<Self, ScriptError>> {
        Ok(Sandbox::load(source)?.map(|sandbox| Self { sandbox, has_one_core: false }))
    }

    /// For a file that is being watched, where any problem is just one more error to show.
    pub fn load_saved(source: &Result<Source, Invalid>) -> Result<Self, ScriptError> {
        let source = source.as_ref().map_err(|why| ScriptError::new(ErrorKind::Syntax, why.0.clone()))?;
        Self::load(source).unwrap_or_else(|error| Err(unavailable(error)))
    }

    /// Holds all later calls to the limits of one check.
    pub fn for_check(mut self, suite: &Suite<G>) -> Self
    where
        G: Trials,
    {
        self.sandbox.allowance.check_steps = Some(super::limits::CLUMSINESS * G::MODEL_ANSWER_STEPS * suite.rounds());
        self
    }

    /// A failure of ours or the machine's during any call so far.
    pub fn fault(&self) -> Option<&ScriptError> {
        self.sandbox.fault.as_ref()
    }

    /// What the top level printed when it was loaded.
    pub fn printed(&self) -> &[Phrase] {
        &self.sandbox.printed
    }
}

impl<G: Scripted> Rules<G> for Script<G> {
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G> {
        let offer = |(action, next, printed): WireOffer| Offer {
            action: own(&action),
            next: next.map(|next| next.map(|text| own(&text))),
            printed,
        };
        match self.sandbox.ask(&survey_question(position, follow), false) {
            Ok(Answer::Survey { outcome, offers, printed }) => Survey {
                outcome: outcome.map(|name| name.and_then(|name| Outcome::named::<G>(&name).ok())),
                offers: offers.map(|offers| offers.into_iter().map(offer).collect()),
                printed,
            },
            Ok(_) => unreachable!("a survey was asked for"),
            Err(error) => Survey::failed(error),
        }
    }

    fn foresee(&mut self, surveys: &mut dyn Iterator<Item = (&G::Position, Vec<G::Move>)>) {
        if !self.has_one_core {
            let questions = surveys.map(|(position, moves)| survey_question::<G>(position, Follow::Only(&moves)));
            self.sandbox.foresee(questions.collect());
        }
    }

    fn trace(&mut self, position: &G::Position, call: Call<G::Move>) -> Vec<usize> {
        let call = call.map(|action| action.to_string());
        match self.sandbox.ask(&Question::Trace { position: position.to_string(), call }, true) {
            Ok(Answer::Trace(lines)) => lines,
            _ => Vec::new(),
        }
    }

    fn set_aside(&mut self, is_aside: bool) {
        self.sandbox.allowance.set_aside(is_aside);
    }

    fn quick_perft(&mut self, position: &G::Position, depth: u32) -> Option<u64> {
        // A worker learns of its parent's death between questions, so each must be short.
        let question = (depth == 2).then(|| Question::Perft { position: position.to_string(), depth })?;
        match self.sandbox.ask(&question, false) {
            Ok(Answer::Perft(count)) => count,
            _ => None,
        }
    }
}

fn survey_question<G: Scripted>(position: &G::Position, follow: Follow<G>) -> Question {
    let only = match follow {
        Follow::All | Follow::PastDraw => None,
        Follow::Only(moves) => Some(moves.iter().map(ToString::to_string).collect()),
    };
    Question::Survey { position: position.to_string(), only, plays_on: follow.plays_on() }
}
