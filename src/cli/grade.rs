//! `rulelab grade`: a class's submissions in, grades and reports out.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{CommandResult, say};
use crate::course::{Assignment, pack};
use crate::grade::{Graded, Grading, Row, RowStatus, grade};
use crate::text::{Invalid, invalid, number, shown, tr};

/// Students and warnings that are named in the terminal. The class page has all.
const LISTED: usize = 15;

#[derive(Args)]
pub struct Grade {
    #[arg(value_name = "GAME|ASSIGNMENT.toml", help = tr!("help-grade-what"))]
    what: PathBuf,
    #[arg(help = tr!("help-grade-submissions"))]
    submissions: PathBuf,
    #[arg(long, value_name = "DIR", help = tr!("help-grade-out"))]
    out: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!("help-grade-worksheet"))]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-grade-gradebook"))]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "NAME|ID", help = tr!("help-grade-only"))]
    only: Option<String>,
    #[arg(long, help = tr!("help-grade-amended"))]
    amended: bool,
    #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
    house: Vec<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256), help = tr!("help-grade-jobs"))]
    jobs: Option<u16>,
    #[arg(long, help = tr!("help-no-suspects"))]
    no_suspects: bool,
}

impl Grade {
    pub fn run(&self) -> CommandResult {
        let graded = grade(&Grading {
            assignment: &self.assignment()?,
            submissions: &self.submissions,
            out: &self.out,
            only: self.only.as_deref(),
            is_amended: self.amended,
            worksheet: self.worksheet.as_deref(),
            gradebook: self.gradebook.as_deref(),
            wants_suspects: !self.no_suspects,
            jobs: self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from),
        })?;
        say(summary(&graded, &self.out))
    }

    fn assignment(&self) -> Result<Assignment, Invalid> {
        let is_file = self.what.extension().is_some() || self.what.is_file();
        match pack::game(&self.what.to_string_lossy()) {
            Ok(game) => Assignment::whole(game.under_settings(&self.house)?),
            Err(why) if !is_file || pack::is_pack(&self.what) => Err(why),
            Err(_) if self.house.is_empty() => Assignment::read(&self.what),
            Err(_) => Err(invalid!("grade-house-twice")),
        }
    }
}

fn summary(graded: &Graded, out: &Path) -> String {
    let rows = &graded.rows;
    let mut counts = BTreeMap::<RowStatus, usize>::new();
    for row in rows.iter() {
        *counts.entry(row.status()).or_default() += 1;
    }
    let counts: Vec<String> = counts.iter().map(|(status, count)| format!("{count:>6}  {}", status.title())).collect();
    let mut parts = vec![format!("{}\n{}", tr!("grade-done", count = rows.len()), counts.join("\n"))];

    let line = |row: &Row| {
        let mut notes: Vec<String> = row.score().map(number).into_iter().chain(row.remarks()).collect();
        notes.extend(row.work.as_ref().and_then(|work| work.refusals.first().cloned()));
        format!("  {}: {}", row.student, notes.join("; "))
    };
    if let Some(student) = &graded.regraded {
        let regraded = rows.iter().filter(|row| row.work.as_ref().is_some_and(|work| work.student == *student));
        parts.push(format!("{}\n{}", tr!("grade-again"), regraded.map(line).collect::<Vec<_>>().join("\n")));
    }
    let mut doubtful: Vec<&Row> = rows.iter().filter(|row| row.needs_a_look()).collect();
    doubtful.sort_by_key(|row| row.score().is_some());
    if !doubtful.is_empty() {
        parts.push(format!("{}\n{}", tr!("grade-look"), some(doubtful.into_iter().map(line).collect())));
    }
    parts.extend(Some(some(graded.warnings.clone())).filter(|warnings| !warnings.is_empty()));
    let file =
        |name: &&str| format!("  {}  ({})", shown(&out.join(name)), tr!(format!("output-{}", name.replace('.', "-"))));
    parts.push(graded.files.iter().map(file).collect::<Vec<_>>().join("\n"));
    match graded.changes.as_deref() {
        None => {}
        Some([]) => parts.push(tr!("change-none")),
        Some(changes) => {
            parts.push(format!("{}\n  {}", tr!("change-heading", count = changes.len()), changes.join("\n  ")))
        }
    }
    parts.join("\n\n")
}

fn some(mut lines: Vec<String>) -> String {
    if lines.len() > LISTED {
        let more = lines.split_off(LISTED).len();
        lines.push(format!("  {}", tr!("grade-more", count = more)));
    }
    lines.join("\n")
}
