//! On the desktop, each save of a script is kept.

use std::path::Path;

use super::files::{read_script, write_whole};
use super::{Keeper, Workspace};
use crate::games::AnyGame;
use crate::sandbox::Source;
use crate::study::Storage;

/// How many saves of each script are kept.
const HISTORY: usize = 200;

impl Keeper {
    /// `None` unless the path is a workspace's script for the game.
    pub fn of(script: &Path, game: &AnyGame) -> Option<Self> {
        let workspace = Workspace::at(script.parent()?.parent()?)?;
        (workspace.script(game) == script).then(|| Self::new(&workspace, game))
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
}
