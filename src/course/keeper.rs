//! Copies of a student's script, so that no version is lost.

use std::path::{Path, PathBuf};

use super::Workspace;
use super::files::{read_bytes, read_script, write_whole};
use crate::games::AnyGame;
use crate::sandbox::Source;
use crate::text::{Invalid, invalid};

/// How many saves of each script are kept.
const HISTORY: usize = 200;

#[derive(Clone)]
pub struct Keeper {
    workspace: Workspace,
    game: AnyGame,
}

impl Keeper {
    pub fn new(workspace: &Workspace, game: &AnyGame) -> Self {
        Self { workspace: workspace.clone(), game: game.clone() }
    }

    /// `None` unless the path is a workspace's script for the game.
    pub fn of(script: &Path, game: &AnyGame) -> Option<Self> {
        let workspace = Workspace::at(script.parent()?.parent()?)?;
        (workspace.script(game) == script).then(|| Self::new(&workspace, game))
    }

    fn last_passed(&self) -> PathBuf {
        self.workspace.private("passed").join(format!("{}.rhai", self.game))
    }

    /// Adds a save to the history, if it differs from the last. A full disk must not stop a check.
    pub fn saved(&self, source: &Source) {
        let folder = self.workspace.private("history").join(self.game.name());
        let path = |number: u64| folder.join(format!("{number:06}.rhai"));
        let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut numbers: Vec<u64> =
            names.filter_map(|name| name.file_stem()?.to_str()?.parse::<u32>().ok().map(u64::from)).collect();
        numbers.sort_unstable();
        let is_new = numbers.last().is_none_or(|last| read_script(&path(*last)).ok().as_ref() != Some(source));
        if is_new && !source.is_blank() && write_whole(&path(numbers.last().unwrap_or(&0) + 1), source.text()).is_ok() {
            for old in numbers.iter().rev().skip(HISTORY - 1) {
                drop(std::fs::remove_file(path(*old)));
            }
        }
    }

    pub fn passed(&self, source: &Source) {
        let _ = write_whole(&self.last_passed(), source.text());
    }

    /// Puts the last version that passed in the script's place. Returns where the script went.
    pub fn restore(&self) -> Result<Option<PathBuf>, Invalid> {
        let passed = self.last_passed();
        if passed.exists() {
            self.replace(&read_bytes(&passed)?)
        } else {
            Err(invalid!("restore-none", game = self.game))
        }
    }

    /// Replaces the script, but only once a copy of it is safe. Returns the copy's path.
    pub fn replace(&self, contents: &[u8]) -> Result<Option<PathBuf>, Invalid> {
        let script = self.workspace.script(&self.game);
        let mut names =
            (1..).map(|number: u32| self.workspace.root.join("backups").join(format!("{}-{number}.rhai", self.game)));
        let copy = if script.exists() { names.find(|path| !path.exists()) } else { None };
        if let Some(copy) = &copy {
            write_whole(copy, read_bytes(&script)?)?;
        }
        write_whole(&script, contents)?;
        Ok(copy)
    }
}
