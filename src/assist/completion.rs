//! What may be typed next.

use std::collections::HashSet;
use std::ops::Range;

use super::Assistant;
use super::call::Entry;
use super::kinds::Likely;
use super::scopes::Binder;
use crate::sandbox::{KEYWORDS, Signature, Token, ValueKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SuggestionKind {
    Word,
    Variable,
    Constant,
    Property,
    Method,
    Function,
    Keyword,
}

pub struct Suggestion {
    pub text: String,
    pub kind: SuggestionKind,
    pub entry: Option<Entry>,
}

impl Suggestion {
    fn plain(text: impl Into<String>, kind: SuggestionKind) -> Self {
        Self { text: text.into(), kind, entry: None }
    }
}

impl Assistant<'_> {
    /// The bytes that a suggestion replaces, and the suggestions with the likeliest first.
    pub fn suggestions(&self, offset: usize) -> (Range<usize>, Vec<Suggestion>) {
        let (code, next) = (&self.code, self.code.following(offset));
        let previous = code.token(next.wrapping_sub(1));
        let is_within = offset < previous.bytes().end;
        let (index, start) = match previous.text.chars().next() {
            Some('"') if is_within || (previous.is_open_text() && offset == previous.bytes().end) => {
                return (previous.start + 1..offset, self.words_in_quotes(next - 1));
            }
            _ if previous.is_word() && offset <= previous.bytes().end => (next - 1, previous.start),
            _ if is_within || self.is_in_prose(previous, offset) => return (offset..offset, Vec::new()),
            // A quote that closes a text, and the dots of a range, make an editor ask too.
            Some('"') if offset == previous.bytes().end => return (offset..offset, Vec::new()),
            Some('.') if !code.is_member(next) => return (offset..offset, Vec::new()),
            _ => (next, offset),
        };
        let is_head = |bracket: usize| code.text(bracket) == "(" && code.before(bracket.wrapping_sub(1)) == "fn";
        let mut suggestions = match code.before(index) {
            "let" | "const" | "for" => Vec::new(),
            "(" | "," if code.opener(index - 1).is_some_and(is_head) || is_head(index - 1) => Vec::new(),
            "fn" => self.missing_functions(),
            _ if code.is_member(index) => self.members(index),
            _ => self.names(index),
        };
        let mut seen = HashSet::new();
        suggestions.retain(|suggestion| seen.insert(suggestion.text.clone()));
        (start..offset, suggestions)
    }

    /// Whether a cursor between two tokens is in a comment, or among the words of a text in backticks.
    fn is_in_prose(&self, previous: Token, offset: usize) -> bool {
        let gap = self.text.get(previous.bytes().end..offset).unwrap_or_default();
        let next = self.code.token(self.code.following(offset));
        gap.rsplit('\n').next().is_some_and(|line| line.contains("//"))
            || gap.rfind("/*") > gap.rfind("*/")
            || (next.text == "`" && previous.text == "}")
            || (next.text == "{" && previous.text == "`")
    }

    fn words_in_quotes(&self, index: usize) -> Vec<Suggestion> {
        let mut words = self.fitting_words(index);
        if words.is_empty() && matches!(self.code.before(index), "==" | "!=") {
            words = self.vocabulary.words().collect();
        }
        words.into_iter().map(|word| Suggestion::plain(word, SuggestionKind::Word)).collect()
    }

    fn missing_functions(&self) -> Vec<Suggestion> {
        let is_written =
            |name| self.scopes.functions.iter().any(|it| it.body.is_some() && self.code.text(it.name) == name);
        let missing = self.vocabulary.functions.iter().filter(|required| !is_written(required.name()));
        missing.map(|required| Suggestion::plain(required.0, SuggestionKind::Function)).collect()
    }

    fn members(&self, index: usize) -> Vec<Suggestion> {
        let (code, owner) = (&self.code, self.kind_at(self.code.owner(index)));
        let mut suggestions = Vec::new();
        if owner.as_ref().is_none_or(|owner| *owner == Likely::Plain(ValueKind::Map)) {
            let is_key = |key: &usize| code.text(key + 1) == ":" && matches!(code.before(*key), "{" | ",");
            for key in (0..code.last()).filter(|key| code.token(*key).is_name()).filter(is_key) {
                suggestions.push(Suggestion::plain(code.text(key), SuggestionKind::Property));
            }
        }
        let members = self.members_of(owner.as_ref()).filter(|member| !member.is_index() && !member.is_setter());
        suggestions.extend(members.map(|member| self.suggestion(member)));
        suggestions
    }

    fn names(&self, index: usize) -> Vec<Suggestion> {
        let mut suggestions = Vec::new();
        for word in self.fitting_words(index) {
            suggestions.push(Suggestion::plain(format!("\"{word}\""), SuggestionKind::Word));
        }
        for variable in self.scopes.seen_from(index).filter(|variable| variable.name != index) {
            let is_constant = matches!(variable.binder, Binder::Const(_));
            let kind = if is_constant { SuggestionKind::Constant } else { SuggestionKind::Variable };
            suggestions.push(Suggestion::plain(self.code.text(variable.name), kind));
        }
        if self.scopes.function_around(index).is_none() {
            suggestions.push(Suggestion::plain("state", SuggestionKind::Variable));
        }
        for function in &self.scopes.functions {
            let (text, entry) = (self.code.text(function.name).into(), Some(self.own_entry(function)));
            suggestions.push(Suggestion { text, kind: SuggestionKind::Function, entry });
        }
        suggestions.extend(self.signatures().filter(|it| it.owner().is_none()).map(|it| self.suggestion(it)));
        suggestions.extend(KEYWORDS.map(|keyword| Suggestion::plain(keyword, SuggestionKind::Keyword)));
        suggestions
    }

    fn suggestion(&self, signature: Signature) -> Suggestion {
        let kind = match (signature.is_function(), signature.owner()) {
            (false, _) => SuggestionKind::Property,
            (true, Some(_)) => SuggestionKind::Method,
            (true, None) => SuggestionKind::Function,
        };
        Suggestion { text: signature.name().into(), kind, entry: Some(self.entry(signature)) }
    }
}
