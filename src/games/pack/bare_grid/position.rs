//! Pieces, positions and moves on a board of any size, and their notation.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::games::grid::{Cell, Grid, Side, read_board, write_board};
use crate::text::{Invalid, invalid, shortened};

pub const MOST_COUNTERS: usize = 6;

/// A square of whichever board.
pub type Square = Cell;

/// A kind of piece, by its small letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind(u8);

impl Kind {
    pub fn from_letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_lowercase() as u8))
    }

    pub fn letter(self) -> char {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Some(Self { side, kind: Kind::from_letter(letter)? })
    }

    pub fn letter(self) -> char {
        self.side.cased(self.kind.letter())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Step { from: Square, to: Square, promotion: Option<Kind> },
    Place(Kind, Square),
    Pass,
}

impl Move {
    pub fn origin(self) -> Option<Square> {
        if let Self::Step { from, .. } = self { Some(from) } else { None }
    }

    pub fn target(self) -> Option<Square> {
        match self {
            Self::Step { to, .. } | Self::Place(_, to) => Some(to),
            Self::Pass => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub grid: Grid,
    /// Each square's letter, or 0. It has room for the largest board, so a script copies it in one go.
    letters: [[u8; Grid::LARGEST.ranks as usize]; Grid::LARGEST.files as usize],
    pub turn: Side,
    pub counters: ArrayVec<i64, MOST_COUNTERS>,
}

impl Position {
    /// `None` also for a square that this board does not have.
    pub fn at(&self, square: Square) -> Option<Piece> {
        Piece::from_letter(self.letters[square.file as usize][square.rank as usize].into())
    }

    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        if self.grid.cell(square.file, square.rank).is_some() {
            self.letters[square.file as usize][square.rank as usize] = piece.map_or(0, |piece| piece.letter() as u8);
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.grid.cells().filter_map(|square| Some((square, self.at(square)?)))
    }

    pub fn count(&self, is_counted: impl Fn(Piece) -> bool) -> usize {
        self.pieces().filter(|(_, piece)| is_counted(*piece)).count()
    }

    pub fn emptied(&self) -> Self {
        Self { letters: Default::default(), ..self.clone() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(self.grid, f, |square| self.at(square).map(Piece::letter))?;
        write!(f, " {}", self.turn.letter())?;
        self.counters.iter().try_for_each(|counter| write!(f, " {counter}"))
    }
}

/// The text gives the size of the board.
impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let fields = crate::text::fields(text, &['/']);
        let [board, turn, numbers @ ..] = &fields[..] else { return Err(invalid!("grid-bad-fields")) };
        let turn = Side::from_letter(turn).ok_or_else(|| invalid!("grid-bad-fields"))?;
        let mut position = Self { grid: size_of(board)?, letters: Default::default(), turn, counters: ArrayVec::new() };
        for number in numbers {
            let number = number.parse().map_err(|_| invalid!("grid-bad-counter", text = shortened(number)))?;
            position.counters.try_push(number).map_err(|_| invalid!("grid-bad-fields"))?;
        }
        read_board(position.grid, "grid", board, Piece::from_letter, |square, piece| {
            position.set(square, Some(piece))
        })?;
        Ok(position)
    }
}

/// As wide as its top rank.
fn size_of(board: &str) -> Result<Grid, Invalid> {
    let top = board.split('/').next().unwrap_or_default();
    let mut files = top.chars().filter(|letter| !letter.is_ascii_digit()).count();
    for run in top.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()) {
        files = files.saturating_add(run.parse().unwrap_or(usize::MAX));
    }
    let (ranks, most) = (board.split('/').count(), Grid::LARGEST.files as usize);
    if !(1..=most).contains(&files) || ranks > most {
        return Err(invalid!("grid-bad-size", limit = most));
    }
    Ok(Grid { files: files as i8, ranks: ranks as i8 })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step { from, to, promotion: None } => write!(f, "{from}{to}"),
            Self::Step { from, to, promotion: Some(kind) } => write!(f, "{from}{to}{}", kind.letter()),
            Self::Place(kind, to) => write!(f, "{}@{to}", kind.letter()),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        read_move(text.trim().as_bytes()).ok_or_else(|| invalid!("grid-bad-move", text = shortened(text)))
    }
}

fn read_move(text: &[u8]) -> Option<Move> {
    if text.eq_ignore_ascii_case(b"pass") {
        return Some(Move::Pass);
    }
    if let [letter, b'@', square @ ..] = text {
        return Some(Move::Place(Kind::from_letter((*letter).into())?, Grid::LARGEST.cell_named(square)?));
    }
    let (from, rest) = first_square(text)?;
    match first_square(rest)? {
        (to, []) => Some(Move::Step { from, to, promotion: None }),
        (to, [letter]) => Some(Move::Step { from, to, promotion: Some(Kind::from_letter((*letter).into())?) }),
        _ => None,
    }
}

/// The square that some text starts with, and the rest.
fn first_square(text: &[u8]) -> Option<(Square, &[u8])> {
    let digits = text.iter().skip(1).take_while(|byte| byte.is_ascii_digit()).count();
    let (name, rest) = text.split_at_checked(1 + digits)?;
    Some((Grid::LARGEST.cell_named(name)?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_round_trips_on_the_widest_board_and_the_smallest() {
        for text in ["12/p10P/1q10/3p7Q/12/12/12/12/12/12/12/P11 b -3 40", "x w"] {
            assert_eq!(text.parse::<Position>().unwrap().to_string(), text);
        }
        for text in ["a2a3", "l10l12q", "a1a10", "p@d11", "pass"] {
            assert_eq!(text.to_uppercase().parse::<Move>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn what_is_no_board_or_no_move_is_refused() {
        for text in ["", "13 w", "3/4 w", "0 w", "3", "3 x", "3 w one", "ç2 w", "99999999999999999999 w", "/ w"] {
            assert!(text.parse::<Position>().is_err(), "{text}");
        }
        for text in ["", "a2", "a0a1", "a1a13", "m1a1", "@a1", "a1a2qq", "a1a2é"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
