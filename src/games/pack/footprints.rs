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
    pub fn of(answers: &[Forcings]) -> Self {
        let footprints = Self { sizes: sizes(answers), overshadowed: RuleSet::EMPTY };
        let tested = answers.iter().filter_map(|forcings| footprints.narrowest(*forcings)).collect();
        footprints.testing(answers, tested)
    }

    /// For when only these `answers` are given a subject, and only these rules are ever `tested` by them.
    pub fn testing(self, answers: &[Forcings], tested: RuleSet) -> Self {
        Self { overshadowed: answers.iter().map(|forcings| forcings.rules()).collect::<RuleSet>() - tested, ..self }
    }

    pub fn size(&self, forcing: Forcing) -> u32 {
        self.sizes[forcing.index()]
    }

    pub fn size_of(&self, rule: Rule) -> u32 {
        [false, true].map(|value| self.sizes[Forcing::new(rule, value).index()]).iter().sum()
    }

    pub fn narrowest(&self, forcings: Forcings) -> Option<Rule> {
        forcings.iter().min_by_key(|forcing| self.sizes[forcing.index()]).map(Forcing::rule)
    }

    /// An overshadowed rule whose turn it is to be tested, by a `salt` that differs between positions.
    pub fn waiting(&self, forcings: Forcings, salt: usize) -> Option<Rule> {
        let waiting = forcings.rules() & self.overshadowed;
        waiting.iter().nth(salt % (waiting.len() as usize + 1))
    }

    /// The rule that an answer tests.
    pub fn subject(&self, forcings: Forcings, salt: usize) -> Option<Rule> {
        self.waiting(forcings, salt).or_else(|| self.narrowest(forcings))
    }
}
