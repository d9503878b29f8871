//! A script's tokens, with each bracket paired as well as half-typed code allows.

use std::ops::Range;

use crate::sandbox::{Token, tokens};

/// Tokens go by their indices. Past either end there are empty ones, so that looking around needs no care.
pub struct Bracketed<'a> {
    pub tokens: Vec<Token<'a>>,
    /// For each token, the bracket that it is in. A closing bracket is in the one that it closes.
    openers: Vec<Option<usize>>,
    /// For an opening bracket: its partner or, if it has none, the token at which it was given up.
    closers: Vec<usize>,
}

impl<'a> Bracketed<'a> {
    pub fn new(text: &'a str) -> Self {
        let tokens: Vec<Token> = tokens(text).into_iter().flat_map(with_template_opened).collect();
        let last = tokens.len() - 1;
        let (mut openers, mut closers, mut open) = (Vec::new(), vec![last; tokens.len()], Vec::<usize>::new());
        for (index, token) in tokens.iter().enumerate() {
            // No function is in a bracket, and no statement is in a round or a square one.
            let gives_up = |opener: &mut usize| match token.text {
                "fn" => true,
                ";" | "}" | "let" => tokens[*opener].text != "{",
                _ => false,
            };
            while let Some(opener) = open.pop_if(gives_up) {
                closers[opener] = index;
            }
            openers.push(open.last().copied());
            if matches!(token.text, "(" | "[" | "{") {
                open.push(index);
            } else if let Some(opener) = open.pop_if(|opener| is_pair(tokens[*opener].text, token.text)) {
                closers[opener] = index;
            }
        }
        Self { tokens, openers, closers }
    }

    pub fn token(&self, index: usize) -> Token<'a> {
        self.tokens.get(index).copied().unwrap_or_default()
    }

    pub fn text(&self, index: usize) -> &'a str {
        self.token(index).text
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    /// The empty token at the end.
    pub fn last(&self) -> usize {
        self.tokens.len() - 1
    }

    pub fn opener(&self, index: usize) -> Option<usize> {
        *self.openers.get(index)?
    }

    pub fn closer(&self, opener: usize) -> usize {
        self.closers[opener]
    }

    /// Where the bracket that a token is in ends, or else the script.
    pub fn end_around(&self, index: usize) -> usize {
        self.opener(index).map_or(self.last(), |opener| self.closer(opener))
    }

    /// The tokens of a stretch, without what is in its brackets.
    pub fn outermost(&self, stretch: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |index: &usize| {
            Some(if matches!(self.text(*index), "(" | "[" | "{") { self.closer(*index) } else { index + 1 })
        };
        std::iter::successors(Some(stretch.start), next).take_while(move |index| *index < stretch.end)
    }

    /// The first of these tokens from `start` on, or else the end of the bracket around.
    pub fn up_to(&self, start: usize, ends: &[&str]) -> usize {
        let end = self.end_around(start).max(start);
        self.outermost(start..end).find(|index| ends.contains(&self.text(*index))).unwrap_or(end)
    }

    /// Where the statement that goes on at `start` ends, even if its semicolon is still to be typed.
    pub fn statement_end(&self, start: usize) -> usize {
        self.up_to(start, &[";", "let", "const", "fn", "for", "while", "return"])
    }

    /// What stands between the commas of a bracket.
    pub fn items(&self, opener: usize) -> Vec<Range<usize>> {
        let (mut items, mut start, end) = (Vec::new(), opener + 1, self.closer(opener));
        for comma in self.outermost(start..end).filter(|index| self.text(*index) == ",") {
            items.push(start..comma);
            start = comma + 1;
        }
        if start < end {
            items.push(start..end);
        }
        items
    }

    /// Whether it follows a dot, and not the two of a range.
    pub fn is_member(&self, index: usize) -> bool {
        self.before(index) == "." && self.before(index - 1) != "."
    }

    /// The last token before a member's `.` or `?.`.
    pub fn owner(&self, member: usize) -> usize {
        member.wrapping_sub(if self.before(member.wrapping_sub(1)) == "?" { 3 } else { 2 })
    }

    /// Whether a value may end with this token, so that a `[` after it is an index and a `|` no closure.
    pub fn ends_a_value(&self, index: usize) -> bool {
        let token = self.token(index);
        token.is_name()
            || matches!(token.text, ")" | "]" | "this" | "true" | "false")
            || token.text.starts_with(|c: char| c.is_ascii_digit() || "\"'`".contains(c))
    }

    /// The first token that starts at this offset or after it.
    pub fn following(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| token.start < offset).min(self.last())
    }

    /// The word that a cursor is in, or at either end of.
    pub fn word_at(&self, offset: usize) -> Option<usize> {
        let next = self.following(offset);
        [next, next.wrapping_sub(1)].into_iter().find(|index| {
            let token = self.token(*index);
            token.is_word() && (token.start..=token.bytes().end).contains(&offset)
        })
    }
}

fn is_pair(opener: &str, closer: &str) -> bool {
    matches!((opener, closer), ("(", ")") | ("[", "]") | ("{", "}"))
}

/// A text in backticks has code in each `${}`. Each stretch of text around that code becomes a lone backtick.
fn with_template_opened(template: Token<'_>) -> Vec<Token<'_>> {
    let (mut opened, mut rest) = (Vec::new(), template);
    while template.text.starts_with('`')
        && let Some(dollar) = rest.text.find("${")
    {
        let code = &rest.text[dollar + 1..];
        let code = &code[..code.find('}').map_or(code.len(), |brace| brace + 1)];
        let start = rest.start + dollar + 1;
        opened.push(Token { text: "`", ..rest });
        for token in tokens(code).into_iter().filter(|token| !token.text.is_empty()) {
            opened.push(Token { text: token.text, start: start + token.start, ..template });
        }
        rest = Token { text: &rest.text[dollar + 1 + code.len()..], start: start + code.len(), ..template };
    }
    if !opened.is_empty() {
        rest = Token { text: "`", start: (template.bytes().end - 1).max(rest.start), ..template };
    }
    opened.push(rest);
    opened
}
