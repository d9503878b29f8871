//! The stack exercise's input: a button for each operation.

use super::{Cue, Playable};
use crate::game::Game;
use crate::games::stack::{Operation, Position, Spot, Stack};

impl Playable for Stack {
    const PAUSE: f32 = 0.1;
    const IS_GAME: bool = false;

    fn is_own(_: &Position, _: Spot) -> bool {
        true
    }

    fn tap(position: &Position, spot: Spot) -> Vec<Operation> {
        let operations = Self.legal_moves(position).into_iter().chain(Operation::PLAIN).chain([Operation::Push(0)]);
        operations.filter(|operation| spot == Spot::Button(operation.function())).take(1).collect()
    }

    /// The card game plays on for as long as the script keeps the cards right.
    fn automatic(&self, position: &Position, _: &[Operation]) -> Option<(Operation, Option<String>)> {
        let action = position.next_cards()?;
        if position.shown() == position.expected() { Some((Operation::Cards(action), None)) } else { None }
    }

    fn cue(_: &Position, _: Operation, _: &Position) -> Cue {
        Cue::Move
    }

    fn cleared(_: &Position) -> Position {
        Position::default()
    }

    fn rearranged(_: &Position, _: Spot, _: Spot) -> Option<Position> {
        None
    }
}
