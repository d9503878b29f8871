//! A student's folder. It holds no absolute path, so it can be moved, zipped or kept in git.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::files::{read_bytes, read_text, write_whole};
use super::{Assignment, Course, Study, book};
use crate::games::AnyGame;
use crate::process::AllCores;
use crate::sandbox::Transport;
use crate::study::Storage;
use crate::text::{Invalid, from_versioned_toml, invalid, shown};

pub const MARKER: &str = "rulelab.toml";
pub const FORMAT: u32 = 1;
pub const HANDOUT: &str = "assignment.toml";
pub const OWN_LESSONS: &str = "lessons";

pub fn assignment_setting() -> String {
    format!("assignment = \"{HANDOUT}\"\n")
}

pub fn lessons_setting() -> String {
    format!("lessons = \"{OWN_LESSONS}\"\n")
}

#[derive(Default, PartialEq, Deserialize)]
struct Settings {
    format: Option<u32>,
    /// An instructor's lessons, within the workspace.
    lessons: Option<PathBuf>,
    /// In a handout: the assignment, within the workspace.
    assignment: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Workspace {
    /// As short a path as leads there from the current folder.
    pub root: PathBuf,
}

impl Workspace {
    pub fn at(root: &Path) -> Option<Self> {
        root.join(MARKER).is_file().then(|| Self { root: root.into() })
    }

    /// The one that the current folder is in.
    pub fn current() -> Option<Self> {
        let depth = std::env::current_dir().ok()?.ancestors().position(|folder| Self::at(folder).is_some())?;
        Self::at(&std::iter::repeat_n("..", depth).collect::<PathBuf>())
    }

    /// The one that this user opened last, for those who start the program by double-clicking it.
    pub fn remembered() -> Option<Self> {
        Self::at(Path::new(read_text(&memory()?).ok()?.trim_end()))
    }

    /// The root, for listing or showing. The empty path, which is the root when we are in it, serves for neither.
    pub fn folder(&self) -> &Path {
        if self.root.as_os_str().is_empty() { Path::new(".") } else { &self.root }
    }

    pub fn remember(&self) {
        if let (Some(memory), Ok(root)) = (memory(), std::path::absolute(self.folder())) {
            // Without it the menu offers to start the course, which finds the usual folder again.
            let _ = write_whole(&memory, root.to_string_lossy().as_bytes());
        }
    }

    /// Where "Start the course" makes one.
    pub fn usual_folder() -> PathBuf {
        dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().join("rulelab-course")
    }

    pub fn course(&self) -> Result<Course, Invalid> {
        // The assignment comes first, since it chooses the language.
        match self.assignment()? {
            Some(assignment) => assignment.lessons()?.narrowed_to(assignment.handout_terms()),
            None => Course::load(self.settings()?.lessons.map(|folder| self.root.join(folder)).as_deref()),
        }
    }

    pub fn assignment(&self) -> Result<Option<Assignment>, Invalid> {
        self.settings()?.assignment.map(|file| Assignment::read(&self.root.join(file))).transpose()
    }

    fn settings(&self) -> Result<Settings, Invalid> {
        let path = self.root.join(MARKER);
        let settings: Settings = from_versioned_toml(&read_text(&path)?, FORMAT)
            .map_err(|why| invalid!("load-failed", path = shown(&path), why = why))?;
        // Taken at its word, an emptied file would turn a handout into the ordinary course.
        if settings == Settings::default() {
            for (name, line) in [(HANDOUT, assignment_setting()), (OWN_LESSONS, lessons_setting())] {
                if self.root.join(name).exists() {
                    return Err(invalid!("workspace-emptied", path = shown(&path), name = name, line = line.trim()));
                }
            }
        }
        Ok(settings)
    }

    /// Whether it follows these very lessons. A file that it has lost makes no difference.
    pub fn follows(&self, course: &Course) -> Result<bool, Invalid> {
        let settings = self.settings()?;
        let (Some(folder), None) = (settings.lessons, settings.assignment) else { return Ok(false) };
        let differs = |(path, text): (&PathBuf, &String)| {
            read_text(&self.root.join(&folder).join(path)).is_ok_and(|there| there != *text)
        };
        Ok(!course.files.iter().any(differs))
    }
}

impl Storage for Workspace {
    fn root(&self) -> &Path {
        &self.root
    }

    fn has(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Invalid> {
        read_bytes(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Invalid> {
        write_whole(path, contents)
    }

    fn transport(&self) -> &'static dyn Transport {
        &AllCores
    }
}

impl Study {
    pub fn open(workspace: Workspace) -> Result<Self, Invalid> {
        let course = workspace.course()?;
        Self::resume(workspace, course)
    }

    /// The lesson's page, written afresh if the book has gone.
    pub fn page(&self) -> Result<PathBuf, Invalid> {
        let folder = self.workspace.root.join("book");
        let page = book::page(&folder, &format!("lessons/{}", self.lesson().id));
        if !page.exists() {
            book::write(&folder, &self.course)?;
        }
        if page.exists() { Ok(page) } else { Err(invalid!("lesson-no-page")) }
    }
}

fn memory() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("rulelab").join("workspace"))
}

/// Where a user's scripts and saved games are: in a workspace, or else in the current folder.
#[derive(Clone)]
pub struct Home(pub Option<Workspace>);

impl Home {
    pub fn current() -> Self {
        Self(Workspace::current())
    }

    pub fn folder(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.as_ref().map_or(Path::new(""), |workspace| &workspace.root).join(name)
    }

    /// The student's script for a game, if there is one.
    pub fn script(&self, game: &AnyGame) -> Option<PathBuf> {
        [self.folder(game.script_path()), game.script_path()].into_iter().find(|path| path.exists())
    }

    /// The one that it is a handout of, if that is on this game.
    pub fn assignment(&self, game: &AnyGame) -> Result<Option<Assignment>, Invalid> {
        let assignment = self.0.as_ref().map_or(Ok(None), Workspace::assignment)?;
        Ok(assignment.filter(|assignment| assignment.game == *game))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_in_one_window_leaves_the_lesson_that_another_went_to() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("rulelab.toml"), "format = 1").unwrap();
        let open = || Study::open(Workspace::at(folder.path()).unwrap()).unwrap();
        let (mut one, mut other) = (open(), open());
        other.add_hint().unwrap();
        other.add_hint().unwrap();
        other.go_to(3).unwrap();
        one.add_hint().unwrap();
        assert_eq!((open().index, one.index, one.hints().len()), (3, 0, 2));
    }
}
