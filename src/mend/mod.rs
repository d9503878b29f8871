//! Find a script's faulty line by mending it: try small edits, and see which puts a rule right.
//!
//! Nothing here changes a verdict. It is bounded by steps, so it finds the same on every machine.

pub mod edits;
mod effect;
mod exercise;
mod handed_out;
mod loading;
mod ranking;
mod repair;
mod search;
mod suspects;
mod trial;

pub use repair::Repair;

use crate::check::{Report, Status, Suspect};
use crate::game::ErrorKind;
use crate::sandbox::{Checker, Source, Transport};
use crate::text::Invalid;
use handed_out::HandedOut;
use search::MendSearch;

/// Far above any script that a student writes.
const MOST_BYTES: usize = 64 * 1024;

pub struct Mender<'a> {
    pub checker: &'a Checker,
    pub transport: &'static dyn Transport,
    /// Once this says no, the search ends and finds nothing.
    pub is_wanted: &'a dyn Fn() -> bool,
}

#[derive(Default)]
pub struct SearchResult {
    pub suspects: Vec<Suspect>,
    /// With one change, then with two, and so on.
    pub repairs: Vec<Repair>,
}

impl Mender<'_> {
    /// # Errors
    /// If we or the machine failed.
    pub fn suspects(&self, source: &Source, report: &Report) -> Result<Vec<Suspect>, Invalid> {
        Ok(self.diagnose(source, report, None)?.suspects)
    }

    /// With the `starter` that was handed out it also looks for repairs, which leave that one's lines alone.
    pub fn diagnose(&self, source: &Source, report: &Report, starter: Option<&str>) -> Result<SearchResult, Invalid> {
        let has_timed_out = report.error.as_ref().is_some_and(|error| error.kind == ErrorKind::Clock);
        if report.marking.hides_suspects || has_timed_out || source.text().len() > MOST_BYTES || !source.is_plain_text()
        {
            return Ok(SearchResult::default());
        }
        let mut found = self.diagnose_rules(source, report, starter)?;
        found.suspects.extend(self.exercise_suspects(source, report));
        found.suspects.truncate(suspects::MOST);
        Ok(if (self.is_wanted)() { found } else { SearchResult::default() })
    }

    fn diagnose_rules(&self, source: &Source, report: &Report, starter: Option<&str>) -> Result<SearchResult, Invalid> {
        // This search knows only the game's own answers. A repair's score would leave the tasks out, so there is none.
        let (tasks, mut report) = (self.checker.tasks(), report.clone());
        let (starter, is_all_tasks) = (starter.filter(|_| tasks.is_empty()), (report.marking.scope - tasks).is_empty());
        for task in tasks.iter() {
            report.statuses[task.index()] = Status::Later;
        }
        let report = &report;
        if report.failures().next().is_none() || is_all_tasks {
            return Ok(SearchResult::default());
        }
        let mut search = MendSearch::new(self.checker, self.checker.workbench(self.transport)?, self.is_wanted);
        let found = search.run(source.text(), report)?;
        let suspects = suspects::name(source.text(), report, &found);
        let mut repairs = Vec::new();
        if let Some(starter) = starter {
            let handed_in = Repair { changes: 0, text: source.text().into(), score: report.score() };
            repairs = repair::go_on(&mut search, &HandedOut::new(starter), handed_in, found.mends)?;
        }
        search.trier.bench.trusted()?;
        Ok(SearchResult { suspects, repairs })
    }
}
