//! How many answers each forcing changes. Of several rules that decide an answer, it tests the narrowest.

use crate::game::{Forcing, Forcings, Rule, RuleSet};

pub struct Footprints {
    sizes: [u32; Forcing::COUNT],
    /// The rules that are never the narrowest, and would have no case of their own.
    overshadowed: RuleSet,
}

pub fn sizes(answers: &[Forcings]) -> [u32; Forcing::COUNT] {
    let mut sizes = [0; Forcing::COUNT];
    for forcing in answers.iter().flat_map(|forcings| forcings.iter()) {
        sizes[forcing.index()] += 1;
    }
    sizes
}

impl Footprints {
    /// `tests` are those of the `answers` that will be given a [`Self::subject`].
    pub fn of(answers: &[Forcings], tests: &[Forcings]) -> Self {
        let mut footprints = Self { sizes: sizes(answers), overshadowed: RuleSet::EMPTY };
        let tested: RuleSet = tests.iter().filter_map(|forcings| footprints.narrowest(*forcings)).collect();
        footprints.overshadowed = tests.iter().map(|forcings| forcings.rules()).collect::<RuleSet>() - tested;
        footprints
    }

    pub fn size_of(&self, rule: Rule) -> u32 {
        [false, true].map(|value| self.sizes[Forcing::new(rule, value).index()]).iter().sum()
    }

    pub fn narrowest(&self, forcings: Forcings) -> Option<Rule> {
        forcings.iter().min_by_key(|forcing| self.sizes[forcing.index()]).map(Forcing::rule)
    }

    /// The rule that an answer tests. An overshadowed one gets its turn, by a `salt` that differs between positions.
    pub fn subject(&self, forcings: Forcings, salt: usize) -> Option<Rule> {
        let waiting = forcings.rules() & self.overshadowed;
        waiting.iter().nth(salt % (waiting.len() as usize + 1)).or_else(|| self.narrowest(forcings))
    }
}
