//! Edits of one operator, number or keyword.

use super::edit::EditKind::{self, *};
use super::edit::Editor;

/// Each word or symbol, those that it is often mistaken for, and those that it seldom is.
const NEIGHBOURS: &[(&str, EditKind, &[&str], &[&str])] = &[
    ("==", Comparison, &["!="], &[">=", "<=", ">", "<"]),
    ("!=", Comparison, &["=="], &["<", ">"]),
    ("<", Comparison, &["<=", ">"], &[">=", "==", "!="]),
    ("<=", Comparison, &["<"], &[">=", "==", ">"]),
    (">", Comparison, &[">=", "<"], &["<=", "==", "!="]),
    (">=", Comparison, &[">", "=="], &["<=", "<"]),
    ("&&", Logic, &["||"], &[]),
    ("||", Logic, &["&&"], &[]),
    ("+", Arithmetic, &["-"], &["*"]),
    ("-", Arithmetic, &["+"], &[""]),
    ("*", Arithmetic, &["+"], &["**", "/"]),
    ("/", Arithmetic, &[], &["%", "*"]),
    ("%", Arithmetic, &[], &["/"]),
    ("^", Arithmetic, &[], &["**"]),
    ("**", Arithmetic, &[], &["*"]),
    ("+=", Assignment, &["-="], &["=", "*="]),
    ("-=", Assignment, &["+="], &["="]),
    ("*=", Assignment, &["+="], &["="]),
    ("..", RangeEnd, &["..="], &[]),
    ("..=", RangeEnd, &[".."], &[]),
    ("true", Truth, &["false"], &[]),
    ("false", Truth, &["true"], &[]),
    ("break", LoopExit, &["continue"], &[]),
    ("continue", LoopExit, &["break"], &[]),
    ("!", Not, &[""], &[]),
    ("while", LoopExit, &[], &["if"]),
    ("if", LoopExit, &[], &["while"]),
];

pub fn edit(editor: &mut Editor) {
    let code = editor.code;
    for at in code.all() {
        if let Some((_, kind, often, seldom)) = NEIGHBOURS.iter().find(|(text, ..)| *text == code.at(at)) {
            often.iter().for_each(|other| editor.word(*kind, 0, at, *other));
            seldom.iter().for_each(|other| editor.word(*kind, if *other == "while" { 3 } else { 2 }, at, *other));
        }
        if let Ok(number) = code.at(at).parse::<i32>() {
            edit_number(editor, at, number.into());
        }
        match (code.before(at), code.at(at), code.at(at + 1)) {
            (_, "return", next) if next != ";" => editor.word(Return, 0, at, ""),
            ("}", "else", "if") => editor.word(Else, 2, at, ""),
            ("}", "if", _) => editor.word(Else, 2, at, "else if"),
            (_, "=", "+" | "-") => editor.replace(Assignment, 1, at..at + 2, format!("{}=", code.at(at + 1))),
            _ => {}
        }
    }
}

fn edit_number(editor: &mut Editor, at: usize, number: i64) {
    let code = editor.code;
    for other in [number + 1, number - 1].into_iter().filter(|other| *other >= 0) {
        editor.word(Number, 0, at, other.to_string());
    }
    // Copying the other half of a line, as in `x <= 7 && y <= 7`, leaves a number that is further off.
    let on_line = code.on_line(code.line(at)).take(40).filter_map(|other| code.at(other).parse().ok());
    for other in [0, 1, number + 2, number - 2].into_iter().chain(on_line.take(4)).filter(|other| *other >= 0) {
        editor.word(Number, 3, at, other.to_string());
    }
    if number > 0 && matches!(code.before(at), "[" | "," | "(" | "{" | "=" | "=>" | "return") {
        editor.word(Number, 2, at, format!("-{number}"));
    }
}
