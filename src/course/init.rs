//! Make a workspace. It only ever adds files, so running it again mends one and loses nothing.

use std::path::{Path, PathBuf};

use super::files::is_vacant;
use super::workspace::{FORMAT, HANDOUT, MARKER, OWN_LESSONS, assignment_setting, lessons_setting};
use super::{Assignment, Course, Workspace, book, pack};
use crate::games::practice::{self, Activity};
use crate::study::{Storage, starting_files};
use crate::text::{Invalid, escape_markdown, invalid, shown, tr};

const EDITOR_SETTINGS: &str = include_str!("../../assets/workspace/settings.json");
const EDITOR_TASKS: &str = include_str!("../../assets/workspace/tasks.json");

/// What a workspace follows. It gets its own copy of either path.
#[derive(Clone, Copy)]
pub enum Plan<'a> {
    /// The built-in lessons, or whatever it follows already.
    Usual,
    Lessons(&'a Path),
    Assignment(&'a Assignment),
}

pub fn init(root: &Path, plan: Plan) -> Result<Workspace, Invalid> {
    let course = match plan {
        Plan::Usual => Workspace::at(root).map_or_else(|| Course::load(None), |existing| existing.course())?,
        Plan::Lessons(folder) => own_lessons(root, folder)?,
        Plan::Assignment(assignment) => {
            may_hand_out(root, assignment)?;
            assignment.handed_out_lessons()?
        }
    };
    let workspace = Workspace { root: root.into() };
    book::write(&root.join("book"), &course)?;
    for (path, text) in workspace_files(&course, plan)? {
        if !workspace.has(&root.join(&path)) {
            workspace.write(&root.join(path), text.as_bytes())?;
        }
    }
    Ok(workspace)
}

/// All but the book. The marker comes last, since it says that the workspace is whole.
pub fn workspace_files(course: &Course, plan: Plan) -> Result<Vec<(PathBuf, String)>, Invalid> {
    let mut files = Vec::new();
    for lesson in course.lessons.iter().filter(|lesson| course.is_first(lesson)) {
        let (game, _) = course.terms(lesson);
        if let Some(edition) = game.edition() {
            files.push((pack::sealed_name(&game).into(), edition.sealed(None)?));
        }
        // A variant starts from the game's model answer, which waits until the student gets there.
        if game.activity() != Some(Activity::Variant) || course.assignment.is_some() {
            files.extend(starting_files(&game, course.starter(game.name())));
        }
    }
    let (brings_lessons, setting) = match plan {
        Plan::Usual => (false, String::new()),
        Plan::Lessons(_) => (true, lessons_setting()),
        Plan::Assignment(assignment) => {
            if assignment.strength.is_some() {
                files.push((practice::tests_path(&assignment.game), practice::tests_starter()));
            }
            files.push((HANDOUT.into(), assignment.for_handout(OWN_LESSONS).spelt_out()));
            (assignment.course.is_some(), assignment_setting())
        }
    };
    if brings_lessons {
        files.extend(course.files.iter().map(|(path, text)| (Path::new(OWN_LESSONS).join(path), text.clone())));
    }
    let mut readme = Vec::new();
    if let Some(assignment) = &course.assignment {
        readme.push(format!("# {}", escape_markdown(&assignment.title)));
        readme.extend(assignment.brief_as_markdown.clone());
    }
    readme.push(tr!("workspace-readme"));
    files.extend([
        ("README.md".into(), readme.join("\n\n") + "\n"),
        (".gitignore".into(), "/book/\n/.rulelab/history/\n".into()),
        (Path::new(".vscode").join("settings.json"), EDITOR_SETTINGS.into()),
        (Path::new(".vscode").join("tasks.json"), EDITOR_TASKS.into()),
        (MARKER.into(), format!("format = {FORMAT}\n{setting}")),
    ]);
    Ok(files)
}

impl Assignment {
    pub fn handed_out_lessons(&self) -> Result<Course, Invalid> {
        let terms = self.for_handout(OWN_LESSONS).handout_terms();
        self.lessons()?.without_what_is_withheld(&terms).narrowed_to(terms)
    }
}

/// Nothing is overwritten, so a workspace that follows other lessons would go on following those.
fn own_lessons(root: &Path, folder: &Path) -> Result<Course, Invalid> {
    let course = Course::load(Some(folder))?;
    if let Some(existing) = Workspace::at(root)
        && !existing.follows(&course)?
    {
        return Err(invalid!("init-other-lessons", path = shown(root)));
    }
    Ok(course)
}

/// Nothing is overwritten, so a folder in use might keep an older assignment, or the one with the seed.
fn may_hand_out(root: &Path, own: &Assignment) -> Result<(), Invalid> {
    let assignment = own.for_handout(OWN_LESSONS);
    let terms = |it: &Assignment| {
        (it.version(), it.title.clone(), it.starter.clone(), it.brief(), it.offers_hints, it.offers_solutions)
    };
    if !is_vacant(root) && !Assignment::read(&root.join(HANDOUT)).is_ok_and(|there| terms(&there) == terms(&assignment))
    {
        return Err(invalid!("handout-folder-in-use", path = shown(root)));
    }
    Ok(())
}
