//! The catalogue of small edits: the slips that beginners make, as changes to a script's text. It knows no game.

use std::ops::Range;

use super::wording::tokens::{Token, tokens};

/// Each word or symbol, and those that it is mistaken for.
const NEIGHBOURS: &[(&str, &[&str])] = &[
    ("==", &["!="]),
    ("!=", &["=="]),
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
];

/// How many other names each name is replaced by, the latest first.
const OTHER_NAMES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    Operator,
    Number,
    RangeEnd,
    SwappedArguments,
    SwappedLines,
    OtherName,
    MissingNot,
    MissingReturn,
    MissingGuard,
    MissingStatement,
    StrayLet,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// Counted from 1.
    pub line: usize,
    bytes: Range<usize>,
    replacement: String,
}

impl Edit {
    pub fn applied_to(&self, code: &str) -> String {
        [&code[..self.bytes.start], &self.replacement, &code[self.bytes.end..]].concat()
    }
}

/// Every small edit of a script, line by line. Some give a script that does not compile, or that behaves as before.
pub fn small_edits(code: &str) -> Vec<Edit> {
    let all = tokens(code);
    let mut editor = Editor { code, names: Vec::new(), edits: Vec::new() };
    let mut previous: &[Token] = &[];
    for line in all[..all.len() - 1].chunk_by(|one, next| one.line == next.line) {
        for at in 0..line.len() {
            editor.edit_token(line, at);
        }
        editor.edit_line(line, previous);
        previous = line;
    }
    editor.edits.retain(|edit| code[edit.bytes.clone()] != edit.replacement);
    editor.edits
}

struct Editor<'a> {
    code: &'a str,
    /// The parameters and variables of the function so far.
    names: Vec<&'a str>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn replace(&mut self, kind: EditKind, tokens: &[Token], replacement: impl Into<String>) {
        self.edits.push(Edit { kind, line: tokens[0].line, bytes: span(tokens), replacement: replacement.into() });
    }

    fn text(&self, tokens: &[Token]) -> &'a str {
        &self.code[span(tokens)]
    }

    fn edit_token(&mut self, line: &[Token<'a>], at: usize) {
        let (token, here) = (line[at], &line[at..=at]);
        let text_at = |offset| at.checked_add_signed(offset).and_then(|at| line.get(at)).map_or("", |token| token.text);
        let (before, after) = (text_at(-1), text_at(1));
        if let Some((_, others)) = NEIGHBOURS.iter().find(|(text, _)| *text == token.text) {
            for other in *others {
                self.replace(EditKind::Operator, here, *other);
            }
        }
        if let Ok(number) = token.text.parse::<u32>() {
            for other in [number.checked_add(1), number.checked_sub(1)].into_iter().flatten() {
                self.replace(EditKind::Number, here, other.to_string());
            }
        }
        match token.text {
            "fn" => self.names.clear(),
            "!" => self.replace(EditKind::MissingNot, here, ""),
            "return" if after != ";" => self.replace(EditKind::MissingReturn, here, ""),
            "." if before == "." && after == "=" => self.replace(EditKind::RangeEnd, &line[at..=at + 1], "."),
            "." if before == "." => self.replace(EditKind::RangeEnd, here, ".="),
            "(" if line[0].text != "fn" => self.swap_arguments(&line[at + 1..]),
            _ if !token.is_word() || before == "fn" => {}
            _ if matches!(before, "let" | "for") || (line[0].text == "fn" && matches!(after, "," | ")")) => {
                self.names.retain(|name| *name != token.text);
                self.names.push(token.text);
            }
            name if before != "." && after != "(" && self.names.contains(&name) => {
                let others: Vec<&str> = self.names.iter().rev().copied().filter(|other| *other != name).collect();
                for other in others.into_iter().take(OTHER_NAMES) {
                    self.replace(EditKind::OtherName, here, other);
                }
            }
            _ => {}
        }
    }

    /// `rest` follows an opening bracket.
    fn swap_arguments(&mut self, rest: &[Token]) {
        let (mut depth, mut ends) = (0, Vec::new());
        for (at, token) in rest.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => depth += 1,
                "," if depth == 0 => ends.push(at),
                ")" if depth == 0 => {
                    ends.push(at);
                    break;
                }
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
        }
        let mut start = 0;
        for pair in ends.windows(2) {
            let (one, other) = (&rest[start..pair[0]], &rest[pair[0] + 1..pair[1]]);
            if !one.is_empty() && !other.is_empty() {
                let swapped = format!("{}, {}", self.text(other), self.text(one));
                self.replace(EditKind::SwappedArguments, &rest[start..pair[1]], swapped);
            }
            start = pair[0] + 1;
        }
    }

    fn edit_line(&mut self, line: &[Token], previous: &[Token]) {
        if !is_statement(line) {
            return;
        }
        match line[0].text {
            "let" | "const" | "fn" => {}
            "if" => self.replace(EditKind::MissingGuard, line, ""),
            _ => self.replace(EditKind::MissingStatement, line, ""),
        }
        if line[0].is_word() && line.get(1).is_some_and(|second| second.text == "=") {
            self.replace(EditKind::StrayLet, &line[..1], format!("let {}", line[0].text));
        }
        // The order of two declarations seldom matters.
        if is_statement(previous) && ![previous, line].iter().any(|it| matches!(it[0].text, "let" | "const" | "fn")) {
            let between = &self.code[span(previous).end..line[0].start];
            let swapped = [self.text(line), between, self.text(previous)].concat();
            self.replace(EditKind::SwappedLines, &[previous[0], line[line.len() - 1]], swapped);
        }
    }
}

fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end().start
}

/// Whether a line is one whole statement.
fn is_statement(line: &[Token]) -> bool {
    let count = |text| line.iter().filter(|token| token.text == text).count();
    let has_ends = line.first().is_some_and(|first| first.is_word()) && matches!(line[line.len() - 1].text, ";" | "}");
    has_ends && count("{") == count("}") && count("(") == count(")")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_made_and_comments_and_texts_are_left_alone() {
        let code = "fn f(a, b) {\n  if !a { return 1; } // 7 < 8\n  a = g(a, b) + \"2 < 3\";\n  for i in 0..b {}\n}";
        let made = |kind| -> Vec<String> {
            let edits = small_edits(code).into_iter().filter(|edit| edit.kind == kind);
            edits.map(|edit| edit.applied_to(code).lines().nth(edit.line - 1).unwrap().trim().to_owned()).collect()
        };
        assert_eq!(made(EditKind::Operator), ["a = g(a, b) - \"2 < 3\";"]);
        assert_eq!(
            made(EditKind::Number),
            ["if !a { return 2; } // 7 < 8", "if !a { return 0; } // 7 < 8", "for i in 1..b {}"]
        );
        assert_eq!(made(EditKind::RangeEnd), ["for i in 0..=b {}"]);
        assert_eq!(made(EditKind::SwappedArguments), ["a = g(b, a) + \"2 < 3\";"]);
        assert_eq!(made(EditKind::SwappedLines)[0], "a = g(a, b) + \"2 < 3\"; // 7 < 8");
        assert_eq!(made(EditKind::OtherName)[0], "if !b { return 1; } // 7 < 8");
        assert_eq!(made(EditKind::MissingNot), ["if a { return 1; } // 7 < 8"]);
        assert_eq!(made(EditKind::MissingReturn), ["if !a {  1; } // 7 < 8"]);
        assert_eq!(made(EditKind::MissingGuard), ["// 7 < 8"]);
        assert_eq!(made(EditKind::MissingStatement), ["", ""]);
        assert_eq!(made(EditKind::StrayLet), ["let a = g(a, b) + \"2 < 3\";"]);
    }
}
