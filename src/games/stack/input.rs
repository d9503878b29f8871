//! The stack exercise's input: a button for each operation.

use super::{Operation, Position, Spot, Stack};
use crate::board::{Manners, Playable};
use crate::game::Game;
use crate::game::bot::{Advice, Prospect};
use crate::game::{Random, Survey};

impl Playable for Stack {
    fn manners(&self) -> Manners {
        Manners { pause: 0.1, is_game: false, ..Manners::USUAL }
    }

    fn advise(&self, position: &Position, _: &Survey<Self>, _: &mut Random) -> Advice<Self> {
        Advice { moves: position.next_cards().map(Operation::Cards).into_iter().collect(), prospect: Prospect::Unknown }
    }

    fn is_own(&self, _: &Position, _: Spot) -> bool {
        true
    }

    fn tap(&self, position: &Position, spot: Spot) -> Vec<Operation> {
        let operations = self.legal_moves(position).into_iter().chain(Operation::PLAIN).chain([Operation::Push(0)]);
        operations.filter(|operation| spot == Spot::Button(operation.function())).take(1).collect()
    }

    /// The card game plays on for as long as the script keeps the cards right.
    fn automatic(&self, position: &Position, _: &[Operation]) -> Option<(Operation, Option<String>)> {
        let action = position.next_cards()?;
        if position.shown() == position.expected() { Some((Operation::Cards(action), None)) } else { None }
    }
}
