//! A position as text, and which positions are valid.

use std::fmt;
use std::str::FromStr;

use super::{Castling, Kind, Piece, Position, Side, Square, Squares};
use crate::games::grid::{read_board, write_board};
use crate::text::{Invalid, invalid, shortened};

impl Position {
    pub fn validate(&self) -> Result<(), Invalid> {
        self.validate_board()?;
        match self.checkers(self.turn.other()).first() {
            Some(square) => Err(invalid!("chess-invalid-check", square = square)),
            None => Ok(()),
        }
    }

    /// All but that the side which has just moved is out of check.
    pub fn validate_board(&self) -> Result<(), Invalid> {
        let stray = self.of_kind(Kind::Pawn) & (Squares::rank(0) | Squares::rank(7));
        if Side::ALL.into_iter().any(|side| self.of(side, Kind::King).len() != 1) {
            Err(invalid!("chess-invalid-kings"))
        } else if let Some(square) = stray.first() {
            Err(invalid!("chess-invalid-pawn", square = square))
        } else if self.tidied() != *self {
            Err(invalid!("chess-invalid-rights"))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(Square::GRID, f, |cell| self.at(cell.into()).map(Piece::letter))?;
        let rights: String = Castling::all().filter(|each| self.has_right(*each)).map(Castling::letter).collect();
        let en_passant = self.en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, " {} {rights:-<1} {en_passant} {} {}", self.turn.letter(), self.clock, self.number)
    }
}

/// Keeps whatever a faulty script may have made, such as a right to castle with no rook.
impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let fields: Vec<&str> = text.split_whitespace().take(7).collect();
        let [board, turn, rights, en_passant, ref counters @ ..] = fields[..] else {
            return Err(invalid!("chess-bad-fields"));
        };
        let mut position = Self::empty(Side::from_letter(turn).ok_or_else(|| invalid!("chess-bad-fields"))?);
        read_board(Square::GRID, "chess", board, Piece::from_letter, |cell, piece| {
            position.set(cell.into(), Some(piece))
        })?;
        let corner = |letter| Some(Castling::all().find(|castling| castling.letter() == letter)?.rook_move().from);
        let corners: Option<Squares> = rights.chars().filter(|letter| *letter != '-').map(corner).collect();
        position.rights = corners.ok_or_else(|| invalid!("chess-bad-rights", text = shortened(rights)))?;
        position.en_passant = (en_passant != "-").then(|| en_passant.parse()).transpose()?;
        let counter = |text: &str| text.parse().map_err(|_| invalid!("chess-bad-counter", text = shortened(text)));
        (position.clock, position.number) = match *counters {
            [] => (0, 1),
            [clock] => (counter(clock)?, 1),
            [clock, number] => (counter(clock)?, counter(number)?),
            _ => return Err(invalid!("chess-bad-fields")),
        };
        Ok(position)
    }
}
