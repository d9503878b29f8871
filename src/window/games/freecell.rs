//! FreeCell's input: carry a card with all those on it.

use super::{Cue, Operations, Playable};
use crate::games::freecell::{Card, FreeCell, Kind, Move, Position, Spot};

fn lifted(position: &Position, spot: Spot) -> u8 {
    position.cards(spot.pile).len().saturating_sub(spot.depth).clamp(1, 52) as u8
}

impl Playable for FreeCell {
    const MARKS_LAST_MOVE: bool = false;
    const PAUSE: f32 = 0.0;
    const IS_AUTOPLAY_OPTIONAL: bool = true;
    const OPERATIONS: Option<Operations<Position, Move>> = Some(|position, action| {
        let cards = position.moving(action).unwrap_or_default();
        let pops = cards.iter().rev().map(|card| format!("state[\"{}\"].pop() → {card}", action.from.name()));
        pops.chain(cards.iter().map(|card| format!("state[\"{}\"].push({card})", action.to.name()))).collect()
    });

    fn is_own(position: &Position, spot: Spot) -> bool {
        lifted(position, spot) > 1
    }

    fn carry(position: &Position, from: Spot, to: Spot) -> Vec<Move> {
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

    fn cue(_: &Position, action: Move, _: &Position) -> Cue {
        if action.to.kind() == Kind::Foundation { Cue::Capture } else { Cue::Move }
    }

    /// Every card home, from where those that are wanted can be dealt out.
    fn cleared(_: &Position) -> Position {
        let mut position = Position::empty();
        Card::deck().zip(Kind::Foundation.piles().cycle()).for_each(|(card, pile)| position.put(pile, &[card]));
        position
    }

    /// Only the one card moves, from however deep.
    fn rearranged(position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let mut next = position.clone();
        let card = next.take(from.pile, |depth, _| depth == from.depth);
        next.put(to.pile, &card);
        Some(next)
    }
}
