//! Sort a download's files by student.

use std::collections::BTreeMap;
use std::path::Path;

use super::entry::{self, Entry, ZIP_BYTES};
use super::results::Row;
use super::student::{Label, Platform, Student, folded};
use super::submission::{Handed, Submission, is_litter};
use crate::course::Assignment;
use crate::text::{Invalid, invalid, shown};

/// Folders and zips that may be wrapped round a class.
const WRAPPERS: usize = 4;

/// Endings that are no part of a student's name.
const ENDINGS: [&str; 8] = ["rhai", "txt", "zip", "rar", "7z", "pdf", "docx", "rs"];

/// A row for each student, with the script to check.
pub fn gather(root: &Path, out: &Path, assignment: &Assignment) -> Result<Vec<Row>, Invalid> {
    let entries = entry::list(root, out)?;
    if entries.iter().any(|entry| entry.path == ["rulelab.toml"]) {
        return Err(invalid!("grade-one-workspace", path = shown(root)));
    }
    let mut rows = Vec::new();
    add_class(entries, assignment, WRAPPERS, &mut rows);
    tidy_names(&mut rows);
    Ok(rows)
}

fn add_class(entries: Vec<Entry>, assignment: &Assignment, wrappers: usize, rows: &mut Vec<Row>) {
    let groups = by_student(entries);
    let is_alone = groups.len() == 1;
    for (student, submission) in groups {
        let may_wrap = student.platform == Platform::None && wrappers > 0;
        match may_wrap.then(|| inside(&submission)).filter(|inner| is_class(inner, is_alone, assignment.game)) {
            Some(inner) => add_class(inner, assignment, wrappers - 1, rows),
            None => rows.push(submission.row(student, assignment)),
        }
    }
}

fn by_student(entries: Vec<Entry>) -> BTreeMap<Student, Submission> {
    let mut groups = BTreeMap::<Student, Submission>::new();
    for mut entry in entries.into_iter().filter(|entry| !entry.path.is_empty()) {
        let top = entry.path.remove(0);
        let is_folder = entry.is_folder() || !entry.path.is_empty();
        let label = Label::read(&top, is_folder);
        if label.student.platform == Platform::None && (is_litter(&top) || !is_folder && is_paperwork(&top)) {
            continue;
        }
        entry.path.splice(..0, Some(label.rest).filter(|rest| !rest.is_empty()));
        let submission = groups.entry(label.student).or_default();
        submission.is_late |= label.is_late;
        submission.is_folder |= is_folder;
        submission.files.push(Handed { entry, upload: label.upload });
    }
    groups
}

/// The instructor's own files, beside the submissions.
fn is_paperwork(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("readme") || [".csv", ".toml", ".xlsx", ".ods"].iter().any(|end| name.ends_with(end))
}

/// What is in a submission's folder or zip.
fn inside(submission: &Submission) -> Vec<Entry> {
    let entries = submission.files.iter().map(|file| &file.entry);
    match &submission.files[..] {
        _ if submission.is_folder => entries.cloned().collect(),
        [only] if only.entry.is_zip() => only.entry.open(&mut ZIP_BYTES.clone()).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// Whether these are the files of several students, and not of one.
fn is_class(entries: &[Entry], is_alone: bool, game: &str) -> bool {
    let students: Vec<Student> = by_student(entries.to_vec()).into_keys().collect();
    let on = |platform| students.iter().filter(|student| student.platform == platform).count();
    let is_a_students = |student: &Student| {
        let name = student.name.to_lowercase();
        ["rules", "src"].contains(&name.as_str())
            || name.starts_with(game) && !name.ends_with(".zip") && name.contains('.')
    };
    let is_one_file = matches!(&students[..], [only] if only.name.contains('.') && !only.name.ends_with(".zip"));
    let is_wrapper = is_alone && !students.is_empty() && !is_one_file && !students.iter().any(is_a_students);
    on(Platform::Moodle) + on(Platform::Canvas) > 1 || is_wrapper
}

/// `ana.rhai` is Ana's, unless there is an `ana.zip` to tell it from.
fn tidy_names(rows: &mut [Row]) {
    let stem = |name: &str| {
        let mut stem = name;
        while let Some((before, _)) =
            stem.rsplit_once('.').filter(|(_, end)| ENDINGS.contains(&end.to_lowercase().as_str()))
        {
            stem = before;
        }
        stem.to_owned()
    };
    let (mut stems, mut students) = (BTreeMap::<String, usize>::new(), BTreeMap::<Student, usize>::new());
    for row in rows.iter() {
        *stems.entry(folded(&stem(&row.student.name))).or_default() += 1;
    }
    for row in rows {
        row.has_namesake = stems[&folded(&stem(&row.student.name))] > 1;
        if row.student.platform == Platform::None && !row.has_namesake {
            row.student.name = stem(&row.student.name);
        }
        // Two downloads side by side may hold one student twice.
        let seen = students.entry(row.student.clone()).and_modify(|seen| *seen += 1).or_insert(1);
        if *seen > 1 {
            row.student.name = format!("{} ({seen})", row.student.name);
        }
    }
}
