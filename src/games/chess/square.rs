//! Squares, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};
use std::str::FromStr;

use crate::text::{Invalid, invalid, shortened};

/// So many files to the right, and ranks up.
pub type Offset = (i8, i8);

/// Numbered file by file, so that squares sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Both count from 0.
    pub const fn new(file: i8, rank: i8) -> Option<Self> {
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// For a file and a rank that are known to be on the board.
    pub const fn at(file: i8, rank: i8) -> Self {
        Self((file * 8 + rank) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub const fn file(self) -> i8 {
        self.0 as i8 >> 3
    }

    pub const fn rank(self) -> i8 {
        self.0 as i8 & 7
    }

    pub const fn shifted(self, (files, ranks): Offset) -> Option<Self> {
        Self::new(self.file() + files, self.rank() + ranks)
    }

    /// The squares met by repeating a step, up to the edge.
    pub fn line(self, step: Offset) -> impl Iterator<Item = Self> {
        std::iter::successors(self.shifted(step), move |square| square.shifted(step))
    }

    pub fn offset_to(self, other: Self) -> Offset {
        (other.file() - self.file(), other.rank() - self.rank())
    }

    /// In a king's steps.
    pub fn distance(self, other: Self) -> i8 {
        let (files, ranks) = self.offset_to(other);
        files.abs().max(ranks.abs())
    }

    pub fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }

    pub fn file_letter(self) -> char {
        (b'a' + self.file() as u8) as char
    }

    pub fn rank_digit(self) -> char {
        (b'1' + self.rank() as u8) as char
    }

    pub fn from_name(name: &[u8]) -> Option<Self> {
        match *name {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                Some(Self::at((file.to_ascii_lowercase() - b'a') as i8, (rank - b'1') as i8))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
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
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let square = self.first();
            self.0 &= self.0.wrapping_sub(1);
            square
        })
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
