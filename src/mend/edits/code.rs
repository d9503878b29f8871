//! A script's tokens, with its brackets paired and its statements found. The script need not compile.

use std::ops::Range;

use crate::sandbox::{KEYWORDS, Token, tokens};

/// Some tokens in a row, by their numbers.
pub type Span = Range<usize>;

/// Symbols that the reader of tokens leaves in pieces.
const JOINED: [&str; 8] = ["..", "..=", "+=", "-=", "*=", "**", "#{", "::"];

pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the one that it pairs with.
    partners: Vec<Option<usize>>,
    /// For each token, the opening bracket of the innermost pair round it.
    openers: Vec<Option<usize>>,
}

pub struct FunctionText<'a> {
    pub name: &'a str,
    pub parameters: Vec<&'a str>,
    /// From `fn` to the closing brace.
    pub whole: Span,
    /// Between the braces.
    pub body: Span,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut joined: Vec<Token> = Vec::new();
        for token in tokens(text).into_iter().filter(|token| !token.text.is_empty()) {
            match joined.last_mut() {
                Some(last) if JOINED.contains(&&text[last.start..token.end().start]) => {
                    last.text = &text[last.start..token.end().start];
                }
                _ => joined.push(token),
            }
        }
        let (mut partners, mut openers, mut open) = (vec![None; joined.len()], Vec::new(), Vec::<usize>::new());
        for (at, token) in joined.iter().enumerate() {
            if let Some(&opener) = open.last()
                && matches!((joined[opener].text, token.text), ("(", ")") | ("[", "]") | ("{" | "#{", "}"))
            {
                (partners[opener], partners[at]) = (Some(at), Some(opener));
                open.pop();
            }
            openers.push(open.last().copied());
            if matches!(token.text, "(" | "[" | "{" | "#{") {
                open.push(at);
            }
        }
        Self { text, tokens: joined, partners, openers }
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn at(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |at| self.at(at))
    }

    pub fn line(&self, at: usize) -> usize {
        self.tokens.get(at).or(self.tokens.last()).map_or(1, |token| token.line)
    }

    pub fn on_line(&self, line: usize) -> Span {
        self.tokens.partition_point(|token| token.line < line)..self.tokens.partition_point(|token| token.line <= line)
    }

    pub fn bytes(&self, span: Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end().start
    }

    pub fn text_of(&self, span: Span) -> &'a str {
        if span.is_empty() { "" } else { &self.text[self.bytes(span)] }
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_word() && !KEYWORDS.contains(&token.text))
    }

    /// A name that is no property, no function and no key.
    pub fn is_variable(&self, at: usize) -> bool {
        self.is_name(at)
            && !matches!(self.before(at), "." | "fn" | "::")
            && !matches!(self.at(at + 1), "(" | ":" | "::")
    }

    pub fn partner(&self, at: usize) -> Option<usize> {
        *self.partners.get(at)?
    }

    pub fn opener(&self, at: usize) -> Option<usize> {
        *self.openers.get(at)?
    }

    /// The next token, past any brackets that open at this one.
    pub fn next(&self, at: usize) -> usize {
        self.partner(at).map_or(at, |partner| partner.max(at)) + 1
    }

    /// The tokens of a span that are in none of its brackets.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        std::iter::successors(Some(span.start), |at| Some(self.next(*at))).take_while(move |at| *at < span.end)
    }

    /// Where `name.property[index].method(arguments)` ends.
    pub fn end_of_chain(&self, start: usize) -> usize {
        let mut at = self.next(start);
        loop {
            match self.at(at) {
                "." if self.is_name(at + 1) => at += 2,
                "(" | "[" if self.partner(at).is_some() => at = self.next(at),
                _ => return at,
            }
        }
    }

    /// What stands between the commas in the brackets that open here.
    pub fn arguments(&self, opener: usize) -> Vec<Span> {
        let Some(closer) = self.partner(opener) else { return Vec::new() };
        let (mut arguments, mut start) = (Vec::new(), opener + 1);
        for end in self.outermost(opener + 1..closer).filter(|at| self.at(*at) == ",").chain([closer]) {
            arguments.push(start..end);
            start = end + 1;
        }
        arguments.retain(|argument| !argument.is_empty());
        arguments
    }

    /// What is between each pair of braces that holds statements.
    pub fn blocks(&self) -> impl Iterator<Item = Span> {
        let inside = |at| Some(at + 1..self.partner(at)?);
        let braces = self.all().filter(|at| self.at(*at) == "{").filter_map(inside);
        braces.filter(|block| self.outermost(block.clone()).all(|at| self.at(at) != "=>"))
    }

    pub fn statements(&self, block: Span) -> Vec<Span> {
        let (mut statements, mut start) = (Vec::new(), block.start);
        for at in self.outermost(block.clone()) {
            let end = self.next(at);
            let ends_with_block =
                matches!(self.at(start), "if" | "for" | "while" | "loop" | "fn" | "switch" | "try" | "{");
            let closes = ends_with_block && self.at(at) == "{" && !matches!(self.at(end), "else" | "catch" | ";");
            if self.at(at) == ";" || closes || end >= block.end {
                statements.push(start..end);
                start = end;
            }
        }
        statements
    }

    pub fn functions(&self) -> Vec<FunctionText<'a>> {
        let function = |at: usize| {
            let brace = self.partner(at + 2)? + 1;
            let (end, parameters) = (self.partner(brace).filter(|end| *end > brace)?, self.arguments(at + 2));
            let parameters = parameters.into_iter().map(|parameter| self.at(parameter.start)).collect();
            Some(FunctionText { name: self.at(at + 1), parameters, whole: at..end + 1, body: brace + 1..end })
        };
        self.all().filter(|at| self.at(*at) == "fn" && self.at(at + 2) == "(").filter_map(function).collect()
    }

    pub fn function_on(&self, line: usize) -> Option<FunctionText<'a>> {
        let has_line = |it: &FunctionText| (self.line(it.whole.start)..=self.line(it.whole.end - 1)).contains(&line);
        self.functions().into_iter().find(has_line)
    }
}
