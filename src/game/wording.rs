//! The words of a game that come from its author's file, and not from the catalogue.

use super::{Exercise, House, HouseRule, Rule};
use crate::text::Translated;

#[derive(Debug)]
pub struct Wording {
    pub title: Translated,
    /// Of the rules that are new or reworded.
    pub rules: Vec<RuleWords>,
}

#[derive(Debug)]
pub struct RuleWords {
    pub rule: Rule,
    pub demand: Demand,
    pub title: Option<Translated>,
    pub text: Translated,
    /// Other texts, each for one value of a house rule. The first that fits is used.
    pub exceptions: Vec<(HouseRule, &'static str, Translated)>,
}

/// What a script must do to pass a rule.
#[derive(Debug)]
pub enum Demand {
    /// Give the game's answers, where the reference has marked the rule.
    Marked,
    Function(Exercise),
    /// Something that only its own task can judge, such as beating a bot.
    Other,
}

impl Wording {
    pub fn of(&self, rule: Rule) -> Option<&RuleWords> {
        self.rules.iter().find(|words| words.rule == rule)
    }
}

impl RuleWords {
    /// With each `{name}` of a house rule replaced by its value.
    pub fn text_under(&self, house: &House, house_rules: &[HouseRule]) -> String {
        let exception = self.exceptions.iter().find(|(rule, value, _)| house.value(rule) == *value);
        let mut text = exception.map_or(&self.text, |(.., text)| text).current().to_owned();
        for rule in house_rules {
            text = text.replace(&format!("{{{}}}", rule.name), house.value(rule));
        }
        text
    }
}
