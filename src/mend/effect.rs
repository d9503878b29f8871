//! What an edit does to a few positions that the script gets wrong, and to a few that it gets right.

use super::ranking::right_on;
use super::trial::{Trier, spread};
use crate::check::Report;
use crate::game::RuleSet;

const WRONG_POSITIONS: usize = 10;
const RIGHT_POSITIONS: usize = 14;

/// An edit that spoils this many of those is not looked at further.
const MOST_SPOILT: usize = 3;

pub struct PositionSample {
    /// Each position's number, and how many of the script's answers there are wrong.
    wrong: Vec<(usize, usize)>,
    right: Vec<usize>,
}

pub struct EditEffect {
    /// The positions with fewer wrong answers than before, and those with more.
    bettered: usize,
    spoilt: usize,
    /// The wrong answers that are left.
    pub left: usize,
}

impl PositionSample {
    /// The script itself is loaded.
    pub fn take(trier: &mut Trier, report: &Report) -> Self {
        let right: Vec<usize> = spread(&right_on(&trier.bench, report), RIGHT_POSITIONS).collect();
        let wrong =
            spread(&report.wrong_on, WRONG_POSITIONS).map(|number| (number, trier.count_on(number, RuleSet::ALL)));
        Self { wrong: wrong.collect(), right }
    }

    pub fn positions(&self) -> Vec<usize> {
        self.wrong.iter().map(|(number, _)| *number).chain(self.right.iter().copied()).collect()
    }

    /// Of the edited script that is loaded. `None` if it spoils too much of what `passing` rules had right.
    pub fn effect(&mut self, trier: &mut Trier, passing: RuleSet) -> Option<EditEffect> {
        let mut effect = EditEffect { bettered: 0, spoilt: 0, left: 0 };
        for index in 0..self.right.len() {
            if trier.count_on(self.right[index], passing) > 0 {
                // The next edit is likely to go wrong here too.
                self.right[..=index].rotate_right(1);
                effect.spoilt += 1;
                if effect.spoilt == MOST_SPOILT {
                    return None;
                }
            }
        }
        for (number, before) in &self.wrong {
            let now = trier.count_on(*number, RuleSet::ALL);
            effect.bettered += usize::from(now < *before);
            effect.spoilt += usize::from(now > *before);
            effect.left += now;
        }
        Some(effect)
    }
}

impl EditEffect {
    /// From 0 to 1: how nearly the edit acts on the wrong answers alone. The counterexample, which it cures, counts too.
    pub fn aim(&self) -> f64 {
        let (bettered, spoilt) = (1.0 + self.bettered as f64, self.spoilt as f64);
        bettered / ((1.0 + WRONG_POSITIONS as f64) * (bettered + 2.0 * spoilt)).sqrt()
    }

    /// Whether it may well mend one of so many failing rules.
    pub fn is_promising(&self, failing: usize) -> bool {
        self.spoilt <= self.bettered / 2 && (self.bettered + 1) * failing * 3 > WRONG_POSITIONS
    }
}
