//! Saving and loading games from the window.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::Table;
use super::dialog::Dialog;
use crate::course::files::{read_text, shown, write_whole};
use crate::game::record;
use crate::text::{Invalid, invalid, tr};
use crate::window::Playable;
use crate::window::session::{Notice, Session, Setup};

const EXTENSION: &str = "toml";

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
}

impl Files {
    pub fn open(purpose: Purpose, folder: PathBuf) -> Self {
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
                .map(|number| format!("{}-{number}.{EXTENSION}", tr!("files-stem")))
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

    fn path(&self) -> Result<PathBuf, Invalid> {
        let path = self.folder.join(self.name.trim());
        match () {
            _ if self.name.trim().is_empty() => Err(invalid!("files-no-name")),
            // Saving never lands on another kind of file, such as a script.
            _ if path.extension() == Some(EXTENSION.as_ref()) || (self.purpose == Purpose::Load && path.is_file()) => {
                Ok(path)
            }
            _ => Ok(path.with_added_extension(EXTENSION)),
        }
    }
}

pub fn dialog<G: Playable>(purpose: Purpose) -> Dialog {
    Dialog::Files(Files::open(purpose, crate::course::files::home().join("saves").join(G::NAME)))
}

impl<G: Playable> Table<G> {
    /// Saves or loads the file that the dialog names, and closes it unless there is a problem.
    pub(super) fn use_file(&mut self) {
        let Some(Dialog::Files(mut files)) = self.dialog.take() else { return };
        let done = files.path().and_then(|path| match files.purpose {
            Purpose::Save if path.exists() && !std::mem::replace(&mut files.is_replacing, true) => {
                Err(invalid!("files-exists", path = shown(&path)))
            }
            Purpose::Save => write_whole(&path, record::write(&self.session.house, self.session.history()))
                .map(|()| tr!("files-saved", path = shown(&path))),
            Purpose::Load => self.load(&path).map(|()| tr!("files-loaded", path = shown(&path))),
        });
        match done {
            Ok(text) => self.session.notice = Some(Notice::Plain(text)),
            Err(why) => self.dialog = Some(Dialog::Files(Files { problem: Some(why.0), ..files })),
        }
    }

    fn load(&mut self, path: &Path) -> Result<(), Invalid> {
        let (house, history) = record::read_any(&read_text(path)?, &self.session.house, self.session.history())?;
        if house == self.session.house {
            self.session.replace(history);
        } else {
            let setup = Setup {
                history,
                marking: self.session.live.marking.clone(),
                script: self.session.live.path.clone(),
                ..Setup::new(house, None, None)
            };
            self.session = Session::new(setup, self.host.clone());
        }
        Ok(())
    }
}
