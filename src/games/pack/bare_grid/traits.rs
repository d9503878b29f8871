//! What is worth asking about in a case of a grid game.

use super::shape::Shape;
use super::{BareGrid, Move};
use crate::game::Forcings;
use crate::games::pack::base::Traits;
use crate::games::pack::known::Known;

pub fn of(known: &Known<BareGrid>) -> Traits {
    let (position, mut traits) = (&known.position, Traits::default());
    let (side, outcome) = (position.turn, known.outcome.map(|outcome| outcome.name()));
    for (forcing, instead) in &known.outcomes {
        traits.vital(("outcome", forcing, side, outcome, instead.map(|it| it.name())));
    }
    if known.outcome.is_some() {
        let pieces = position.count(|piece| piece.side == side).min(3);
        traits.vital(("end", known.ending(), side, outcome, pieces));
        for (square, piece) in position.pieces() {
            traits.plain(("end", known.ending(), square, piece));
            for step in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let is_same = |times: &i8| {
                    let other = position.grid.shifted(square, (step.0 * times, step.1 * times));
                    other.and_then(|other| position.at(other)) == Some(piece)
                };
                traits.plain(("row", known.ending(), square, step, (1..5).take_while(is_same).count()));
            }
        }
        return traits;
    }
    traits.plain(("moves", side, known.moves.len().min(3), &position.counters));
    for (square, piece) in position.pieces() {
        traits.plain(("stands", square, piece, side));
        for step in [(0, 1), (0, -1), (1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (-1, 0)] {
            traits.plain((
                "beside",
                piece,
                side,
                step,
                position.grid.shifted(square, step).map(|next| position.at(next)),
            ));
        }
    }
    for (action, forcings) in &known.flips {
        note(&mut traits, known, *action, u8::from(known.offers(*action)), *forcings);
    }
    for (action, next) in &known.legal {
        note(&mut traits, known, *action, 2, known.results(*action).iter().map(|(forcing, _)| *forcing).collect());
        traits.plain(("legal", side, action));
        let Some(to) = action.target() else { continue };
        for square in position.grid.cells().filter(|square| next.at(*square) != position.at(*square)) {
            let (files, ranks) = to.offset_to(square);
            traits.plain(("changes", side, files, ranks));
            traits.plain(("changed", square, files.signum(), ranks.signum()));
        }
    }
    traits
}

/// Each rule is to be met by each side, in each direction and on each square. `question` tells the three apart:
/// is it refused, is it allowed, and where does it lead?
fn note(traits: &mut Traits, known: &Known<BareGrid>, action: Move, question: u8, forcings: Forcings) {
    let (side, shape) = (known.position.turn, Shape::of(&known.position, action));
    let offset = action.origin().zip(action.target()).map(|(from, to)| from.offset_to(to));
    for forcing in forcings.iter() {
        traits.vital((question, forcing, side));
        traits.plain((question, forcing, side, shape, offset));
        traits.plain((question, forcing, side, "from", action.origin()));
        traits.plain((question, forcing, side, "to", action.target()));
    }
}
