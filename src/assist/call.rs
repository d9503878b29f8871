//! The call that a cursor is in, and what it takes.

use super::Assistant;
use super::library::{self, LIBRARY};
use super::scopes::OwnFunction;
use crate::sandbox::Signature;
use crate::text::{escape_markdown, tr};

/// A function or a property, as an editor shows it.
pub struct Entry {
    /// `Square.next(direction)`.
    pub heading: String,
    pub parameters: Vec<String>,
    /// In Markdown.
    pub meaning: String,
}

pub struct CallHelp {
    /// One for each function of that name.
    pub entries: Vec<Entry>,
    /// The argument that the cursor is in.
    pub argument: usize,
}

impl Assistant<'_> {
    pub fn call_help(&self, offset: usize) -> Option<CallHelp> {
        let (bracket, argument) = self.argument_after(self.code.following(offset).checked_sub(1)?, "(")?;
        let name = bracket - 1;
        let entries: Vec<Entry> = match self.scopes.function(&self.code, name) {
            _ if self.code.before(name) == "fn" => return None,
            Some(function) => vec![self.own_entry(function)],
            None => {
                self.signatures_at(name).into_iter().filter(|it| it.is_function()).map(|it| self.entry(it)).collect()
            }
        };
        (!entries.is_empty()).then_some(CallHelp { entries, argument })
    }

    /// For a cursor after this token: the innermost such bracket that follows a value, and which of its arguments.
    pub(super) fn argument_after(&self, token: usize, kind: &str) -> Option<(usize, usize)> {
        let code = &self.code;
        let mut bracket = match code.text(token) {
            "(" | "[" | "{" => token,
            ")" | "]" | "}" => code.opener(code.opener(token)?)?,
            _ => code.opener(token)?,
        };
        while code.text(bracket) != kind || !code.ends_a_value(bracket.wrapping_sub(1)) {
            bracket = code.opener(bracket)?;
        }
        Some((bracket, code.outermost(bracket + 1..token + 1).filter(|index| code.text(*index) == ",").count()))
    }

    pub(super) fn entry(&self, signature: Signature) -> Entry {
        let is_rhais = LIBRARY.iter().any(|known| known.0 == signature.0);
        Entry {
            heading: signature.0.into(),
            parameters: signature.parameters().into_iter().map(String::from).collect(),
            meaning: signature.meaning(if is_rhais { library::STEM } else { self.facts.stem() }),
        }
    }

    /// Its meaning is the comment above it, and what rulelab wants of it if it is one that a script must have.
    pub(super) fn own_entry(&self, function: &OwnFunction) -> Entry {
        let name = self.code.text(function.name);
        let parameters: Vec<String> = function.parameters.iter().map(|index| self.code.text(*index).into()).collect();
        let mut above = self.text[..self.code.token(function.whole.start).start].trim_end_matches([' ', '\t']).lines();
        let mut comment = Vec::new();
        while let Some(line) = above.next_back().and_then(|line| line.trim().strip_prefix("//")) {
            comment.push(escape_markdown(line.trim_start_matches('/').trim()));
        }
        comment.reverse();
        let mut paragraphs = vec![comment.join(" ")];
        if self.is_required(name) {
            paragraphs.push(tr!(format!("required-{name}")));
        }
        let meaning = paragraphs.join("\n\n").trim().into();
        Entry { heading: format!("fn {name}({})", parameters.join(", ")), parameters, meaning }
    }

    pub(super) fn is_required(&self, function: &str) -> bool {
        self.vocabulary.functions.iter().any(|required| required.name() == function)
    }
}
