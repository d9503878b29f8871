//! Judge one function of a script.

use super::AnsweredCall;
use crate::check::{About, Counterexample};
use crate::game::{ErrorKind, Exercise, FunctionCall, ScriptError};
use crate::games::AnyGame;
use crate::sandbox::protocol::Evaluation;
use crate::sandbox::{Script, Task, limits};
use crate::text::{Invalid, phrase, shortened, tr};

const BATCH: usize = 50;

/// Recursion is looked for in so many of the calls that cost the reference most.
const DEEP_CALLS: usize = 30;

pub struct FunctionTask {
    pub game: AnyGame,
    pub exercise: &'static Exercise,
    /// The smallest first.
    pub calls: Vec<AnsweredCall>,
}

/// The text that two right answers have in common.
pub fn comparable(exercise: &Exercise, evaluation: &Evaluation) -> Result<String, ScriptError> {
    let value = evaluation.value.clone()?;
    Ok(match evaluation.items.clone().filter(|_| exercise.is_in_any_order) {
        Some(mut items) => {
            items.sort();
            format!("[{}]", items.join(", "))
        }
        None => value.text,
    })
}

impl Task for FunctionTask {
    fn judge(&self, script: &mut Script, is_wanted: &dyn Fn() -> bool) -> Result<Option<Counterexample>, Invalid> {
        let calls: Vec<FunctionCall> = self.calls.iter().map(|answered| answered.call.clone()).collect();
        let allowed = limits::CALL_STEPS + limits::CLUMSINESS * self.calls.iter().map(|it| it.steps).sum::<u64>();
        let (mut asked, mut steps) = (0, 0);
        while asked < calls.len() && is_wanted() {
            for evaluation in script.evaluate(&calls[asked..calls.len().min(asked + BATCH)], limits::CALL_STEPS) {
                let answered = &self.calls[asked];
                if comparable(self.exercise, &evaluation).as_ref() != Ok(&answered.answer) {
                    return self.failure(script, answered).map(Some);
                }
                (asked, steps) = (asked + 1, steps + evaluation.steps);
                if steps > allowed {
                    let error = ScriptError::new(ErrorKind::Exhausted, phrase!("script-exhausted"));
                    return Ok(Some(self.case(&answered.call, error.message.to_string())?.stopped_by(error)));
                }
            }
        }
        let mut deepest: Vec<&AnsweredCall> = self.calls.iter().collect();
        deepest.sort_by_key(|answered| std::cmp::Reverse(answered.steps));
        if self.exercise.is_recursive
            && is_wanted()
            && !deepest.iter().take(DEEP_CALLS).any(|it| script.recurses(&it.call))
        {
            let (call, message) = (&deepest[0].call, tr!("exercise-not-recursive", name = self.exercise.function));
            return Ok(Some(Counterexample {
                line: script.explain(call, limits::CALL_STEPS).line,
                ..self.case(call, message)?
            }));
        }
        Ok(None)
    }

    fn is_mended(&self, script: &mut Script, doubtful: &FunctionCall) -> Option<(bool, u64)> {
        let first = self.calls.iter().find(|answered| answered.call == *doubtful)?;
        // Many an edit makes an endless loop, which must be cheap.
        let limit = 10_000 + 20 * self.calls.iter().map(|answered| answered.steps).max()?;
        let mut steps = 0;
        for batch in [std::slice::from_ref(first)].into_iter().chain(self.calls.chunks(BATCH)) {
            let calls: Vec<FunctionCall> = batch.iter().map(|answered| answered.call.clone()).collect();
            for (evaluation, answered) in script.evaluate(&calls, limit).iter().zip(batch) {
                steps += evaluation.steps;
                if comparable(self.exercise, evaluation).as_ref() != Ok(&answered.answer) {
                    return Some((false, steps));
                }
            }
        }
        Some((self.judge(script, &|| true).is_ok_and(|failure| failure.is_none()), steps))
    }
}

impl FunctionTask {
    fn case(&self, call: &FunctionCall, message: String) -> Result<Counterexample, Invalid> {
        Ok(Counterexample::of_task(self.game.parse_position(&call.position)?, About::Function(call.clone()), message))
    }

    fn failure(
        &self,
        script: &mut Script,
        AnsweredCall { call, answer, .. }: &AnsweredCall,
    ) -> Result<Counterexample, Invalid> {
        let evaluation = script.explain(call, limits::CALL_STEPS);
        let (written, wanted) = (shortened(&call.to_string()), shortened(answer));
        let case = match &evaluation.value {
            Err(_) if evaluation.line.is_none() => {
                let message = tr!("exercise-missing", heading = self.exercise.heading);
                Counterexample::of_task(self.game.start(), About::Script, message)
            }
            Err(error) => {
                self.case(call, tr!("exercise-stops", call = written, why = error.message))?.stopped_by(error.clone())
            }
            Ok(value) => {
                let is_no_answer = value.text == "()" && self.calls.iter().all(|other| other.answer != "()");
                let key = if is_no_answer { "exercise-returns-nothing" } else { "exercise-wrong" };
                let message = tr!(key, call = written, got = shortened(&value.text), wanted = wanted);
                Counterexample { line: evaluation.line, ..self.case(call, message)? }
            }
        };
        Ok(Counterexample { printed: evaluation.printed.iter().map(ToString::to_string).collect(), ..case })
    }
}
