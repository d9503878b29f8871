//! What a game says of itself before any position is looked at.

use super::{House, HouseRule, Opening, Outcome, Rule, RuleSet};
use crate::text::{Invalid, message, tr};

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// As people type it, and the start of the game's keys in the catalogue.
    pub name: &'static str,
    /// The rule ids, from the most general to the most particular. A [`Rule`] is an index here.
    pub rules: &'static [&'static str],
    pub house_rules: &'static [HouseRule],
    pub outcomes: &'static [Outcome],
    pub opening: Option<Opening>,
}

impl Facts {
    /// The name in the user's language.
    pub fn title(self) -> String {
        tr!(format!("{}-title", self.name))
    }

    pub fn id(self, rule: Rule) -> &'static str {
        self.rules[rule.index()]
    }

    pub fn all_rules(self) -> RuleSet {
        RuleSet::of(self.rules)
    }

    /// A rule's name in the user's language, short enough for a checklist.
    pub fn rule_title(self, rule: Rule) -> String {
        tr!(format!("{}-title-{}", self.name, self.id(rule)))
    }

    /// A rule in words, as the house rules leave it.
    pub fn rule_text(self, rule: Rule, house: &House) -> String {
        let values: Vec<_> = self.house_rules.iter().map(|rule| (rule.name, house.value(rule).into())).collect();
        message(&format!("{}-rule-{}", self.name, self.id(rule)), &values)
    }

    pub fn outcome_named(self, name: &str) -> Result<Outcome, Invalid> {
        let names: Vec<_> = self.outcomes.iter().map(|outcome| outcome.name()).collect();
        let known = self.outcomes.iter().find(|outcome| outcome.name().eq_ignore_ascii_case(name.trim()));
        known.copied().ok_or_else(|| Invalid::unknown("word-outcome", name, &names))
    }

    /// The number of the usual first position.
    pub fn first_opening(self) -> u32 {
        self.opening.map_or(0, |opening| opening.first)
    }
}
