//! How a mark comes about, line by line: the check, a repair, the tests, the parts, lateness, then the instructor's corrections.

use jiff::ToSpan;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::decision::{Change, Decision, Extension};
use super::mended::Mended;
use super::verdict::TestsVerdict;
use crate::check::in_points;
use crate::course::Assignment;
use crate::course::assignment::write_time;
use crate::text::{number, tr};

/// What a mark is made from.
pub struct SumBasis<'a> {
    pub checked_score: Option<f64>,
    /// One that leaves a better mark than that.
    pub repair: Option<&'a Mended>,
    pub tests: Option<&'a TestsVerdict>,
    pub handed_in: Option<DateTime>,
    /// Those for the whole group come before those for one member, which overrule them.
    pub decisions: &'a [Decision],
    /// On a page for a whole group: the parts that were marked for each member apart.
    pub private_parts: &'a [&'a str],
}

/// The points that a person gave for a part.
pub fn part_mark(decisions: &[Decision], part: &str) -> Option<f64> {
    decisions.iter().rev().find_map(|decision| decision.parts.get(part).copied())
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sum {
    pub lines: Vec<SumLine>,
    /// From 0 to 100. `None` where a person has yet to decide.
    pub score: Option<f64>,
    /// The script was checked, but a part is still blank.
    pub is_unfinished: bool,
    /// `None` if there is no deadline, or no time to hold against it.
    pub days_late: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SumLine {
    pub text: String,
    /// The instructor's words about it.
    pub reason: String,
    /// What it adds, rounded so that the lines add up to the mark. `None` if it is only a remark.
    pub points: Option<f64>,
}

impl SumLine {
    /// For a platform that shows no table.
    pub fn sentence(&self) -> String {
        let signed = |points: f64| format!("[{}{}] ", if points < 0.0 { "" } else { "+" }, number(points));
        let reason = if self.reason.is_empty() { String::new() } else { format!(": {}", self.reason) };
        format!("{}{}{reason}", self.points.map(signed).unwrap_or_default(), self.text)
    }
}

struct Adder<'a> {
    assignment: &'a Assignment,
    sum: Sum,
    /// Out of 100.
    so_far: f64,
}

impl Sum {
    pub fn new(facts: &SumBasis, assignment: &Assignment) -> Self {
        let mut adder = Adder { assignment, sum: Self::default(), so_far: 0.0 };
        let mut is_decided = false;
        if let Some(checked_score) = facts.checked_score {
            let points = assignment.checked_points();
            let text = tr!("sum-checked", score = number(checked_score), points = number(points));
            adder.add(text, "", checked_score * points / assignment.points);
            if let Some(repair) = facts.repair {
                adder.add(repair.sentence(), "", (repair.net_score() - checked_score) * points / assignment.points);
            }
            if let Some((tests, points)) = facts.tests.zip(assignment.strength) {
                let text = tr!("sum-strength", percent = number(tests.strength), points = number(points));
                adder.add(
                    format!("{text} {}", tests.remarks).trim_end().into(),
                    "",
                    tests.strength * points / assignment.points,
                );
            }
            is_decided = adder.add_parts(facts);
            adder.take_for_lateness(facts);
        }
        if let Some((score, decision)) = facts.decisions.iter().rev().find_map(|it| Some((it.score?, it))) {
            let text = tr!("sum-set", points = number(in_points(score, assignment.points)));
            adder.add(text, &decision.reason, score - adder.so_far);
            is_decided = true;
        }
        // A mark that is set for one member also overrules the changes that were made to the group's.
        let is_set_alone = facts.decisions.iter().any(|decision| decision.is_alone && decision.score.is_some());
        for decision in facts.decisions.iter().filter(|decision| decision.is_alone || !is_set_alone) {
            adder.correct(decision, is_decided);
        }
        if !(0.0..=100.0).contains(&adder.so_far) {
            let text = tr!("sum-bounded", points = number(assignment.points));
            adder.add(text, "", adder.so_far.clamp(0.0, 100.0) - adder.so_far);
        }
        let is_unfinished = facts.checked_score.is_some() && !is_decided && facts.private_parts.is_empty();
        Self { score: is_decided.then_some(adder.so_far), is_unfinished, ..adder.sum }
    }
}

/// Without the noise of binary fractions, and with no negative zero.
fn rounded(number: f64, places: i32) -> f64 {
    (number * 10_f64.powi(places)).round() / 10_f64.powi(places) + 0.0
}

impl Adder<'_> {
    fn add(&mut self, text: String, reason: &str, score: f64) {
        let points = |score: f64| (score * self.assignment.points).round() / 100.0;
        let after = rounded(self.so_far + score, 4);
        let added = rounded(points(after) - points(self.so_far), 2);
        self.sum.lines.push(SumLine { text, reason: reason.into(), points: Some(added) });
        self.so_far = after;
    }

    fn remark(&mut self, text: String, reason: &str) {
        self.sum.lines.push(SumLine { text, reason: reason.into(), points: None });
    }

    /// Returns whether every part has been marked.
    fn add_parts(&mut self, facts: &SumBasis) -> bool {
        let mut is_finished = true;
        for part in &self.assignment.parts {
            match part_mark(facts.decisions, &part.name) {
                Some(points) => {
                    let text = tr!("sum-part", name = part.name, points = number(part.points));
                    self.add(text, "", 100.0 * points / self.assignment.points);
                }
                None => {
                    let is_private = facts.private_parts.contains(&part.name.as_str());
                    let key = if is_private { "sum-part-private" } else { "sum-part-blank" };
                    self.remark(tr!(key, name = part.name, points = number(part.points)), "");
                    is_finished = false;
                }
            }
        }
        is_finished
    }

    fn take_for_lateness(&mut self, facts: &SumBasis) {
        let Some(late) = self.assignment.late else { return };
        let mut due = late.deadline;
        if let Some(extension) = facts.decisions.iter().rev().find_map(|decision| decision.extension) {
            due = match extension {
                Extension::Days(days) => due.saturating_add(i64::from(days).days()),
                Extension::Until(time) => time,
            };
            self.remark(tr!("sum-extension", due = write_time(due)), "");
        }
        let Some(handed_in) = facts.handed_in else { return self.remark(tr!("sum-no-time"), "") };
        let (days, time, due) = (late.days(due, handed_in), write_time(handed_in), write_time(due));
        self.sum.days_late = Some(days);
        if days == 0 {
            self.remark(tr!("sum-in-time", time = time, due = due), "");
        } else {
            let percent = late.percent(days);
            let text = tr!("sum-late", time = time, due = due, count = days, percent = number(rounded(percent, 2)));
            self.add(text, "", -self.so_far * percent / 100.0);
        }
    }

    /// A change to a mark that is not there yet waits for it.
    fn correct(&mut self, decision: &Decision, is_decided: bool) {
        if decision.score.is_none() && decision.changes.is_empty() && !decision.reason.is_empty() {
            self.remark(tr!("sum-comment"), &decision.reason);
        }
        for change in &decision.changes {
            let (key, percent, score) = match *change {
                Change::Score(score) => (if score < 0.0 { "sum-taken" } else { "sum-added" }, 0.0, score),
                Change::Percent(percent) => {
                    let key = if percent < 0.0 { "sum-taken-percent" } else { "sum-added-percent" };
                    (key, percent, self.so_far.max(0.0) * percent / 100.0)
                }
            };
            let text = tr!(key, percent = number(percent.abs()));
            if is_decided { self.add(text, &decision.reason, score) } else { self.remark(text, &decision.reason) }
        }
    }
}
