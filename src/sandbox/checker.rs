//! Check scripts on a suite, within the limits of one check.

use std::sync::Arc;
use std::time::Duration;

use super::allowance::Allowance;
use super::guest::{GameGuest, Guest};
use super::{Script, Scripted, Source, Transport, limits};
use crate::check::{Marking, Observer, Report, Suite, Trials};
use crate::game::{AnyPosition, ErrorKind, Facts, ScriptError};
use crate::text::{Invalid, invalid};

/// A suite of whichever game.
trait AnySuite: Send + Sync {
    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid>;

    fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid>;
}

impl<G: Trials> AnySuite for Suite<G> {
    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid> {
        Suite::run(self, script, observer)
    }

    fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid> {
        Suite::is_flawless(self, script, doubtful.iter().map(AnyPosition::get))
    }
}

/// One game under one marking. Making it takes a moment, and it serves any number of scripts.
pub struct Checker {
    guest: Arc<dyn Guest>,
    facts: Facts,
    start: AnyPosition,
    marking: Marking,
    /// What one check may take.
    steps: u64,
    suite: Box<dyn AnySuite>,
}

impl Checker {
    /// `model_steps` is about what a good script takes on one set of the suite's positions.
    pub fn new<G: Scripted + Trials>(suite: Suite<G>, model_steps: u64) -> Self {
        Self {
            guest: Arc::new(GameGuest(suite.game.clone())),
            facts: suite.facts(),
            start: AnyPosition::new(suite.game.start()),
            marking: suite.marking.clone(),
            steps: limits::CLUMSINESS * model_steps * suite.rounds(),
            suite: Box::new(suite),
        }
    }

    /// Whether a script of this game gets every answer right. It is quick to say no, above all if the script is
    /// wrong on one of the `doubtful` positions, which are asked first.
    pub fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid> {
        script.supervisor.allowance = Allowance::of_check(self.steps);
        let is_flawless = self.suite.is_flawless(script, doubtful)?;
        script.supervisor.fault.take().map_or(Ok(is_flawless), |fault| Err(Invalid(fault.message)))
    }

    /// # Errors
    /// If we or the machine failed, so that there is no verdict.
    pub fn check(&self, transport: &'static dyn Transport, source: &Source) -> Result<Report, Invalid> {
        Ok(self.check_patiently(transport, source, Duration::ZERO)?.0)
    }

    /// Gives each call `extra_time`, and also tells whether the wall clock stopped one.
    pub fn check_patiently(
        &self,
        transport: &'static dyn Transport,
        source: &Source,
        extra_time: Duration,
    ) -> Result<(Report, bool), Invalid> {
        let no_verdict = |fault: ScriptError| invalid!("host-no-verdict", why = fault.message);
        match self.load(transport, source) {
            Ok(mut script) => {
                script.supervisor.allowance.extra_time = extra_time;
                let report = self.run(&mut script, None).map_err(no_verdict)?;
                Ok((report.expect("nobody can cancel it"), script.supervisor.has_timed_out))
            }
            Err(error) if error.kind == ErrorKind::Host => Err(no_verdict(error)),
            Err(error) => {
                let has_timed_out = error.kind == ErrorKind::Clock;
                let report = Report::unloaded(self.facts, self.start.clone(), error);
                Ok((report.marked(&self.marking), has_timed_out))
            }
        }
    }

    /// `None` if the script does not load, or the observer stops waiting. An error is never the script's.
    pub fn check_observed(
        &self,
        transport: &'static dyn Transport,
        source: &Source,
        observer: &dyn Observer,
    ) -> Result<Option<Report>, ScriptError> {
        match self.load(transport, source) {
            Ok(mut script) => self.run(&mut script, Some(observer)),
            Err(_) => Ok(None),
        }
    }

    fn load(&self, transport: &'static dyn Transport, source: &Source) -> Result<Script, ScriptError> {
        let mut script = Script::load(transport, Arc::clone(&self.guest), source)?;
        script.supervisor.allowance = Allowance::of_check(self.steps);
        Ok(script)
    }

    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, ScriptError> {
        let report = self.suite.run(script, observer).map_err(|Invalid(why)| ScriptError::new(ErrorKind::Host, why))?;
        script.supervisor.fault.take().map_or(Ok(report), Err)
    }
}
