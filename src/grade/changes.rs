//! What a run has changed since the one before, and why.

use std::collections::{BTreeMap, BTreeSet};

use super::results::Results;
use super::row::Row;
use super::sheet;
use super::student::Student;
use crate::check::in_points;
use crate::text::{number, tr};

/// For each of `rows`, the place of the same student among the `earlier` ones.
pub fn predecessors(rows: &[Row], earlier: &[Row]) -> Vec<Option<usize>> {
    let by = |key: fn(&Row) -> Option<&Student>| -> BTreeMap<&Student, usize> {
        earlier.iter().enumerate().filter_map(|(index, row)| Some((key(row)?, index))).collect()
    };
    // A sheet that was not there before can respell a name, or put its members in a group's place.
    let (by_student, by_work) = (by(|row| Some(&row.student)), by(|row| Some(&row.work.as_ref()?.student)));
    rows.iter()
        .map(|row| by_student.get(&row.student).or_else(|| by_work.get(&row.work.as_ref()?.student)).copied())
        .collect()
}

/// A sentence for each mark that is not what it was.
pub fn list(now: &Results, earlier: &Results) -> Vec<String> {
    let mark = |row: Option<&Row>, results: &Results| {
        let points = results.points.or(now.points).unwrap_or(100.0);
        row.and_then(Row::score).map(|score| number(in_points(score, points)))
    };
    let mut sentences = Vec::new();
    let mut add = |student: &Student, was: Option<&Row>, is: Option<&Row>, why: String| {
        let marks = [mark(was, earlier), mark(is, now)];
        if marks[0] != marks[1] {
            let [before, after] = marks.map(|mark| mark.unwrap_or_else(|| tr!("change-no-mark")));
            sentences.push(tr!("change-line", name = student, before = before, after = after, why = why));
        }
    };
    let places = predecessors(&now.rows, &earlier.rows);
    for (row, place) in now.rows.iter().zip(&places) {
        let was = place.map(|place| &earlier.rows[place]);
        let why = was.map_or_else(|| tr!("change-new"), |was| reasons(was, row, earlier, now).join("; "));
        add(&row.student, was, Some(row), why);
    }
    let places: BTreeSet<usize> = places.into_iter().flatten().collect();
    for (_, row) in earlier.rows.iter().enumerate().filter(|(place, _)| !places.contains(place)) {
        add(&row.student, Some(row), None, tr!("change-gone"));
    }
    sentences
}

fn reasons(was: &Row, is: &Row, earlier: &Results, now: &Results) -> Vec<String> {
    let is_same_script = was.hash() == is.hash();
    let has_other_terms = earlier.assignment != now.assignment;
    let has_other_check = is_same_script && was.checked_score() != is.checked_score();
    let mut reasons = Vec::new();
    if !is_same_script {
        reasons.push(is.script().map_or_else(|| tr!("change-gone"), |script| tr!("change-script", file = script.file)));
    }
    if has_other_terms {
        reasons.push(tr!("change-terms"));
    }
    if has_other_check && earlier.checker != now.checker {
        reasons.push(tr!("change-checker", before = earlier.checker, after = now.checker));
    } else if has_other_check && !has_other_terms {
        reasons.push(tr!("change-finished"));
    }
    if was.sum.days_late.unwrap_or(0) != is.sum.days_late.unwrap_or(0) {
        reasons.push(tr!("change-late", count = is.sum.days_late.unwrap_or(0)));
    }
    if was.sum.is_unfinished && !is.sum.is_unfinished {
        reasons.push(tr!("change-marked"));
    } else if was.decisions != is.decisions {
        let new =
            is.decisions.iter().filter(|decision| !was.decisions.contains(decision) && !decision.reason.is_empty());
        let words: Vec<&str> = new.map(|decision| decision.reason.as_str()).collect();
        reasons.push(if words.is_empty() {
            tr!("change-corrections")
        } else {
            tr!("change-corrected", reason = words.join("; "))
        });
    }
    reasons
}

/// A warning, if the platform's `cell` has a grade already and the upload `file` would change it.
pub fn replaced_grade(row: &Row, cell: &str, points: f64, file: &str) -> Option<String> {
    let before = sheet::number(cell).filter(|before| *before != points)?;
    Some(tr!("grade-replaces", name = row.student, before = number(before), after = number(points), file = file))
}
