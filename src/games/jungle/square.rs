//! The board's geometry and terrain.

use std::str::FromStr;

use super::Side;
use crate::games::grid::{self, Offset};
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

    pub const fn offset(self) -> Offset {
        match self {
            Self::Up => (0, 1),
            Self::Right => (1, 0),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
        }
    }
}

pub type Square = grid::Square<7, 9>;

impl Square {
    pub const fn next(self, direction: Direction) -> Option<Self> {
        self.shifted(direction.offset())
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.next(direction))
    }

    /// The squares from here to the edge, without this one.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        self.line(direction.offset())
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
        let rank = if matches!(side, Side::White) { 0 } else { Self::GRID.ranks - 1 };
        Self::at(3, rank)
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

impl FromStr for Square {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text.trim().as_bytes()).ok_or_else(|| invalid!("jungle-bad-square", text = shortened(text)))
    }
}
