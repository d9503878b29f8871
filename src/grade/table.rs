//! `grades.csv`. It has ids and no sentences, so it is the same in every language and on every machine.

use super::output::{BRAZILIAN_GRADES, GRADES, Output};
use super::results::Results;
use super::row::Row;
use super::sheet::{self, Cells};
use super::sum::part_mark;
use crate::check::in_points;
use crate::course::Assignment;
use crate::course::assignment::write_time;
use crate::text::{Invalid, Language};

/// Writes the table of `rows` into `folder`, which is empty or ends with a slash.
pub fn write(
    output: &mut Output,
    folder: &str,
    rows: &[&Row],
    results: &Results,
    assignment: &Assignment,
) -> Result<(), Invalid> {
    let table = |language, separator| {
        let columns = |row: &Row| columns(row, results, assignment, language);
        let header = rows.first().map(|row| columns(row).into_iter().map(|(name, _)| name).collect::<Cells>());
        let lines = rows.iter().map(|row| columns(row).into_iter().map(|(_, cell)| cell).collect());
        sheet::write(header.into_iter().chain(lines), separator)
    };
    output.add(&format!("{folder}{GRADES}"), table(Language::English, b','))?;
    if Language::current() == Language::Portuguese {
        output.add(&format!("{folder}{BRAZILIAN_GRADES}"), table(Language::Portuguese, b';'))?;
    }
    Ok(())
}

/// Each column's name, and this row's cell in it.
fn columns(row: &Row, results: &Results, assignment: &Assignment, language: Language) -> Vec<(String, String)> {
    let number = |number: Option<f64>| number.map(|number| language.number((number * 100.0).round() / 100.0));
    let rules = row.verdict.iter().filter(|verdict| !verdict.has_timed_out).flat_map(|verdict| &verdict.rules);
    let touched = rules.clone().filter_map(|rule| Some(format!("{}:{}", rule.id, rule.touched_by.as_ref()?)));
    let fixed = [
        ("student", Some(row.student.name.clone())),
        ("id", Some(row.student.id.clone())),
        ("score", number(row.score())),
        ("status", Some(row.status().id().into())),
        ("points", number(row.score().map(|score| in_points(score, assignment.points)))),
        ("late", row.is_late().then(|| "late".into())),
        ("flags", Some(row.flags().into_iter().filter(|flag| *flag != "late").collect::<Vec<_>>().join(" "))),
        ("checked_score", number(row.checked_score())),
        ("reason", Some(row.reasons().join("; "))),
        ("file", row.script().map(|script| script.file.clone())),
        ("other_files", row.work.as_ref().map(|work| work.others.join(" | "))),
        ("script_hash", row.hash().map(String::from)),
        ("assignment_version", Some(results.assignment.clone())),
        ("checker_version", Some(results.checker.clone())),
    ];
    let added = [
        ("group", row.group_name().map(String::from)),
        ("lab", row.lab.clone()),
        ("handed_in", row.handed_in.map(write_time)),
        ("days_late", row.sum.days_late.map(|days| days.to_string())),
        ("touched", Some(touched.collect::<Vec<_>>().join(" "))),
        ("mended_score", number(row.mended().map(|mended| mended.score))),
    ];
    let mut columns: Vec<(String, Option<String>)> = fixed.map(|(name, cell)| (name.into(), cell)).into();
    for (id, _) in assignment.counted() {
        // War of Nations has a rule called `score`, and a reader that goes by names would take it for the score.
        let name = if columns.iter().any(|(taken, _)| taken == id) { format!("rule:{id}") } else { id.into() };
        columns.push((name, rules.clone().find(|rule| rule.id == id).map(|rule| rule.mark.id().into())));
    }
    // These come last, so that a spreadsheet which counts the columns still finds the others.
    columns.extend(added.map(|(name, cell)| (name.into(), cell)));
    if !assignment.variants.is_empty() {
        columns.extend([("variant".into(), Some(row.variant.clone())), ("fits".into(), Some(row.fits.join(" | ")))]);
    }
    if assignment.strength.is_some() {
        // Jungle has a rule called `strength`.
        columns.push(("test_strength".into(), number(row.tests.as_ref().map(|tests| tests.strength))));
    }
    for part in &assignment.parts {
        columns.push((format!("part:{}", part.name), number(part_mark(&row.decisions, &part.name))));
    }
    columns.into_iter().map(|(name, cell)| (name, cell.unwrap_or_default())).collect()
}
