//! Make a workspace. It only ever adds files, so running it again mends one and loses nothing.

use std::path::Path;

use super::files::write_whole;
use super::workspace::{FORMAT, MARKER};
use super::{Course, Workspace, book};
use crate::games::with_exercise;
use crate::sandbox::{self, Signature};
use crate::text::{Invalid, tr};

const EDITOR_SETTINGS: &str = include_str!("../../assets/workspace/settings.json");
const EDITOR_TASKS: &str = include_str!("../../assets/workspace/tasks.json");

/// With `lessons`, the workspace gets a copy of that folder and follows it.
pub fn init(root: &Path, lessons: Option<&Path>) -> Result<Workspace, Invalid> {
    let course = match Workspace::at(root).filter(|_| lessons.is_none()) {
        Some(existing) => existing.course()?,
        None => Course::load(lessons)?,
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
    for (path, contents) in course.files.iter().filter(|_| lessons.is_some()) {
        add(&root.join("lessons").join(path), contents)?;
    }
    add(&root.join("README.md"), &format!("{}\n", tr!("workspace-readme")))?;
    add(&root.join(".gitignore"), "/book/\n/.rulelab/history/\n")?;
    add(&root.join(".vscode").join("settings.json"), EDITOR_SETTINGS)?;
    add(&root.join(".vscode").join("tasks.json"), EDITOR_TASKS)?;
    book::write(&root.join("book"), &course)?;
    add(
        &root.join(MARKER),
        &format!("format = {FORMAT}\n{}", if lessons.is_some() { "lessons = \"lessons\"\n" } else { "" }),
    )?;
    Ok(workspace)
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
