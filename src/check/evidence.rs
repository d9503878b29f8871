//! All that a check learns about a script, with no position or move left in it.

use crate::game::{Rule, RuleSet};

/// Right answers that a side needs, unless it has very few cases.
const ENOUGH: u32 = 3;

/// Among more than this many wrong answers for each, even ones put down to other rules, the right ones are luck.
/// Two mistakes that each hit one player, or one of the two animals that jump, leave a quarter right.
const LUCK: u32 = 4;

#[derive(Clone)]
pub struct Evidence {
    pub tally: Tally,
    pub findings: Vec<Finding>,
}

/// A mistake, traced to the rule that it breaks.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub culprit: Rule,
    /// The rules whose answers went wrong through it.
    pub touches: RuleSet,
}

/// The ways in which a rule shows. The examples are of Jungle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSide {
    /// A move is legal thanks to it: a cat takes a trapped lion.
    Allows,
    /// A move breaks it and no other rule: a trapped lion attacks.
    Refuses,
    /// It has no say, but a script may think that it has: a lion walks out of a trap.
    Near,
    /// It shapes the next position.
    Changes,
    Ends,
    GoesOn,
}

impl RuleSide {
    pub const ALL: [Self; 6] = [Self::Allows, Self::Refuses, Self::Near, Self::Changes, Self::Ends, Self::GoesOn];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correctness {
    Right,
    Wrong,
    /// The script stopped, or did not offer the move that was to be played.
    Missing,
}

impl Correctness {
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Count {
    pub cases: u32,
    pub right: u32,
    pub wrong: u32,
    /// The fewest rules that a lesson would have to add to get one more case.
    pub needs: RuleSet,
}

impl Count {
    pub fn has_enough(self) -> bool {
        self.right >= ENOUGH.min(self.cases.div_ceil(4))
    }

    pub fn convinces(self) -> bool {
        self.has_enough() && self.wrong <= LUCK * self.right
    }
}

/// The answers, counted for each side of each rule.
#[derive(Clone)]
pub struct Tally(Vec<[Count; RuleSide::ALL.len()]>);

impl Tally {
    pub fn new(rules: usize) -> Self {
        Self(vec![Default::default(); rules])
    }

    pub fn rules(&self) -> RuleSet {
        (0..self.0.len()).map(Rule::at).collect()
    }

    pub fn get(&self, rule: Rule, side: RuleSide) -> Count {
        self.0[rule.index()][side as usize]
    }

    pub fn count(&mut self, rule: Rule, side: RuleSide, answer: Correctness) {
        let count = &mut self.0[rule.index()][side as usize];
        count.cases += 1;
        count.right += u32::from(answer == Correctness::Right);
        count.wrong += u32::from(answer == Correctness::Wrong);
    }

    /// Has these rules rest only on the answers since `earlier`, on each side that has had any.
    pub fn forget(&mut self, earlier: &Self, rules: RuleSet) {
        for rule in rules.iter() {
            for (now, then) in self.0[rule.index()].iter_mut().zip(earlier.0[rule.index()]) {
                if now.cases > then.cases {
                    (now.cases, now.right, now.wrong) =
                        (now.cases - then.cases, now.right - then.right, now.wrong - then.wrong);
                }
            }
        }
    }

    /// Notes a case that was not judged, since it `needs` rules that are still to come.
    pub fn leave_out(&mut self, rule: Rule, side: RuleSide, needs: RuleSet) {
        let count = &mut self.0[rule.index()][side as usize];
        if count.needs.is_empty() || (needs.len(), needs) < (count.needs.len(), count.needs) {
            count.needs = needs;
        }
    }
}
