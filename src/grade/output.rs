//! The folder of results. All is written aside first, and moved in once it is whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::{canvas, moodle, pages, results, table};
use crate::text::{Invalid, invalid, shown};

/// Everything that a run replaces. The first marks the folder as ours.
const NAMES: [&str; 9] = [
    results::FILE,
    table::FILE,
    table::BRAZILIAN_FILE,
    pages::CLASS,
    pages::REPORTS,
    pages::PAIRS,
    moodle::WORKSHEET,
    moodle::FEEDBACK,
    canvas::FILE,
];

pub struct Output {
    folder: PathBuf,
    aside: TempDir,
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Invalid {
    move |error| invalid!("grade-unwritable", path = shown(path), error = error)
}

impl Output {
    /// Refuses a folder in which results would replace someone's files.
    pub fn may_use(folder: &Path, submissions: &Path) -> Result<(), Invalid> {
        let Ok(existing) = folder.canonicalize() else { return Ok(()) };
        let submissions = submissions.canonicalize().unwrap_or_default();
        if submissions == existing || NAMES.iter().any(|name| submissions.starts_with(existing.join(name))) {
            return Err(invalid!("grade-out-is-in"));
        }
        let is_ours = fs::read(folder.join(NAMES[0])).is_ok_and(|bytes| bytes.starts_with(br#"{"format":"#));
        match NAMES.iter().map(|name| folder.join(name)).find(|path| !is_ours && path.exists()) {
            Some(path) => Err(invalid!("grade-out-in-use", path = shown(&path))),
            None => Ok(()),
        }
    }

    pub fn new(folder: &Path) -> Result<Self, Invalid> {
        let aside = fs::create_dir_all(folder).and_then(|()| TempDir::with_prefix_in(".unfinished-", folder));
        Ok(Self { folder: folder.into(), aside: aside.map_err(unwritable(folder))? })
    }

    pub fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Invalid> {
        let path = self.aside.path().join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, contents))
            .map_err(unwritable(&self.folder))
    }

    /// A file that has been added.
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.aside.path().join(name)).unwrap_or_default()
    }

    /// Returns the names that a person would open. A file that this run did not make goes, since its grades are stale.
    pub fn publish(self) -> Result<Vec<&'static str>, Invalid> {
        // Excel locks a file while it is open. Better to hear of that before anything has moved.
        for path in NAMES.map(|name| self.folder.join(name)).iter().filter(|path| path.is_file()) {
            fs::File::options().append(true).open(path).map_err(unwritable(path))?;
        }
        for name in NAMES {
            let (new, place) = (self.aside.path().join(name), self.folder.join(name));
            if place.is_dir() || place.exists() && !new.exists() {
                fs::rename(&place, self.aside.path().join(format!("old-{name}"))).map_err(unwritable(&place))?;
            }
            if new.exists() {
                fs::rename(new, &place).map_err(unwritable(&place))?;
            }
        }
        Ok(NAMES.into_iter().skip(1).filter(|name| self.folder.join(name).is_file()).collect())
    }
}
