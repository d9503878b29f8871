//! One worker on which many versions of a script are tried, and the steps that they have taken together.

use std::time::Duration;

use super::allowance::Allowance;
use super::{Script, Source, limits};
use crate::check::{Observer, Quiz, Report, Trials, WrongAnswer};
use crate::game::{AnyMove, AnyPosition, Call, ErrorKind, Rules, ScriptError};
use crate::text::Invalid;

/// Loading a script takes as long as this many steps, and so many more for each of its bytes.
const LOAD_STEPS: u64 = 2_000;
const LOAD_STEPS_A_BYTE: u64 = 1;

/// Likewise for a question's way to the worker and back.
const QUESTION_STEPS: u64 = 400;

/// A quiz of whichever game.
pub(super) trait AnyQuiz {
    fn size(&self) -> usize;
    fn position(&self, number: usize) -> AnyPosition;
    fn legal_moves(&self, position: &AnyPosition) -> Vec<AnyMove>;
    fn ask(&self, script: &mut Script, position: &AnyPosition) -> Vec<WrongAnswer>;
    fn lines(&self, script: &mut Script, position: &AnyPosition, call: Call<AnyMove>) -> Vec<usize>;
    fn check(&self, script: &mut Script, observer: &dyn Observer) -> Result<Option<Report>, Invalid>;
}

impl<G: Trials> AnyQuiz for Quiz<'_, G> {
    fn size(&self) -> usize {
        self.positions().len()
    }

    fn position(&self, number: usize) -> AnyPosition {
        AnyPosition::new(self.positions()[number].clone())
    }

    fn legal_moves(&self, position: &AnyPosition) -> Vec<AnyMove> {
        Quiz::legal_moves(self, position.get()).into_iter().map(AnyMove::new).collect()
    }

    fn ask(&self, script: &mut Script, position: &AnyPosition) -> Vec<WrongAnswer> {
        Quiz::ask(self, script, position.get())
    }

    fn lines(&self, script: &mut Script, position: &AnyPosition, call: Call<AnyMove>) -> Vec<usize> {
        Rules::<G>::trace(script, position.get(), call.map(AnyMove::get))
    }

    fn check(&self, script: &mut Script, observer: &dyn Observer) -> Result<Option<Report>, Invalid> {
        self.suite.run(script, Some(observer))
    }
}

pub struct Workbench<'a> {
    quiz: Box<dyn AnyQuiz + 'a>,
    script: Script,
    /// What one whole check may take.
    check_steps: u64,
    /// What each call may take, outside a whole check.
    pub call_steps: u64,
    /// By all but the whole checks that ran to their end.
    pub steps: u64,
    /// Of the calls that ended by themselves.
    pub longest_call: u64,
    time: Duration,
}

impl<'a> Workbench<'a> {
    pub(super) fn new(quiz: Box<dyn AnyQuiz + 'a>, script: Script, check_steps: u64) -> Self {
        Self {
            quiz,
            script,
            check_steps,
            call_steps: limits::CALL_STEPS,
            steps: 0,
            longest_call: 0,
            time: Duration::ZERO,
        }
    }

    /// About what a whole check of a good script takes.
    pub fn model_steps(&self) -> u64 {
        self.check_steps / limits::CLUMSINESS
    }

    /// How many positions the suite has.
    pub fn size(&self) -> usize {
        self.quiz.size()
    }

    pub fn position(&self, number: usize) -> AnyPosition {
        self.quiz.position(number)
    }

    pub fn legal_moves(&self, position: &AnyPosition) -> Vec<AnyMove> {
        self.quiz.legal_moves(position)
    }

    /// The questions that follow are put to this script, if it loads.
    pub fn load(&mut self, code: &str) -> Result<(), ScriptError> {
        self.steps += LOAD_STEPS + LOAD_STEPS_A_BYTE * code.len() as u64;
        let loaded = self.script.supervisor.reload(Source::from_text(code));
        if loaded.as_ref().is_err_and(|error| !matches!(error.kind, ErrorKind::Syntax | ErrorKind::Runtime)) {
            self.steps += limits::CALL_STEPS;
        }
        loaded
    }

    pub fn ask(&mut self, position: &AnyPosition) -> Vec<WrongAnswer> {
        self.charged(|quiz, script| quiz.ask(script, position))
    }

    /// The lines that a call runs, in the order of their last visits.
    pub fn lines(&mut self, position: &AnyPosition, call: Call<AnyMove>) -> Vec<usize> {
        self.charged(|quiz, script| quiz.lines(script, position, call))
    }

    fn charged<T>(&mut self, work: impl FnOnce(&dyn AnyQuiz, &mut Script) -> T) -> T {
        self.script.supervisor.allowance = Allowance::of_trial(if self.is_overdue() { 0 } else { self.call_steps });
        let result = work(self.quiz.as_ref(), &mut self.script);
        let spent = self.script.supervisor.allowance.spent();
        self.steps += QUESTION_STEPS + spent.total.max(spent.wasted);
        self.time += self.script.supervisor.allowance.time_taken;
        self.longest_call = self.longest_call.max(spent.longest);
        result
    }

    /// The last guard, as in a check: whether the calls have taken far longer than their steps explain.
    pub fn is_overdue(&self) -> bool {
        self.time > limits::CHECK_TIME + limits::STEP_TIME.mul_f64(self.steps as f64)
    }

    /// A whole check, within its usual limits. `None` if the observer stops waiting.
    pub fn check(&mut self, observer: &dyn Observer) -> Result<Option<Report>, Invalid> {
        self.script.supervisor.allowance = Allowance::of_check(self.check_steps);
        let report = self.quiz.check(&mut self.script, observer)?;
        if report.is_none() {
            self.steps += self.script.supervisor.allowance.spent().total + QUESTION_STEPS * self.size() as u64 / 4;
        }
        self.trusted().map(|()| report)
    }

    /// Whether neither we nor the machine have failed so far.
    pub fn trusted(&self) -> Result<(), Invalid> {
        self.script.supervisor.fault.as_ref().map_or(Ok(()), |fault| Err(Invalid(fault.message.clone())))
    }
}
