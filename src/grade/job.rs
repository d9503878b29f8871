//! One run of the grader, step by step.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use rayon::prelude::*;

use super::corrections::{self, Corrections};
use super::pages::Earlier;
use super::results::Results;
use super::row::Row;
use super::student::Student;
use super::wanted::base_name;
use super::{changes, checking, class, labs, mailed, strength, variants};
use crate::course::Assignment;
use crate::sandbox::Checker;
use crate::text::{Invalid, digest, invalid, shown, tr};

pub struct Grading<'a> {
    pub assignment: &'a Assignment,
    pub submissions: &'a Path,
    pub out: &'a Path,
    /// The name or id of the one student to grade again.
    pub only: Option<&'a str>,
    /// The results in `out` are of this assignment, however much it has been changed.
    pub is_amended: bool,
    pub worksheet: Option<&'a Path>,
    pub gradebook: Option<&'a Path>,
    pub jobs: usize,
    /// Each wrong script is searched for its faulty line.
    pub wants_suspects: bool,
}

impl Grading<'_> {
    pub(super) fn earlier_results(&self, now: &Results) -> Result<Option<Results>, Invalid> {
        let path = shown(self.out);
        match Results::load(self.out)? {
            None if self.only.is_some() => Err(invalid!("grade-no-earlier", path = path)),
            Some(earlier) if earlier.game().is_some_and(|game| game != self.assignment.game.name()) => {
                Err(invalid!("grade-other-game", path = path, title = earlier.title().unwrap_or_default()))
            }
            Some(earlier) if !self.is_amended && !earlier.is_of_the_same_assignment(now) => Err(invalid!(
                "grade-other-assignment",
                path = path,
                title = earlier.title().unwrap_or(&earlier.assignment)
            )),
            Some(earlier) if self.only.is_some() && earlier.assignment != now.assignment => {
                Err(invalid!("grade-other-terms", path = path))
            }
            earlier => Ok(earlier),
        }
    }

    /// The scripts of the classes that the assignment names, from their results or their submissions.
    pub(super) fn other_classes(&self) -> Result<Vec<Earlier>, Invalid> {
        let mut scripts = Vec::new();
        for path in &self.assignment.compare {
            let works = match Results::load(path)? {
                Some(results) => results.works,
                None => class::gather(path, self.out, self.assignment)?,
            };
            for work in works {
                let name = tr!("page-from-other-class", name = work.student.name, path = shown(path));
                scripts.extend(work.script.map(|script| Earlier { name, text: script.text }));
            }
        }
        Ok(scripts)
    }

    /// Fills in the works. Returns the name on the one that is graded again, if it is only one.
    pub(super) fn gather(
        &self,
        results: &mut Results,
        earlier: Option<&Results>,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Student>, Invalid> {
        let gathered = class::gather(self.submissions, self.out, self.assignment)?;
        if gathered.is_empty() {
            return Err(invalid!("grade-nobody", path = shown(self.submissions)));
        }
        let source = self.submissions.canonicalize().ok().map(|path| digest(path.as_os_str().as_encoded_bytes()));
        let (Some(wanted), Some(earlier)) = (self.only, earlier) else {
            results.works = mailed::keep(gathered, earlier.map_or(&[], |earlier| &earlier.works), warnings);
            results.source = source;
            return Ok(None);
        };
        let work = mailed::pick(gathered, wanted, &earlier.rows, base_name(&self.assignment.game))
            .map_err(|why| invalid!("grade-only-among", path = shown(self.submissions), why = why))?;
        let student = work.student.clone();
        (results.works, results.source) = (earlier.works.clone(), earlier.source.clone());
        mailed::put(&mut results.works, work, source == earlier.source);
        Ok(Some(student))
    }

    pub(super) fn correct(
        &self,
        rows: &mut [Row],
        earlier: Option<&Results>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Invalid> {
        if let Some(corrections) = Corrections::read(self.out, self.assignment)? {
            corrections.apply(rows, |_| true, warnings)?;
        }
        labs::correct(self.out, rows, self.assignment, warnings)?;
        let earlier = earlier.map_or(&[][..], |earlier| &earlier.rows);
        for (place, row) in changes::predecessors(rows, earlier).into_iter().zip(rows) {
            // A decision that is new was made on the earlier results, unless it names the script itself.
            let hash = match place.map(|place| &earlier[place]) {
                Some(was) if was.decisions == row.decisions => was.decided_on.as_deref(),
                Some(was) if was.work.is_some() && row.decisions.iter().all(|it| it.file.is_none()) => was.hash(),
                _ => row.hash(),
            };
            row.decided_on = hash.map(String::from);
            // The works keep them.
            if let Some(work) = row.work.as_mut() {
                work.spares.clear();
            }
        }
        Ok(())
    }

    /// Gives each script its verdict, and each row its sum. A verdict that could not change is not sought again.
    pub(super) fn check(
        &self,
        results: &mut Results,
        earlier: Option<&Results>,
        regraded: Option<&Student>,
    ) -> Result<(), Invalid> {
        let mut known = HashMap::new();
        for row in earlier.iter().filter(|earlier| results.checks_as(earlier)).flat_map(|earlier| &earlier.rows) {
            let is_left_alone = regraded.is_some() && row.work.as_ref().map(|work| &work.student) != regraded;
            if let Some(verdict) = row.verdict.as_ref().filter(|verdict| !verdict.has_timed_out || is_left_alone) {
                known.insert((row.hash(), row.variant.as_str()), verdict);
            }
        }
        let variants = self.assignment.all_variants();
        let make = |variant: &Assignment| variant.game.checker(variant.marking.clone());
        let checkers: Vec<Checker> = match variants {
            [only] => vec![make(only)?],
            _ => variants.par_iter().map(make).collect::<Result<_, _>>()?,
        };
        for (variant, checker) in variants.iter().zip(&checkers) {
            let values = if self.assignment.variants.is_empty() { String::new() } else { variant.varied_values() };
            let mut rows: Vec<&mut Row> = results.rows.iter_mut().filter(|row| row.variant == values).collect();
            strength::measure(&mut rows, variant)?;
            let waiting = rows.iter().filter(|row| !known.contains_key(&(row.hash(), values.as_str())));
            let texts = waiting.filter_map(|row| Some(row.script()?.text.as_str())).collect();
            let verdicts = checking::check_all(texts, variant, checker, self.jobs, self.wants_suspects)?;
            for row in rows {
                match row.script().and_then(|script| verdicts.get(&script.text)) {
                    Some(Ok(verdict)) => row.verdict = Some(verdict.clone()),
                    Some(Err(fault)) => row.fault = Some(fault.to_string()),
                    None => row.verdict = known.get(&(row.hash(), values.as_str())).copied().cloned(),
                }
                row.add_up(self.assignment);
            }
        }
        if variants.len() > 1 {
            variants::find_fits(&mut results.rows, self.assignment, &checkers);
        }
        Ok(())
    }

    /// What the instructor should hear of the class as a whole.
    pub(super) fn doubts(&self, results: &Results, earlier: Option<&Results>) -> Vec<String> {
        let count = |is_one: fn(&Row) -> bool| results.rows.iter().filter(|row| is_one(row)).count();
        let mut doubts = Vec::from_iter(results.rows.iter().find_map(|row| row.fault.clone()));
        let untimed = count(|row| row.script().is_some() && row.handed_in.is_none());
        if self.assignment.late.is_some() && untimed > 0 {
            doubts.push(tr!("grade-no-times", count = untimed));
        }
        let has_new_scripts = earlier.is_some_and(|earlier| !downloaded(results).is_subset(&downloaded(earlier)));
        if self.assignment.late.is_some() && has_new_scripts && results.worksheet.is_some() && self.worksheet.is_none()
        {
            doubts.push(tr!("grade-old-times"));
        }
        let unfinished = count(|row| row.sum.is_unfinished);
        if unfinished > 0 {
            let parts: Vec<&str> = self.assignment.parts.iter().map(|part| part.name.as_str()).collect();
            let path = shown(&self.out.join(corrections::FILE));
            doubts.push(tr!("grade-unfinished", count = unfinished, parts = parts.join(", "), path = path));
        }
        doubts
    }
}

/// The hashes of the scripts that came in the class's download.
fn downloaded(results: &Results) -> HashSet<&str> {
    results.works.iter().filter(|work| !work.is_mailed).filter_map(|work| work.hash()).collect()
}
