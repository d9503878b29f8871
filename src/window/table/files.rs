//! The dialog that asks for a file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::text::{Invalid, invalid, shown, tr};

pub const EXTENSION: &str = "toml";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Save,
    Load,
}

/// The state of the dialog that asks for a file.
pub struct Files {
    pub purpose: Purpose,
    /// As typed: a name in the folder, or a path.
    pub name: String,
    /// The files in the folder, newest first.
    pub names: Vec<String>,
    pub problem: Option<String>,
    /// The user has been told that the file exists.
    pub is_replacing: bool,
    /// The name is ours, so typing replaces it.
    is_suggestion: bool,
    folder: PathBuf,
    /// For a name that is typed without one.
    extension: &'static str,
}

impl Files {
    pub fn open(purpose: Purpose, folder: PathBuf, extension: &'static str) -> Self {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let mut dated: Vec<_> = entries
            .filter_map(|entry| {
                Some((Reverse(entry.metadata().ok()?.modified().ok()?), entry.file_name().into_string().ok()?))
            })
            .collect();
        dated.sort();
        let names: Vec<String> =
            dated.into_iter().map(|(_, name)| name).filter(|name| !name.starts_with('.')).collect();
        let name = match purpose {
            Purpose::Save => (1..)
                .map(|number| format!("{}-{number}.{extension}", tr!("files-stem")))
                .find(|name| !names.contains(name)),
            Purpose::Load => names.first().cloned(),
        };
        Self {
            purpose,
            name: name.unwrap_or_default(),
            names,
            problem: None,
            is_replacing: false,
            is_suggestion: true,
            folder,
            extension,
        }
    }

    pub fn folder(&self) -> String {
        shown(&self.folder)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_suggestion) {
            self.name.clear();
        }
        change(&mut self.name);
        (self.problem, self.is_replacing) = (None, false);
    }

    pub fn chosen(&self) -> Option<usize> {
        self.names.iter().position(|name| *name == self.name)
    }

    pub fn choose(&mut self, index: usize) {
        if let Some(chosen) = self.names.get(index).cloned() {
            self.edit(|name| *name = chosen);
            self.is_suggestion = true;
        }
    }

    pub fn step(&mut self, rows: isize) {
        self.choose(self.chosen().map_or(0, |index| index.saturating_add_signed(rows)));
    }

    pub fn path(&self) -> Result<PathBuf, Invalid> {
        let path = self.folder.join(self.name.trim());
        match () {
            _ if self.name.trim().is_empty() => Err(invalid!("files-no-name")),
            // Saving never lands on another kind of file, such as a script.
            _ if has_extension(&path, EXTENSION)
                || has_extension(&path, self.extension)
                || (self.purpose == Purpose::Load && path.is_file()) =>
            {
                Ok(path)
            }
            _ => Ok(path.with_added_extension(self.extension)),
        }
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
