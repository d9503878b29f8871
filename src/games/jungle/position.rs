//! Pieces, positions and moves, and their notation.

use std::fmt;
use std::str::FromStr;

use super::{Side, Square};
use crate::games::grid::{read_board, write_board};
use crate::text::{Invalid, invalid, shortened, tr};

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    Rat,
    Cat,
    Dog,
    Wolf,
    Panther,
    Tiger,
    Lion,
    Elephant,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Rat, Self::Cat, Self::Dog, Self::Wolf, Self::Panther, Self::Tiger, Self::Lion, Self::Elephant];
    pub const NAMES: &[&str] = &["rat", "cat", "dog", "wolf", "panther", "tiger", "lion", "elephant"];

    pub fn strength(self) -> u8 {
        self as u8 + 1
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// With its article, in the user's language: "the lion".
    pub fn noun(self) -> String {
        tr!(format!("jungle-the-{}", self.name()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub animal: Animal,
}

impl Piece {
    pub fn all() -> impl Iterator<Item = Self> {
        Side::ALL.into_iter().flat_map(|side| Animal::ALL.map(|animal| Self { side, animal }))
    }

    pub fn letter(self) -> char {
        self.side.cased(self.animal.name().as_bytes()[0] as char)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.side.player().0, self.animal.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let squares = text.trim().split_at_checked(2).and_then(|(from, to)| from.parse().ok().zip(to.parse().ok()));
        squares.map(|(from, to)| Self { from, to }).ok_or_else(|| invalid!("jungle-bad-move", text = shortened(text)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: [Option<Piece>; Square::COUNT],
    /// Each side's squares as bits, which saves scanning the board.
    occupied: [u64; 2],
    pub turn: Side,
}

impl Position {
    pub fn empty(turn: Side) -> Self {
        Self { board: [None; Square::COUNT], occupied: [0; 2], turn }
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let bit = 1 << square.index();
        self.occupied = [self.occupied[0] & !bit, self.occupied[1] & !bit];
        if let Some(piece) = piece {
            self.occupied[piece.side as usize] |= bit;
        }
        self.board[square.index()] = piece;
    }

    pub fn squares_of(&self, side: Side) -> impl Iterator<Item = Square> + use<> {
        Square::among(self.occupied[side as usize])
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::among(self.occupied[0] | self.occupied[1]).filter_map(|square| Some((square, self.at(square)?)))
    }

    /// The side with a piece in its enemy's den.
    pub fn den_winner(&self) -> Option<Side> {
        let has_entered = |side: &Side| self.at(Square::den(side.other())).is_some_and(|piece| piece.side == *side);
        [self.turn.other(), self.turn].into_iter().find(has_entered)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        for (square, piece) in self.pieces() {
            let animal = || piece.animal.noun();
            if let Some((twin, _)) = self.pieces().find(|&(other, twin)| twin == piece && other > square) {
                return Err(invalid!("jungle-invalid-twins", animal = animal(), square = square, twin = twin));
            } else if square.is_water() && piece.animal != Animal::Rat {
                return Err(invalid!("jungle-invalid-water", animal = animal(), square = square));
            } else if square == Square::den(piece.side) {
                return Err(invalid!("jungle-invalid-own-den", animal = animal(), square = square));
            } else if square == Square::den(piece.side.other()) && piece.side == self.turn {
                return Err(invalid!("jungle-invalid-won", animal = animal(), square = square));
            }
        }
        match self.squares_of(self.turn.other()).next() {
            Some(_) => Ok(()),
            None => Err(invalid!("jungle-invalid-no-piece")),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(Square::GRID, f, |cell| self.at(cell.into()).map(Piece::letter))?;
        write!(f, " {}", self.turn.letter())
    }
}

impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (board, turn) = text.trim().rsplit_once(char::is_whitespace).unwrap_or((text, ""));
        let mut position = Self::empty(Side::from_letter(turn).ok_or_else(|| invalid!("jungle-bad-turn"))?);
        let piece_of = |letter| Piece::all().find(|piece| piece.letter() == letter);
        read_board(Square::GRID, "jungle", board, piece_of, |cell, piece| position.set(cell.into(), Some(piece)))?;
        Ok(position)
    }
}
