//! Jungle's input: carry a piece from one square to another.

use super::{Cue, Playable};
use crate::games::jungle::{Jungle, Move, Position, Spot};

impl Playable for Jungle {
    const CAN_FLIP: bool = true;

    fn is_own(position: &Position, spot: Spot) -> bool {
        matches!(spot, Spot::Board(square) if position.at(square).is_some_and(|piece| piece.side == position.turn))
    }

    fn carry(_: &Position, from: Spot, to: Spot) -> Vec<Move> {
        match (from, to) {
            (Spot::Board(from), Spot::Board(to)) => vec![Move { from, to }],
            _ => Vec::new(),
        }
    }

    fn cue(before: &Position, action: Move, _: &Position) -> Cue {
        if before.at(action.to).is_some() { Cue::Capture } else { Cue::Move }
    }

    fn cleared(position: &Position) -> Position {
        Position::empty(position.turn)
    }

    fn rearranged(position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let mut next = position.clone();
        let piece = match from {
            Spot::Tray(piece) => piece,
            Spot::Board(square) => {
                next.set(square, None);
                position.at(square)?
            }
        };
        if let Spot::Board(square) = to {
            next.set(square, Some(piece));
        }
        Some(next)
    }

    fn handed_on(position: &Position) -> Position {
        let mut next = position.clone();
        next.turn = position.turn.other();
        next
    }
}
