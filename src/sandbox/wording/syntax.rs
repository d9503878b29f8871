//! Errors in the text of a script.

use rhai::{LexError, ParseError, ParseErrorType};

use super::at;
use crate::game::{ErrorKind, ScriptError};
use crate::text::{shortened, tr};

pub fn syntax(error: &ParseError, code: &str) -> ScriptError {
    let here = |message| at(error.position(), ErrorKind::Syntax, message);
    let word = word_at(code, error);
    match error.err_type() {
        _ if word == "eval" || word == "import" => here(tr!("script-forbidden", word = word)),
        ParseErrorType::Reserved(word) => here(tr!("syntax-reserved", word = word)),
        ParseErrorType::WrongFnDefinition | ParseErrorType::UnexpectedEOF => {
            unclosed_brace(code).unwrap_or_else(|| here(tr!("syntax-nested-function")))
        }
        ParseErrorType::MissingToken(token, _) if token == "}" => {
            unclosed_brace(code).unwrap_or_else(|| here(tr!("syntax-missing", token = token)))
        }
        ParseErrorType::MissingToken(token, _) if token == ";" => missing_semicolon(code, error),
        ParseErrorType::MissingToken(token, _) => here(tr!("syntax-missing", token = token)),
        ParseErrorType::BadInput(LexError::UnterminatedString) => here(tr!("syntax-open-string")),
        ParseErrorType::BadInput(LexError::UnexpectedInput(text)) => {
            here(tr!("syntax-unexpected", text = shortened(text)))
        }
        ParseErrorType::FnDuplicatedDefinition(name, _) => here(tr!("syntax-twice", name = name)),
        ParseErrorType::AssignmentToConstant(name) => here(tr!("script-constant", name = name)),
        ParseErrorType::ExprTooDeep => here(tr!("syntax-too-deep")),
        other => here(tr!("syntax-other", detail = shortened(&other.to_string()))),
    }
}

fn word_at(code: &str, error: &ParseError) -> String {
    let line = error.position().line().and_then(|line| code.lines().nth(line - 1)).unwrap_or_default();
    let rest = line.chars().skip(error.position().position().unwrap_or(1) - 1);
    rest.take_while(|c| c.is_alphanumeric() || *c == '_').collect()
}

/// The part of a line before its comment.
fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or(line).trim_end()
}

/// Rhai notices at the next statement; the `;` belongs at the end of the one before.
fn missing_semicolon(code: &str, error: &ParseError) -> ScriptError {
    let mut found = at(error.position(), ErrorKind::Syntax, tr!("syntax-semicolon"));
    let (Some(line), Some(column)) = (found.line, found.column) else { return found };
    let lines: Vec<&str> = code.lines().take(line).collect();
    let starts_its_line = lines.get(line - 1).is_none_or(|text| text.chars().take(column - 1).all(char::is_whitespace));
    let before = lines.iter().take(line - 1).rposition(|text| !without_comment(text).is_empty());
    if let (true, Some(index)) = (starts_its_line, before) {
        (found.line, found.column) = (Some(index + 1), Some(without_comment(lines[index]).chars().count() + 1));
    }
    found
}

/// Rhai notices at the next function or the end of the file. The brace to blame is the first
/// whose block is left by a line that is indented no deeper and does not close it.
fn unclosed_brace(code: &str) -> Option<ScriptError> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut abandoned = None;
    for (index, line) in code.lines().map(without_comment).enumerate().filter(|(_, line)| !line.is_empty()) {
        let closes = line.trim_start().starts_with('}');
        if let Some(&(opened, depth)) = open.last()
            && (indent(line) < depth || (indent(line) == depth && !closes))
        {
            abandoned.get_or_insert(opened);
        }
        // Every other piece between quotes is a string.
        for c in line.split('"').step_by(2).flat_map(str::chars) {
            match c {
                '{' => open.push((index, indent(line))),
                '}' => drop(open.pop()),
                _ => {}
            }
        }
    }
    let (last_open, _) = open.last()?;
    Some(ScriptError {
        line: Some(abandoned.unwrap_or(*last_open) + 1),
        ..ScriptError::new(ErrorKind::Syntax, tr!("syntax-brace"))
    })
}
