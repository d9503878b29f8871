//! A mistake as a student is shown it: the sentence, the likeliest line, and what the script printed.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::examiner::Examiner;
use super::mistake::{Mistake, Wrong};
use super::oracle::Truth;
use super::trials::Trials;
use crate::game::{AnyMove, AnyPosition, Call, Follow, FunctionCall, House, Outcome, Rule, RuleSet, ScriptError};
use crate::text::tr;

/// How many positions show which lines run anyway.
const SAMPLE: usize = 16;

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub position: AnyPosition,
    pub action: Option<AnyMove>,
    /// The call that gave the wrong answer.
    pub call: Call<AnyMove>,
    pub about: About,
    /// What the script's `apply` returned, where that is the mistake.
    pub claimed: Option<AnyPosition>,
    pub message: String,
    pub line: Option<usize>,
    /// What stopped the script, where that is the mistake.
    pub error: Option<ScriptError>,
    /// What the script prints on this position.
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum About {
    /// One of the game's own functions, on this position.
    Rules,
    Function(FunctionCall),
    /// The script as a whole, so the position means nothing.
    Script,
}

impl Counterexample {
    /// For a rule that is a task.
    pub fn of_task(position: AnyPosition, about: About, message: String) -> Self {
        let (action, claimed, line, error, printed) = Default::default();
        Self { position, action, call: Call::LegalMoves(None), about, claimed, message, line, error, printed }
    }

    pub fn stopped_by(self, error: ScriptError) -> Self {
        Self { line: error.line, error: Some(error), ..self }
    }

    pub fn function_call(&self) -> Option<&FunctionCall> {
        if let About::Function(call) = &self.about { Some(call) } else { None }
    }

    /// The message, after the line on which the script stopped if it did.
    pub fn located(&self) -> String {
        let line = self.error.as_ref().and_then(|error| error.line);
        line.map_or(self.message.clone(), |line| tr!("at-line", line = line, why = self.message))
    }

    pub(super) fn of<G: Trials>(mistake: &Mistake<G>, examiner: &mut Examiner<G>, suite: &[G::Position]) -> Self {
        let mut case = Self {
            position: AnyPosition::new(mistake.position.clone()),
            action: mistake.action.map(AnyMove::new),
            call: mistake.failing_call(),
            about: About::Rules,
            claimed: None,
            message: sentence(mistake, examiner),
            line: None,
            error: None,
            printed: Vec::new(),
        };
        if let Wrong::Next { claimed, .. } = &mistake.wrong {
            case.claimed = Some(AnyPosition::new(claimed.clone()));
        }
        if let Some((error, _)) = mistake.crash() {
            (case.line, case.error) = (error.line, Some(error.clone()));
        } else {
            let survey = examiner.rules.survey(&mistake.position, Follow::Only(mistake.action.as_slice()));
            case.printed = survey.all_printed().map(ToString::to_string).collect();
            case.line = suspect(mistake, examiner, suite);
        }
        case
    }

    pub fn to_json(&self) -> Value {
        let action = self.action.map(|action| action.to_string());
        let mut json =
            json!({"position": self.position.to_string(), "move": action, "message": self.message, "line": self.line});
        if let Some(call) = self.function_call() {
            json["call"] = call.to_string().into();
        }
        json
    }

    /// The arguments of the command that shows it in the window.
    pub fn arguments(&self, game: &str, script: &str, house: &House) -> Vec<String> {
        if self.about == About::Script {
            return ["check", game, "--script", script].map(String::from).into();
        }
        let mut words =
            ["play", game, "--script", script, "--position", &self.position.to_string()].map(String::from).to_vec();
        words.extend(self.action.into_iter().flat_map(|action| ["--show".into(), action.to_string()]));
        words.extend(house.settings().into_iter().flat_map(|setting| ["--house".into(), setting]));
        words
    }

    /// Likewise for the command that traces it.
    pub fn trace_arguments(&self, game: &str, script: &str, rule: &str) -> Vec<String> {
        if self.about != About::Rules {
            return ["trace", game, "--script", script, "--rule", rule].map(String::from).into();
        }
        let mut words = ["trace", game, "--script", script, &self.position.to_string()].map(String::from).to_vec();
        match self.call_to_watch() {
            Call::Apply(action) => words.push(action.to_string()),
            Call::LegalMoves(Some(action)) => words.extend(["--why".into(), action.to_string()]),
            Call::LegalMoves(None) => {}
            Call::Outcome => words.push("--outcome".into()),
        }
        words
    }

    /// The call that went wrong, with the move that it has wrongly or lacks.
    pub fn call_to_watch(&self) -> Call<AnyMove> {
        match self.call {
            Call::LegalMoves(_) if self.error.is_none() => Call::LegalMoves(self.action),
            call => call,
        }
    }
}

fn sentence<G: Trials>(mistake: &Mistake<G>, examiner: &Examiner<G>) -> String {
    let (game, position) = (examiner.game, &mistake.position);
    let action = || mistake.action.map(|action| game.describe(position, action)).unwrap_or_default();
    let reason =
        || mistake.action.map(|action| examiner.oracle().reason(position, action, mistake.rule())).unwrap_or_default();
    match &mistake.wrong {
        Wrong::Allows => tr!("check-allows", action = action(), reason = reason()),
        Wrong::Misses => tr!("check-misses", action = action(), reason = reason()),
        Wrong::Next { claimed, .. } if claimed == position => tr!("check-unchanged", action = action()),
        Wrong::Next { fault, .. } => tr!("check-next", action = action(), fault = fault),
        Wrong::Outcome(claimed) => tr!(
            "check-outcome",
            claimed = Outcome::clause(*claimed),
            truth = Outcome::clause(examiner.truths.of(position).and_then(|truth| truth.outcome)),
            reason = examiner.oracle().ending_reason(position, mistake.rule()),
        ),
        Wrong::Crash(error, _) => error.message.to_string(),
    }
}

/// For a wrong move, the last line that ran only because the rule was in play. Failing that, the
/// line that gave the answer.
fn suspect<G: Trials>(mistake: &Mistake<G>, examiner: &mut Examiner<G>, suite: &[G::Position]) -> Option<usize> {
    let lines = examiner.rules.trace(&mistake.position, mistake.call());
    if mistake.is_about_offer() && mistake.rule() != Rule::FIRST {
        for absent in [mistake.rule().into(), mistake.ruling.involved()] {
            let truths = examiner.truths;
            let unaffected = suite
                .iter()
                .filter(|position| truths.of(position).is_some_and(|truth| is_free_of(&truth, absent)))
                .take(SAMPLE);
            let usual: HashSet<usize> =
                unaffected.flat_map(|position| examiner.rules.trace(position, Call::LegalMoves(None))).collect();
            if let Some(line) = lines.iter().rfind(|line| !usual.is_empty() && !usual.contains(line)) {
                return Some(*line);
            }
        }
    }
    lines.last().copied()
}

/// Whether the game goes on with none of these rules in play, the first rule aside.
fn is_free_of<G: Trials>(truth: &Truth<G>, rules: RuleSet) -> bool {
    let rulings = truth.attempts.iter().map(|action| truth.ruling(*action));
    let in_play: RuleSet =
        rulings.filter(|ruling| ruling.refused_by.len() <= 1).map(|ruling| ruling.involved()).collect();
    truth.outcome.is_none() && ((in_play & rules) - Rule::FIRST).is_empty()
}
