//! The board as a graph of squares, and where each lies on the 15 x 15 grid.

use std::fmt;
use std::str::FromStr;

use crate::game::Player;
use crate::text::{Invalid, invalid, shortened};

/// In turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
    pub const NAMES: &[&str] = &["green", "red", "blue", "yellow"];
    /// Who plays when there are two, three or four.
    pub const LINE_UPS: [&[Self]; 3] = [&[Self::Green, Self::Blue], &[Self::Green, Self::Red, Self::Blue], &Self::ALL];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub const fn player(self) -> Player {
        Player(self.name())
    }

    pub fn initial(self) -> &'static str {
        &self.name()[..1]
    }

    /// The ring index of its start square.
    pub const fn start(self) -> u8 {
        13 * self as u8
    }

    /// Turns a point of green's quarter of the grid into the same point of this colour's.
    pub fn turned(self, point: (f32, f32)) -> (f32, f32) {
        (0..self as u8).fold(point, |(x, y), _| (14.0 - y, x))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Square {
    Yard(Colour),
    /// By ring index, from green's start.
    Ring(u8),
    /// From 1 to 5.
    Safe(Colour, u8),
    Final(Colour),
}

impl Square {
    pub const RING: u8 = 52;
    pub const SAFE: u8 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        let own = |colour| {
            (1..=Self::SAFE).map(move |step| Self::Safe(colour, step)).chain([Self::Final(colour), Self::Yard(colour)])
        };
        (0..Self::RING).map(Self::Ring).chain(Colour::ALL.into_iter().flat_map(own))
    }

    pub fn start(colour: Colour) -> Self {
        Self::Ring(colour.start())
    }

    pub fn entrance(colour: Colour) -> Self {
        Self::Ring((colour.start() + Self::RING - 2) % Self::RING)
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Yard(colour) => Some(Self::start(colour)),
            Self::Ring(index) => Some(Self::Ring((index + 1) % Self::RING)),
            Self::Safe(colour, Self::SAFE) => Some(Self::Final(colour)),
            Self::Safe(colour, step) => Some(Self::Safe(colour, step + 1)),
            Self::Final(_) => None,
        }
    }

    pub fn previous(self) -> Option<Self> {
        match self {
            Self::Yard(_) => None,
            Self::Ring(index) => Some(Self::Ring((index + Self::RING - 1) % Self::RING)),
            Self::Safe(colour, 1) => Some(Self::entrance(colour)),
            Self::Safe(colour, step) => Some(Self::Safe(colour, step - 1)),
            Self::Final(colour) => Some(Self::Safe(colour, Self::SAFE)),
        }
    }

    /// The safe square that branches off an entrance.
    pub fn branch(self) -> Option<Self> {
        self.colour().filter(|colour| self == Self::entrance(*colour)).map(|colour| Self::Safe(colour, 1))
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Yard(colour) | Self::Safe(colour, _) | Self::Final(colour) => Some(colour),
            Self::Ring(_) => {
                Colour::ALL.into_iter().find(|colour| self == Self::start(*colour) || self == Self::entrance(*colour))
            }
        }
    }

    /// Its column and row. A yard's is its middle.
    pub fn cell(self) -> (f32, f32) {
        match self {
            Self::Yard(colour) => colour.turned((2.5, 2.5)),
            Self::Safe(colour, step) => colour.turned((step.into(), 7.0)),
            Self::Final(colour) => colour.turned((6.0, 7.0)),
            Self::Ring(index) => Colour::ALL[usize::from(index / 13)].turned(match f32::from(index % 13) {
                step @ ..5.0 => (step + 1.0, 6.0),
                step @ ..11.0 => (6.0, 10.0 - step),
                step => (step - 4.0, 0.0),
            }),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Yard(colour) => write!(f, "{}-yard", colour.name()),
            Self::Ring(index) => write!(f, "ring-{index}"),
            Self::Safe(colour, step) => write!(f, "{}-safe-{step}", colour.name()),
            Self::Final(colour) => write!(f, "{}-final", colour.name()),
        }
    }
}

impl FromStr for Square {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::all()
            .find(|square| square.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| invalid!("ludo-bad-square", text = shortened(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_lie_where_the_rules_put_them() {
        let cells = |square: fn(Colour) -> Square| Colour::ALL.map(|colour| square(colour).cell());
        assert_eq!(cells(Square::start), [(1.0, 6.0), (8.0, 1.0), (13.0, 8.0), (6.0, 13.0)]);
        assert_eq!(cells(Square::entrance), [(0.0, 7.0), (7.0, 0.0), (14.0, 7.0), (7.0, 14.0)]);
        assert_eq!(cells(Square::Final), [(6.0, 7.0), (7.0, 6.0), (8.0, 7.0), (7.0, 8.0)]);
        for square in Square::all().filter(|square| !matches!(square, Square::Yard(_) | Square::Final(_))) {
            let next = square.next().unwrap();
            assert_eq!(next.previous(), Some(square));
            assert_eq!((next.cell().0 - square.cell().0).abs().max((next.cell().1 - square.cell().1).abs()), 1.0);
        }
    }
}
