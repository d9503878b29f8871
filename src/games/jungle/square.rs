//! The board's geometry and terrain.

use std::fmt;
use std::str::FromStr;

use super::Side;
use crate::text::{Invalid, invalid, shortened};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::Right => (1, 0),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
        }
    }
}

/// Numbered file by file, so that squares sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub const FILES: i8 = 7;
    pub const RANKS: i8 = 9;
    pub const COUNT: usize = 63;

    /// Both count from 0.
    pub const fn new(file: i8, rank: i8) -> Option<Self> {
        let is_on_board = 0 <= file && file < Self::FILES && 0 <= rank && rank < Self::RANKS;
        if is_on_board { Some(Self((file * Self::RANKS + rank) as u8)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The squares whose bits are set, by index.
    pub fn among(mut bits: u64) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let square = (bits != 0).then(|| Self(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            square
        })
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> i8 {
        self.0 as i8 / Self::RANKS
    }

    pub const fn rank(self) -> i8 {
        self.0 as i8 % Self::RANKS
    }

    pub const fn shifted(self, (files, ranks): (i8, i8)) -> Option<Self> {
        Self::new(self.file() + files, self.rank() + ranks)
    }

    pub const fn next(self, direction: Direction) -> Option<Self> {
        self.shifted(direction.offset())
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.next(direction))
    }

    /// The squares from here to the edge, without this one.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.next(direction), move |square| square.next(direction))
    }

    pub fn offset_to(self, other: Self) -> (i8, i8) {
        (other.file() - self.file(), other.rank() - self.rank())
    }

    /// `None` unless both are on one rank or file.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let (files, ranks) = self.offset_to(other);
        Direction::ALL.into_iter().find(|direction| direction.offset() == (files.signum(), ranks.signum()))
    }

    pub fn distance(self, other: Self) -> i8 {
        let (files, ranks) = self.offset_to(other);
        files.abs() + ranks.abs()
    }

    /// The first land beyond the lake that lies this way, if one does.
    pub fn across_lake(self, direction: Direction) -> Option<Self> {
        let is_on_shore = !self.is_water() && self.next(direction)?.is_water();
        is_on_shore.then(|| self.ray(direction).find(|square| !square.is_water()))?
    }

    pub const fn is_water(self) -> bool {
        matches!(self.file(), 1 | 2 | 4 | 5) && matches!(self.rank(), 3..=5)
    }

    pub const fn den(side: Side) -> Self {
        let rank = if matches!(side, Side::White) { 0 } else { Self::RANKS - 1 };
        Self((3 * Self::RANKS + rank) as u8)
    }

    pub fn den_owner(self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self == Self::den(*side))
    }

    pub fn trap_owner(self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.distance(Self::den(*side)) == 1)
    }

    pub fn is_plain(self) -> bool {
        !self.is_water() && self.den_owner().is_none() && self.trap_owner().is_none()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", (b'a' + self.file() as u8) as char, self.rank() + 1)
    }
}

impl FromStr for Square {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let square = match *text.trim().as_bytes() {
            [file @ (b'a'..=b'g' | b'A'..=b'G'), rank @ b'1'..=b'9'] => {
                Self::new((file.to_ascii_lowercase() - b'a') as i8, (rank - b'1') as i8)
            }
            _ => None,
        };
        square.ok_or_else(|| invalid!("jungle-bad-square", text = shortened(text)))
    }
}
