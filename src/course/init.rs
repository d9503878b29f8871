//! Make a workspace. It only ever adds files, so running it again mends one and loses nothing.

use std::path::Path;

use super::files::{read_text, write_whole};
use super::workspace::{FORMAT, MARKER};
use super::{Assignment, Course, Workspace, book};
use crate::games::with_exercise;
use crate::sandbox::{self, Signature};
use crate::text::{Invalid, invalid, shown, tr};

const EDITOR_SETTINGS: &str = include_str!("../../assets/workspace/settings.json");
const EDITOR_TASKS: &str = include_str!("../../assets/workspace/tasks.json");

const HANDOUT: &str = "assignment.toml";

/// What a workspace follows. It gets its own copy of either path.
#[derive(Clone, Copy)]
pub enum Plan<'a> {
    /// The built-in lessons, or whatever it follows already.
    Usual,
    Lessons(&'a Path),
    Assignment(&'a Path),
}

pub fn init(root: &Path, plan: Plan) -> Result<Workspace, Invalid> {
    let (course, setting) = match plan {
        Plan::Usual => {
            (Workspace::at(root).map_or_else(|| Course::load(None), |existing| existing.course())?, String::new())
        }
        Plan::Lessons(folder) => (Course::load(Some(folder))?, "lessons = \"lessons\"\n".into()),
        Plan::Assignment(file) => (handout(root, file)?, format!("assignment = \"{HANDOUT}\"\n")),
    };
    let add = |path: &Path, contents: &str| {
        if path.symlink_metadata().is_ok() { Ok(()) } else { write_whole(path, contents) }
    };
    let workspace = Workspace { root: root.into() };
    for (game, starter) in &course.starters {
        add(&workspace.script(game), starter)?;
        let signatures = with_exercise!(*game, G => sandbox::signatures::<G>()).unwrap_or_default();
        add(&root.join("definitions").join(format!("{game}.d.rhai")), &definitions(game, &signatures))?;
    }
    for (path, contents) in course.files.iter().filter(|_| matches!(plan, Plan::Lessons(_))) {
        add(&root.join("lessons").join(path), contents)?;
    }
    add(&root.join("README.md"), &format!("{}\n", tr!("workspace-readme")))?;
    add(&root.join(".gitignore"), "/book/\n/.rulelab/history/\n")?;
    add(&root.join(".vscode").join("settings.json"), EDITOR_SETTINGS)?;
    add(&root.join(".vscode").join("tasks.json"), EDITOR_TASKS)?;
    book::write(&root.join("book"), &course)?;
    if let (Plan::Assignment(_), Some(assignment)) = (plan, &course.assignment) {
        add(&root.join(HANDOUT), &assignment.spelt_out())?;
    }
    add(&root.join(MARKER), &format!("format = {FORMAT}\n{setting}"))?;
    Ok(workspace)
}

/// Nothing is overwritten, so a folder in use might keep an older assignment, or the one with the seed.
fn handout(root: &Path, file: &Path) -> Result<Course, Invalid> {
    let assignment = Assignment::read(file)?.for_handout();
    let is_empty = root.read_dir().map_or(true, |mut entries| entries.next().is_none());
    if is_empty || read_text(&root.join(HANDOUT)).is_ok_and(|text| text == assignment.spelt_out()) {
        Course::load(None)?.narrowed_to(assignment)
    } else {
        Err(invalid!("handout-folder-in-use", path = shown(root)))
    }
}

/// A Rhai definition file, from which editors complete names.
fn definitions(game: &str, signatures: &[Signature]) -> String {
    let definition = |signature: &Signature| {
        let owner = signature.owner().map(|owner| format!("{}: {owner}", owner.to_lowercase()));
        let inside =
            signature.0.split(['(', '[', ')', ']']).nth(1).filter(|_| signature.is_function() || signature.is_index());
        let value = signature.is_setter().then_some("value");
        let others = inside.into_iter().flat_map(|list| list.split(", ")).filter(|name| !name.is_empty()).chain(value);
        let parameters: Vec<String> = owner.into_iter().chain(others.map(|name| format!("{name}: ?"))).collect();
        let access = if signature.is_setter() { "set" } else { "get" };
        let name = match () {
            _ if signature.is_function() => signature.name().into(),
            _ if signature.is_index() => format!("index {access}"),
            _ => format!("{access} {}", signature.name()),
        };
        format!("\n/// {}\nfn {name}({}) -> ?;\n", signature.meaning(game), parameters.join(", "))
    };
    ["module static;\n".into()].into_iter().chain(signatures.iter().map(definition)).collect()
}
