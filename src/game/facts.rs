//! What a game says of itself before any position is looked at.

use super::{Demand, Exercise, House, HouseRule, Opening, Outcome, Rule, RuleSet, Wording};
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
    /// `None` for a built-in game.
    pub pack: Option<&'static PackFacts>,
}

#[derive(Debug)]
pub struct PackFacts {
    /// Of the game that it is a variant of, or of the bare grid.
    pub base: Facts,
    pub wording: Wording,
}

impl Facts {
    /// What the keys start with for the words that a pack takes from its base, such as those of the API.
    pub fn stem(self) -> &'static str {
        self.pack.map_or(self.name, |pack| pack.base.name)
    }

    /// The name in the user's language.
    pub fn title(self) -> String {
        self.pack.map_or_else(|| tr!(format!("{}-title", self.name)), |pack| pack.wording.title.current().into())
    }

    /// One line for the menu.
    pub fn about(self) -> String {
        match self.pack {
            Some(pack) if pack.base.rules.is_empty() => tr!("pack-about-grid"),
            Some(pack) => tr!("pack-about-variant", base = pack.base.title()),
            None => tr!(format!("{}-about", self.name)),
        }
    }

    /// What to call the rules that are in force when no script is.
    pub fn reference_title(self) -> String {
        if self.pack.is_some() { tr!("play-pack-reference") } else { tr!("play-built-in") }
    }

    /// A house rule's name in the user's language.
    pub fn house_rule_title(self, rule: &HouseRule) -> String {
        if self.pack.is_some() { rule.name.into() } else { tr!(format!("{}-house-{}", self.name, rule.name)) }
    }

    pub fn house_value_title(self, value: &str) -> String {
        if self.pack.is_some() { value.into() } else { tr!(format!("house-value-{value}")) }
    }

    /// The rules that a pack lists, and its reference marks.
    pub fn marked_rules(self) -> RuleSet {
        self.listed_rules(|demand| matches!(demand, Demand::Marked))
    }

    /// The rules that are each judged apart, and not on the game's answers.
    pub fn tasks(self) -> RuleSet {
        self.listed_rules(|demand| !matches!(demand, Demand::Marked))
    }

    fn listed_rules(self, is_wanted: fn(&Demand) -> bool) -> RuleSet {
        let listed = self.pack.iter().flat_map(|pack| &pack.wording.rules);
        listed.filter(|words| is_wanted(&words.demand)).map(|words| words.rule).collect()
    }

    pub fn has_exercises(self) -> bool {
        self.tasks().iter().any(|rule| self.exercise(rule).is_some())
    }

    pub fn exercise(self, rule: Rule) -> Option<&'static Exercise> {
        if let Demand::Function(exercise) = &self.pack?.wording.of(rule)?.demand { Some(exercise) } else { None }
    }

    pub fn id(self, rule: Rule) -> &'static str {
        self.rules[rule.index()]
    }

    pub fn all_rules(self) -> RuleSet {
        RuleSet::of(self.rules)
    }

    /// A rule's name in the user's language, short enough for a checklist.
    pub fn rule_title(self, rule: Rule) -> String {
        let Some(pack) = self.pack else { return tr!(format!("{}-title-{}", self.name, self.id(rule))) };
        match pack.wording.of(rule) {
            Some(words) => words.title.as_ref().map_or(self.id(rule), |title| title.current()).into(),
            None => pack.base.rule_title(rule),
        }
    }

    /// A rule in words, as the house rules leave it.
    pub fn rule_text(self, rule: Rule, house: &House) -> String {
        if let Some(pack) = self.pack {
            return match pack.wording.of(rule) {
                Some(words) => words.text_under(house, self.house_rules),
                None => pack.base.rule_text(rule, &House::default()),
            };
        }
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
