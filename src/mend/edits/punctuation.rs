//! Edits that add or remove one bracket, quote, comma or semicolon, near the line at which a script would not compile.

use super::code::{Code, Span};
use super::edit::EditKind::Punctuation;
use super::edit::Editor;

/// How many lines above the error a bracket is looked for. A brace is looked for in all of the function.
const REACH: usize = 6;

/// Of a longer line only the start is edited.
const LONGEST: usize = 80;

pub fn edit(editor: &mut Editor, line: usize) {
    let code = editor.code;
    for near in line.saturating_sub(REACH)..=line + 1 {
        let tokens = code.on_line(near);
        let tokens = tokens.start..tokens.end.min(tokens.start + LONGEST);
        if tokens.is_empty() {
            continue;
        }
        for (opener, closer) in [("(", ")"), ("[", "]")] {
            pair(editor, tokens.clone(), opener, closer);
        }
        if near + 2 >= line {
            separate(editor, tokens.clone(), near == line);
            close_text(editor, tokens.clone());
            add_braces(editor, tokens);
        }
    }
    let start = code.all().rfind(|at| code.at(*at) == "fn" && code.line(*at) <= line).unwrap_or(0);
    let end = code.all().find(|at| code.at(*at) == "fn" && code.line(*at) > line).unwrap_or(code.tokens.len());
    match surplus(code, start..end, "{", "}") + surplus(code, start..end, "#{", "") {
        1.. => close_block(editor, start..end),
        ..0 => open_block(editor, start..end, line),
        0 => {}
    }
}

/// How many more open than close.
fn surplus(code: &Code, span: Span, opener: &str, closer: &str) -> isize {
    span.map(|at| isize::from(code.at(at) == opener) - isize::from(code.at(at) == closer)).sum()
}

fn pair(editor: &mut Editor, line: Span, opener: &str, closer: &str) {
    let code = editor.code;
    let (here, overall) = (surplus(code, line.clone(), opener, closer), surplus(code, code.all(), opener, closer));
    for at in line {
        let (is_open, is_closed) = (here > 0 && overall > 0, here < 0 && overall < 0);
        if is_open && code.at(at) != "." && !code.is_name(at + 1) || is_open && code.line(at + 1) > code.line(at) {
            editor.add(
                Punctuation,
                if matches!(code.at(at + 1), ";" | "{") { 1 } else { 2 },
                at,
                vec![editor.after(at, closer)],
            );
        } else if is_closed && code.before(at) != "." && code.at(at) != "." {
            editor.add(Punctuation, 3, at, vec![editor.before(at, opener)]);
        }
        if (is_open && code.at(at) == opener) || (is_closed && code.at(at) == closer) {
            editor.word(Punctuation, 2, at, "");
        }
        // The wrong kind of bracket.
        if is_open && matches!(code.at(at), ")" | "]" | "}") {
            editor.word(Punctuation, 2, at, closer);
        }
    }
}

fn separate(editor: &mut Editor, line: Span, has_the_error: bool) {
    let code = editor.code;
    for at in line.clone() {
        let is_last = at + 1 == line.end;
        let ends_a_value = code.at(at).ends_with(|c: char| c.is_alphanumeric() || ")]}\"_".contains(c));
        if ends_a_value && (is_last || has_the_error) {
            for mark in [";", ","] {
                editor.add(Punctuation, if is_last { 1 } else { 3 }, at, vec![editor.after(at, mark)]);
            }
        }
        if has_the_error && matches!(code.at(at), ";" | "," | ":" | ".") {
            for other in ["", ";", ","] {
                editor.word(Punctuation, 3, at, other);
            }
        }
    }
}

fn close_text(editor: &mut Editor, line: Span) {
    if !editor.code.tokens[line.end - 1].is_open_text() {
        return;
    }
    for at in line {
        let token = editor.code.tokens[at];
        if let Some(text) = token.text.strip_prefix('"') {
            let end = token.start + 1 + text.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(text.len());
            editor.add(Punctuation, 1, at, vec![(end..end, "\"".into())]);
        } else if token.is_word() && editor.code.at(at + 1).starts_with('"') {
            editor.add(Punctuation, 1, at, vec![editor.before(at, "\"")]);
        }
    }
}

/// `if done return x;` has neither brace, and `else x > 1 {` lacks its `if`.
fn add_braces(editor: &mut Editor, line: Span) {
    let code = editor.code;
    for at in line.clone() {
        if code.at(at) == "else" && !matches!(code.at(at + 1), "{" | "if") {
            editor.add(Punctuation, 2, at, vec![editor.after(at, " if")]);
        }
        let is_bare = matches!(code.before(at), ")" | "else") || matches!(code.at(at), "return" | "break" | "continue");
        if is_bare
            && code.tokens[at].is_word()
            && let Some(end) = code.outermost(at..at + LONGEST).find(|end| code.at(*end) == ";")
        {
            editor.wrap(Punctuation, 3, at..end + 1, "{ ", " }");
        }
    }
}

/// The indentation shows where a block was meant to end: before the first line that is no deeper than its first.
fn close_block(editor: &mut Editor, function: Span) {
    let code = editor.code;
    let mut open: Vec<usize> = Vec::new();
    let mut is_found = false;
    for at in function {
        match code.at(at) {
            "{" | "#{" => open.push(at),
            "}" => _ = open.pop(),
            _ => {}
        }
        let (next, Some(&brace)) = (code.tokens.get(at + 1), open.last()) else { continue };
        let indent = code.tokens[brace].indent;
        if code.at(at + 1) == "else" && code.at(at) != "}" {
            editor.add(Punctuation, 1, at + 1, vec![editor.before(at + 1, "} ")]);
        } else if next.is_none_or(|next| next.line > code.line(at)) {
            let is_outside =
                next.is_none_or(|next| next.column < indent || (next.column == indent && next.text != "}"));
            let rarity = if is_outside && !std::mem::replace(&mut is_found, true) { 1 } else { 4 };
            let edit = editor.add(Punctuation, rarity, at, vec![editor.after(at, " }")]);
            // A block of several lines has its brace on a line of its own.
            if code.line(brace) < code.line(at) && next.is_some() {
                (edit.line, edit.column) = (code.line(at) + 1, 1);
            }
        }
    }
}

fn open_block(editor: &mut Editor, function: Span, line: usize) {
    let code = editor.code;
    for at in function {
        let tokens = code.on_line(code.line(at));
        let is_head = tokens.clone().take(2).any(|it| matches!(code.at(it), "fn" | "if" | "else" | "for" | "while"));
        if code.at(at) == "}" {
            editor.word(Punctuation, if code.line(at) == line { 2 } else { 4 }, at, "");
        } else if is_head && at + 1 == tokens.end && !matches!(code.at(at), "{" | ";") && code.at(at + 1) != "{" {
            editor.add(Punctuation, 1, at, vec![editor.after(at, " {")]);
        } else if is_head && matches!(code.at(at), "return" | "break" | "continue") && code.before(at) != "{" {
            editor.add(Punctuation, 1, at, vec![editor.before(at, "{ ")]);
        }
    }
}
