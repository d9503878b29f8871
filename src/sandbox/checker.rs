//! Check scripts on a suite, within the limits of one check.

use std::sync::Arc;
use std::time::Duration;

use super::allowance::Allowance;
use super::guest::{GameGuest, Guest};
use super::workbench::{AnyQuiz, Workbench};
use super::{Script, Scripted, Signature, Source, Transport, Vocabulary, limits, warnings};
use crate::check::{Counterexample, Marking, Observer, Quiz, Report, Status, Suite, Trials};
use crate::game::{AnyPosition, ErrorKind, Facts, FunctionCall, Rule, RuleSet, ScriptError, Warning};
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

/// A rule that is judged apart from the game's answers.
pub trait Task: Send + Sync {
    /// `None` if the script passes, or if the verdict is no longer wanted.
    ///
    /// # Errors
    /// If we or the machine failed.
    fn judge(&self, script: &mut Script, is_wanted: &dyn Fn() -> bool) -> Result<Option<Counterexample>, Invalid>;

    /// For the search for the faulty line: whether an edited script passes, and the steps that it took to tell. It
    /// is quick to say no to one that is still wrong on the `doubtful` call. `None` if the task has no such search.
    fn is_mended(&self, _script: &mut Script, _doubtful: &FunctionCall) -> Option<(bool, u64)> {
        None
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
    /// `None` if every rule in scope is a task.
    suite: Option<Box<dyn AnySuite>>,
    tasks: Vec<(Rule, Box<dyn Task>)>,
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
            suite: Some(Box::new(suite)),
            tasks: Vec::new(),
        }
    }

    /// With no rule in scope, until it is given its tasks.
    pub fn blank(guest: Arc<dyn Guest>, facts: Facts, start: AnyPosition, marking: Marking) -> Self {
        let (vocabulary, marking) = (guest.vocabulary(), Marking { scope: RuleSet::EMPTY, ..marking });
        let functions = vocabulary.functions;
        let steps = limits::CLUMSINESS * limits::CALL_STEPS;
        Self { guest, facts, vocabulary, functions, start, marking, steps, suite: None, tasks: Vec::new() }
    }

    pub fn add_task(&mut self, rule: Rule, weight: f64, task: Box<dyn Task>) {
        self.marking.scope = self.marking.scope | rule;
        self.marking.weights.insert(rule, weight);
        self.tasks.push((rule, task));
    }

    pub fn tasks(&self) -> RuleSet {
        self.tasks.iter().map(|(rule, _)| *rule).collect()
    }

    pub fn task(&self, rule: Rule) -> Option<&dyn Task> {
        self.tasks.iter().find(|(other, _)| *other == rule).map(|(_, task)| task.as_ref())
    }

    /// Whether a script of this game gets every answer right. It is quick to say no, above all if the script is
    /// wrong on one of the `doubtful` positions, which are asked first.
    pub fn is_flawless(&self, script: &mut Script, doubtful: &[AnyPosition]) -> Result<bool, Invalid> {
        script.supervisor.allowance = Allowance::of_check(self.steps);
        let mut is_flawless = self.suite.as_ref().map_or(Ok(true), |suite| suite.is_flawless(script, doubtful))?;
        for (_, task) in &self.tasks {
            is_flawless = is_flawless && task.judge(script, &|| true)?.is_none();
        }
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
        let is_all_tasks = self.suite.is_none();
        let first = self.tasks().first().filter(|_| is_all_tasks).unwrap_or(Rule::FIRST);
        Report::unloaded(self.facts, first, self.start.clone(), error).marked(&self.marking)
    }

    pub fn warnings(&self, transport: &dyn Transport, source: &Source) -> Vec<Warning> {
        warnings(transport, &self.guest, source)
    }

    /// It starts with a script that has the functions, and nothing in them.
    pub fn workbench(&self, transport: &'static dyn Transport) -> Result<Workbench<'_>, Invalid> {
        let empty: Vec<String> = self.functions.iter().map(|function| format!("fn {} {{}}", function.0)).collect();
        let script =
            self.load(transport, &Source::from_text(&empty.concat())).map_err(|error| Invalid(error.message))?;
        Ok(Workbench::new(
            self.suite.as_ref().expect("a task has no search for its faulty line").quiz(),
            script,
            self.steps,
        ))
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

    pub fn load(&self, transport: &'static dyn Transport, source: &Source) -> Result<Script, ScriptError> {
        let mut script = Script::load(transport, Arc::clone(&self.guest), source)?;
        script.supervisor.allowance = Allowance::of_check(self.steps);
        Ok(script)
    }

    fn run(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, ScriptError> {
        let report = self.judge(script, observer).map_err(|Invalid(why)| ScriptError::new(ErrorKind::Host, why))?;
        script.supervisor.fault.take().map_or(Ok(report), Err)
    }

    fn judge(&self, script: &mut Script, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid> {
        let blank = || Report::new(self.facts, vec![Status::Later; self.facts.rules.len()], self.marking.clone());
        let report = self.suite.as_ref().map_or_else(|| Ok(Some(blank())), |suite| suite.run(script, observer))?;
        let Some(mut report) = report else { return Ok(None) };
        if self.tasks.is_empty() {
            return Ok(Some(report));
        }
        let is_wanted = || observer.is_none_or(Observer::is_waiting);
        for (rule, task) in &self.tasks {
            let failure = if is_wanted() { task.judge(script, &is_wanted)? } else { None };
            report.error = report.error.or_else(|| failure.as_ref()?.error.clone());
            report.statuses[rule.index()] = failure.map_or(Status::Pass, |case| Status::Fail(Box::new(case)));
        }
        Ok(is_wanted().then(|| report.marked(&self.marking)))
    }
}
