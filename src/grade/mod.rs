//! Submissions in, grades out.
//!
//! `class` finds each `Work` in a download, `enrol` makes a `Row` for each student, `corrections` and `checking`
//! fill the rows in, `sum` adds each mark up, and the rest write it out.

pub mod autograder;
mod canvas;
mod changes;
mod checking;
mod class;
mod corrections;
mod decision;
mod enrol;
mod entry;
mod groups;
pub mod handouts;
mod job;
pub mod lab_folder;
mod label;
mod labs;
mod mailed;
mod mended;
mod moodle;
mod output;
mod pages;
mod results;
mod roster;
mod row;
mod sheet;
mod similar;
mod strength;
mod student;
mod submission;
mod sum;
mod table;
mod time;
pub mod tournament;
mod variants;
mod verdict;
mod wanted;
mod work;

use serde_json::json;

use crate::course::files::read_text;
use crate::text::{Invalid, shown, tr};
use canvas::Gradebook;
pub use job::Grading;
use moodle::Worksheet;
use output::{CLASS_PAGE, Output};
use pages::Pages;
use results::Results;
pub use row::{Row, RowStatus};
pub use student::{Student, folded, slug};

/// What a run leaves for the instructor to read.
pub struct Graded {
    pub rows: Vec<Row>,
    /// The name on the one work that was graded again.
    pub regraded: Option<Student>,
    /// The files to open or upload, by name.
    pub files: Vec<&'static str>,
    pub warnings: Vec<String>,
    /// A sentence for each mark that has changed. `None` at a first run.
    pub changes: Option<Vec<String>>,
}

/// Whatever can be wrong with the call is found before the first script is checked.
pub fn grade(job: &Grading) -> Result<Graded, Invalid> {
    let assignment = job.assignment;
    Output::may_use(job.out, job.submissions)?;
    corrections::check_part_names(assignment)?;
    let mut results = Results::new(assignment, job.wants_suspects);
    let earlier = job.earlier_results(&results)?;
    let mut warnings = Vec::from_iter(assignment.marking.is_provisional.then(|| tr!("grade-handout-copy")));

    results.worksheet = job.worksheet.map(read_text).transpose()?.or_else(|| earlier.as_ref()?.worksheet.clone());
    results.gradebook = job.gradebook.map(read_text).transpose()?.or_else(|| earlier.as_ref()?.gradebook.clone());
    let worksheet = results.worksheet.as_deref().map(Worksheet::parse).transpose()?;
    let gradebook = results.gradebook.as_deref().map(Gradebook::parse).transpose()?;
    let roster = assignment.roster.as_deref().map(roster::read).transpose()?.unwrap_or_default();
    let other_classes = job.other_classes()?;

    let regraded = job.gather(&mut results, earlier.as_ref(), &mut warnings)?;
    let listed: Vec<Row> =
        worksheet.iter().flat_map(Worksheet::rows).chain(gradebook.iter().flat_map(Gradebook::rows)).collect();
    results.rows = enrol::enrol(&results.works, listed.clone(), &roster, &mut warnings);
    variants::assign(&mut results.rows, &listed, assignment, &mut warnings)?;
    job.correct(&mut results.rows, earlier.as_ref(), &mut warnings)?;
    job.check(&mut results, earlier.as_ref(), regraded.as_ref())?;
    warnings.extend(job.doubts(&results, earlier.as_ref()));
    let changes = earlier.as_ref().map(|earlier| changes::list(&results, earlier));

    let (mut output, pages) = (Output::new(job.out)?, Pages::new(&results, assignment));
    let everyone: Vec<&Row> = results.rows.iter().collect();
    pages.write_students(&mut output, "", &everyone)?;
    table::write(&mut output, "", &everyone, &results, assignment)?;
    moodle::write(&mut output, &pages, worksheet.as_ref(), &mut warnings)?;
    canvas::write(&mut output, &results.rows, gradebook.as_ref(), assignment, &mut warnings)?;
    let (pairs, labs) = (pages.write_pairs(&mut output, &other_classes)?, labs::write(&mut output, &pages)?);
    let more = json!({"pairs": pairs, "labs": labs, "changes": changes, "warnings": warnings});
    output.add(CLASS_PAGE, pages.class(&everyone, more))?;

    results.written = Some(output.written.clone());
    let nothing = output::Written::new();
    let published =
        output.publish(&results.to_json(), earlier.as_ref().map_or(Some(&nothing), |it| it.written.as_ref()))?;
    if let Some((folder, names)) = published.kept {
        warnings.insert(0, tr!("grade-kept", count = names.len(), first = names[0], path = shown(&folder)));
    }
    corrections::offer(job.out, &results.rows.iter().collect::<Vec<_>>(), assignment)?;
    labs::offer_corrections(job.out, &results.rows, assignment)?;
    Ok(Graded { rows: results.rows, regraded, files: published.files, warnings, changes })
}
