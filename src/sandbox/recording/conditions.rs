//! Have each part of a condition tell its value, which Rhai's debugger does not.
//!
//! `if a.rank > 3 && is_free(b)` is recorded as `if part(0, part(1, part(2, a.rank) > 3) && part(3, is_free(b)))`,
//! where `part` gives back its second argument. No line moves, and each part runs when it would have, or not at all.

use std::collections::BTreeSet;
use std::ops::Range;

use rhai::{Dynamic, Engine, INT};
use serde::{Deserialize, Serialize};

use crate::sandbox::{COMPARISONS, Token, limits, tokens};
use crate::text::shortened;

pub const PART: &str = "rulelab_part";

pub fn register(engine: &mut Engine) {
    engine.register_fn(PART, |_: INT, value: Dynamic| value);
}

/// Parts go by their numbers. Those of one condition follow each other, and the first is the whole of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Condition {
    pub whole: usize,
    /// What stands between its `&&` and `||`.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Clause {
    pub part: usize,
    pub text: String,
    pub comparison: Option<(Operand, String, Operand)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Operand {
    Part(usize),
    /// A number or a text that is written out.
    Literal(String),
}

/// For code that compiles: the same with its parts marked, and the conditions that they belong to.
pub fn mark(code: &str) -> (String, Vec<Condition>) {
    let tokens = tokens(code);
    let closers = closers(&tokens);
    let (insertions, conditions, parts, groups) = Default::default();
    let mut marker = Marker { code, tokens, closers, insertions, conditions, parts, groups };
    marker.scan(0..marker.tokens.len() - 1, 0);
    marker.insertions.sort_by_key(|(offset, _)| *offset);
    let (mut marked, mut copied) = (String::new(), 0);
    for (offset, insertion) in marker.insertions {
        marked.extend([&code[copied..offset], &insertion]);
        copied = offset;
    }
    (marked + &code[copied..], marker.conditions)
}

/// For an opening bracket, its partner. For any other token, itself.
fn closers(tokens: &[Token]) -> Vec<usize> {
    let (mut closers, mut open): (Vec<usize>, _) = ((0..tokens.len()).collect(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(index),
            ")" | "]" | "}" if let Some(opener) = open.pop() => closers[opener] = index,
            _ => {}
        }
    }
    closers
}

/// Stretches are of tokens.
struct Marker<'a> {
    code: &'a str,
    tokens: Vec<Token<'a>>,
    closers: Vec<usize>,
    insertions: Vec<(usize, String)>,
    conditions: Vec<Condition>,
    parts: usize,
    /// The round brackets that only group the clauses of a condition.
    groups: BTreeSet<usize>,
}

impl<'a> Marker<'a> {
    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The tokens of a stretch that are in none of its brackets, and the opening brackets themselves.
    fn outermost(&self, stretch: Range<usize>) -> Vec<usize> {
        let next = |index: &usize| Some(self.closers.get(*index)? + 1);
        std::iter::successors(Some(stretch.start), next).take_while(|index| *index < stretch.end).collect()
    }

    /// Whether this token is a piece of a longer symbol that starts with the one before, as in `..=` and `<<`.
    fn continues(&self, index: usize, before: &str) -> bool {
        self.text(index.wrapping_sub(1)) == before
            && self.tokens.get(index).is_some_and(|it| self.tokens[index - 1].touches(*it))
    }

    /// Cuts a stretch into its expressions, and marks those that are conditions.
    fn scan(&mut self, stretch: Range<usize>, depth: usize) {
        let (mut start, mut is_in_for, mut is_in_parameters) = (stretch.start, false, false);
        for index in self.outermost(stretch.clone()) {
            let is_boundary = match self.text(index) {
                "|" if is_in_parameters || index == start => {
                    is_in_parameters ^= true;
                    true
                }
                "||" => index == start,
                "in" => std::mem::take(&mut is_in_for),
                "{" => !self.continues(index, "#"),
                "=" => !self.continues(index, "."),
                ":" => !self.continues(index, ":") && self.text(index + 1) != ":",
                ";" | "," | "=>" => true,
                "true" | "false" | "this" => false,
                _ => self.tokens[index].is_word() && !self.tokens[index].is_name(),
            };
            if is_boundary {
                self.mark_if_condition(start..index);
                (start, is_in_for) = (self.closers[index] + 1, is_in_for || self.text(index) == "for");
            }
        }
        self.mark_if_condition(start..stretch.end);
        for opener in self.outermost(stretch) {
            if depth < limits::EXPRESSION_DEPTH {
                self.scan_bracket(opener, depth + 1);
            }
        }
    }

    /// What is in the round brackets that group a condition has been marked as a part of that condition.
    fn scan_bracket(&mut self, opener: usize, depth: usize) {
        let inside = opener + 1..self.closers[opener];
        if self.groups.contains(&opener) {
            self.outermost(inside).into_iter().for_each(|inner| self.scan_bracket(inner, depth + 1));
        } else if !inside.is_empty() {
            self.scan(inside, depth);
        }
    }

    fn mark_if_condition(&mut self, stretch: Range<usize>) {
        let is_symbol = |text: &str| text.starts_with(|c: char| c.is_ascii_punctuation() && !"_\"'`".contains(c));
        let (first, last) = (self.text(stretch.start), self.text(stretch.end.wrapping_sub(1)));
        // It may be only a piece of an expression, as in `n == if a { 1 } else { 2 }`.
        let is_whole = (!is_symbol(first) || "([!-#".contains(first)) && (!is_symbol(last) || ")]}".contains(last));
        let is_test = matches!(self.text(stretch.start.wrapping_sub(1)), "if" | "while" | "until");
        let decides = |index: usize| matches!(self.text(index), "&&" | "||") || self.is_comparison(index);
        if !stretch.is_empty() && is_whole && (is_test || self.outermost(stretch.clone()).into_iter().any(decides)) {
            let (whole, mut clauses) = (self.wrap(stretch.clone()), Vec::new());
            self.mark_clauses(stretch, &mut clauses, 0);
            self.conditions.push(Condition { whole, clauses });
        }
    }

    fn is_comparison(&self, index: usize) -> bool {
        let text = self.text(index);
        let is_shift = ["<", ">"].iter().any(|half| {
            text.starts_with(half)
                && (self.continues(index, half)
                    || (self.text(index + 1).starts_with(half) && self.continues(index + 1, half)))
        });
        text == "in" || (COMPARISONS.contains(&text) && !is_shift)
    }

    /// `|`, `^` and `&` bind more loosely than a comparison, so what has one is not taken apart.
    fn has_bit_operator(&self, stretch: &Range<usize>) -> bool {
        self.outermost(stretch.clone()).into_iter().any(|index| matches!(self.text(index), "|" | "^" | "&"))
    }

    fn joins(&self, stretch: &Range<usize>) -> Vec<usize> {
        let mut joins = self.outermost(stretch.clone());
        joins.retain(|index| matches!(self.text(*index), "&&" | "||"));
        if self.has_bit_operator(stretch) { Vec::new() } else { joins }
    }

    fn mark_clauses(&mut self, stretch: Range<usize>, clauses: &mut Vec<Clause>, depth: usize) {
        let mut start = stretch.start;
        for end in self.joins(&stretch).into_iter().chain([stretch.end]) {
            let opener = start + usize::from(self.text(start) == "!");
            let is_group =
                self.text(opener) == "(" && self.closers[opener] + 1 == end && depth < limits::EXPRESSION_DEPTH;
            let inside = opener + 1..end.saturating_sub(1);
            let is_plain = |index: usize| self.text(index) != "{" && !matches!(self.text(index), "if" | "switch");
            if is_group
                && (opener == start || !self.joins(&inside).is_empty())
                && self.outermost(inside.clone()).into_iter().all(is_plain)
            {
                self.groups.insert(opener);
                self.mark_clauses(inside, clauses, depth + 1);
            } else if start < end {
                clauses.push(self.clause(start..end));
            }
            start = end + 1;
        }
    }

    fn clause(&mut self, stretch: Range<usize>) -> Clause {
        let (part, text) = (self.wrap(stretch.clone()), self.written(stretch.clone()));
        let mut operators = self.outermost(stretch.clone());
        operators.retain(|index| self.is_comparison(*index));
        let mut comparison = None;
        if let [at] = operators[..]
            && !self.has_bit_operator(&stretch)
        {
            let operator = at - usize::from(self.text(at) == "in" && self.continues(at, "!"))..at + 1;
            let (left, right) = (self.operand(stretch.start..operator.start), self.operand(operator.end..stretch.end));
            comparison = Some((left, self.written(operator), right));
        }
        Clause { part, text, comparison }
    }

    /// A quoted text must stay beside its `==`, where the sandbox looks for misspelt names.
    fn operand(&mut self, stretch: Range<usize>) -> Operand {
        if stretch.len() <= 1 && !self.tokens[stretch.start].is_word() && !self.text(stretch.start).starts_with('`') {
            Operand::Literal(self.written(stretch))
        } else {
            Operand::Part(self.wrap(stretch))
        }
    }

    fn wrap(&mut self, stretch: Range<usize>) -> usize {
        self.insertions.push((self.tokens[stretch.start].start, format!(" {PART}({}, ", self.parts)));
        self.insertions.push((self.tokens[stretch.end - 1].bytes().end, ")".into()));
        self.parts += 1;
        self.parts - 1
    }

    /// On one line.
    fn written(&self, stretch: Range<usize>) -> String {
        let bytes = self.tokens[stretch.start].start..self.tokens[stretch.end.max(stretch.start + 1) - 1].bytes().end;
        shortened(&self.code[bytes].lines().map(str::trim).collect::<Vec<_>>().join(" "))
    }
}
