//! A script cut into words, symbols and quoted texts, without its comments.
//!
//! Unlike Rhai's own reader this one never gives up, so it can look past a mistake.

use std::ops::Range;

pub const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

pub const KEYWORDS: [&str; 22] = [
    "let", "const", "fn", "if", "else", "for", "in", "while", "loop", "do", "until", "break", "continue", "return",
    "switch", "throw", "try", "catch", "true", "false", "this", "private",
];

/// Longest first, so that `===` is not read as `==` and `=`.
const SYMBOLS: [&str; 12] = ["===", "!==", "==", "!=", "<=", ">=", "=>", "->", "++", "--", "&&", "||"];

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    /// Empty at the end of the script.
    pub text: &'a str,
    /// How many bytes come before it.
    pub start: usize,
    /// Lines and columns count from 1, as Rhai's do.
    pub line: usize,
    pub column: usize,
    /// The column of the first token on its line.
    pub indent: usize,
}

impl Token<'_> {
    /// The empty place just after it.
    pub fn end(self) -> Self {
        let (line, column) = advanced((self.line, self.column), self.text);
        Self { text: "", start: self.start + self.text.len(), line, column, ..self }
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_')
    }

    /// A word that is none of Rhai's own.
    pub fn is_name(self) -> bool {
        self.is_word() && !KEYWORDS.contains(&self.text)
    }

    /// Whether `next` follows it with no space between, as the two dots of `..` do.
    pub fn touches(self, next: Self) -> bool {
        self.start + self.text.len() == next.start
    }

    pub fn bytes(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_open_text(self) -> bool {
        self.text.strip_prefix('"').is_some_and(|rest| !rest.ends_with('"'))
    }
}

/// The tokens of `code`, and then an empty one.
pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line, mut column) = (code, 1, 1);
    while let Some(first) = rest.chars().next() {
        let (text, after) = rest.split_at(length(first, rest));
        if !first.is_ascii_whitespace() && !text.starts_with("//") && !text.starts_with("/*") {
            let indent = tokens.last().filter(|last| last.line == line).map_or(column, |last| last.indent);
            tokens.push(Token { text, start: code.len() - rest.len(), line, column, indent });
        }
        (line, column) = advanced((line, column), text);
        rest = after;
    }
    tokens.push(tokens.last().map_or_else(Token::default, |last| last.end()));
    tokens
}

fn advanced(place: (usize, usize), text: &str) -> (usize, usize) {
    text.chars().fold(place, |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) })
}

/// How many bytes of `code` make its first token, comment or space.
fn length(first: char, code: &str) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let end = match first {
        '/' if code.starts_with("//") => code.find('\n'),
        '/' if code.starts_with("/*") => code.find("*/").map(|end| end + 2),
        '`' => code[1..].find('`').map(|end| end + 2),
        '"' | '\'' => end_of_text(first, code),
        _ if is_in_word(first) => code.find(|c| !is_in_word(c)),
        _ if first.is_ascii_whitespace() => code.find(|c: char| !c.is_ascii_whitespace()),
        _ => Some(SYMBOLS.into_iter().find(|symbol| code.starts_with(symbol)).map_or(first.len_utf8(), str::len)),
    };
    end.unwrap_or(code.len())
}

/// A text that is never closed ends with its line.
fn end_of_text(quote: char, code: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, c) in code.char_indices().skip(1) {
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '\n' => return Some(index),
            _ if c == quote => return Some(index + 1),
            _ => {}
        }
    }
    None
}
