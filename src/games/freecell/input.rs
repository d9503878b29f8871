//! FreeCell's input: carry a card with all those on it.

use super::{Card, FreeCell, Kind, Move, Position, Spot, solver};
use crate::board::{Cue, Manners, Playable};
use crate::game::bot::Advice;
use crate::game::{Player, Random, Survey};

fn lifted(position: &Position, spot: Spot) -> u8 {
    position.cards(spot.pile).len().saturating_sub(spot.depth).clamp(1, 52) as u8
}

impl Playable for FreeCell {
    fn manners(&self) -> Manners {
        Manners {
            marks_last_move: false,
            pause: 0.0,
            is_autoplay_optional: true,
            has_operations: true,
            ..Manners::USUAL
        }
    }

    fn advise(&self, position: &Position, _: &Survey<Self>, _: &mut Random) -> Advice<Self> {
        solver::search(self, position)
    }

    fn appeal(&self, position: &Position, _: Player) -> i32 {
        -(solver::disorder(position) as i32)
    }

    fn operations(&self, position: &Position, action: Move) -> Vec<String> {
        let cards = position.moving(action).unwrap_or_default();
        let pops = cards.iter().rev().map(|card| format!("state[\"{}\"].pop() → {card}", action.from.name()));
        pops.chain(cards.iter().map(|card| format!("state[\"{}\"].push({card})", action.to.name()))).collect()
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        lifted(position, spot) > 1
    }

    fn carry(&self, position: &Position, from: Spot, to: Spot) -> Vec<Move> {
        let exact = Move { from: from.pile, to: to.pile, count: lifted(position, from) };
        let homes = Kind::Foundation.piles().filter(|home| *home != from.pile).map(|to| Move { to, ..exact });
        match to.pile.kind() {
            _ if from == to => homes.collect(),
            Kind::Foundation => [exact].into_iter().chain(homes).collect(),
            // Picking only the top card may stand for the run that fits.
            Kind::Column if exact.count == 1 => (1..=Card::KING).map(|count| Move { count, ..exact }).collect(),
            _ => vec![exact],
        }
    }

    fn automatic(&self, position: &Position, _: &[Move]) -> Option<(Move, Option<String>)> {
        self.safe_move_home(position).map(|action| (action, None))
    }

    fn cue(&self, _: &Position, action: Move, _: &Position) -> Cue {
        if action.to.kind() == Kind::Foundation { Cue::Capture } else { Cue::Move }
    }

    /// Every card home, from where those that are wanted can be dealt out.
    fn cleared(&self, _: &Position) -> Position {
        let mut position = Position::empty();
        for (card, pile) in Card::deck().zip(Kind::Foundation.piles().cycle()) {
            position.put(pile, &[card]);
        }
        position
    }

    /// Only the one card moves, from however deep.
    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let mut next = position.clone();
        let card = next.take(from.pile, |depth, _| depth == from.depth);
        next.put(to.pile, &card);
        Some(next)
    }
}
