//! All that is known of one student.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::mended::Mended;
use super::output::REPORTS;
use super::student::{Student, slug};
use super::sum::{Sum, SumBasis, part_mark};
use super::verdict::{TestsVerdict, Verdict};
use super::work::{HandedScript, Work};
use crate::course::Assignment;
use crate::text::{digest, tr};

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub student: Student,
    /// Those who hand in together, and get one mark.
    pub group: Option<Group>,
    /// Those who have one assistant.
    pub lab: Option<String>,
    /// The platform's sheet has a line for this student.
    pub is_listed: bool,
    /// `None` for a student who is on a list, and has handed nothing in.
    pub work: Option<Work>,
    pub handed_in: Option<DateTime>,
    pub decisions: Vec<Decision>,
    /// The hash of the script that stood here when the decisions were last changed.
    pub decided_on: Option<String>,
    pub verdict: Option<Verdict>,
    /// Only where their strength counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tests: Option<TestsVerdict>,
    /// The failure of ours that left the script without a verdict.
    pub fault: Option<String>,
    pub sum: Sum,
    /// The values of the house rules that differ between students, if any do.
    #[serde(default)]
    pub variant: String,
    /// The classmates for whose variant the script is right, though it is not for its own.
    #[serde(default)]
    pub fits: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    /// Moodle's number for it, if the download has one.
    pub id: String,
    /// Its members handed in different scripts.
    pub is_divided: bool,
}

impl Group {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), id: String::new(), is_divided: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowStatus {
    Graded,
    Unfinished,
    DoesNotCompile,
    TimedOut,
    NotChecked,
    Refused,
    NoScript,
    NoSubmission,
}

impl RowStatus {
    pub fn id(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::Unfinished => "unfinished",
            Self::DoesNotCompile => "does-not-compile",
            Self::TimedOut => "timed-out",
            Self::NotChecked => "not-checked",
            Self::Refused => "refused",
            Self::NoScript => "no-script",
            Self::NoSubmission => "no-submission",
        }
    }

    pub fn title(self) -> String {
        tr!(format!("graded-{}", self.id()))
    }
}

const FITS_ANOTHER: &str = "fits-another-variant";

/// Classmates who are named in a remark. `grades.csv` has them all.
const NAMED: usize = 5;

/// The flags of a mark that rests on a guess of ours. Any correction of the score settles them.
const GUESSES: [&str; 8] = [
    "no-tests",
    FITS_ANOTHER,
    "chose-among-files",
    "odd-file-name",
    "refused-a-file",
    "namesake",
    "group-divided",
    "broke-given-code",
];

impl Row {
    pub fn new(student: Student) -> Self {
        Self {
            student,
            group: None,
            lab: None,
            is_listed: false,
            work: None,
            handed_in: None,
            decisions: Vec::new(),
            decided_on: None,
            verdict: None,
            tests: None,
            fault: None,
            sum: Sum::default(),
            variant: String::new(),
            fits: Vec::new(),
        }
    }

    pub fn script(&self) -> Option<&HandedScript> {
        self.work.as_ref()?.script.as_ref()
    }

    pub fn hash(&self) -> Option<&str> {
        self.work.as_ref()?.hash()
    }

    pub fn group_name(&self) -> Option<&str> {
        self.group.as_ref().map(|group| group.name.as_str())
    }

    /// Where its report goes, within the results.
    pub fn folder(&self) -> String {
        let student = serde_json::json!(self.student).to_string();
        format!("{REPORTS}/{}-{}", slug(&self.student.name), &digest(student.as_bytes())[..8])
    }

    pub fn status(&self) -> RowStatus {
        if self.sum.is_unfinished { RowStatus::Unfinished } else { self.status_of_script() }
    }

    /// Whatever a person has still to mark.
    fn status_of_script(&self) -> RowStatus {
        match (&self.verdict, &self.work) {
            (Some(verdict), _) if verdict.has_timed_out => RowStatus::TimedOut,
            (Some(verdict), _) if !verdict.compiles => RowStatus::DoesNotCompile,
            (Some(_), _) => RowStatus::Graded,
            _ if self.fault.is_some() => RowStatus::NotChecked,
            (None, None) => RowStatus::NoSubmission,
            (None, Some(work)) if work.refusals.is_empty() => RowStatus::NoScript,
            (None, Some(_)) => RowStatus::Refused,
        }
    }

    /// Whether its script loaded and was checked to the end, so that each rule has a verdict.
    pub fn is_judged(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.has_loaded() && !verdict.has_timed_out)
    }

    /// What the check gave. `None` where a person has to decide.
    pub fn checked_score(&self) -> Option<f64> {
        self.verdict.as_ref().filter(|verdict| !verdict.has_timed_out).map(|verdict| verdict.score)
    }

    pub fn mended(&self) -> Option<&Mended> {
        self.verdict.as_ref()?.mended.as_ref()
    }

    pub fn paying_repair(&self) -> Option<&Mended> {
        self.verdict.as_ref()?.paying_repair()
    }

    pub fn add_up(&mut self, assignment: &Assignment) {
        self.sum = Sum::new(&self.facts(), assignment);
    }

    fn facts(&self) -> SumBasis<'_> {
        let (checked_score, handed_in) = (self.checked_score(), self.handed_in);
        SumBasis {
            checked_score,
            repair: self.paying_repair(),
            tests: self.tests.as_ref(),
            handed_in,
            decisions: &self.decisions,
            private_parts: &[],
        }
    }

    /// The row as its whole group may see it. What was decided for one member is not the others' business.
    pub fn shared_with_group(&self, assignment: &Assignment) -> Self {
        let mut shared = self.clone();
        shared.decisions.retain(|decision| !decision.is_alone);
        let mut private_parts: Vec<&str> = assignment.parts.iter().map(|part| part.name.as_str()).collect();
        private_parts.retain(|part| part_mark(&shared.decisions, part).is_none());
        shared.sum = Sum::new(&SumBasis { private_parts: &private_parts, ..shared.facts() }, assignment);
        shared
    }

    pub fn score(&self) -> Option<f64> {
        self.sum.score
    }

    /// By our own count where there is one, since the platform knows of no extension.
    pub fn is_late(&self) -> bool {
        self.sum.days_late.map_or(self.work.as_ref().is_some_and(|work| work.is_late), |days| days > 0)
    }

    pub fn is_corrected(&self) -> bool {
        self.decisions.iter().any(|decision| decision.score.is_some() || !decision.changes.is_empty())
    }

    /// Whether a person marked or corrected another script than the one that is graded now.
    pub fn has_stale_correction(&self) -> bool {
        let has_marks = self.is_corrected() || self.decisions.iter().any(|decision| !decision.parts.is_empty());
        has_marks && self.decided_on.as_deref() != self.hash()
    }

    pub fn reasons(&self) -> Vec<&str> {
        self.decisions.iter().map(|decision| decision.reason.as_str()).filter(|reason| !reason.is_empty()).collect()
    }

    /// The ids of what the instructor should know besides.
    pub fn flags(&self) -> Vec<&'static str> {
        let script = |has: fn(&Work, &HandedScript) -> bool| {
            self.work.as_ref().zip(self.script()).is_some_and(|(work, script)| has(work, script))
        };
        let verdict = |has: fn(&Verdict) -> bool| self.verdict.as_ref().is_some_and(has);
        let is_named = self.decisions.iter().any(|decision| decision.file.is_some());
        let flags = [
            ("late", self.is_late()),
            ("corrected", self.is_corrected()),
            ("changed-since-correction", self.has_stale_correction()),
            ("mended", self.paying_repair().is_some()),
            ("mailed", script(|work, _| work.is_mailed)),
            ("chose-among-files", !is_named && script(|work, _| !work.others.is_empty())),
            ("odd-file-name", !is_named && script(|_, script| script.has_odd_name)),
            ("refused-a-file", !is_named && script(|work, _| !work.refusals.is_empty())),
            ("no-tests", self.tests.is_some() && script(|work, _| work.tests.is_none())),
            ("unchanged", script(|_, script| script.is_unchanged)),
            ("broke-given-code", verdict(Verdict::breaks_given_code)),
            (FITS_ANOTHER, !self.fits.is_empty()),
            ("stopped-at-load", verdict(|verdict| verdict.stopped_at_load)),
            ("hit-a-limit", verdict(|verdict| verdict.hit_a_limit)),
            ("namesake", self.work.as_ref().is_some_and(|work| work.has_namesake)),
            ("group-divided", !is_named && self.group.as_ref().is_some_and(|group| group.is_divided)),
        ];
        flags.into_iter().filter(|(_, is_up)| *is_up).map(|(id, _)| id).collect()
    }

    /// Whether the mark rests on a guess of ours, or is missing though something was handed in.
    pub fn needs_a_look(&self) -> bool {
        let is_doubtful = !self.is_judged() || self.flags().iter().any(|flag| GUESSES.contains(flag));
        let is_settled = self.is_corrected() && self.score().is_some();
        self.has_stale_correction() || (self.work.is_some() && is_doubtful && !is_settled)
    }

    /// The status in words, then each flag's.
    pub fn remarks(&self) -> Vec<String> {
        let is_overruled = self.score().is_some() && self.checked_score().is_none();
        let mut statuses = vec![self.status(), self.status_of_script()];
        statuses.dedup();
        statuses.retain(|status| *status != RowStatus::Graded && !is_overruled);
        let names =
            self.fits[..self.fits.len().min(NAMED)].join(", ") + if self.fits.len() > NAMED { ", …" } else { "" };
        let flags = self.flags().into_iter().map(|id| tr!(format!("flag-{id}"), names = names));
        statuses.into_iter().map(RowStatus::title).chain(flags).collect()
    }
}
