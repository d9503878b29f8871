//! A reference's `rule(id, condition)`, made to return one value whatever its condition is.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::{Rule, RuleSet};

/// A rule, and the value that its marks return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Forcing(u8);

impl Forcing {
    pub const COUNT: usize = 2 * Rule::MOST;

    pub fn new(rule: Rule, value: bool) -> Self {
        Self(2 * rule.index() as u8 + u8::from(value))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn rule(self) -> Rule {
        Rule::at(self.index() / 2)
    }

    pub fn value(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Forcings(u64);

impl Forcings {
    pub const NONE: Self = Self(0);

    pub fn contains(self, forcing: Forcing) -> bool {
        self.0 >> forcing.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Forcing> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| Forcing(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            first
        })
    }

    pub fn rules(self) -> RuleSet {
        self.iter().map(Forcing::rule).collect()
    }

    pub fn those(self, is_wanted: impl Fn(Forcing) -> bool) -> Self {
        self.iter().filter(|forcing| is_wanted(*forcing)).collect()
    }
}

impl From<Forcing> for Forcings {
    fn from(forcing: Forcing) -> Self {
        Self(1 << forcing.index())
    }
}

impl<T: Into<Self>> FromIterator<T> for Forcings {
    fn from_iter<I: IntoIterator<Item = T>>(forcings: I) -> Self {
        forcings.into_iter().fold(Self::NONE, |all, more| all | more)
    }
}

impl<T: Into<Self>> BitOr<T> for Forcings {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Forcings {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Forcings {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
