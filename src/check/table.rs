//! Which rules of a game build on which.

use crate::game::{Rule, RuleSet};

/// A rule that builds on others is judged only once one of those mostly works. A Jungle script that
/// offers no move at all never takes a friend, and has not earned `friend` by that.
#[derive(Clone, Copy)]
pub struct RuleTable(pub &'static [RuleRow]);

pub struct RuleRow {
    pub rules: &'static [Rule],
    pub build_on: &'static [Rule],
}

impl RuleTable {
    pub fn bases(self, rule: Rule) -> RuleSet {
        self.0.iter().filter(|row| row.rules.contains(&rule)).map(|row| row.build_on).collect()
    }

    /// The rules that build on no other: those of the plainest moves, which a starter already offers.
    pub fn basics(self) -> RuleSet {
        let bases: RuleSet = self.0.iter().map(|row| row.build_on).collect();
        bases - self.0.iter().map(|row| row.rules).collect::<RuleSet>()
    }
}
