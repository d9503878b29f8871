//! What is known about the script being edited: its errors, its verdicts and what it printed.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::check::{Marking, Report, Status, Suspect};
use crate::game::{ErrorKind, Rule, ScriptError, Survey, Warning};
use crate::sandbox::Source;
use crate::text::{Invalid, Phrase, harmless};

const CONSOLE_LINES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The report, if any, is of an earlier save.
    Started,
    /// The report's passes may not last.
    Provisional,
    Done,
    /// The last save did not load, so the report is of an earlier one.
    Unloaded,
}

pub struct Fault {
    pub error: ScriptError,
    /// The line of the script that it points at.
    pub excerpt: Option<String>,
    /// The script was not taken on. Otherwise it is in force, and fails on this position.
    pub is_rejected: bool,
    pub is_hidden: bool,
}

pub struct Live {
    /// `None` while the reference rules.
    pub path: Option<PathBuf>,
    pub marking: Marking,
    pub fault: Option<Fault>,
    pub report: Option<Report>,
    pub progress: Progress,
    /// These two are of the last save. There are no suspects until the search has ended.
    pub warnings: Vec<Warning>,
    pub suspects: Option<Vec<Suspect>>,
    pub console: VecDeque<String>,
    /// Unlike the console, it outlasts a reload.
    pub has_printed: bool,
    /// How many saves have come into force.
    pub loads: u32,
    /// How many have had a verdict.
    pub checks: u32,
    /// How many of those have become final.
    pub verdicts: u32,
    /// The last save, whether or not it works.
    pub latest: Option<Source>,
    pub in_force: Option<Source>,
    /// What is wrong with the pack, which no save of the script mends.
    pack_fault: Option<ScriptError>,
}

impl Live {
    pub fn new(path: Option<PathBuf>, marking: Marking) -> Self {
        Self {
            path,
            marking,
            fault: None,
            report: None,
            progress: Progress::Started,
            warnings: Vec::new(),
            suspects: None,
            console: VecDeque::new(),
            has_printed: false,
            loads: 0,
            checks: 0,
            verdicts: 0,
            latest: None,
            in_force: None,
            pack_fault: None,
        }
    }

    pub fn has_rules(&self) -> bool {
        self.path.is_none() || self.in_force.is_some()
    }

    pub fn status(&self, rule: Rule) -> Option<&Status> {
        self.report.as_ref()?.statuses.get(rule.index())
    }

    pub fn print(&mut self, lines: &[Phrase]) {
        self.has_printed |= !lines.is_empty();
        self.console.extend(lines.iter().map(|line| line.to_string().replace('\t', "    ")));
        self.console.drain(..self.console.len().saturating_sub(CONSOLE_LINES));
    }

    pub fn adopt(&mut self, source: Source, printed: &[Phrase]) {
        (self.latest, self.in_force, self.fault) = (Some(source.clone()), Some(source), None);
        self.loads += 1;
        if let Some(error) = self.pack_fault.clone() {
            self.reject(None, error);
        }
        self.console.clear();
        self.print(printed);
    }

    pub fn blame_the_pack(&mut self, Invalid(why): Invalid) {
        let error = ScriptError::new(ErrorKind::Host, why);
        self.pack_fault = Some(error.clone());
        self.reject(None, error);
    }

    pub fn has_faulty_pack(&self) -> bool {
        self.pack_fault.is_some()
    }

    pub fn reject(&mut self, source: Option<&Source>, error: ScriptError) {
        self.fault = Some(Fault { is_rejected: true, ..fault(source, error) });
    }

    /// Shows an error of the script in force, unless a newer script's is on show.
    pub fn stumble(&mut self, error: &ScriptError) {
        if !self.fault.as_ref().is_some_and(|fault| fault.is_rejected) {
            self.fault = Some(fault(self.in_force.as_ref(), error.clone()));
        }
    }

    pub fn surveyed(&mut self, survey: &Survey) {
        self.print(&survey.printed);
        self.fault.take_if(|fault| !fault.is_rejected);
        if let Some(error) = survey.errors().next() {
            self.stumble(error);
        }
    }

    pub fn start_check(&mut self) {
        (self.progress, self.warnings, self.suspects) = (Progress::Started, Vec::new(), None);
    }

    pub fn first_suspect(&self) -> Option<usize> {
        Some(self.suspects.as_ref()?.first()?.line)
    }

    /// The warning about a line of the last save, or why it is the first suspect or a proven one.
    pub fn doubt_about(&self, source: &Source, line: usize) -> Option<&Phrase> {
        let warning = self.warnings.iter().find(|warning| warning.line == line).map(|warning| &warning.message);
        let is_likely = |suspect: &&Suspect| suspect.is_proven || Some(suspect.line) == self.first_suspect();
        let suspect = self.suspects.iter().flatten().filter(is_likely).find(|suspect| suspect.line == line);
        warning.or(suspect.map(|suspect| &suspect.message)).filter(|_| self.latest.as_ref() == Some(source))
    }

    /// Where an editor is to open: at the likeliest suspect, an error, or a warning.
    pub fn line_to_edit(&self) -> Option<usize> {
        let error = self.fault.as_ref().and_then(|fault| fault.error.line);
        self.first_suspect().or(error).or(self.warnings.first().map(|warning| warning.line))
    }

    pub fn checked(&mut self, report: Option<Report>, is_final: bool) {
        self.checks += u32::from(self.progress == Progress::Started);
        self.verdicts += u32::from(is_final);
        self.progress = match (&report, is_final) {
            (None, _) => Progress::Unloaded,
            (Some(_), false) => Progress::Provisional,
            (Some(_), true) => Progress::Done,
        };
        self.report = report.or(self.report.take());
    }
}

fn fault(source: Option<&Source>, error: ScriptError) -> Fault {
    let excerpt = source.zip(error.line).and_then(|(source, line)| source.line(line)).map(harmless);
    Fault { error, excerpt, is_rejected: false, is_hidden: false }
}
