//! What `grade` and `lab` agree on: the folder in which a lab keeps its students' work, and who gets which variant.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::row::Row;
use super::student::{Student, folded, slug};
use super::submission::{Handed, Submission};
use super::variants::{self, Issued};
use super::{handouts, roster};
use crate::course::Assignment;
use crate::text::{Invalid, invalid, shown};

pub const FORMAT: u32 = 1;

/// Within the lab's folder, and within each student's. No student can write there.
pub const PRIVATE: &str = ".lab";
pub const LAB_FILE: &str = "lab.json";
pub const STUDENT_FILE: &str = "student.json";

/// The part of a student's file that grading needs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Enrolment {
    pub student: Student,
    /// What their variant is drawn from.
    pub variant_key: String,
}

impl Enrolment {
    pub fn named(name: &str) -> Self {
        Self::of(&Row::new(Student::named(name)))
    }

    fn of(row: &Row) -> Self {
        Self { student: row.student.clone(), variant_key: variants::key(row) }
    }

    /// Everyone on a class list, or else on the assignment's roster.
    pub fn listed(class_list: Option<&Path>, assignment: Option<&Assignment>) -> Result<Vec<Self>, Invalid> {
        let mut rows = class_list.map_or(Ok(Vec::new()), handouts::class)?;
        if let Some(path) = assignment.and_then(|assignment| assignment.roster.as_ref()) {
            roster::apply(&roster::read(path)?, &mut rows, &mut Vec::new());
        }
        rows.sort_by_cached_key(|row| folded(&row.student.name));
        Ok(rows.iter().map(Self::of).collect())
    }

    /// Case, accents and spaces make no difference.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.student.id == other.student.id && folded(&self.student.name) == folded(&other.student.name)
    }

    /// The number keeps it apart from any other, and from the names that Windows reserves.
    pub fn folder(&self, number: usize) -> String {
        format!("{}-{number}", slug(&self.student.name))
    }

    /// Notes their variant beside the assignment, as for a handout.
    pub fn register(&self, folder: &str, assignment: &Assignment) -> Result<(), Invalid> {
        let (Student { name, id, .. }, key) = (self.student.clone(), self.variant_key.clone());
        let variant = assignment.variant_for(&key).varied_values();
        variants::remember(assignment, vec![Issued { name, id, folder: folder.into(), key, variant }])
    }
}

/// Refuses a newer format with a message.
pub fn parse_versioned<T: DeserializeOwned>(json: &[u8], path: &Path) -> Result<T, Invalid> {
    let failed = |why: Invalid| invalid!("load-failed", path = shown(path), why = why);
    let value: serde_json::Value = serde_json::from_slice(json).map_err(|why| failed(Invalid::plain(why)))?;
    match value["format"].as_u64() {
        Some(format) if format > FORMAT.into() => Err(failed(invalid!("record-newer", format = format))),
        _ => serde_json::from_value(value).map_err(|why| failed(Invalid::plain(why))),
    }
}

/// `None` unless the download is a lab's folder, or has just one in it.
pub(super) fn submissions(entries: &[Entry]) -> Result<Option<Vec<(Student, Submission)>>, Invalid> {
    let roots: Vec<&[String]> =
        entries.iter().filter_map(|entry| entry.path.strip_suffix(&[PRIVATE.into(), LAB_FILE.into()])).collect();
    let [root] = roots[..] else { return Ok(None) };
    // One student of a larger class may have handed such a file in.
    if !entries.iter().all(|entry| entry.path.starts_with(root) || entry.is_folder() || entry.path[0] == "__MACOSX") {
        return Ok(None);
    }
    let mut folders = BTreeMap::<&str, (Option<Student>, Submission)>::new();
    for entry in entries.iter().filter(|entry| !entry.is_folder()) {
        let Some([folder, inside @ ..]) = entry.path.strip_prefix(root) else { continue };
        let (student, submission) = folders.entry(folder).or_default();
        if inside == [PRIVATE, STUDENT_FILE] {
            *student = Some(parse_versioned::<Enrolment>(&entry.read(1 << 20)?, Path::new(&entry.origin))?.student);
        } else if inside.first().is_some_and(|first| first != "backups") {
            // A lab knows which script is the current one, so a copy is no candidate.
            let mut entry = entry.clone();
            entry.path = inside.to_vec();
            submission.files.push(Handed { entry, upload: 0, time: None });
        }
    }
    Ok(Some(folders.into_values().filter_map(|(student, submission)| Some((student?, submission))).collect()))
}
