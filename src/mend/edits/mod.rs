//! The catalogue of small edits: the slips that beginners make, and their cures, as changes to a script's text.
//!
//! It knows no game. The names that it tries come from the script itself and from the game's [`Vocabulary`].

mod code;
mod edit;
mod expressions;
mod habits;
mod names;
mod punctuation;
mod statements;
mod symbols;

use crate::sandbox::{Signature, Vocabulary};
pub use code::{Code, FunctionText};
use edit::Editor;
pub use edit::{Edit, EditKind};

/// Every small edit of a script. Many give one that does not compile, or that behaves as before.
pub fn small_edits(code: &Code, vocabulary: &Vocabulary) -> Vec<Edit> {
    let mut editor = Editor::new(code);
    symbols::edit(&mut editor);
    names::edit(&mut editor, vocabulary);
    expressions::edit(&mut editor);
    statements::edit(&mut editor);
    habits::edit(&mut editor);
    editor.finish()
}

/// The commonest slips, to be made on purpose in a script that is right.
pub fn slips(text: &str) -> Vec<Edit> {
    let mut edits = small_edits(&Code::new(text), &Vocabulary::default());
    edits.retain(|edit| edit.rarity == 0);
    edits
}

/// Edits that may get a script to load, the likeliest first. It stopped at `line`, and must define `functions`.
pub fn loading_edits(code: &Code, vocabulary: &Vocabulary, functions: &[Signature], line: Option<usize>) -> Vec<Edit> {
    let mut editor = Editor::new(code);
    habits::rename_functions(&mut editor, functions);
    let Some(line) = line else { return editor.finish() };
    punctuation::edit(&mut editor, line);
    let mut edits = editor.finish();
    for edit in small_edits(code, vocabulary).into_iter().filter(|edit| edit.touches(code, line)) {
        let is_for_syntax = matches!(edit.kind, EditKind::Habit | EditKind::Assignment | EditKind::Clause);
        edits.push(Edit { rarity: if is_for_syntax { edit.rarity } else { edit.rarity + 6 }, ..edit });
    }
    edits.sort_by_key(|edit| (edit.rarity, edit.line.abs_diff(line)));
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_made_and_comments_and_texts_are_left_alone() {
        let code = "fn f(a, b) {\n  if !a { return 1; } // 7 < 8\n  a = g(a, b) + \"2 < 3\";\n  for i in 0..b {}\n}";
        let made = |kind| -> Vec<String> {
            let edits = slips(code).into_iter().filter(|edit| edit.kind == kind);
            edits.map(|edit| edit.applied_to(code).lines().nth(edit.line - 1).unwrap().trim().to_owned()).collect()
        };
        assert_eq!(made(EditKind::Arithmetic), ["a = g(a, b) - \"2 < 3\";"]);
        assert_eq!(
            made(EditKind::Number),
            ["if !a { return 2; } // 7 < 8", "if !a { return 0; } // 7 < 8", "for i in 1..b {}"]
        );
        assert_eq!(made(EditKind::RangeEnd), ["for i in 0..=b {}"]);
        assert_eq!(made(EditKind::SwappedArguments), ["a = g(b, a) + \"2 < 3\";"]);
        assert_eq!(made(EditKind::Order)[0], "a = g(a, b) + \"2 < 3\"; // 7 < 8");
        assert_eq!(made(EditKind::Name)[0], "if !b { return 1; } // 7 < 8");
        assert_eq!(made(EditKind::Not), ["if a { return 1; } // 7 < 8"]);
        assert_eq!(made(EditKind::Return), ["if !a {  1; } // 7 < 8"]);
        assert_eq!(made(EditKind::Statement), ["// 7 < 8", "", ""]);
        assert_eq!(made(EditKind::Let), ["let a = g(a, b) + \"2 < 3\";"]);
    }
}
