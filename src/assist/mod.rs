//! What an editor is told of a script: completion, explanations, where names are defined, and what to underline.
//!
//! It goes by tokens and never by Rhai's tree, since a script that is being typed seldom compiles. Places are offsets
//! in bytes.

mod brackets;
mod call;
#[cfg(target_family = "wasm")]
pub mod colours;
mod completion;
mod explanation;
mod findings;
mod kinds;
mod library;
mod navigation;
mod scopes;
mod words;

pub use completion::{Suggestion, SuggestionKind};
pub use findings::{Finding, Gravity, of_check, of_proofreading};

use crate::game::Facts;
use crate::sandbox::Vocabulary;
use brackets::Bracketed;
use scopes::Scopes;

/// One version of a script, read.
pub struct Assistant<'a> {
    text: &'a str,
    facts: Facts,
    vocabulary: &'a Vocabulary,
    code: Bracketed<'a>,
    scopes: Scopes,
}

impl<'a> Assistant<'a> {
    pub fn new(text: &'a str, facts: Facts, vocabulary: &'a Vocabulary) -> Self {
        let code = Bracketed::new(text);
        Self { text, facts, vocabulary, scopes: Scopes::new(&code), code }
    }
}
