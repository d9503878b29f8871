//! What a lab's folder says of the lab as a whole: its key, and whether handing in is open.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{now, secret};
use crate::course::Assignment;
use crate::course::files::{is_vacant, read_text, write_whole};
use crate::grade::lab_folder::{FORMAT, LAB_FILE, PRIVATE, parse_versioned};
use crate::text::{Invalid, invalid, shown};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandingIn {
    Untimed,
    NotYetOpen,
    Open,
    ClosedAt(u64),
}

#[derive(Clone, Serialize, Deserialize)]
struct LabFile {
    format: u32,
    /// It tells this lab from another at the same address.
    id: String,
    key: String,
    /// `None` for the whole course.
    game: Option<String>,
    handing_in: HandingIn,
}

pub struct LabSession {
    path: PathBuf,
    file: LabFile,
    /// Held for as long as the lab runs, so that no second one writes in its folder.
    _lock: File,
}

pub fn read_versioned<T: DeserializeOwned>(path: &Path) -> Result<T, Invalid> {
    parse_versioned(read_text(path)?.as_bytes(), path)
}

/// Once this returns, not even a power cut loses it.
pub fn write_for_good(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Invalid> {
    write_whole(path, contents)?;
    // Windows cannot open a folder as a file, and its file system journals the renaming.
    let _ = File::open(path.with_file_name("")).and_then(|folder| folder.sync_all());
    Ok(())
}

impl LabSession {
    /// In an empty folder, or where an earlier lab on the same game left off.
    pub fn open(out: &Path, assignment: Option<&Assignment>, is_timed: bool) -> Result<Self, Invalid> {
        let (private, game) = (out.join(PRIVATE), assignment.map(|assignment| assignment.game.name().to_owned()));
        if !private.exists() && !is_vacant(out) {
            return Err(invalid!("lab-folder-in-use", path = shown(out)));
        }
        let unwritable = |error: std::io::Error| invalid!("file-unwritable", path = shown(&private), error = error);
        let lock =
            std::fs::create_dir_all(&private).and_then(|()| File::create(private.join("lock"))).map_err(unwritable)?;
        if let Err(std::fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(invalid!("lab-running", path = shown(out)));
        }
        let path = private.join(LAB_FILE);
        let new = LabFile {
            format: FORMAT,
            id: secret(12),
            key: secret(24),
            game: game.clone(),
            handing_in: HandingIn::Untimed,
        };
        let file = if path.exists() { read_versioned(&path)? } else { new };
        if file.game != game {
            return Err(invalid!("lab-other-assignment", path = shown(out)));
        }
        let handing_in =
            if is_timed && file.handing_in == HandingIn::Untimed { HandingIn::NotYetOpen } else { file.handing_in };
        let mut session = Self { path, file, _lock: lock };
        session.set(handing_in)?;
        Ok(session)
    }

    pub fn id(&self) -> &str {
        &self.file.id
    }

    pub fn key(&self) -> &str {
        &self.file.key
    }

    pub fn handing_in(&self) -> HandingIn {
        self.file.handing_in
    }

    pub fn is_timed(&self) -> bool {
        self.handing_in() != HandingIn::Untimed
    }

    pub fn set(&mut self, handing_in: HandingIn) -> Result<(), Invalid> {
        let file = LabFile { handing_in, ..self.file.clone() };
        write_for_good(&self.path, serde_json::json!(file).to_string())?;
        self.file = file;
        Ok(())
    }
}

impl HandingIn {
    pub fn seconds_closed(self) -> u64 {
        if let Self::ClosedAt(closed) = self { now().saturating_sub(closed) } else { 0 }
    }

    /// For a student who has so many seconds longer than the rest.
    pub fn is_open(self, extra_seconds: u64) -> bool {
        match self {
            Self::Untimed | Self::Open => true,
            Self::NotYetOpen => false,
            Self::ClosedAt(closed) => extra_seconds > 0 && now() < closed + extra_seconds,
        }
    }
}
