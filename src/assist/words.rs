//! Which texts make sense at a place: the animals after `piece.animal ==`, the sides in `is_den_of(`.

use super::Assistant;
use super::kinds::Likely;

impl Assistant<'_> {
    /// For a value that starts with this token. Empty where nothing is known.
    pub(super) fn fitting_words(&self, index: usize) -> Vec<&'static str> {
        let (code, before) = (&self.code, index.wrapping_sub(1));
        let words_of = |last: usize| match self.kind_at(last) {
            Some(Likely::Word(words)) => words,
            _ => Vec::new(),
        };
        let bracket = if matches!(code.text(before), "(" | "[" | "{") { Some(before) } else { code.opener(index) };
        let is_in_outcome = self.scopes.function_around(index).is_some_and(|it| code.text(it.name) == "outcome");
        match (code.text(before), bracket) {
            ("==" | "!=" | "=", _) => words_of(before.wrapping_sub(1)),
            ("{" | "," | "|" | "}", Some(brace)) if self.opens_a_switch(brace) => words_of(brace - 1),
            ("[" | ",", Some(bracket)) if code.before(bracket) == "in" => words_of(bracket.wrapping_sub(2)),
            ("(" | "[" | ",", Some(bracket)) => self.argument_words(before, code.text(bracket)),
            ("return" | "{" | "}" | ";", _) if is_in_outcome => {
                self.facts.outcomes.iter().map(|it| it.name()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn opens_a_switch(&self, brace: usize) -> bool {
        let earlier = (0..brace).rev().map(|index| self.code.text(index));
        self.code.text(brace) == "{"
            && earlier.take_while(|text| !["{", "}", ";"].contains(text)).any(|text| text == "switch")
    }

    /// For the argument after this token, in a call or an index.
    fn argument_words(&self, before: usize, bracket: &str) -> Vec<&'static str> {
        let Some((bracket, place)) = self.argument_after(before, bracket) else { return Vec::new() };
        let callee = bracket - 1;
        if let Some(function) = self.scopes.function(&self.code, callee) {
            return match function.parameters.get(place).and_then(|name| self.kind_at(*name)) {
                Some(Likely::Word(words)) => words,
                _ => Vec::new(),
            };
        }
        let signatures = match self.code.text(bracket) {
            "[" => self.members_of(self.kind_at(callee).as_ref()).filter(|member| member.is_index()).collect(),
            _ => self.signatures_at(callee),
        };
        let mut fitting = signatures.into_iter().map(|signature| self.vocabulary.parameter_words(signature, place));
        fitting.find(|words| !words.is_empty()).unwrap_or_default()
    }
}
