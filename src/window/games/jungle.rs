//! Jungle's input: carry a piece from one square to another.

use super::Playable;
use crate::games::jungle::{Jungle, Move, Position, Spot};

impl Playable for Jungle {
    fn can_pick(position: &Position, spot: Spot) -> bool {
        matches!(spot, Spot::Board(square) if position.at(square).is_some())
    }

    fn is_own(position: &Position, spot: Spot) -> bool {
        matches!(spot, Spot::Board(square) if position.at(square).is_some_and(|piece| piece.side == position.turn))
    }

    fn carry(_: &Position, from: Spot, to: Spot) -> Option<Move> {
        match (from, to) {
            (Spot::Board(from), Spot::Board(to)) => Some(Move { from, to }),
            _ => None,
        }
    }
}
