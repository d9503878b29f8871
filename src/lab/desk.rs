//! One student's folder in a lab, and what their machine has last reported.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::protocol::{FileSave, ReportedRule, ReportedStanding, SyncReply, SyncRequest, checksum, is_kept};
use super::session::{HandingIn, read_versioned, write_for_good};
use super::{limits, now, seconds, secret};
use crate::course::files::read_text;
use crate::game::Rule;
use crate::grade::lab_folder::{Enrolment, FORMAT, PRIVATE, STUDENT_FILE};
use crate::sandbox::limits::FILE_BYTES;
use crate::study::site::slashed;
use crate::text::{Invalid, harmless, invalid, shortened, shown, tr};

/// Of a counterexample's position and of its message.
const REPORTED_LETTERS: usize = 600;

/// Who comes back after so many seconds has not been stuck all that while.
const BETWEEN_SITTINGS: u64 = 60 * 60;

const HISTORY: &str = "history.jsonl";

/// All of a student that must outlast a restart.
#[derive(Clone, Serialize, Deserialize)]
pub struct StudentFile {
    format: u32,
    #[serde(flatten)]
    pub enrolment: Enrolment,
    pub code: String,
    pub token: String,
    /// In milliseconds, so that the queue has an order.
    pub asked_for_help_at: Option<i64>,
    pub extra_seconds: u64,
    pub furthest: Furthest,
}

/// How far a student has got.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Furthest {
    lesson: String,
    /// The most of its rules that have passed at once.
    passes: usize,
    /// When either last changed, or they came back for another sitting.
    pub since: u64,
}

pub struct LabDesk {
    pub folder: PathBuf,
    pub record: StudentFile,
    pub standing: Option<ReportedStanding>,
    pub seen_at: u64,
    /// The checksum and the size of each file. Their texts are only on the disk.
    files: BTreeMap<String, (u32, usize)>,
}

impl StudentFile {
    pub fn renew_secrets(&mut self) {
        (self.code, self.token) = (secret(6), secret(24));
    }
}

/// The files of a workspace that a lab keeps.
pub fn kept_files(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let is_walked = |found: &walkdir::DirEntry| {
        !["book", "history", ".git"].iter().any(|name| found.depth() > 0 && found.file_name() == *name)
    };
    let found = walkdir::WalkDir::new(folder).max_depth(3).into_iter().filter_entry(is_walked).flatten();
    let named =
        move |found: walkdir::DirEntry| Some((slashed(found.path().strip_prefix(folder).ok()?), found.into_path()));
    found.filter(|found| found.file_type().is_file()).filter_map(named).filter(|(path, _)| is_kept(path))
}

impl LabDesk {
    pub fn create(folder: PathBuf, enrolment: Enrolment) -> Result<Self, Invalid> {
        let (code, token, furthest) = (String::new(), String::new(), Furthest { since: now(), ..Furthest::default() });
        let record =
            StudentFile { format: FORMAT, enrolment, code, token, asked_for_help_at: None, extra_seconds: 0, furthest };
        let mut desk = Self { folder, record, standing: None, seen_at: now(), files: BTreeMap::new() };
        desk.amend(StudentFile::renew_secrets)?;
        Ok(desk)
    }

    /// `None` if the folder is no student's.
    pub fn open(folder: PathBuf) -> Result<Option<Self>, Invalid> {
        let path = folder.join(PRIVATE).join(STUDENT_FILE);
        if !path.exists() {
            return Ok(None);
        }
        let mut files = BTreeMap::new();
        for (path, place) in kept_files(&folder) {
            let text = read_text(&place)?;
            files.insert(path, (checksum(&text), text.len()));
        }
        let record: StudentFile = read_versioned(&path)?;
        let last_save = path.with_file_name(HISTORY).metadata().and_then(|found| found.modified());
        let seen_at = last_save.map_or(0, seconds).max(record.furthest.since);
        Ok(Some(Self { record, folder, standing: None, seen_at, files }))
    }

    /// The change holds only once it is on the disk.
    pub fn amend(&mut self, change: impl FnOnce(&mut StudentFile)) -> Result<(), Invalid> {
        let mut record = self.record.clone();
        change(&mut record);
        write_for_good(&self.folder.join(PRIVATE).join(STUDENT_FILE), json!(record).to_string())?;
        self.record = record;
        Ok(())
    }

    pub fn text(&self, path: &str) -> Option<String> {
        self.files.contains_key(path).then(|| read_text(&self.folder.join(path)).ok())?
    }

    pub fn sync(&mut self, request: SyncRequest, handing_in: HandingIn) -> Result<SyncReply, Invalid> {
        let (is_open, mut reply, mut known) =
            (handing_in.is_open(self.record.extra_seconds), SyncReply::default(), request.known);
        if now() > self.seen_at + BETWEEN_SITTINGS {
            // It is only for show, so a failure must not cost the saves.
            let _ = self.amend(|record| record.furthest.since = now());
        }
        self.seen_at = now();
        for save in &request.saves {
            let current = self.files.get(&save.path).map(|(sum, _)| *sum);
            if current.is_some_and(|sum| sum != checksum(&save.text) && !save.after.contains(&sum)) {
                known.remove(&save.path);
                continue;
            }
            match self.keep(save, is_open) {
                Ok(true) => reply.kept.push(save.path.clone()),
                Ok(false) => {}
                Err(why) => reply.trouble = Some(why.to_string()),
            }
            known.extend(self.files.get(&save.path).map(|(sum, _)| (save.path.clone(), *sum)));
        }
        for (path, _) in self.files.iter().filter(|(path, (sum, _))| known.get(*path) != Some(sum)) {
            reply.files.extend(self.text(path).map(|text| (path.clone(), text)));
        }
        if !is_open {
            reply.trouble =
                Some(tr!(if handing_in == HandingIn::NotYetOpen { "lab-not-yet-open" } else { "lab-closed" }));
        }
        if let Some(wants_help) = request.wants_help.filter(|it| *it != self.record.asked_for_help_at.is_some()) {
            let milliseconds = std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64);
            self.amend(|record| record.asked_for_help_at = wants_help.then_some(milliseconds))?;
        }
        if let Some(standing) = request.standing {
            self.note(standing);
        }
        Ok(reply)
    }

    /// Returns whether it is handed in. One that comes too late is set aside, for the instructor to decide on.
    fn keep(&mut self, FileSave { path, text, .. }: &FileSave, is_open: bool) -> Result<bool, Invalid> {
        let others = || self.files.iter().filter(|(other, _)| *other != path);
        let is_full = others().count() >= limits::FILES
            || others().map(|(_, (_, size))| size).sum::<usize>() + text.len() > limits::FOLDER_BYTES;
        if !is_kept(path) || text.len() > FILE_BYTES || is_full {
            return Err(invalid!("lab-file-refused", path = shortened(path), limit = FILE_BYTES / 1024));
        } else if self.files.get(path) == Some(&(checksum(text), text.len())) {
            return Ok(true);
        }
        let place = if is_open { self.folder.join(path) } else { self.folder.join(PRIVATE).join("late").join(path) };
        let neighbours = || place.with_file_name("").read_dir().map_or(0, Iterator::count);
        let is_script = ["rules/", "tests/", "bots/"].iter().any(|folder| path.starts_with(folder));
        let has_room =
            || self.files.contains_key(path) || place.exists() || (is_script && neighbours() < limits::LATE_FILES);
        if !is_open && (!has_room() || read_text(&place).is_ok_and(|there| there == *text)) {
            return Ok(false);
        }
        self.add_to_history(path, text, is_open)?;
        write_for_good(&place, text)?;
        if is_open {
            self.files.insert(path.clone(), (checksum(text), text.len()));
        }
        Ok(is_open)
    }

    fn add_to_history(&self, path: &str, text: &str, is_open: bool) -> Result<(), Invalid> {
        let history = self.folder.join(PRIVATE).join(HISTORY);
        let add = || {
            if history.metadata().is_ok_and(|found| found.len() > limits::HISTORY_BYTES) {
                std::fs::rename(&history, history.with_file_name("earlier-history.jsonl"))?;
            }
            let mut file = std::fs::File::options().create(true).append(true).open(&history)?;
            // The line end comes first, so that a line which a power cut has left half written spoils no other.
            file.write_all(
                format!("\n{}", json!({"time": now(), "path": path, "late": !is_open, "text": text})).as_bytes(),
            )?;
            file.sync_data()
        };
        add().map_err(|error| invalid!("file-unwritable", path = shown(&history), error = error))
    }

    fn note(&mut self, ReportedStanding { game, lesson, rules }: ReportedStanding) {
        let cut = |text: &str| harmless(&text.chars().take(REPORTED_LETTERS).collect::<String>());
        let tamed = |mut rule: ReportedRule| {
            if let Some(case) = &mut rule.counterexample {
                (case.position, case.action, case.message) =
                    (cut(&case.position), case.action.as_deref().map(shortened), cut(&case.message));
            }
            ReportedRule { id: shortened(&rule.id), status: shortened(&rule.status), ..rule }
        };
        let rules: Vec<ReportedRule> = rules.into_iter().take(Rule::MOST).map(tamed).collect();
        let (lesson, passes) = (shortened(&lesson), rules.iter().filter(|rule| rule.status == "pass").count());
        if lesson != self.record.furthest.lesson || passes > self.record.furthest.passes {
            // It is only for show, and must not cost a save its confirmation.
            let _ = self.amend(|record| record.furthest = Furthest { lesson: lesson.clone(), passes, since: now() });
        }
        self.standing = Some(ReportedStanding { game: shortened(&game), lesson, rules });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn being_stuck_outlasts_a_restart_but_not_a_week_away() {
        for (seconds_away, minutes_stuck) in [(20 * 60, 20), (7 * 24 * 3600, 0)] {
            let folder = tempfile::tempdir().unwrap();
            let mut desk = LabDesk::create(folder.path().into(), Enrolment::named("Ana")).unwrap();
            desk.amend(|record| record.furthest.since -= seconds_away).unwrap();
            let mut desk = LabDesk::open(folder.path().into()).unwrap().unwrap();
            desk.sync(SyncRequest::default(), HandingIn::Untimed).unwrap();
            assert_eq!((desk.seen_at - desk.record.furthest.since) / 60, minutes_stuck);
        }
    }
}
