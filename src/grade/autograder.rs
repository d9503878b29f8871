//! Grading one submission at a time, on Gradescope's or Moodle VPL's own machines.

use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::checking::check_all;
use super::entry::{self, zipped};
use super::mended::Mended;
use super::row::Row;
use super::student::Student;
use super::submission::{Handed, Submission};
use super::verdict::{RuleMark, RuleVerdict, Verdict};
use crate::check::in_points;
use crate::course::{Assignment, pack};
use crate::games::practice::Activity;
use crate::text::{Invalid, harmless, invalid, tr};

pub const PROGRAM: &str = "rulelab-grader";

/// The program, compressed, for VPL. That takes a file for binary by its ending, and corrupts any other.
pub const PACKED_PROGRAM: &str = "rulelab-grader.bin";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Autograder {
    Gradescope,
    Vpl,
}

impl Autograder {
    /// The zip to upload.
    pub fn bundle(self, assignment: &Assignment, program: Vec<u8>) -> Result<Vec<u8>, Invalid> {
        // Neither platform is sure to know a student by the name or the number that the roster had.
        if !assignment.varied.is_empty() {
            return Err(invalid!("bundle-no-vary"));
        }
        // The program in a bundle has no answers, and so neither wrong scripts nor built-in exercises.
        let is_built_in_practice =
            assignment.game.edition().is_none() && assignment.game.activity().is_some_and(|it| it != Activity::Bot);
        if assignment.strength.is_some() || is_built_in_practice {
            return Err(invalid!("bundle-no-answers"));
        }
        let scripts: &[(&str, &str)] = match self {
            Self::Gradescope => &[
                ("setup.sh", include_str!("../../assets/autograders/setup.sh")),
                ("run_autograder", include_str!("../../assets/autograders/run_autograder")),
            ],
            Self::Vpl => &[("vpl_evaluate.sh", include_str!("../../assets/autograders/vpl_evaluate.sh"))],
        };
        let scripts = scripts.iter().map(|(name, text)| (*name, text.replace("\r\n", "\n").into_bytes()));
        let program = match self {
            Self::Gradescope => (PROGRAM, program),
            Self::Vpl => {
                let mut packer = GzEncoder::new(Vec::new(), Compression::best());
                (
                    PACKED_PROGRAM,
                    packer.write_all(&program).and_then(|()| packer.finish()).expect("memory takes any write"),
                )
            }
        };
        let terms = Assignment { course: None, ..assignment.clone() }.spelt_out();
        let name = pack::sealed_name(&assignment.game);
        let pack = assignment.game.edition().map(|edition| edition.sealed(assignment.marking.seed)).transpose()?;
        let pack = pack.map(|sealed| (name.as_str(), sealed.into()));
        Ok(zipped([("assignment.toml", terms.into()), program].into_iter().chain(scripts).chain(pack), true))
    }

    /// What the platform reads as the result for the files in `folder`, out of `points`.
    ///
    /// # Errors
    ///
    /// If we or the machine failed. The platform then reports a broken grader, and not a grade.
    pub fn grade(self, assignment: &Assignment, folder: &Path, points: f64) -> Result<String, Invalid> {
        let entries = entry::list(folder, Path::new(""))?
            .into_iter()
            .filter(|entry| !entry.name().starts_with("vpl_") && !entry.name().starts_with(PROGRAM))
            .filter(|entry| entry.name() != pack::sealed_name(&assignment.game));
        let files = entries.map(|entry| Handed { entry, upload: 0, time: None }).collect();
        let work = Submission { files, ..Submission::default() }.work(Student::named(""), assignment);
        let checker = assignment.game.checker(assignment.marking.clone())?;
        let verdicts =
            check_all(work.script.iter().map(|script| script.text.as_str()).collect(), assignment, &checker, 1, true)?;
        let verdict = verdicts.into_values().next().transpose()?;
        let row = Row { verdict, work: Some(work.clone()), ..Row::new(work.student) };
        let checked = row.script().map(|script| tr!("page-file", path = script.file));
        let status = tr!(format!("page-status-{}", row.status().id()), game = assignment.game);
        let mut lines: Vec<String> = checked.into_iter().chain([status]).chain(work.refusals).collect();
        lines.extend(row.paying_repair().map(Mended::sentence));
        Ok(match self {
            Self::Gradescope => gradescope(&row, &lines, points),
            Self::Vpl => vpl(&row, lines, points),
        })
    }
}

fn gradescope(row: &Row, lines: &[String], points: f64) -> String {
    let test = |rule: &RuleVerdict| {
        let (is_passed, worth) = (matches!(rule.mark, RuleMark::Pass), in_points(rule.share, points));
        let detail = match &rule.mark {
            RuleMark::Pass => rule.touched_by.as_ref().map(|by| tr!("status-touched", rule = by)).unwrap_or_default(),
            RuleMark::Blocked { by } => tr!("status-waits", rule = by),
            RuleMark::Fail(case) => format!("{}\n\n{}", case.located(), case.command()),
        };
        json!({
            "name": rule.id,
            "score": in_points(rule.earned, points),
            "max_score": worth,
            "status": if is_passed { "passed" } else { "failed" },
            "output": format!("{}\n\n{detail}", rule.text).trim(),
            "output_format": "text",
        })
    };
    let tests: Vec<_> = row.verdict.iter().flat_map(|verdict| &verdict.rules).map(test).collect();
    // Gradescope must have a score, and without a format it would take the output for HTML.
    let score = row.verdict.as_ref().map_or(0.0, |verdict| in_points(verdict.fair_score(), points));
    let suspect = row.verdict.as_ref().and_then(Verdict::suspect_sentence);
    let lines: Vec<&str> = lines.iter().chain(&suspect).map(String::as_str).collect();
    json!({"score": score, "output": lines.join("\n"), "output_format": "text", "tests": tests}).to_string()
}

/// VPL obeys marks at the start of a line, so no line starts with a student's text. The last grade wins.
fn vpl(row: &Row, mut lines: Vec<String>, points: f64) -> String {
    lines.extend(row.verdict.iter().flat_map(|verdict| verdict.sentences()));
    let comments = lines.iter().map(|line| format!("Comment :=>> {}", harmless(line).replace(":=>>", ": =>>")));
    let finished = row.verdict.as_ref().filter(|verdict| !verdict.has_timed_out);
    comments
        .chain(finished.map(|verdict| format!("Grade :=>> {}", in_points(verdict.fair_score(), points))))
        .collect::<Vec<_>>()
        .join("\n")
}
