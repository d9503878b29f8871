//! What can be pointed at, and what dragging from one such place to another means.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot<Square, Piece> {
    Board(Square),
    /// Where a piece waits while it is off the board.
    Tray(Piece),
}

impl<Square: fmt::Display, Piece: fmt::Display> fmt::Display for Spot<Square, Piece> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Board(square) => square.fmt(f),
            Self::Tray(piece) => piece.fmt(f),
        }
    }
}

/// In play: the squares that a drag goes between. A tray has no part in it.
pub fn carried<Square, Piece>(from: Spot<Square, Piece>, to: Spot<Square, Piece>) -> Option<(Square, Square)> {
    match (from, to) {
        (Spot::Board(from), Spot::Board(to)) => Some((from, to)),
        _ => None,
    }
}

/// In a set-up: moves a piece between the board and the trays. `None` if there is no piece to move.
pub fn rearrange<Position: Clone, Square: Copy, Piece>(
    position: &Position,
    [from, to]: [Spot<Square, Piece>; 2],
    at: fn(&Position, Square) -> Option<Piece>,
    set: fn(&mut Position, Square, Option<Piece>),
) -> Option<Position> {
    let mut next = position.clone();
    let piece = match from {
        Spot::Tray(piece) => piece,
        Spot::Board(square) => {
            set(&mut next, square, None);
            at(position, square)?
        }
    };
    if let Spot::Board(square) = to {
        set(&mut next, square, Some(piece));
    }
    Some(next)
}
