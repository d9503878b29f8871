//! A position as text, and which positions are valid.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Castling, Kind, Piece, Position, Side, Square, Squares};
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

    fn read_board(&mut self, board: &str) -> Result<(), Invalid> {
        let count = board.split('/').count();
        if count != 8 {
            return Err(invalid!("chess-bad-ranks", count = count));
        }
        for (rank, row) in (0..8).rev().zip(board.split('/')) {
            let mut cells = Vec::new();
            for letter in row.chars().take(9) {
                match (Piece::from_letter(letter), letter.to_digit(10)) {
                    (Some(piece), _) => cells.push(Some(piece)),
                    (_, Some(gap @ 1..)) => cells.extend((0..gap).map(|_| None)),
                    _ => return Err(invalid!("chess-bad-letter", text = shortened(&letter.to_string()))),
                }
            }
            if cells.len() != 8 {
                return Err(invalid!("chess-bad-rank", rank = rank + 1, text = shortened(row)));
            }
            (0..).zip(cells).for_each(|(file, cell)| self.set(Square::at(file, rank), cell));
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..8).rev() {
            let cells: [Option<Piece>; 8] = std::array::from_fn(|file| self.at(Square::at(file as i8, rank)));
            for run in cells.chunk_by(|one, other| one.is_none() && other.is_none()) {
                f.write_char(run[0].map_or((b'0' + run.len() as u8) as char, Piece::letter))?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let rights: String = Castling::all().filter(|each| self.has_right(*each)).map(Castling::letter).collect();
        let en_passant = self.en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, "{} {rights:-<1} {en_passant} {} {}", self.turn.letter(), self.clock, self.number)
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
        position.read_board(board)?;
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
