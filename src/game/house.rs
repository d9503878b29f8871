//! House rules: named choices that change the reference.

use std::collections::BTreeMap;

use crate::text::{Invalid, invalid, shortened};

#[derive(Clone, Copy, Debug)]
pub struct HouseRule {
    pub name: &'static str,
    /// The default comes first.
    pub values: &'static [&'static str],
}

/// The house rules that differ from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct House(BTreeMap<&'static str, &'static str>);

impl House {
    /// Reads `NAME=VALUE` settings. A later one replaces an earlier one.
    pub fn parse(known: &[HouseRule], settings: &[String]) -> Result<Self, Invalid> {
        let mut house = Self::default();
        for setting in settings {
            let lower = setting.to_lowercase();
            let (name, value) =
                lower.split_once('=').ok_or_else(|| invalid!("house-form", text = shortened(setting)))?;
            let (name, value) = (name.trim(), value.trim());
            let names: Vec<_> = known.iter().map(|rule| rule.name).collect();
            let rule = known
                .iter()
                .find(|rule| rule.name.to_lowercase() == name)
                .ok_or_else(|| Invalid::unknown("word-house-rule", name, &names))?;
            let value = rule
                .values
                .iter()
                .find(|known| known.to_lowercase() == value)
                .ok_or_else(|| Invalid::unknown("word-house-value", value, rule.values))?;
            house.set(rule, value);
        }
        Ok(house)
    }

    pub fn set(&mut self, rule: &HouseRule, value: &'static str) {
        if value == rule.values[0] {
            self.0.remove(rule.name);
        } else {
            self.0.insert(rule.name, value);
        }
    }

    pub fn with(&self, rule: &HouseRule, value: &'static str) -> Self {
        let mut house = self.clone();
        house.set(rule, value);
        house
    }

    pub fn value(&self, rule: &HouseRule) -> &'static str {
        self.0.get(rule.name).unwrap_or(&rule.values[0])
    }

    /// The `NAME=VALUE` settings that [`Self::parse`] reads back.
    pub fn settings(&self) -> Vec<String> {
        self.0.iter().map(|(name, value)| format!("{name}={value}")).collect()
    }
}
