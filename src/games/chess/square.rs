//! Squares, and sets of them.

use std::ops::{BitAnd, BitOr, Not, Sub};
use std::str::FromStr;

use crate::games::grid;
use crate::text::{Invalid, invalid, shortened};

pub type Square = grid::Square<8, 8>;

impl Square {
    /// In a king's steps.
    pub fn distance(self, other: Self) -> i8 {
        let (files, ranks) = self.offset_to(other);
        files.abs().max(ranks.abs())
    }

    pub fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }
}

impl FromStr for Square {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text.trim().as_bytes()).ok_or_else(|| invalid!("chess-bad-square", text = shortened(text)))
    }
}

/// A set of squares, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub const fn rank(rank: i8) -> Self {
        Self(0x0101_0101_0101_0101 << rank)
    }

    pub fn contains(self, square: Square) -> bool {
        self.meets(square)
    }

    pub fn meets(self, other: impl Into<Self>) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        Square::among(self.0)
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |all, square| all | square)
    }
}

impl<T: Into<Self>> BitAnd<T> for Squares {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> BitOr<T> for Squares {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Squares {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
