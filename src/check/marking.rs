//! Which rules a check judges, and what each is worth.

use std::collections::BTreeMap;

use crate::game::{Rule, RuleSet};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Marking {
    /// The rules to judge. A lesson leaves out those still to come.
    pub scope: RuleSet,
    /// Where a rule in scope does not weigh 1.
    pub weights: BTreeMap<Rule, f64>,
    /// The rules that the script which was handed out passes already.
    pub given: RuleSet,
    /// In a variant, each of those that is broken takes its share of the score.
    pub breaking_costs: bool,
    /// What a score of 100 is worth, in an assignment.
    pub points: Option<f64>,
    /// Adds positions that students have not seen.
    pub seed: Option<u64>,
    /// The grade will come from a check with a seed that this one lacks.
    pub is_provisional: bool,
    /// Finding the faulty line is what the lesson is about, so none is named.
    pub hides_suspects: bool,
}

impl Marking {
    pub fn weight(&self, rule: Rule) -> f64 {
        if self.scope.contains(rule) { self.weights.get(&rule).copied().unwrap_or(1.0) } else { 0.0 }
    }

    pub fn counts(&self, rule: Rule) -> bool {
        self.weight(rule) > 0.0
    }
}

impl From<RuleSet> for Marking {
    fn from(scope: RuleSet) -> Self {
        Self { scope, ..Self::default() }
    }
}

/// A score from 0 to 100 as a share of `points`, to two decimal places.
pub fn in_points(score: f64, points: f64) -> f64 {
    ((score * points).round() / 100.0).min(points)
}
