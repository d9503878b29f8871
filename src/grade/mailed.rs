//! Scripts that are graded apart from the class's download, as after an appeal.

use super::row::Row;
use super::student::{self, CoursePlatform, folded};
use super::work::Work;
use crate::text::{Invalid, tr};

/// Takes one student's work out of those `gathered`, as that of whoever it belongs to among the earlier `rows`.
pub fn pick(mut gathered: Vec<Work>, wanted: &str, rows: &[Row], game: &str) -> Result<Work, Invalid> {
    let row_named = |name: &str| {
        let of_group = rows.iter().find(|row| row.group_name().is_some_and(|group| folded(group) == folded(name)));
        of_group.map_or_else(|| student::find(rows.iter().map(|row| &row.student), name).map(|index| &rows[index]), Ok)
    };
    let owner = |row: &Row| row.work.as_ref().map_or(&row.student, |work| &work.student).clone();
    // The download may have the student's group. A file that is called only `jungle.rhai` is theirs if it came alone.
    let is_theirs = |work: &Work, row: &Row| {
        let name = folded(&work.student.name);
        let is_named_so = folded(&row.student.name) == name
            || row.group_name().is_some_and(|group| folded(group) == name)
            || (gathered.len() == 1 && folded(game) == name);
        work.student == owner(row) || (work.student.platform == CoursePlatform::None && is_named_so)
    };
    if let Ok(row) = row_named(wanted)
        && let Some(index) = gathered.iter().position(|work| is_theirs(work, row))
    {
        return Ok(Work { student: owner(row), ..gathered.swap_remove(index) });
    }
    let mut work = gathered.swap_remove(student::find(gathered.iter().map(|work| &work.student), wanted)?);
    let is_known = rows.iter().any(|row| folded(&row.student.name) == folded(&work.student.name));
    if work.student.platform == CoursePlatform::None && is_known {
        work.student = owner(row_named(&work.student.name)?);
    }
    Ok(work)
}

/// Puts `work` in place of what its student had. Unless it `is_from_download`, it stands at later runs too.
pub fn put(works: &mut Vec<Work>, mut work: Work, is_from_download: bool) {
    if let Some(index) = works.iter().position(|earlier| earlier.student == work.student) {
        let earlier = works.remove(index);
        work.replaces = if earlier.is_mailed { earlier.replaces.clone() } else { earlier.hash().map(String::from) };
        // An appeal mends a script, and does not change when the work came.
        work.is_late |= earlier.is_late && !is_from_download;
        if let (Some(script), Some(before)) = (&mut work.script, &earlier.script) {
            script.time = script.time.or(before.time);
        }
    }
    work.is_mailed = !is_from_download && work.hash() != work.replaces.as_deref();
    works.push(work);
}

/// The class's download, with the mailed works among the `earlier` ones in place of what it has.
pub fn keep(mut gathered: Vec<Work>, earlier: &[Work], warnings: &mut Vec<String>) -> Vec<Work> {
    for mailed in earlier.iter().filter(|work| work.is_mailed) {
        if let Some(index) = gathered.iter().position(|work| work.student == mailed.student) {
            let hash = gathered[index].hash();
            if hash == mailed.hash() {
                continue;
            }
            if hash.is_some() && hash != mailed.replaces.as_deref() {
                warnings.push(tr!("grade-mailed-stands", name = mailed.student));
            }
            gathered.remove(index);
        }
        gathered.push(mailed.clone());
    }
    gathered
}
