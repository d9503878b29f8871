//! The result of a check.

use serde_json::{Value, json};

use super::{Marking, in_points};
use crate::game::{Game, House, Rule, RuleSet, ScriptError};
use crate::text::{number, tr};

#[derive(Clone, Debug)]
pub struct Report<G: Game> {
    /// One for each rule of the game, in order.
    pub statuses: Vec<Status<G>>,
    /// The first thing that stopped the script.
    pub error: Option<ScriptError>,
    pub marking: Marking,
}

#[derive(Clone, Debug)]
pub enum Status<G: Game> {
    Pass,
    Fail(Counterexample<G>),
    /// It cannot be judged until this other rule passes.
    Blocked(Rule),
    /// It belongs to a later lesson, or does not count in this assignment.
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
        Self { statuses, error: Some(error), marking: RuleSet::ALL.into() }
    }

    /// Keeps the rules that count, and any other that one of them waits for.
    pub fn marked(mut self, marking: &Marking) -> Self {
        let counted = self.rules().filter(|(rule, _)| marking.counts(*rule));
        let listed = counted.fold(RuleSet::EMPTY, |listed, (rule, status)| match status {
            Status::Blocked(by) => listed | rule | *by,
            _ => listed | rule,
        });
        for (_, status) in self.statuses.iter_mut().enumerate().filter(|(index, _)| !listed.contains(Rule::at(*index)))
        {
            *status = Status::Later;
        }
        Self { marking: marking.clone(), ..self }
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

    pub fn passing(&self) -> RuleSet {
        self.rules()
            .filter(|(_, status)| matches!(status, Status::Pass))
            .fold(RuleSet::EMPTY, |all, (rule, _)| all | rule)
    }

    pub fn passes(&self) -> usize {
        self.passing().len() as usize
    }

    pub fn passed(&self) -> bool {
        self.passed_within(RuleSet::ALL)
    }

    pub fn passed_within(&self, scope: RuleSet) -> bool {
        self.rules().all(|(rule, status)| matches!(status, Status::Pass) || !scope.contains(rule))
    }

    /// From 0 to 100, to one decimal place. Rounding never makes it 100.
    pub fn score(&self) -> f64 {
        let earned = self.passing().iter().fold(0.0, |sum, rule| sum + self.marking.weight(rule));
        let offered: f64 = self.rules().map(|(rule, _)| self.marking.weight(rule)).sum();
        ((1000.0 * earned / offered).round() / 10.0).min(if self.passed() { 100.0 } else { 99.9 })
    }

    /// In an assignment: "7.5 of 10 points", and whether that is provisional.
    pub fn grade(&self) -> Option<String> {
        let points = self.marking.points?;
        let grade = tr!("grade-points", earned = number(in_points(self.score(), points)), points = number(points));
        Some(if self.marking.is_provisional { tr!("grade-provisional", grade = grade) } else { grade })
    }

    pub fn to_json(&self) -> Value {
        let id = |rule: Rule| G::RULES[rule.index()];
        let rules = self.rules().map(|(rule, status)| match status {
            Status::Later => json!({"id": id(rule), "status": "later"}),
            Status::Pass => json!({"id": id(rule), "status": "pass"}),
            Status::Blocked(by) => json!({"id": id(rule), "status": "blocked", "blocked_by": id(*by)}),
            Status::Fail(case) => json!({"id": id(rule), "status": "fail", "counterexample": case.to_json()}),
        });
        let mut report = json!({
            "game": G::NAME,
            "passed": self.passed(),
            "score": self.score(),
            "error": self.error.as_ref().map(ScriptError::to_json),
            "rules": rules.collect::<Vec<_>>(),
        });
        if let Some(points) = self.marking.points {
            report["points"] = in_points(self.score(), points).into();
            report["provisional"] = self.marking.is_provisional.into();
        }
        report
    }
}

impl<G: Game> Counterexample<G> {
    pub fn to_json(&self) -> Value {
        let action = self.action.map(|action| action.to_string());
        json!({"position": self.position.to_string(), "move": action, "message": self.message, "line": self.line})
    }

    /// The arguments of the command that shows it in the window.
    pub fn arguments(&self, script: &str, house: &House) -> Vec<String> {
        let mut words =
            ["play", G::NAME, "--script", script, "--position", &self.position.to_string()].map(String::from).to_vec();
        words.extend(self.action.into_iter().flat_map(|action| ["--show".into(), action.to_string()]));
        words.extend(house.settings().into_iter().flat_map(|setting| ["--house".into(), setting]));
        words
    }
}
