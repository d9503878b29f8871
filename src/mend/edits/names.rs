//! Edits of one name or text: another variable, property, function, key or word.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::code::{Code, FunctionText};
use super::edit::EditKind::{Name, Number, Property, RangeEnd, Text};
use super::edit::Editor;
use crate::sandbox::{COMMON, Signature, Vocabulary};
use crate::text::nearest;

/// How many other names in scope are tried, the latest first, and how many of those are common slips.
const OTHER_NAMES: usize = 8;
const NEAR_NAMES: usize = 2;

/// How many others are tried for a text or a function.
const OTHERS: usize = 8;

/// How many unknown words are looked up. That is slow, and a script with more has no small slip.
const LOOKUPS: usize = 60;

struct Namer<'e, 'a> {
    editor: &'e mut Editor<'a>,
    code: &'a Code<'a>,
    vocabulary: &'e Vocabulary,
    functions: Vec<FunctionText<'a>>,
    keys: BTreeSet<&'a str>,
    texts: BTreeSet<&'a str>,
    /// Each variable, with the type that its properties show it to have.
    typed: BTreeSet<(&'a str, &'static str)>,
    /// Each variable in scope, and the token at which it ends.
    scope: Vec<(&'a str, usize)>,
    lookups: Cell<usize>,
}

pub fn edit(editor: &mut Editor, vocabulary: &Vocabulary) {
    let code = editor.code;
    let (mut keys, mut texts, mut typed, mut scope) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new(), Vec::new());
    for at in code.all() {
        if code.at(at + 1) == ":" {
            keys.insert(code.at(at).trim_matches('"'));
        } else if code.at(at).starts_with('"') {
            texts.insert(code.at(at).trim_matches('"'));
        } else if code.is_variable(at) && code.at(at + 1) == "." {
            typed.extend(vocabulary.named(code.at(at + 2)).filter_map(|it| Some((code.at(at), it.owner()?))));
        } else if code.before(at) == "const" && code.opener(at).is_none() {
            scope.push((code.at(at), usize::MAX));
        }
    }
    let mut namer = Namer {
        editor,
        code,
        vocabulary,
        functions: code.functions(),
        keys,
        texts,
        typed,
        scope,
        lookups: Cell::new(0),
    };
    for at in code.all() {
        namer.scope.retain(|(_, end)| at < *end);
        namer.visit(at);
    }
}

impl<'a> Namer<'_, 'a> {
    fn visit(&mut self, at: usize) {
        let code = self.code;
        if code.at(at + 1) == ":" {
            self.key(at);
        } else if let Some(text) = code.at(at).strip_prefix('"') {
            self.text(at, text.trim_end_matches('"'));
        } else if code.at(at).parse::<u32>().is_ok()
            && !matches!(code.opener(at).map(|it| code.at(it)), Some("[" | "#{"))
        {
            for (variable, _) in self.scope.iter().rev().take(OTHER_NAMES / 2) {
                self.editor.word(Number, 4, at, *variable);
            }
        } else if !code.is_name(at) || code.before(at) == "fn" {
        } else if code.before(at) == "." {
            self.member(at);
        } else if code.at(at + 1) == "(" {
            self.function(at);
        } else if let Some(end) = self.declared_until(at) {
            self.scope.push((code.at(at), end));
        } else {
            self.variable(at);
        }
    }

    fn meant<'w>(&self, word: &str, known: impl Iterator<Item = &'w str>) -> Option<&'w str> {
        self.lookups.set(self.lookups.get() + 1);
        if self.lookups.get() > LOOKUPS { None } else { nearest(word, known.take(10 * LOOKUPS)) }
    }

    /// `None` unless a variable is made here.
    fn declared_until(&self, at: usize) -> Option<usize> {
        let code = self.code;
        let opener = code.opener(at);
        let end_of_next_block = |from| code.outermost(from..code.tokens.len()).find(|it| code.at(*it) == "{");
        let is_closure_parameter = (code.before(at) == "|" && matches!(code.at(at + 1), "|" | ","))
            || (code.before(at) == "," && code.at(at + 1) == "|");
        match opener.filter(|opener| code.at(*opener) == "(") {
            Some(opener) if code.before(opener) == "for" || (opener > 1 && code.at(opener - 2) == "fn") => {
                code.partner(end_of_next_block(opener)?)
            }
            _ if code.before(at) == "for" => code.partner(end_of_next_block(at)?),
            _ if matches!(code.before(at), "let" | "const") || is_closure_parameter => {
                Some(opener.and_then(|opener| code.partner(opener)).unwrap_or(usize::MAX))
            }
            _ => None,
        }
    }

    fn variable(&mut self, at: usize) {
        let name = self.code.at(at);
        let mut others: Vec<&str> = Vec::new();
        for (other, _) in self.scope.iter().rev().filter(|(other, _)| *other != name).take(4 * OTHER_NAMES) {
            if !others.contains(other) {
                others.push(other);
            }
        }
        if !self.scope.iter().any(|(known, _)| *known == name) {
            if let Some(meant) = self.meant(name, others.iter().copied()) {
                self.editor.word(Name, 1, at, meant);
            }
            self.editor.word(Text, 1, at, format!("\"{name}\""));
            self.reads_of_words(at, name);
            for (variable, owner) in self.typed_in_scope() {
                if self.vocabulary.named(name).any(|member| member.owner() == Some(owner)) {
                    self.editor.word(Property, 2, at, format!("{variable}.{name}"));
                }
            }
        }
        if matches!(self.code.at(at + 1), ".." | "..=") {
            ["0", "1"].into_iter().for_each(|start| self.editor.word(RangeEnd, 2, at, start));
        }
        // Names that the script uses in the same way come first.
        let types_of = |name| self.typed.iter().filter(move |(it, _)| *it == name).map(|(_, owner)| *owner);
        let is_alike = |other: &'a str| types_of(name).any(|owner| types_of(other).any(|it| it == owner));
        let others: Vec<(bool, &str)> = others.into_iter().map(|other| (is_alike(other), other)).collect();
        for (index, (is_alike, other)) in others.into_iter().enumerate() {
            match index {
                ..NEAR_NAMES => self.editor.word(Name, 0, at, other),
                _ if is_alike => self.editor.word(Name, 1, at, other),
                NEAR_NAMES..OTHER_NAMES => self.editor.word(Name, 3, at, other),
                _ => {}
            }
        }
    }

    fn typed_in_scope(&self) -> Vec<(&'a str, &'static str)> {
        let is_in_scope = |name| self.scope.iter().rev().take(4 * OTHER_NAMES).any(|(known, _)| *known == name);
        self.typed.iter().copied().filter(|(variable, _)| is_in_scope(*variable)).collect()
    }

    /// In place of "white": `state.turn`, `piece.side`, and whatever else can give that word.
    fn reads_of_words(&mut self, at: usize, word: &str) {
        for (variable, owner) in self.typed_in_scope() {
            for member in self.vocabulary.signatures().filter(|member| member.owner() == Some(owner)) {
                if !member.is_function() && self.vocabulary.words_of(member.name()).contains(&word) {
                    self.editor.word(Text, 3, at, format!("{variable}.{}", member.name()));
                }
            }
        }
    }

    fn member(&mut self, at: usize) {
        let (code, name) = (self.code, self.code.at(at));
        let is_called = code.at(at + 1) == "(";
        match self.vocabulary.named(name).next() {
            Some(member) if member.is_function() && !is_called => {
                self.editor.word(Property, 1, at, format!("{name}()"))
            }
            Some(member) if !member.is_function() && is_called => {
                self.editor.replace(Property, 1, at + 1..code.next(at + 1), "");
            }
            Some(_) => self.siblings(at),
            None if COMMON.contains(&name) => {}
            None if self.keys.contains(name) => {
                self.keys.iter().take(OTHERS).for_each(|key| self.editor.word(Property, 2, at, *key));
            }
            None => {
                let known = self.vocabulary.names().chain(self.keys.iter().copied()).chain(COMMON);
                if let Some(meant) = self.meant(name, known.filter(|known| *known != name)) {
                    self.editor.word(Property, 1, at, meant);
                    let places: Vec<usize> =
                        code.all().filter(|it| code.at(*it) == name && code.before(*it) == ".").collect();
                    if places[0] == at {
                        self.editor.everywhere(Property, 1, &places, meant);
                    }
                }
            }
        }
        if !is_called {
            self.editor.replace(Property, 4, at - 1..at + 1, "");
        }
    }

    /// The game's other members of the same type, which take and give the same kinds of value.
    fn siblings(&mut self, at: usize) {
        let (name, vocabulary) = (self.code.at(at), self.vocabulary);
        let shape = |member: Signature| (member.owner(), member.is_function(), member.0.matches(',').count());
        for member in vocabulary.named(name) {
            for other in vocabulary.signatures().filter(|other| shape(*other) == shape(member) && !other.is_index()) {
                let results = [name, other.name()].map(|name| vocabulary.result_of(name));
                if results[0] == results[1] {
                    self.editor.word(Property, 1, at, other.name());
                } else if results.contains(&None) {
                    self.editor.word(Property, 3, at, other.name());
                }
            }
        }
    }

    fn function(&mut self, at: usize) {
        let (name, count) = (self.code.at(at), self.code.arguments(at + 1).len());
        if self.functions.iter().any(|function| function.name == name) {
            for other in self.functions.iter().filter(|other| other.parameters.len() == count).take(OTHERS) {
                self.editor.word(Name, 4, at, other.name);
            }
        } else if self.vocabulary.named(name).next().is_some() {
            self.siblings(at);
        } else if let Some(meant) =
            self.meant(name, self.functions.iter().map(|it| it.name).chain(self.vocabulary.names()))
        {
            self.editor.word(Name, 1, at, meant);
        }
    }

    fn text(&mut self, at: usize, text: &str) {
        let families = self.vocabulary.families.iter().map(|(family, _)| family.names);
        let kin: Vec<&str> = families.filter(|names| names.contains(&text)).flatten().copied().collect();
        let (mut likely, mut others) = (Vec::new(), kin);
        if others.is_empty() {
            let known = self.texts.iter().copied().chain(self.vocabulary.words()).filter(|known| *known != text);
            likely.extend(self.meant(text, known));
            others.extend(self.texts.iter().filter(|other| other.len() == text.len()));
            others.extend(self.unused_words(&self.texts));
        }
        for (words, rarity) in [(likely, 1), (others, 2)] {
            for word in words.into_iter().take(OTHERS) {
                self.editor.word(Text, rarity, at, format!("\"{word}\""));
            }
        }
        if text.parse::<i64>().is_ok() || text.parse::<bool>().is_ok() || self.scope.iter().any(|(it, _)| *it == text) {
            self.editor.word(Text, 1, at, text);
        }
        self.reads_of_words(at, text);
    }

    fn key(&mut self, at: usize) {
        if self.vocabulary.words().all(|word| word != self.code.at(at).trim_matches('"')) {
            for word in self.unused_words(&self.keys).into_iter().take(OTHERS) {
                self.editor.word(Name, 1, at, format!("\"{word}\""));
            }
        }
    }

    /// The words that `used` lacks, of each family that it has most of.
    fn unused_words(&self, used: &BTreeSet<&str>) -> Vec<&'static str> {
        let mut unused = Vec::new();
        for (family, _) in &self.vocabulary.families {
            let lacking: Vec<&str> = family.names.iter().copied().filter(|word| !used.contains(word)).collect();
            if 2 * lacking.len() <= family.names.len() {
                unused.extend(lacking);
            }
        }
        unused
    }
}
