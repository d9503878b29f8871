//! A PGN file, read again whenever a game is wanted, so that its size does not matter.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::games::chess::pgn::{Cursor, Picker, Reader, Record};
use crate::text::{Invalid, cannot_read, harmless, invalid, shown};

#[derive(Clone)]
pub struct PgnFile(pub PathBuf);

impl PgnFile {
    /// The PGN files of a folder, by name.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let is_pgn =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pgn")) && path.is_file();
        let mut paths: Vec<_> =
            folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_pgn).collect();
        paths.sort();
        paths.into_iter().map(Self).collect()
    }

    pub fn name(&self) -> String {
        harmless(&self.0.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn games(&self) -> Result<impl Iterator<Item = Result<Record, Invalid>>, Invalid> {
        let unreadable = |error: std::io::Error| match error.kind() {
            std::io::ErrorKind::InvalidData => invalid!("load-failed", path = shown(&self.0), why = error),
            _ => cannot_read(&self.0, &error),
        };
        let input: Box<dyn std::io::Read> = if self.0 == Path::new("-") {
            Box::new(std::io::stdin())
        } else {
            Box::new(File::open(&self.0).map_err(unreadable)?)
        };
        Ok(Reader::new(input).map(move |game| game.map_err(unreadable)))
    }

    pub fn list(&self) -> Result<Picker, Invalid> {
        self.games()?.map(|game| game.map(|record| record.entry())).collect::<Result<_, _>>().map(Picker::new)
    }

    /// The game with this index, ready to be viewed.
    pub fn open(&self, index: usize) -> Result<Cursor, Invalid> {
        let record = self.games()?.nth(index).ok_or_else(|| invalid!("replay-no-such-game", number = index + 1))?;
        Cursor::new(record?).map_err(Invalid::plain)
    }
}
