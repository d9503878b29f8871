//! What to say of the word under the pointer.

use std::ops::Range;

use super::Assistant;
use super::call::Entry;
use super::kinds::Likely;
use crate::text::tr;

impl Assistant<'_> {
    /// The word's place, and Markdown about it.
    pub fn explanation(&self, offset: usize) -> Option<(Range<usize>, String)> {
        let index = self.code.word_at(offset)?;
        let word = self.code.token(index);
        let entries = if self.scopes.variable(&self.code, index).is_some() {
            let meaning = tr!("assist-holds", kind = described(&self.kind_at(index)?));
            vec![Entry { heading: word.text.into(), parameters: Vec::new(), meaning }]
        } else if let Some(function) = self.scopes.function(&self.code, index) {
            vec![self.own_entry(function)]
        } else {
            self.signatures_at(index).into_iter().map(|signature| self.entry(signature)).collect()
        };
        let sections: Vec<String> =
            entries.iter().map(|entry| format!("```rhai\n{}\n```\n\n{}", entry.heading, entry.meaning)).collect();
        (!sections.is_empty()).then(|| (word.bytes(), sections.join("\n\n")))
    }
}

/// "a `Square`", or "an array, in which each item is a number".
fn described(kind: &Likely) -> String {
    match kind {
        Likely::Word(words) => {
            let quoted: Vec<String> = words.iter().map(|word| format!("`\"{word}\"`")).collect();
            tr!("assist-one-of", words = quoted.join(", "))
        }
        Likely::ArrayOf(item) => tr!("assist-array-of", kind = described(item)),
        Likely::Plain(kind) => kind.described().to_string(),
    }
}
