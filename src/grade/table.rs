//! `grades.csv`. It has ids and no sentences, so it is the same in every language and on every machine.

use super::output::Output;
use super::results::{Results, Row};
use super::sheet::{self, Cells};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, Language};

pub const FILE: &str = "grades.csv";

/// A Brazilian Excel splits at semicolons only, and takes `84.6` for text.
pub const BRAZILIAN_FILE: &str = "notas.csv";

const COLUMNS: [&str; 14] = [
    "student",
    "id",
    "score",
    "status",
    "points",
    "late",
    "flags",
    "checked_score",
    "reason",
    "file",
    "other_files",
    "script_hash",
    "assignment_version",
    "checker_version",
];

pub fn write(output: &mut Output, results: &Results, assignment: &Assignment) -> Result<(), Invalid> {
    let table = |language, separator| {
        let header =
            COLUMNS.into_iter().chain(assignment.counted().into_iter().map(|(id, _)| id)).map(String::from).collect();
        let rows = results.rows.iter().map(|row| cells(row, results, assignment, language));
        sheet::write([header].into_iter().chain(rows), separator)
    };
    output.add(FILE, table(Language::English, b','))?;
    if Language::current() == Language::Portuguese {
        output.add(BRAZILIAN_FILE, table(Language::Portuguese, b';'))?;
    }
    Ok(())
}

fn cells(row: &Row, results: &Results, assignment: &Assignment, language: Language) -> Cells {
    let number = |number: Option<f64>| number.map(|number| language.number(number)).unwrap_or_default();
    let fixed: [String; COLUMNS.len()] = [
        row.student.name.clone(),
        row.student.id.clone(),
        number(row.score()),
        row.status().id().into(),
        number(row.score().map(|score| in_points(score, assignment.points()))),
        if row.is_late { "late" } else { "" }.into(),
        row.flags().into_iter().filter(|flag| *flag != "late").collect::<Vec<_>>().join(" "),
        number(row.checked_score()),
        row.correction.as_ref().map(|correction| correction.reason.clone()).unwrap_or_default(),
        row.script.as_ref().map(|script| script.file.clone()).unwrap_or_default(),
        row.others.join(" | "),
        row.script.as_ref().map(|script| script.hash.clone()).unwrap_or_default(),
        results.assignment.clone(),
        results.checker.clone(),
    ];
    let rules = row.verdict.iter().filter(|verdict| !verdict.has_timed_out).flat_map(|verdict| &verdict.rules);
    let mark = |(id, _): (&str, f64)| rules.clone().find(|rule| rule.id == id).map_or("", |rule| rule.mark.id()).into();
    fixed.into_iter().chain(assignment.counted().into_iter().map(mark)).collect()
}
