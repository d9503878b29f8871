//! Grading one submission at a time, on Gradescope's or Moodle VPL's own machines.

use std::path::Path;

use serde_json::json;

use super::entry::{self, zipped};
use super::results::Row;
use super::student::Label;
use super::submission::{Handed, Submission};
use super::verdict::{self, Mark, RuleVerdict};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, harmless, tr};

pub const PROGRAM: &str = "rulelab-grader";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Autograder {
    Gradescope,
    Vpl,
}

impl Autograder {
    /// The zip to upload.
    pub fn bundle(self, assignment: &Assignment, program: Vec<u8>) -> Vec<u8> {
        let scripts: &[(&str, &str)] = match self {
            Self::Gradescope => &[
                ("setup.sh", include_str!("../../assets/autograders/setup.sh")),
                ("run_autograder", include_str!("../../assets/autograders/run_autograder")),
            ],
            Self::Vpl => &[("vpl_evaluate.sh", include_str!("../../assets/autograders/vpl_evaluate.sh"))],
        };
        let scripts = scripts.iter().map(|(name, text)| (*name, text.replace("\r\n", "\n").into_bytes()));
        zipped(scripts.chain([("assignment.toml", assignment.spelt_out().into()), (PROGRAM, program)]), true)
    }

    /// What the platform reads as the result for the files in `folder`, out of `points`.
    pub fn grade(self, assignment: &Assignment, folder: &Path, points: f64) -> Result<String, Invalid> {
        let entries = entry::list(folder, Path::new(""))?
            .into_iter()
            .filter(|entry| !entry.name().starts_with("vpl_") && entry.name() != PROGRAM);
        let files = entries.map(|entry| Handed { entry, upload: 0 }).collect();
        let mut rows = [Submission { files, ..Submission::default() }.row(Label::read("", true).student, assignment)];
        verdict::check_all(&mut rows, assignment, 1)?;
        let [row] = rows;
        let checked = row.script.iter().map(|script| tr!("page-file", path = script.file));
        let status = tr!(format!("page-status-{}", row.status().id()), game = assignment.game);
        let lines: Vec<String> = checked.chain([status]).chain(row.refusals.clone()).collect();
        Ok(match self {
            Self::Gradescope => gradescope(&row, &lines, points),
            Self::Vpl => vpl(&row, lines, points),
        })
    }
}

fn gradescope(row: &Row, lines: &[String], points: f64) -> String {
    let test = |rule: &RuleVerdict| {
        let (is_passed, worth) = (matches!(rule.mark, Mark::Pass), in_points(rule.share, points));
        let detail = match &rule.mark {
            Mark::Pass => String::new(),
            Mark::Blocked { by } => tr!("status-waits", rule = by),
            Mark::Fail(case) => format!("{}\n\n{}", case.located(), case.command()),
        };
        json!({"name": rule.id, "score": if is_passed { worth } else { 0.0 }, "max_score": worth,
            "status": if is_passed { "passed" } else { "failed" }, "output": format!("{}\n\n{detail}", rule.text).trim(), "output_format": "text"})
    };
    let tests: Vec<_> = row.verdict.iter().flat_map(|verdict| &verdict.rules).map(test).collect();
    // Gradescope must have a score, and without a format it would take the output for HTML.
    let score = row.verdict.as_ref().map_or(0.0, |verdict| in_points(verdict.score, points));
    json!({"score": score, "output": lines.join("\n"), "output_format": "text", "tests": tests}).to_string()
}

/// VPL obeys marks at the start of a line, so no line starts with a student's text. The last grade wins.
fn vpl(row: &Row, mut lines: Vec<String>, points: f64) -> String {
    lines.extend(row.verdict.iter().flat_map(|verdict| verdict.sentences()));
    let comments = lines.iter().map(|line| format!("Comment :=>> {}", harmless(line).replace(":=>>", ": =>>")));
    comments
        .chain(row.score().map(|score| format!("Grade :=>> {}", in_points(score, points))))
        .collect::<Vec<_>>()
        .join("\n")
}
