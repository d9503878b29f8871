//! Check scripts on a suite, within the limits of one check.

use std::sync::Arc;
use std::time::Duration;

use super::guest::{GameGuest, Guest};
use super::{Script, Scripted, Source, Transport, limits};
use crate::check::{Marking, Observer, Report, Suite, Trials};
use crate::game::{AnyPosition, ErrorKind, ScriptError};
use crate::text::{Invalid, invalid};

type RunSuite = dyn Fn(&mut Script, Option<&dyn Observer>) -> Result<Option<Report>, Invalid> + Send + Sync;

/// One game under one marking. Making it takes a moment, and it serves any number of scripts.
pub struct Checker {
    guest: Arc<dyn Guest>,
    start: AnyPosition,
    marking: Marking,
    /// What one check may take.
    steps: u64,
    run: Box<RunSuite>,
}

impl Checker {
    pub fn new<G: Scripted + Trials>(game: G, marking: Marking) -> Self {
        let suite = Suite::new(game.clone(), marking);
        Self {
            start: AnyPosition::new(game.start()),
            marking: suite.marking.clone(),
            steps: limits::CLUMSINESS * game.model_answer_steps() * suite.rounds(),
            guest: Arc::new(GameGuest(game)),
            run: Box::new(move |script, observer| suite.run(script, observer)),
        }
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
                let report = Report::unloaded(self.guest.facts(), self.start.clone(), error);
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
        script.supervisor.allowance.check_steps = Some(self.steps);
        Ok(script)
    }

    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, ScriptError> {
        let report = (self.run)(script, observer).map_err(|Invalid(why)| ScriptError::new(ErrorKind::Host, why))?;
        script.supervisor.fault.take().map_or(Ok(report), Err)
    }
}
