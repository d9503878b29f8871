//! All that is known of each student. It is kept in `results.json`, so that one can be graded again alone.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::student::{Platform, Student, find, folded};
use super::verdict::Verdict;
use crate::course::Assignment;
use crate::text::{Invalid, invalid, shown, tr};

pub const FILE: &str = "results.json";
const FORMAT: u32 = 1;
const CHECKER: &str = concat!("rulelab ", env!("CARGO_PKG_VERSION"));

#[derive(Serialize, Deserialize)]
pub struct Results {
    format: u32,
    pub checker: String,
    pub assignment: String,
    /// The platforms' own sheets, as they were given.
    pub worksheet: Option<String>,
    pub gradebook: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub student: Student,
    /// The platform lists this student, but the download has nothing of theirs.
    pub is_absent: bool,
    pub is_late: bool,
    pub has_namesake: bool,
    /// The script did not come through the platform.
    pub is_mailed: bool,
    pub script: Option<Script>,
    /// The scripts that were passed over or, if there was none, the files that were there.
    pub others: Vec<String>,
    /// A sentence for each file that was not opened.
    pub refusals: Vec<String>,
    pub verdict: Option<Verdict>,
    pub correction: Option<Correction>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Script {
    pub file: String,
    pub hash: String,
    pub has_odd_name: bool,
    /// It is empty, or the starter.
    pub is_unchanged: bool,
    pub text: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Correction {
    pub score: f64,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Graded,
    DoesNotCompile,
    TimedOut,
    Refused,
    NoScript,
    NoSubmission,
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::DoesNotCompile => "does-not-compile",
            Self::TimedOut => "timed-out",
            Self::Refused => "refused",
            Self::NoScript => "no-script",
            Self::NoSubmission => "no-submission",
        }
    }

    pub fn title(self) -> String {
        tr!(format!("graded-{}", self.id()))
    }
}

impl Row {
    pub fn absent(student: Student) -> Self {
        let (script, others, refusals) = (None, Vec::new(), Vec::new());
        Self {
            student,
            is_absent: true,
            is_late: false,
            has_namesake: false,
            is_mailed: false,
            script,
            others,
            refusals,
            verdict: None,
            correction: None,
        }
    }

    pub fn status(&self) -> Status {
        match &self.verdict {
            Some(verdict) if verdict.has_timed_out => Status::TimedOut,
            Some(verdict) if !verdict.compiles => Status::DoesNotCompile,
            Some(_) => Status::Graded,
            None if self.is_absent => Status::NoSubmission,
            None if self.refusals.is_empty() => Status::NoScript,
            None => Status::Refused,
        }
    }

    /// What the check gave. `None` where a person has to decide.
    pub fn checked_score(&self) -> Option<f64> {
        self.verdict.as_ref().filter(|verdict| !verdict.has_timed_out).map(|verdict| verdict.score)
    }

    pub fn score(&self) -> Option<f64> {
        self.correction.as_ref().map(|correction| correction.score).or(self.checked_score())
    }

    /// The ids of what the instructor should know besides.
    pub fn flags(&self) -> Vec<&'static str> {
        let script = self.script.as_ref();
        let flags = [
            ("late", self.is_late),
            ("corrected", self.correction.is_some()),
            ("chose-among-files", script.is_some() && !self.others.is_empty()),
            ("odd-file-name", script.is_some_and(|script| script.has_odd_name)),
            ("refused-a-file", script.is_some() && !self.refusals.is_empty()),
            ("unchanged", script.is_some_and(|script| script.is_unchanged)),
            ("hit-a-limit", self.verdict.as_ref().is_some_and(|verdict| verdict.hit_a_limit)),
            ("namesake", self.has_namesake),
        ];
        flags.into_iter().filter(|(_, is_up)| *is_up).map(|(id, _)| id).collect()
    }

    /// Whether the grade rests on a guess of ours, or is missing though something was handed in.
    pub fn needs_a_look(&self) -> bool {
        let is_guess =
            |flag: &&str| ["chose-among-files", "odd-file-name", "refused-a-file", "namesake"].contains(flag);
        self.correction.is_none()
            && !self.is_absent
            && (self.status() != Status::Graded || self.flags().iter().any(is_guess))
    }

    /// The status in words, then each flag's.
    pub fn remarks(&self) -> Vec<String> {
        let status = Some(self.status()).filter(|status| *status != Status::Graded).map(Status::title);
        status.into_iter().chain(self.flags().into_iter().map(|id| tr!(format!("flag-{id}")))).collect()
    }
}

impl Results {
    pub fn new(assignment: &Assignment) -> Self {
        let assignment = format!("sha256:{}", &assignment.version()[..12]);
        Self { format: FORMAT, checker: CHECKER.into(), assignment, worksheet: None, gradebook: None, rows: Vec::new() }
    }

    /// An earlier run's, which must have been on the same terms.
    pub fn load(folder: &Path, assignment: &Assignment) -> Result<Self, Invalid> {
        let earlier =
            std::fs::read(folder.join(FILE)).ok().and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok());
        let (earlier, now) =
            (earlier.ok_or_else(|| invalid!("grade-no-earlier", path = shown(folder)))?, Self::new(assignment));
        match (earlier.format, &earlier.checker, &earlier.assignment) == (now.format, &now.checker, &now.assignment) {
            true => Ok(earlier),
            false => Err(invalid!("grade-other-terms", path = shown(folder))),
        }
    }

    /// The student that a file from outside the platform, such as one sent by mail, belongs to.
    pub fn enrolled(&self, student: Student) -> Result<Student, Invalid> {
        let known = self.rows.iter().map(|row| &row.student);
        if student.platform != Platform::None || known.clone().all(|other| folded(&other.name) != folded(&student.name))
        {
            return Ok(student);
        }
        Ok(self.rows[find(known, &student.name)?].student.clone())
    }

    /// Adds rows, in place of any that these students had.
    pub fn put(&mut self, rows: Vec<Row>) {
        let students: std::collections::BTreeSet<&Student> = rows.iter().map(|row| &row.student).collect();
        self.rows.retain(|row| !row.is_absent && !students.contains(&row.student));
        self.rows.extend(rows);
        self.rows.sort_by_cached_key(|row| (folded(&row.student.name), row.student.clone()));
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it holds only text and numbers")
    }
}
