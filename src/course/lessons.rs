//! Lessons, read from the built-in `lessons/` folder or from an instructor's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::files::read_text;
use super::pack;
use crate::check::{Marking, Report};
use crate::games::{self, AnyGame};
use crate::process::AllCores;
use crate::sandbox::Source;
use crate::study::{Course, HandoutTerms, starter_stem};
use crate::text::{Invalid, Language, cannot_read, decode, invalid};

static BUILT_IN: Dir = include_dir!("$OUT_DIR/lessons");

/// Checks a script on some of a game's rules.
pub fn judge(game: &AnyGame, source: &Source, marking: impl Into<Marking>) -> Result<Report, Invalid> {
    game.checker(marking.into())?.check(&AllCores, source)
}

impl Course {
    /// The lessons in that folder, or the built-in ones.
    pub fn load(folder: Option<&Path>) -> Result<Self, Invalid> {
        let mut files = BTreeMap::new();
        match folder {
            None => files
                .extend(BUILT_IN.dirs().flat_map(Dir::files).map(|file| (file.path().into(), decode(file.contents())))),
            Some(folder) => {
                let list = |path: &Path| path.read_dir().map(|entries| entries.flatten().map(|entry| entry.path()));
                let parts = list(folder).map_err(|error| cannot_read(folder, &error))?;
                let is_ours = |path: &PathBuf| {
                    path.extension().is_some_and(|end| ["toml", "rhai", "md"].iter().any(|known| end == *known))
                };
                // A pack has one game, so its lessons need no folder of their own.
                let is_packs = pack::holds(folder);
                let within = |part: PathBuf| {
                    list(&part).map_or_else(|_| Vec::from_iter(is_packs.then_some(part)), Vec::from_iter)
                };
                for path in parts.flat_map(within).filter(is_ours) {
                    files.insert(path.strip_prefix(folder).unwrap_or(&path).into(), read_text(&path)?);
                }
            }
        }
        let find_game = |name: &str| {
            games::named(name).or_else(|why| folder.and_then(|it| pack::beside(it, name)).unwrap_or(Err(why)))
        };
        let course = Self::from_files(files, folder.is_some() || cfg!(feature = "answers"), &find_game)?;
        if course.lessons.is_empty() { Err(invalid!("lessons-none")) } else { Ok(course) }
    }

    /// The lessons for an assignment on this game.
    pub fn of(game: &AnyGame, folder: Option<&Path>) -> Result<Self, Invalid> {
        let course = if game.edition().is_some() && folder.is_none() { Self::default() } else { Self::load(folder)? };
        Ok(course.with_the_rest_of(game))
    }

    /// Leaves in its files only the assignment's game, and no solution or hint that is not offered.
    pub fn without_what_is_withheld(mut self, assignment: &HandoutTerms) -> Self {
        let mut kept = BTreeMap::new();
        for (path, text) in &self.files {
            let Ok(mut lesson) = text.parse::<toml::Table>() else { continue };
            let game = lesson.get("game").and_then(toml::Value::as_str).map(games::named);
            if path.extension().is_none_or(|end| end != "toml") || game != Some(Ok(assignment.game.clone())) {
                continue;
            }
            if !assignment.offers_solutions {
                lesson.remove("edit");
            }
            for language in Language::ALL {
                if let (Some(toml::Value::Table(words)), false) =
                    (lesson.get_mut(language.tag()), assignment.offers_hints)
                {
                    words.insert("hints".into(), toml::Value::Array(Vec::new()));
                }
            }
            kept.insert(path.clone(), lesson.to_string());
            let starter = path.with_file_name(format!("{}.rhai", starter_stem(&self.files, path, &assignment.game)));
            let translations = Language::ALL.map(|language| starter.with_extension(format!("{}.rhai", language.tag())));
            for beside in [path.with_extension("md"), starter].into_iter().chain(translations) {
                kept.extend(self.files.get(&beside).map(|text| (beside, text.clone())));
            }
        }
        self.files = kept;
        self
    }
}
