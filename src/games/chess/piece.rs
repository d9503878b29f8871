//! Pieces and moves.

use std::fmt;
use std::str::FromStr;

use super::{Side, Square};
use crate::text::{Invalid, invalid, shortened, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    pub const NAMES: &[&str] = &["pawn", "knight", "bishop", "rook", "queen", "king"];
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// With its article, in the user's language: "the rook".
    pub fn noun(self) -> String {
        tr!(format!("chess-the-{}", self.name()))
    }

    pub fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// In pawns.
    pub fn worth(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }

    pub fn slides(self) -> bool {
        matches!(self, Self::Bishop | Self::Rook | Self::Queen)
    }

    pub fn of(self, side: Side) -> Piece {
        Piece { side, kind: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    pub fn from_letter(letter: char) -> Option<Self> {
        Some(Kind::from_letter(letter)?.of(if letter.is_ascii_uppercase() { Side::White } else { Side::Black }))
    }

    pub fn letter(self) -> char {
        self.side.cased(self.kind.letter())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.side.player().0, self.kind.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Kind>,
}

impl Move {
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    pub fn promoting(self, kind: Kind) -> Self {
        Self { promotion: Some(kind), ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |kind| write!(f, "{}", kind.letter().to_ascii_lowercase()))
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let read = |bytes: &[u8]| {
            let plain = Self::new(Square::from_name(bytes.get(..2)?)?, Square::from_name(bytes.get(2..4)?)?);
            match bytes[4..] {
                [] => Some(plain),
                [letter] => Kind::from_letter(letter.into()).map(|kind| plain.promoting(kind)),
                _ => None,
            }
        };
        read(text.trim().as_bytes()).ok_or_else(|| invalid!("chess-bad-move", text = shortened(text)))
    }
}

/// One of the four ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub side: Side,
    pub is_kingside: bool,
}

impl Castling {
    /// In the order of FEN.
    pub fn all() -> impl Iterator<Item = Self> {
        Side::ALL.into_iter().flat_map(Self::of)
    }

    pub fn of(side: Side) -> [Self; 2] {
        [true, false].map(|is_kingside| Self { side, is_kingside })
    }

    pub fn letter(self) -> char {
        self.side.cased(if self.is_kingside { 'K' } else { 'Q' })
    }

    fn step(self, from: i8, kingside: i8, queenside: i8) -> Move {
        let square = |file| Square::at(file, rank_of(self.side, 0));
        Move::new(square(from), square(if self.is_kingside { kingside } else { queenside }))
    }

    pub fn king_move(self) -> Move {
        self.step(4, 6, 2)
    }

    /// The rook ends on the square that the king crosses.
    pub fn rook_move(self) -> Move {
        self.step(if self.is_kingside { 7 } else { 0 }, 5, 3)
    }
}

/// The rank that is this far from a side's own edge. It also turns a rank into that distance.
pub fn rank_of(side: Side, distance: i8) -> i8 {
    if side == Side::White { distance } else { 7 - distance }
}

/// The change of rank in a pawn's step.
pub fn forward(side: Side) -> i8 {
    if side == Side::White { 1 } else { -1 }
}
