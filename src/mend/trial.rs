//! Try an edited script: on a few telling positions first, and on all of them only if it gets those right.

use std::cell::Cell;

use crate::check::{Counterexample, Observer, Report, WrongAnswer};
use crate::game::RuleSet;
use crate::sandbox::Workbench;
use crate::text::Invalid;

/// A crash counts as this many wrong answers.
const CRASH: usize = 50;

pub struct Trier<'a> {
    pub bench: Workbench<'a>,
    is_wanted: &'a dyn Fn() -> bool,
    /// The numbers of the positions to ask first. The one that last caught an edit out is in front.
    pub telling: Vec<usize>,
    /// The search ends when the bench has taken this many steps, or has no whole check left.
    pub step_limit: u64,
    pub checks_left: u32,
}

/// What an edited script must get right: these rules, on every position but those.
pub struct Demand<'a> {
    pub rules: RuleSet,
    pub excused: &'a [usize],
}

impl Demand<'_> {
    pub const EVERYTHING: Demand<'static> = Demand { rules: RuleSet::ALL, excused: &[] };

    fn excuses(&self, position: usize) -> bool {
        self.excused.binary_search(&position).is_ok()
    }
}

/// Stops a whole check at the first answer that breaks a demand.
struct Veto<'a> {
    demand: &'a Demand<'a>,
    is_wanted: &'a dyn Fn() -> bool,
    broken_on: Cell<Option<usize>>,
}

impl Observer for Veto<'_> {
    fn is_waiting(&self) -> bool {
        self.broken_on.get().is_none() && (self.is_wanted)()
    }

    fn saw_wrong(&self, position: usize, rules: RuleSet) {
        if !(rules & self.demand.rules).is_empty() && !self.demand.excuses(position) {
            self.broken_on.set(Some(position));
        }
    }
}

impl<'a> Trier<'a> {
    pub fn new(bench: Workbench<'a>, is_wanted: &'a dyn Fn() -> bool) -> Self {
        Self { bench, is_wanted, telling: Vec::new(), step_limit: 0, checks_left: 0 }
    }

    pub fn may_go_on(&self) -> bool {
        self.bench.steps < self.step_limit && !self.bench.is_overdue() && (self.is_wanted)()
    }

    /// Whether the script now gives the right answer where the case shows a wrong one.
    pub fn cures(&mut self, case: &Counterexample) -> bool {
        let is_the_same = |wrong: &WrongAnswer| {
            // A move that is no longer offered is not played either, and a crash in `legal_moves` is about every move.
            wrong.is_crash || wrong.action == case.action || (case.error.is_some() && wrong.call == case.call)
        };
        !self.bench.ask(&case.position).iter().any(is_the_same)
    }

    /// Whether the script meets the demand on the telling positions.
    pub fn meets(&mut self, demand: &Demand) -> bool {
        for index in 0..self.telling.len() {
            let number = self.telling[index];
            if !demand.excuses(number) && self.count_on(number, demand.rules) > 0 {
                self.telling[..=index].rotate_right(1);
                return false;
            }
        }
        true
    }

    /// The wrong answers on a position, a crash counting as many.
    pub fn count_on(&mut self, number: usize, rules: RuleSet) -> usize {
        let wrong = self.bench.ask(&self.bench.position(number));
        let weigh =
            |answer: &WrongAnswer| if answer.is_crash { CRASH } else { usize::from(rules.contains(answer.rule)) };
        wrong.iter().map(weigh).sum()
    }

    /// The report of a whole check. `None` if the script breaks the demand, or there is no check left.
    pub fn confirm(&mut self, demand: &Demand) -> Result<Option<Report>, Invalid> {
        let Some(left) = self.checks_left.checked_sub(1) else { return Ok(None) };
        let veto = Veto { demand, is_wanted: self.is_wanted, broken_on: Cell::new(None) };
        let report = self.bench.check(&veto)?;
        match veto.broken_on.get() {
            Some(position) => self.telling.insert(0, position),
            None => self.checks_left = left,
        }
        Ok(report.filter(|_| veto.broken_on.get().is_none()))
    }
}

/// About `count` of the items, from all along them.
pub fn spread<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    items.iter().copied().step_by(items.len().div_ceil(count).max(1))
}
