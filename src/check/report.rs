//! The result of a check.

use serde_json::{Value, json};

use crate::game::{Game, Rule, ScriptError};

#[derive(Clone, Debug)]
pub struct Report<G: Game> {
    /// One for each rule of the game, in order.
    pub statuses: Vec<Status<G>>,
    /// The first thing that stopped the script.
    pub error: Option<ScriptError>,
}

#[derive(Clone, Debug)]
pub enum Status<G: Game> {
    Pass,
    Fail(Counterexample<G>),
    /// It cannot be judged until this other rule passes.
    Blocked(Rule),
    /// It belongs to a later lesson.
    Later,
}

#[derive(Clone, Debug)]
pub struct Counterexample<G: Game> {
    pub position: G::Position,
    pub action: Option<G::Move>,
    /// What the script's `apply` returned, where that is the mistake.
    pub claimed: Option<G::Position>,
    pub message: String,
    pub line: Option<usize>,
    /// What stopped the script, where that is the mistake.
    pub error: Option<ScriptError>,
    /// What the script prints on this position.
    pub printed: Vec<String>,
}

impl<G: Game> Report<G> {
    /// The report on a script that could not be loaded.
    pub fn unloaded(error: ScriptError) -> Self {
        let mut statuses = vec![Status::Blocked(Rule::FIRST); G::RULES.len()];
        statuses[Rule::FIRST.index()] = Status::Fail(Counterexample {
            position: G::start(),
            action: None,
            claimed: None,
            message: error.message.clone(),
            line: error.line,
            error: Some(error.clone()),
            printed: Vec::new(),
        });
        Self { statuses, error: Some(error) }
    }

    /// The rules that were judged.
    pub fn rules(&self) -> impl Iterator<Item = (Rule, &Status<G>)> {
        self.statuses
            .iter()
            .enumerate()
            .filter(|(_, status)| !matches!(status, Status::Later))
            .map(|(index, status)| (Rule::at(index), status))
    }

    pub fn failures(&self) -> impl Iterator<Item = (Rule, &Counterexample<G>)> {
        self.rules().filter_map(|(rule, status)| match status {
            Status::Fail(counterexample) => Some((rule, counterexample)),
            _ => None,
        })
    }

    pub fn passes(&self) -> usize {
        self.statuses.iter().filter(|status| matches!(status, Status::Pass)).count()
    }

    pub fn passed(&self) -> bool {
        self.passes() == self.rules().count()
    }

    /// From 0 to 100, to one decimal place.
    pub fn score(&self) -> f64 {
        (1000.0 * self.passes() as f64 / self.rules().count() as f64).round() / 10.0
    }

    pub fn to_json(&self) -> Value {
        let id = |rule: Rule| G::RULES[rule.index()];
        let rules = self.rules().map(|(rule, status)| match status {
            Status::Later => json!({"id": id(rule), "status": "later"}),
            Status::Pass => json!({"id": id(rule), "status": "pass"}),
            Status::Blocked(by) => json!({"id": id(rule), "status": "blocked", "blocked_by": id(*by)}),
            Status::Fail(case) => json!({"id": id(rule), "status": "fail", "counterexample": {
                "position": case.position.to_string(),
                "move": case.action.map(|action| action.to_string()),
                "message": case.message,
                "line": case.line,
            }}),
        });
        json!({
            "game": G::NAME,
            "passed": self.passed(),
            "score": self.score(),
            "error": self.error.as_ref().map(ScriptError::to_json),
            "rules": rules.collect::<Vec<_>>(),
        })
    }
}
