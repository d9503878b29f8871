//! One small edit, and the means to write many.

use std::collections::HashSet;
use std::ops::Range;

use super::code::{Code, Span};

/// What an edit is about, which is all that a student is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    Comparison,
    Logic,
    Arithmetic,
    Assignment,
    Number,
    Truth,
    LoopExit,
    RangeEnd,
    SwappedArguments,
    Order,
    Name,
    Property,
    Text,
    Not,
    Grouping,
    Clause,
    Guard,
    Else,
    Return,
    Result,
    DroppedResult,
    Statement,
    Let,
    Punctuation,
    Habit,
    FunctionName,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// Counted from 1.
    pub line: usize,
    pub column: usize,
    /// From 0, for the commonest slips, to about 5.
    pub rarity: u8,
    /// The slip is repeated on other lines, or has a part there.
    pub is_spread: bool,
    /// In the order of the text, and apart from each other.
    pub(super) changes: Vec<Splice>,
}

/// Some bytes of the script, and what replaces them.
pub type Splice = (Range<usize>, String);

impl Edit {
    pub fn applied_to(&self, code: &str) -> String {
        let (mut edited, mut done) = (String::with_capacity(code.len() + 16), 0);
        for (bytes, replacement) in &self.changes {
            edited.extend([&code[done..bytes.start], replacement]);
            done = bytes.end;
        }
        edited + &code[done..]
    }

    pub(super) fn touches(&self, code: &Code, line: usize) -> bool {
        let span = code.on_line(line);
        let is_on_it = |(bytes, _): &Splice| !span.is_empty() && code.bytes(span.clone()).contains(&bytes.start);
        self.line == line || (self.is_spread && self.changes.iter().any(is_on_it))
    }
}

pub struct Editor<'a> {
    pub code: &'a Code<'a>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        Self { code, edits: Vec::new() }
    }

    /// `at` is the token that the edit is said to be at.
    pub fn add(&mut self, kind: EditKind, rarity: u8, at: usize, mut changes: Vec<Splice>) -> &mut Edit {
        let token = self.code.tokens[at.min(self.code.tokens.len() - 1)];
        changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        self.edits.push(Edit { kind, line: token.line, column: token.column, rarity, is_spread: false, changes });
        self.edits.last_mut().expect("one has just been added")
    }

    pub fn replace(&mut self, kind: EditKind, rarity: u8, span: Span, replacement: impl Into<String>) {
        if !span.is_empty() {
            self.add(kind, rarity, span.start, vec![self.replacing(span, replacement)]);
        }
    }

    pub fn word(&mut self, kind: EditKind, rarity: u8, at: usize, replacement: impl Into<String>) {
        self.replace(kind, rarity, at..at + 1, replacement);
    }

    pub fn wrap(&mut self, kind: EditKind, rarity: u8, span: Span, before: &str, after: &str) {
        if !span.is_empty() {
            self.add(kind, rarity, span.start, vec![self.before(span.start, before), self.after(span.end - 1, after)]);
        }
    }

    pub fn swap(&mut self, kind: EditKind, rarity: u8, one: Span, other: Span) {
        let (start, first, second) = (one.start, self.code.text_of(one.clone()), self.code.text_of(other.clone()));
        self.add(kind, rarity, start, vec![self.replacing(one, second), self.replacing(other, first)]);
    }

    /// The same replacement of each of these tokens, as one edit.
    pub fn everywhere(&mut self, kind: EditKind, rarity: u8, places: &[usize], replacement: &str) {
        if let (Some(&first), Some(&last)) = (places.first(), places.last()) {
            let changes = places.iter().map(|at| self.replacing(*at..at + 1, replacement)).collect();
            self.add(kind, rarity, first, changes).is_spread = self.code.line(first) != self.code.line(last);
        }
    }

    pub fn replacing(&self, span: Span, replacement: impl Into<String>) -> Splice {
        (self.code.bytes(span), replacement.into())
    }

    pub fn before(&self, at: usize, text: impl Into<String>) -> Splice {
        let start = self.code.tokens[at].start;
        (start..start, text.into())
    }

    pub fn after(&self, at: usize, text: impl Into<String>) -> Splice {
        let end = self.code.tokens[at].end().start;
        (end..end, text.into())
    }

    /// Without those that change nothing, and those that are there twice.
    pub fn finish(mut self) -> Vec<Edit> {
        let mut seen = HashSet::new();
        self.edits.sort_by_key(|edit| (edit.line, edit.rarity));
        self.edits.retain(|edit| {
            let changes_something = edit.changes.iter().any(|(bytes, text)| self.code.text[bytes.clone()] != *text);
            let are_apart = edit.changes.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
            changes_something && are_apart && seen.insert(edit.changes.clone())
        });
        self.edits
    }
}
