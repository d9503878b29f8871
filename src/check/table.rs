//! Which rules of a game build on which.

use crate::game::{Rule, RuleSet};

/// A rule that builds on others is judged only once one of those mostly works. A Jungle script that
/// offers no move at all never takes a friend, and has not earned `friend` by that.
#[derive(Clone, Copy, Default)]
pub struct RuleTable([RuleSet; Rule::MOST]);

pub struct RuleRow {
    pub rules: &'static [Rule],
    pub build_on: &'static [Rule],
}

impl RuleTable {
    pub fn of(rows: &[RuleRow]) -> Self {
        rows.iter().fold(Self::default(), |table, row| table.with(row.rules.into(), row.build_on.into()))
    }

    pub fn with(mut self, rules: RuleSet, build_on: RuleSet) -> Self {
        for rule in rules.iter() {
            self.0[rule.index()] = self.bases(rule) | build_on;
        }
        self
    }

    pub fn bases(self, rule: Rule) -> RuleSet {
        self.0[rule.index()]
    }

    /// The rules that build on no other: those of the plainest moves, which a starter already offers.
    pub fn basics(self) -> RuleSet {
        let bases: RuleSet = self.0.into_iter().collect();
        bases.iter().filter(|base| self.bases(*base).is_empty()).collect()
    }
}
