//! Saving and loading games from the window.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::Table;
use super::dialog::Dialog;
use crate::course::files::{read_text, write_whole};
use crate::game::{History, House, record};
use crate::text::{Invalid, invalid, shown, tr};
use crate::window::Playable;
use crate::window::games::Exchange;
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

    fn path(&self) -> Result<PathBuf, Invalid> {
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

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn exchange<G: Playable>(path: &Path) -> Option<Exchange<G>> {
    G::EXCHANGE.filter(|exchange| has_extension(path, exchange.extension))
}

/// The game in a file of any kind. A plain list of moves goes on from the start of `current`.
pub fn read_saved<G: Playable>(
    path: &Path,
    text: &str,
    house: &House,
    current: &History<G>,
) -> Result<(House, History<G>), Invalid> {
    match exchange::<G>(path) {
        Some(exchange) => Ok((house.clone(), (exchange.read)(text)?)),
        None => record::read_any(text, house, current),
    }
}

impl<G: Playable> Table<G> {
    /// It suggests the file that other programs read, if that can hold this match.
    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let exchange = G::EXCHANGE.filter(|exchange| (exchange.write)(self.session.history()).is_ok());
        let folder = crate::course::files::home().join("saves").join(G::NAME);
        let files = Files::open(purpose, folder, exchange.map_or(EXTENSION, |exchange| exchange.extension));
        self.dialog = Some(Dialog::Files(files));
    }

    /// Saves or loads the file that the dialog names, and closes it unless there is a problem.
    pub(super) fn use_file(&mut self) {
        let Some(Dialog::Files(mut files)) = self.dialog.take() else { return };
        let done = files.path().and_then(|path| match files.purpose {
            Purpose::Save if path.exists() && !std::mem::replace(&mut files.is_replacing, true) => {
                Err(invalid!("files-exists", path = shown(&path)))
            }
            Purpose::Save => self.save(&path).map(|()| tr!("files-saved", path = shown(&path))),
            Purpose::Load => self.load(&path).map(|()| tr!("files-loaded", path = shown(&path))),
        });
        match done {
            Ok(text) => self.session.notice = Some(Notice::Plain(text)),
            Err(why) => self.dialog = Some(Dialog::Files(Files { problem: Some(why.0), ..files })),
        }
    }

    fn save(&self, path: &Path) -> Result<(), Invalid> {
        match exchange::<G>(path) {
            Some(exchange) => write_whole(path, (exchange.write)(self.session.history())?),
            None => write_whole(path, record::write(&self.session.house, self.session.history())),
        }
    }

    fn load(&mut self, path: &Path) -> Result<(), Invalid> {
        let (house, history) = read_saved(path, &read_text(path)?, &self.session.house, self.session.history())?;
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
