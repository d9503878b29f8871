//! Ludo's input: click the dice, then a piece.

use super::{Colour, Dice, Ludo, Move, Place, Position, Spot, Square, strategy};
use crate::board::{Cue, Manners, Playable};
use crate::game::bot::{self, Advice};
use crate::game::{Player, Random, Survey};
use crate::text::tr;

impl Playable for Ludo {
    fn manners(&self) -> Manners {
        Manners { pause: 0.6, ..Manners::USUAL }
    }

    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        bot::best(survey, random, |next| strategy::appraise(next, position.turn))
    }

    fn rematch(&self, position: &Position) -> Option<u32> {
        Some(position.colours().count().clamp(2, 4) as u32)
    }

    fn appeal(&self, position: &Position, player: Player) -> i32 {
        let lead =
            |(colour, place): (Colour, Place)| strategy::worth(place) * if colour.player() == player { 1 } else { -1 };
        position.pieces().map(lead).sum()
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        spot.square().map_or(position.dice.is_none(), |square| {
            position.dice.is_some() && position.on(square).any(|colour| colour == position.turn)
        })
    }

    fn tap(&self, position: &Position, spot: Spot) -> Vec<Move> {
        match spot.square() {
            None if position.dice.is_some() => [Move::Pass].into_iter().chain(Dice::all().map(Move::Roll)).collect(),
            None => Dice::all().map(Move::Roll).collect(),
            Some(square) if square == Square::Yard(position.turn) => vec![Move::Enter, Move::Advance(Place::Yard)],
            Some(square) => {
                position.on(square).take(1).map(|_| Move::Advance(Place::of(position.turn, square))).collect()
            }
        }
    }

    fn automatic(&self, position: &Position, offered: &[Move]) -> Option<(Move, Option<String>)> {
        (offered == [Move::Pass])
            .then(|| (Move::Pass, Some(tr!("ludo-forced-pass", player = position.turn.player().title()))))
    }

    fn cue(&self, before: &Position, action: Move, after: &Position) -> Cue {
        let has_changed = |colour| colour != before.turn && before.places(colour) != after.places(colour);
        match action {
            Move::Roll(_) => Cue::Dice,
            _ if before.colours().any(has_changed) => Cue::Capture,
            _ => Cue::Move,
        }
    }

    fn listed(&self, index: usize, _: &Position, action: Move) -> String {
        let words = match action {
            Move::Roll(Dice(one, other)) => tr!("ludo-listed-roll", one = one, other = other),
            Move::Enter => tr!("ludo-listed-enter"),
            Move::Pass => tr!("ludo-listed-pass"),
            Move::Advance(Place::Yard) => tr!("ludo-listed-yard"),
            Move::Advance(place) => tr!("ludo-listed-advance", place = place),
        };
        format!("{:>3}. {words}", index + 1)
    }

    fn cleared(&self, position: &Position) -> Position {
        Position::start(&position.colours().collect::<Vec<_>>())
    }

    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let (from, to, mut next) = (from.square()?, to.square()?, *position);
        let colour = position.on(from).last()?;
        next.shift(
            colour,
            Place::of(colour, from),
            if matches!(to, Square::Yard(_)) { Place::Yard } else { Place::of(colour, to) },
        );
        next.has_entered &= next.places(next.turn).contains(&Place::START);
        Some(next)
    }

    /// A die counts up. Past six, the first one goes back to awaiting the roll.
    fn adjusted(&self, position: &Position, spot: Spot) -> Option<Position> {
        let mut next = *position;
        next.dice = match (spot, position.dice) {
            (Spot::Die(_), None) => Some(Dice(1, 1)),
            (Spot::Die(0), Some(Dice(one, other))) => (one < 6).then_some(Dice(one + 1, other)),
            (Spot::Die(_), Some(Dice(one, other))) => Some(Dice(one, other % 6 + 1)),
            _ => return None,
        };
        Some(next)
    }

    /// A player with a piece on the start comes twice: free, and then having just entered.
    fn handed_on(&self, position: &Position) -> Position {
        let mut next = *position;
        next.has_entered = !position.has_entered && position.places(position.turn).contains(&Place::START);
        next.turn = if next.has_entered { position.turn } else { position.next_player() };
        next
    }
}
