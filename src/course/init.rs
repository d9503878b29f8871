//! Make a workspace. It only ever adds files, so running it again mends one and loses nothing.

use std::path::Path;

use super::files::write_if_absent;
use super::workspace::{FORMAT, HANDOUT, MARKER, OWN_LESSONS, assignment_setting, lessons_setting};
use super::{Assignment, Course, Workspace, book, pack};
use crate::games::practice::{self, Activity};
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
    let (course, setting) = match plan {
        Plan::Usual => {
            (Workspace::at(root).map_or_else(|| Course::load(None), |existing| existing.course())?, String::new())
        }
        Plan::Lessons(folder) => (own_lessons(root, folder)?, lessons_setting()),
        Plan::Assignment(assignment) => (handout(root, assignment)?, assignment_setting()),
    };
    let workspace = Workspace { root: root.into() };
    for lesson in course.lessons.iter().filter(|lesson| course.is_first(lesson)) {
        let (game, _) = course.terms(lesson);
        if let Some(edition) = game.edition() {
            write_if_absent(&root.join(pack::sealed_name(&game)), &edition.sealed(None)?)?;
        }
        // A variant starts from the game's model answer, which waits until the student gets there.
        if game.activity() != Some(Activity::Variant) || course.assignment.is_some() {
            workspace.add_script(&game, course.starter(game.name()))?;
        }
    }
    let assignment = course.assignment.as_ref();
    if let Some(assignment) = assignment.filter(|assignment| assignment.strength.is_some()) {
        write_if_absent(&root.join(practice::tests_path(&assignment.game)), &practice::tests_starter())?;
    }
    let brings_lessons = match plan {
        Plan::Usual => false,
        Plan::Lessons(_) => true,
        Plan::Assignment(_) => assignment.is_some_and(|assignment| assignment.course.is_some()),
    };
    if brings_lessons {
        for (path, contents) in &course.files {
            write_if_absent(&root.join(OWN_LESSONS).join(path), contents)?;
        }
    }
    let task = assignment.into_iter().flat_map(|assignment| {
        [vec![format!("# {}", escape_markdown(&assignment.title))], assignment.brief_as_markdown()]
    });
    let readme: Vec<String> = task.flatten().chain([tr!("workspace-readme")]).collect();
    write_if_absent(&root.join("README.md"), &format!("{}\n", readme.join("\n\n")))?;
    write_if_absent(&root.join(".gitignore"), "/book/\n/.rulelab/history/\n")?;
    write_if_absent(&root.join(".vscode").join("settings.json"), EDITOR_SETTINGS)?;
    write_if_absent(&root.join(".vscode").join("tasks.json"), EDITOR_TASKS)?;
    book::write(&root.join("book"), &course)?;
    if let (Plan::Assignment(_), Some(assignment)) = (plan, &course.assignment) {
        write_if_absent(&root.join(HANDOUT), &assignment.spelt_out())?;
    }
    write_if_absent(&root.join(MARKER), &format!("format = {FORMAT}\n{setting}"))?;
    Ok(workspace)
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
fn handout(root: &Path, own: &Assignment) -> Result<Course, Invalid> {
    let assignment = own.for_handout(OWN_LESSONS);
    let is_empty = root.read_dir().map_or(true, |mut entries| entries.next().is_none());
    let terms = |it: &Assignment| {
        (it.version(), it.title.clone(), it.starter.clone(), it.brief(), it.offers_hints, it.offers_solutions)
    };
    if !is_empty && !Assignment::read(&root.join(HANDOUT)).is_ok_and(|there| terms(&there) == terms(&assignment)) {
        return Err(invalid!("handout-folder-in-use", path = shown(root)));
    }
    own.lessons()?.without_what_is_withheld(&assignment).narrowed_to(assignment)
}
