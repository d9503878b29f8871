//! Check scripts on a suite, within the limits of one check.

use std::sync::Arc;
use std::time::Duration;

use super::allowance::Allowance;
use super::guest::{GameGuest, Guest};
use super::workbench::{AnyQuiz, Workbench};
use super::{Script, Scripted, Signature, Source, Transport, Vocabulary, limits, warnings};
use crate::check::{Marking, Observer, Quiz, Report, Suite, Trials};
use crate::game::{AnyPosition, ErrorKind, Facts, ScriptError, Warning};
use crate::text::{Invalid, invalid};

/// A suite of whichever game.
trait AnySuite: Send + Sync {
    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid>;

    fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid>;

    fn quiz(&self) -> Box<dyn AnyQuiz + '_>;
}

impl<G: Trials> AnySuite for Suite<G> {
    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid> {
        Suite::run(self, script, observer)
    }

    fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid> {
        Suite::is_flawless(self, script, doubtful.iter().map(AnyPosition::get))
    }

    fn quiz(&self) -> Box<dyn AnyQuiz + '_> {
        Box::new(Quiz::new(self))
    }
}

/// One game under one marking. Making it takes a moment, and it serves any number of scripts.
pub struct Checker {
    guest: Arc<dyn Guest>,
    facts: Facts,
    pub vocabulary: Vocabulary,
    /// Those that a script must define.
    pub functions: &'static [Signature],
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
            vocabulary: GameGuest(suite.game.clone()).vocabulary(),
            functions: G::FUNCTIONS,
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
                Ok((self.unloaded(error), has_timed_out))
            }
        }
    }

    fn unloaded(&self, error: ScriptError) -> Report {
        Report::unloaded(self.facts, self.start.clone(), error).marked(&self.marking)
    }

    pub fn warnings(&self, transport: &dyn Transport, source: &Source) -> Vec<Warning> {
        warnings(transport, &self.guest, source)
    }

    /// It starts with a script that has the functions, and nothing in them.
    pub fn workbench(&self, transport: &'static dyn Transport) -> Result<Workbench<'_>, Invalid> {
        let empty: Vec<String> = self.functions.iter().map(|function| format!("fn {} {{}}", function.0)).collect();
        let script =
            self.load(transport, &Source::from_text(&empty.concat())).map_err(|error| Invalid(error.message))?;
        Ok(Workbench::new(self.suite.quiz(), script, self.steps))
    }

    /// `None` if the observer stops waiting. An error is never the script's.
    pub fn check_observed(
        &self,
        transport: &'static dyn Transport,
        source: &Source,
        observer: &dyn Observer,
    ) -> Result<Option<Report>, ScriptError> {
        match self.load(transport, source) {
            Ok(mut script) => self.run(&mut script, Some(observer)),
            Err(error) if error.kind == ErrorKind::Host => Err(error),
            Err(error) => Ok(Some(self.unloaded(error))),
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
