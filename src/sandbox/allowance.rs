//! How many steps the next call may take.

use super::limits;
use super::program::Cost;

/// After a runaway call, later ones get this many times the longest that ended by itself.
const SLACK: u64 = 4;
const LEAST_STEPS: u64 = 10_000;

#[derive(Default)]
pub struct Allowance {
    spent: Cost,
    /// Whether the calls make up one check, which has a limit of its own.
    pub is_for_check: bool,
}

impl Allowance {
    pub fn charge(&mut self, cost: Cost) {
        self.spent.total += cost.total;
        self.spent.wasted += cost.wasted;
        self.spent.longest = self.spent.longest.max(cost.longest);
    }

    /// `None` if the check has used up its steps.
    pub fn budget(&self) -> Option<u64> {
        if !self.is_for_check {
            Some(limits::CALL_STEPS)
        } else if self.spent.total > limits::CHECK_STEPS || self.spent.wasted > limits::WASTED_STEPS {
            None
        } else if self.spent.wasted > 0 {
            // The script fails anyway. Cutting its loops short leaves time to judge its other rules.
            Some((SLACK * self.spent.longest).clamp(LEAST_STEPS, limits::CALL_STEPS))
        } else {
            Some(limits::CALL_STEPS)
        }
    }
}
