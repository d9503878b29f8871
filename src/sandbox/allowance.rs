//! How many steps the next call may take.

use std::time::Duration;

use super::limits;
use super::protocol::Cost;

/// After a runaway call, later ones get this many times the longest that ended by itself.
const SLACK: u64 = 4;
const LEAST_STEPS: u64 = 10_000;

#[derive(Default)]
pub struct Allowance {
    spent: Cost,
    /// What had been spent before the questions that are being asked aside.
    kept: Option<Cost>,
    /// The limit on all the calls together, if they make up one check.
    check_steps: Option<u64>,
    /// A lower limit on each call, for trying out many scripts.
    pub trial_steps: Option<u64>,
    /// Added to the wall clock's limit on each call.
    pub extra_time: Duration,
    /// How long all the calls have run, and how long their steps entitle them to.
    pub time_taken: Duration,
    time_earned: Duration,
}

impl Allowance {
    pub fn of_check(steps: u64) -> Self {
        Self { check_steps: Some(steps), ..Self::default() }
    }

    pub fn of_trial(call_steps: u64) -> Self {
        Self { trial_steps: Some(call_steps), ..Self::default() }
    }

    pub fn spent(&self) -> Cost {
        self.spent
    }

    pub fn charge(&mut self, cost: Cost) {
        self.spent.total += cost.total;
        self.spent.wasted += cost.wasted;
        self.spent.longest = self.spent.longest.max(cost.longest);
        self.time_taken += cost.time;
        self.time_earned += limits::STEP_TIME.mul_f64(cost.total as f64);
    }

    /// Whether a check has taken far longer than its steps explain, as searching a huge text again and again does.
    pub fn is_overdue(&self) -> bool {
        let patience = if self.extra_time.is_zero() { 1 } else { 2 };
        self.check_steps.is_some() && self.time_taken > (limits::CHECK_TIME + self.time_earned) * patience
    }

    /// Questions asked aside have at least a reserve of each limit, and are forgotten afterwards.
    pub fn set_aside(&mut self, is_aside: bool) {
        self.spent = self.kept.take().unwrap_or(self.spent);
        if let (true, Some(check_steps)) = (is_aside, self.check_steps) {
            let less_reserve = |limit: u64| limit - limit / limits::RESERVE_SHARE;
            self.kept = Some(self.spent);
            self.spent.total = self.spent.total.min(less_reserve(check_steps));
            self.spent.wasted = self.spent.wasted.min(less_reserve(limits::WASTED_STEPS));
        }
    }

    /// `None` if the check has used up its steps.
    pub fn budget(&self) -> Option<u64> {
        let Some(check_steps) = self.check_steps else { return self.trial_steps.or(Some(limits::CALL_STEPS)) };
        if self.spent.total > check_steps || self.spent.wasted > limits::WASTED_STEPS {
            None
        } else if self.spent.wasted > 0 {
            // The script fails anyway. Cutting its loops short leaves time to judge its other rules.
            Some((SLACK * self.spent.longest).clamp(LEAST_STEPS, limits::CALL_STEPS))
        } else {
            Some(limits::CALL_STEPS)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_is_overdue_once_its_steps_no_longer_explain_its_time() {
        let mut allowance = Allowance { check_steps: Some(u64::MAX), ..Allowance::default() };
        allowance.charge(Cost { total: 500_000_000, time: Duration::from_secs(100), ..Cost::default() });
        assert!(!allowance.is_overdue());
        allowance.charge(Cost { total: 1, time: Duration::from_secs(1000), ..Cost::default() });
        assert!(allowance.is_overdue());
    }

    #[test]
    fn questions_aside_have_a_reserve_and_leave_the_check_as_it_was() {
        let mut allowance = Allowance { check_steps: Some(1000), ..Allowance::default() };
        allowance.set_aside(true);
        allowance.charge(Cost { total: 2000, ..Cost::default() });
        assert_eq!(allowance.budget(), None);
        allowance.set_aside(false);
        assert_eq!(allowance.budget(), Some(limits::CALL_STEPS));

        allowance.charge(Cost { total: 2000, wasted: 2 * limits::WASTED_STEPS, longest: 1, ..Cost::default() });
        allowance.set_aside(true);
        assert_eq!(allowance.budget(), Some(LEAST_STEPS));
        allowance.set_aside(false);
        assert_eq!(allowance.budget(), None);
    }
}
