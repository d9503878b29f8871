//! The script's own names: where each is defined, the list of them, and giving one another name.

use std::ops::Range;

use super::Assistant;
use super::scopes::Binder;
use crate::sandbox::KEYWORDS;
use crate::text::{Invalid, invalid, shortened};

/// A function, or a constant or a variable of the top level.
pub struct Heading<'a> {
    pub name: &'a str,
    /// `None` unless it is a function.
    pub parameters: Option<Vec<String>>,
    pub is_constant: bool,
    pub name_bytes: Range<usize>,
    pub bytes: Range<usize>,
}

impl<'a> Assistant<'a> {
    pub fn definition(&self, offset: usize) -> Option<Range<usize>> {
        let index = self.code.word_at(offset)?;
        let variable = self.scopes.variable(&self.code, index).map(|variable| variable.name);
        let name = variable.or_else(|| Some(self.scopes.function(&self.code, index)?.name))?;
        Some(self.code.token(name).bytes())
    }

    /// In the order of the text.
    pub fn headings(&self) -> Vec<Heading<'a>> {
        let heading = |name: usize, last: usize, parameters, is_constant| {
            let (keyword, name) = (self.code.token(name - 1), self.code.token(name));
            let end = self.code.token(last.min(self.code.last())).bytes().end.max(name.bytes().end);
            Heading { name: name.text, parameters, is_constant, name_bytes: name.bytes(), bytes: keyword.start..end }
        };
        let mut headings = Vec::new();
        for function in &self.scopes.functions {
            headings.push(heading(
                function.name,
                function.whole.end - 1,
                Some(self.own_entry(function).parameters),
                false,
            ));
        }
        for variable in self.scopes.bindings.iter().filter(|it| self.code.opener(it.name).is_none()) {
            if let Binder::Let(value) | Binder::Const(value) = &variable.binder {
                headings.push(heading(variable.name, value.end - 1, None, matches!(variable.binder, Binder::Const(_))));
            }
        }
        headings.sort_by_key(|heading| heading.bytes.start);
        headings
    }

    /// Each place that stands for the same thing as the word at the cursor, if that is the script's own.
    pub fn occurrences(&self, offset: usize) -> Vec<Range<usize>> {
        let (code, scopes) = (&self.code, &self.scopes);
        let Some(index) = code.word_at(offset) else { return Vec::new() };
        let (name, mut places) = (code.text(index), Vec::new());
        let variable = scopes.variable(code, index).map(|variable| variable.name);
        if variable.is_none() && scopes.function(code, index).is_none() {
            return places;
        }
        for (other, token) in code.tokens.iter().enumerate() {
            let is_same = || match variable {
                Some(declared) => scopes.variable(code, other).is_some_and(|it| it.name == declared),
                None => scopes.function(code, other).is_some(),
            };
            if token.text == name && is_same() {
                places.push(token.bytes());
            } else if variable.is_none()
                && code.text(other.wrapping_sub(2)) == "Fn"
                && token.text == format!("\"{name}\"")
            {
                places.push(token.start + 1..token.bytes().end - 1);
            }
        }
        places
    }

    /// The word at the cursor, if it may be given another name.
    pub fn renamable(&self, offset: usize) -> Result<Range<usize>, Invalid> {
        let index = self.code.word_at(offset).filter(|_| self.definition(offset).is_some());
        let index = index.ok_or_else(|| invalid!("rename-not-own"))?;
        let word = self.code.token(index);
        if self.is_required(word.text) && self.scopes.variable(&self.code, index).is_none() {
            return Err(invalid!("rename-required", name = word.text));
        }
        Ok(word.bytes())
    }

    /// The places to write the new name in, unless that would change what the script does.
    pub fn rename(&self, offset: usize, new_name: &str) -> Result<Vec<Range<usize>>, Invalid> {
        let (code, word) = (&self.code, self.renamable(offset)?);
        let is_name = rhai::is_valid_identifier(new_name) && rhai::is_valid_function_name(new_name);
        if !is_name || KEYWORDS.contains(&new_name) {
            return Err(invalid!("rename-bad-name", name = shortened(new_name)));
        }
        let index = code.following(word.start);
        let variable = self.scopes.variable(code, index);
        let function = variable.and_then(|variable| self.scopes.function_around(variable.name));
        let mut reach = function.map_or(0..code.last(), |function| function.whole.clone());
        // A variable and a function may have one name, since only one of them is followed by a bracket.
        let is_rival = |other| {
            code.text(other) == new_name
                && !code.is_member(other)
                && (variable.is_none() || code.text(other + 1) != "(")
        };
        let is_built_in =
            variable.is_none() && (self.is_required(new_name) || self.signatures().any(|it| it.name() == new_name));
        if new_name != code.text(index) && (is_built_in || reach.any(is_rival)) {
            return Err(invalid!("rename-taken", name = new_name));
        }
        Ok(self.occurrences(offset))
    }
}
