//! Where a student's work is kept: a folder on the desktop, or a browser's storage.

use std::path::{Path, PathBuf};

use crate::games::AnyGame;
use crate::games::practice::Practice;
use crate::sandbox::{Source, Transport};
use crate::text::Invalid;

/// Each path starts with the root.
pub trait Storage: Clone {
    fn root(&self) -> &Path;

    fn has(&self, path: &Path) -> bool;

    fn read(&self, path: &Path) -> Result<Vec<u8>, Invalid>;

    /// The whole file or, if anything goes wrong, nothing.
    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Invalid>;

    /// Where its scripts are run.
    fn transport(&self) -> &'static dyn Transport;

    fn script(&self, game: &AnyGame) -> PathBuf {
        self.root().join(game.script_path())
    }

    /// For what rulelab keeps about the student's work.
    fn private(&self, name: &str) -> PathBuf {
        self.root().join(".rulelab").join(name)
    }

    fn source(&self, path: &Path) -> Result<Source, Invalid> {
        self.read(path).map(|bytes| Source::from_bytes(&bytes))
    }

    /// Writes a starter, unless the student has that script already.
    fn add_script(&self, game: &AnyGame, starter: &str) -> Result<(), Invalid> {
        for (path, text) in starting_files(game, starter) {
            let path = self.root().join(path);
            if !self.has(&path) {
                self.write(&path, text.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Replaces a file, but only once a copy of it is safe in `backups/`, under this name and a number. Returns
    /// the copy's path.
    fn replace(&self, path: &Path, contents: &[u8], name: &str) -> Result<Option<PathBuf>, Invalid> {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let mut names = (1..).map(|number: u32| self.root().join("backups").join(format!("{name}-{number}.{ending}")));
        let copy = if self.has(path) { names.find(|path| !self.has(path)) } else { None };
        if let Some(copy) = &copy {
            self.write(copy, &self.read(path)?)?;
        }
        self.write(path, contents)?;
        Ok(copy)
    }
}

/// A game's starter, and for a variant its `game.toml`.
pub fn starting_files(game: &AnyGame, starter: &str) -> Vec<(PathBuf, String)> {
    let (script, manifest) = (game.script_path(), game.practice().and_then(Practice::manifest));
    let manifest = manifest.map(|text| (script.with_file_name("game.toml"), text));
    manifest.into_iter().chain([(script, starter.into())]).collect()
}
