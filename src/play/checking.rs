//! The check of one save, as news for a table: the verdict first, and then where to look.

use super::referee::News;
use crate::check::{Observer, Report};
use crate::mend::Mender;
use crate::sandbox::{Checker, Source, Transport};

pub struct CheckOfSave<'a> {
    pub tell: &'a dyn Fn(News),
    /// Until the next save.
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl CheckOfSave<'_> {
    /// There is nothing to run if its file cannot be read, or its pack is faulty.
    pub fn run(&self, work: Option<(&Checker, &Source)>, transport: &'static dyn Transport) -> Option<Report> {
        if !self.is_waiting() {
            return None;
        }
        (self.tell)(News::CheckStarted);
        let mut report = None;
        if let Some((checker, source)) = work {
            match checker.check_observed(transport, source, self) {
                Ok(checked) => report = checked,
                Err(error) => (self.tell)(News::Broken { source: Some(source.clone()), error }),
            }
        }
        if self.is_waiting() {
            (self.tell)(News::Checked { report: report.clone().filter(|report| report.has_loaded), is_final: true });
        }
        report
    }

    pub fn advise(&self, checker: &Checker, source: &Source, mut report: Report, transport: &'static dyn Transport) {
        if !self.is_waiting() {
            return;
        }
        report.warnings = checker.warnings(transport, source);
        (self.tell)(News::Warned(report.warnings.clone()));
        let mender = Mender { checker, transport, is_wanted: self.is_wanted };
        (self.tell)(News::Suspected(mender.suspects(source, &report).unwrap_or_default()));
    }
}

impl Observer for CheckOfSave<'_> {
    fn is_waiting(&self) -> bool {
        (self.is_wanted)()
    }

    fn provisional(&self, make: &mut dyn FnMut() -> Option<Report>) {
        if let Some(report) = make() {
            (self.tell)(News::Checked { report: Some(report), is_final: false });
        }
    }
}
