//! Copies of a student's script, so that no version is lost.

use std::path::PathBuf;

use super::storage::Storage;
use crate::games::AnyGame;
use crate::sandbox::Source;
use crate::text::{Invalid, invalid};

#[derive(Clone)]
pub struct Keeper<S> {
    pub workspace: S,
    pub game: AnyGame,
}

impl<S: Storage> Keeper<S> {
    pub fn new(workspace: &S, game: &AnyGame) -> Self {
        Self { workspace: workspace.clone(), game: game.clone() }
    }

    fn last_passed(&self) -> PathBuf {
        self.workspace.private("passed").join(format!("{}.rhai", self.game))
    }

    pub fn passed(&self, source: &Source) {
        let _ = self.workspace.write(&self.last_passed(), source.text().as_bytes());
    }

    /// Puts the last version that passed in the script's place. Returns where the script went.
    pub fn restore(&self) -> Result<Option<PathBuf>, Invalid> {
        if !self.workspace.has(&self.last_passed()) {
            return Err(invalid!("restore-none", game = self.game));
        }
        self.replace(&self.workspace.read(&self.last_passed())?)
    }

    /// Returns the path of the copy that was kept.
    pub fn replace(&self, contents: &[u8]) -> Result<Option<PathBuf>, Invalid> {
        self.workspace.replace(&self.workspace.script(&self.game), contents, self.game.name())
    }
}
