//! Submissions in, grades out.

pub mod autograder;
mod canvas;
mod class;
mod corrections;
mod entry;
mod moodle;
mod output;
mod pages;
mod results;
mod sheet;
mod similar;
mod student;
mod submission;
mod table;
mod verdict;

use std::collections::BTreeSet;
use std::path::Path;

use crate::course::Assignment;
use crate::course::files::read_text;
use crate::text::{Invalid, invalid, shown, tr};
use corrections::Corrections;
use output::Output;
pub use results::{Results, Row, Status};
use student::Student;

pub struct Job<'a> {
    pub assignment: &'a Assignment,
    pub submissions: &'a Path,
    pub out: &'a Path,
    /// The name or id of the one student to grade again.
    pub only: Option<&'a str>,
    pub worksheet: Option<&'a Path>,
    pub gradebook: Option<&'a Path>,
    pub jobs: usize,
}

/// What a run leaves for the instructor to read.
pub struct Graded {
    pub results: Results,
    pub regraded: Option<Student>,
    /// The files to open or upload, by name.
    pub files: Vec<&'static str>,
    pub warnings: Vec<String>,
}

/// Whatever can be wrong with the call is found before the first script is checked.
pub fn grade(job: &Job) -> Result<Graded, Invalid> {
    Output::may_use(job.out, job.submissions)?;
    let earlier = Results::load(job.out, job.assignment);
    let mut results =
        if job.only.is_some() { earlier? } else { earlier.unwrap_or_else(|_| Results::new(job.assignment)) };
    results.worksheet = job.worksheet.map(read_text).transpose()?.or(results.worksheet);
    results.gradebook = job.gradebook.map(read_text).transpose()?.or(results.gradebook);
    let worksheet = results.worksheet.as_deref().map(moodle::Worksheet::parse).transpose()?;
    let gradebook = results.gradebook.as_deref().map(canvas::Gradebook::parse).transpose()?;

    let mut rows = class::gather(job.submissions, job.out, job.assignment)?;
    if rows.is_empty() {
        return Err(invalid!("grade-nobody", path = shown(job.submissions)));
    }
    gradebook.iter().for_each(|gradebook| gradebook.name(&mut rows));
    let mut warnings = Vec::from_iter(job.assignment.marking.is_provisional.then(|| tr!("grade-handout-copy")));
    if let Some(wanted) = job.only {
        let found = student::find(rows.iter().map(|row| &row.student), wanted);
        let mut row = rows
            .swap_remove(found.map_err(|why| invalid!("grade-only-among", path = shown(job.submissions), why = why))?);
        let enrolled = results.enrolled(row.student.clone())?;
        (row.is_mailed, row.student) = (enrolled != row.student, enrolled);
        rows = vec![row];
    } else {
        let present: BTreeSet<&Student> = rows.iter().map(|row| &row.student).collect();
        let gone = results.rows.drain(..).filter(|row| {
            row.score().is_some() && !row.is_absent && (row.is_mailed || !present.contains(&row.student))
        });
        warnings.extend(gone.map(|row| tr!("grade-gone", name = row.student)));
    }
    let regraded = job.only.map(|_| rows[0].student.clone());
    results.put(rows);
    let absent = [
        worksheet.as_ref().map(|sheet| sheet.absent(&results.rows)),
        gradebook.as_ref().map(|book| book.absent(&results.rows)),
    ];
    results.put(absent.into_iter().flatten().flatten().map(Row::absent).collect());
    Corrections::read(job.out)?.apply(&mut results.rows)?;

    verdict::check_all(&mut results.rows, job.assignment, job.jobs)?;

    let mut output = Output::new(job.out)?;
    output.add(results::FILE, results.to_json())?;
    pages::write(&mut output, &results, job.assignment)?;
    table::write(&mut output, &results, job.assignment)?;
    moodle::write(&mut output, &results.rows, worksheet, job.assignment, &mut warnings)?;
    canvas::write(&mut output, &results.rows, gradebook, job.assignment, &mut warnings)?;
    let files = output.publish()?;
    Corrections::offer(job.out)?;
    Ok(Graded { results, regraded, files, warnings })
}
