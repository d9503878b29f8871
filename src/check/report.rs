//! The result of a check.

use serde_json::{Value, json};

use super::counterexample::{About, Counterexample};
use super::marking::{Marking, in_points};
use crate::game::{AnyPosition, Call, Facts, Rule, RuleSet, ScriptError, Warning};
use crate::text::{Phrase, number, tr};

#[derive(Clone, Debug)]
pub struct Report {
    pub facts: Facts,
    /// One for each rule of the game, in order.
    pub statuses: Vec<Status>,
    /// The first thing that stopped the script.
    pub error: Option<ScriptError>,
    pub marking: Marking,
    /// Whether it compiled and its top level ran, so that its functions could be called.
    pub has_loaded: bool,
    /// The numbers of the suite's positions on which some answer was wrong, in order.
    pub wrong_on: Vec<usize>,
    pub warnings: Vec<Warning>,
    /// Empty until a search has been made, which comes after the verdict.
    pub suspects: Vec<Suspect>,
}

/// A line that may be at fault.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Suspect {
    pub line: usize,
    /// The failing rules that it may be the cause of.
    pub rules: RuleSet,
    /// Where on the line, which is told only as a hint.
    pub column: Option<usize>,
    /// A small change on this line alone mends a rule.
    pub is_proven: bool,
    /// It never has the mended text.
    pub message: Phrase,
}

#[derive(Clone, Debug)]
pub enum Status {
    Pass,
    /// It passes, though some of its answers were wrong through the mistake in rule `by`. It earns no more
    /// than `lightest` is worth.
    Touched {
        by: Rule,
        lightest: Rule,
    },
    Fail(Box<Counterexample>),
    /// It cannot be judged until this other rule passes.
    Blocked(Rule),
    /// It belongs to a later lesson, or does not count in this assignment.
    Later,
}

impl Status {
    pub fn passes(&self) -> bool {
        matches!(self, Self::Pass | Self::Touched { .. })
    }
}

impl Report {
    /// The report on a script that could not be loaded. It fails the `first` rule, and the others wait for that.
    pub fn unloaded(facts: Facts, first: Rule, start: AnyPosition, error: ScriptError) -> Self {
        let mut statuses = vec![Status::Blocked(first); facts.rules.len()];
        statuses[first.index()] = Status::Fail(Box::new(Counterexample {
            position: start,
            action: None,
            call: Call::LegalMoves(None),
            about: About::Rules,
            claimed: None,
            message: error.message.to_string(),
            line: error.line,
            error: Some(error.clone()),
            printed: Vec::new(),
        }));
        Self { error: Some(error), has_loaded: false, ..Self::new(facts, statuses, RuleSet::ALL.into()) }
    }

    pub fn new(facts: Facts, statuses: Vec<Status>, marking: Marking) -> Self {
        let (wrong_on, warnings, suspects) = Default::default();
        Self { facts, statuses, error: None, marking, has_loaded: true, wrong_on, warnings, suspects }
    }

    /// Keeps the rules that count, any that one of them names, and any that was handed out and now fails.
    pub fn marked(mut self, marking: &Marking) -> Self {
        let mut listed = if marking.breaking_costs { marking.given & marking.scope } else { RuleSet::EMPTY };
        for (rule, status) in self.rules() {
            match status {
                Status::Blocked(by) | Status::Touched { by, .. } if marking.counts(rule) => {
                    listed = listed | rule | *by
                }
                Status::Fail(_) if marking.given.contains(rule) => listed = listed | rule,
                _ if marking.counts(rule) => listed = listed | rule,
                _ => {}
            }
        }
        for rule in (self.facts.all_rules() - listed).iter() {
            self.statuses[rule.index()] = Status::Later;
        }
        Self { marking: marking.clone(), ..self }
    }

    /// The rules that were judged.
    pub fn rules(&self) -> impl Iterator<Item = (Rule, &Status)> {
        self.statuses
            .iter()
            .enumerate()
            .filter(|(_, status)| !matches!(status, Status::Later))
            .map(|(index, status)| (Rule::at(index), status))
    }

    pub fn failures(&self) -> impl Iterator<Item = (Rule, &Counterexample)> {
        self.rules().filter_map(|(rule, status)| match status {
            Status::Fail(counterexample) => Some((rule, counterexample.as_ref())),
            _ => None,
        })
    }

    /// The rules that worked in the script that was handed out, and fail in this one.
    pub fn broken_given(&self) -> RuleSet {
        self.failures().map(|(rule, _)| rule).collect::<RuleSet>() & self.marking.given
    }

    pub fn passing(&self) -> RuleSet {
        self.rules().filter(|(_, status)| status.passes()).map(|(rule, _)| rule).collect()
    }

    pub fn passes(&self) -> usize {
        self.passing().len() as usize
    }

    pub fn passed(&self) -> bool {
        self.passed_within(RuleSet::ALL)
    }

    pub fn passed_within(&self, scope: RuleSet) -> bool {
        self.rules().all(|(rule, status)| status.passes() || !scope.contains(rule))
    }

    /// How much of its weight a rule has earned.
    pub fn earned(&self, rule: Rule) -> f64 {
        match self.statuses[rule.index()] {
            Status::Pass => self.marking.weight(rule),
            Status::Touched { lightest, .. } => self.marking.weight(rule).min(self.marking.weight(lightest)),
            _ => 0.0,
        }
    }

    /// What is left of the score once the given rules that were broken have taken their shares.
    pub fn intact_share(&self) -> f64 {
        let given = self.marking.given & self.marking.scope;
        if !self.marking.breaking_costs || given.is_empty() {
            return 1.0;
        }
        let is_broken = |rule: &Rule| match self.statuses[rule.index()] {
            Status::Fail(_) => true,
            Status::Blocked(by) => given.contains(by),
            _ => false,
        };
        1.0 - given.iter().filter(is_broken).count() as f64 / f64::from(given.len())
    }

    /// From 0 to 100, to one decimal place. Rounding never makes it 100.
    pub fn score(&self) -> f64 {
        let earned = self.rules().fold(0.0, |sum, (rule, _)| sum + self.earned(rule));
        let offered: f64 = self.rules().map(|(rule, _)| self.marking.weight(rule)).sum();
        if offered == 0.0 {
            return 0.0;
        }
        ((1000.0 * self.intact_share() * earned / offered).round() / 10.0).min(if self.passed() { 100.0 } else { 99.9 })
    }

    /// In an assignment: "7.5 of 10 points", and whether that is provisional.
    pub fn grade(&self) -> Option<String> {
        let points = self.marking.points?;
        let grade = tr!("grade-points", earned = number(in_points(self.score(), points)), points = number(points));
        Some(if self.marking.is_provisional { tr!("grade-provisional", grade = grade) } else { grade })
    }

    pub fn to_json(&self) -> Value {
        let id = |rule: Rule| self.facts.id(rule);
        let rules = self.rules().map(|(rule, status)| match status {
            Status::Later => json!({"id": id(rule), "status": "later"}),
            Status::Pass => json!({"id": id(rule), "status": "pass"}),
            Status::Touched { by, .. } => json!({"id": id(rule), "status": "pass", "touched_by": id(*by)}),
            Status::Blocked(by) => json!({"id": id(rule), "status": "blocked", "blocked_by": id(*by)}),
            Status::Fail(case) => json!({"id": id(rule), "status": "fail", "counterexample": case.to_json()}),
        });
        let suspect =
            |it: &Suspect| json!({"line": it.line, "proven": it.is_proven, "message": it.message.to_string()});
        let mut report = json!({
            "game": self.facts.name,
            "passed": self.passed(),
            "score": self.score(),
            "error": self.error.as_ref().map(ScriptError::to_json),
            "rules": rules.collect::<Vec<_>>(),
            "warnings": self.warnings.iter().map(Warning::to_json).collect::<Vec<_>>(),
            "suspects": self.suspects.iter().map(suspect).collect::<Vec<_>>(),
        });
        if let Some(points) = self.marking.points {
            report["points"] = in_points(self.score(), points).into();
            report["provisional"] = self.marking.is_provisional.into();
            report["broken_given"] = self.broken_given().iter().map(id).collect();
        }
        report
    }
}
