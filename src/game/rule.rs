//! Rule ids, and how the reference explains itself with them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::text::Invalid;

/// One rule, as its index in its game's list of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Rule(u8);

impl Rule {
    /// The one that takes the blame when nothing points at another.
    pub const FIRST: Self = Self(0);
    /// As many as a [`RuleSet`] holds.
    pub const MOST: usize = u32::BITS as usize;

    pub const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn named(ids: &[&str], id: &str) -> Result<Self, Invalid> {
        ids.iter()
            .position(|known| known.to_lowercase() == id.to_lowercase())
            .map(Self::at)
            .ok_or_else(|| Invalid::unknown("word-rule", id, ids))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Declares a constant for each rule, and `IDS`, their ids in order.
macro_rules! rule_ids {
    ($($name:ident = $id:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }
        $(pub const $name: $crate::game::Rule = $crate::game::Rule::at(Index::$name as usize);)*
        pub const IDS: &[&str] = &[$($id),*];
    };
}
pub(crate) use rule_ids;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct RuleSet(u32);

impl RuleSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    /// Every rule of a game that has these ids.
    pub fn of(ids: &[&str]) -> Self {
        (0..ids.len()).map(Rule::at).collect()
    }

    /// The rules that are more particular than this one.
    pub fn after(rule: Rule) -> Self {
        Self(u32::MAX << rule.0 << 1)
    }

    pub fn contains(self, rule: Rule) -> bool {
        self.0 >> rule.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> {
        (0..u32::BITS as u8)
            .map(Rule)
            .take_while(move |rule| self.0 >> rule.0 != 0)
            .filter(move |rule| self.contains(*rule))
    }

    /// The most general rule.
    pub fn first(self) -> Option<Rule> {
        (!self.is_empty()).then(|| Rule(self.0.trailing_zeros() as u8))
    }

    /// The most particular rule.
    pub fn last(self) -> Option<Rule> {
        self.0.checked_ilog2().map(|index| Rule(index as u8))
    }
}

impl From<Rule> for RuleSet {
    fn from(rule: Rule) -> Self {
        Self(1 << rule.0)
    }
}

impl From<&[Rule]> for RuleSet {
    fn from(rules: &[Rule]) -> Self {
        rules.iter().copied().collect()
    }
}

impl<T: Into<Self>> FromIterator<T> for RuleSet {
    fn from_iter<I: IntoIterator<Item = T>>(rules: I) -> Self {
        rules.into_iter().fold(Self::EMPTY, |all, more| all | more)
    }
}

impl<T: Into<Self>> Sub<T> for RuleSet {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> BitOr<T> for RuleSet {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for RuleSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The rules behind one of the reference's answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruling {
    /// The rules that a move breaks. Empty for a legal move, and for any other kind of answer.
    pub refused_by: RuleSet,
    /// The rules that the answer relies on.
    pub rests_on: RuleSet,
    /// Rules that make no difference here, but that a script may wrongly apply.
    pub near: RuleSet,
    subject: Option<Rule>,
}

impl Ruling {
    /// An answer that rests on `rule`.
    pub fn by(rule: Rule) -> Self {
        Self { rests_on: rule.into(), ..Self::default() }
    }

    /// An answer that rests on `rule`, in a case that also involves `others`.
    pub fn by_and_near(rule: Rule, others: RuleSet) -> Self {
        Self { near: others, ..Self::by(rule) }.about(rule)
    }

    /// Records that `rule` has a say, and whether it is satisfied.
    pub fn require(&mut self, rule: Rule, holds: bool) {
        self.rests_on = self.rests_on | rule;
        if !holds {
            self.refused_by = self.refused_by | rule;
        }
    }

    pub fn rest_on(&mut self, rule: Rule) {
        self.require(rule, true);
    }

    pub fn refuse(&mut self, rule: Rule) {
        self.require(rule, false);
    }

    pub fn pass_near(&mut self, rule: Rule) {
        self.near = self.near | rule;
    }

    /// Names the rule that this answer tests, where [`Self::rule`] would choose another.
    pub fn about(mut self, rule: Rule) -> Self {
        self.pass_near(rule);
        self.subject = Some(rule);
        self
    }

    /// The same refusal, where only some of the rules that refuse are in force.
    pub fn refused_only_by(self, refused_by: RuleSet) -> Self {
        let subject = self.subject.filter(|subject| !(self.refused_by - refused_by).contains(*subject));
        Self { refused_by, subject, ..self }
    }

    pub fn resting_on(self, rules: RuleSet) -> Self {
        Self { rests_on: self.rests_on | rules, ..self }
    }

    pub fn is_legal(self) -> bool {
        self.refused_by.is_empty()
    }

    /// The rules that the answer needs and that are not in `scope`.
    pub fn beyond(self, scope: RuleSet) -> RuleSet {
        (self.rests_on | self.rule()) - scope
    }

    /// Whether the answer would be the same without the rules that are not in `scope`.
    pub fn is_within(self, scope: RuleSet) -> bool {
        self.beyond(scope).is_empty()
    }

    pub fn involved(self) -> RuleSet {
        self.rests_on | self.near
    }

    /// The rule that this answer tests: the first that refuses, else the most particular.
    pub fn rule(self) -> Rule {
        self.subject.or(self.refused_by.first()).or(self.involved().last()).unwrap_or(Rule::FIRST)
    }
}
