//! The evidence in a script's favour, rule by rule.

use super::Trials;
use crate::game::Rule;

/// Right answers that a side needs, unless it has very few cases.
const ENOUGH: u32 = 3;

/// The ways in which a rule shows. It passes only with evidence on each side that it has.
#[derive(Clone, Copy)]
pub enum Side {
    Allows,
    Refuses,
    Changes,
    Ends,
    GoesOn,
}

#[derive(Clone, Copy, Default)]
struct Count {
    cases: u32,
    right: u32,
    wrong: u32,
}

impl Count {
    fn is_mostly_wrong(self, odds: u32) -> bool {
        self.wrong > odds * self.right
    }
}

pub struct Tally {
    counts: Vec<[Count; 5]>,
    basics: &'static [Rule],
}

impl Tally {
    pub fn new<G: Trials>() -> Self {
        Self { counts: vec![Default::default(); G::RULES.len()], basics: G::BASICS }
    }

    /// Counts a case. `is_right` is `None` if the script gave no answer to judge.
    pub fn count(&mut self, rule: Rule, side: Side, is_right: Option<bool>) {
        let count = &mut self.counts[rule.index()][side as usize];
        count.cases += 1;
        count.right += u32::from(is_right == Some(true));
        count.wrong += u32::from(is_right == Some(false));
    }

    /// Among mostly wrong answers, even ones put down to another rule, the right ones are luck.
    pub fn has_evidence(&self, rule: Rule) -> bool {
        self.counts[rule.index()]
            .iter()
            .all(|count| count.right >= ENOUGH.min(count.cases.div_ceil(4)) && !count.is_mostly_wrong(1))
    }

    /// Whether the script allows next to nothing, or next to everything. It then agrees with
    /// other rules only by accident.
    pub fn is_lawless(&self) -> bool {
        let basic = |side: Side| {
            let counts = self.basics.iter().map(|rule| self.counts[rule.index()][side as usize]);
            counts.fold(Count::default(), |sum, count| Count {
                right: sum.right + count.right,
                wrong: sum.wrong + count.wrong,
                ..sum
            })
        };
        let (allows, refuses) = (basic(Side::Allows), basic(Side::Refuses));
        let legal = || self.counts.iter().map(|sides| sides[Side::Allows as usize]);
        let allows_nothing = legal().all(|count| count.right == 0) && legal().any(|count| count.wrong > 0);
        allows_nothing || allows.is_mostly_wrong(4) || refuses.is_mostly_wrong(2)
    }
}
