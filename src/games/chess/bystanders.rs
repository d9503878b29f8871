//! Complete a sketch of a position, without disturbing what it is about.

use super::Kind::{King, Pawn};
use super::ruling::surroundings;
use super::{Position, Square, Squares, rank_of, reach};

/// Adds any missing king, and a pawn if the position would be dead, where they bear on nothing.
pub fn with_bystanders(mut position: Position, busy: Squares) -> Option<Position> {
    let (side, enemy) = (position.turn, position.turn.other());
    let watched = |position: &Position, side| {
        position.of_side(side).iter().fold(busy | position.occupied(), |all, square| all | surroundings(square))
    };
    let farthest =
        |free: Squares| free.iter().max_by_key(|square| busy.iter().map(|other| other.distance(*square)).min());
    let king_places = |position: &Position| {
        let steps = position.of(side, King).iter().flat_map(|king| reach::king(king).iter());
        let around = steps.fold(Squares::NONE, |all, square| all | surroundings(square));
        farthest(!watched(position, side) - around).or(farthest(!watched(position, side)))
    };
    if position.king(side).is_none() {
        position = position.with(farthest(!watched(&position, enemy))?, King.of(side));
    }
    if position.king(enemy).is_none() {
        let is_safe = |square: &Square| position.with(*square, King.of(enemy)).checkers(enemy).is_empty();
        let anywhere = || farthest((!position.occupied() - busy).iter().filter(is_safe).collect());
        position = position.with(king_places(&position).or_else(anywhere)?, King.of(enemy));
    }
    if position.is_dead() {
        // One of the side on turn, since an enemy pawn could menace the king.
        let inland = !(Squares::rank(0) | Squares::rank(7) | Squares::rank(rank_of(side, 6)));
        let by_the_king = position.king(enemy).map_or(Squares::NONE, reach::king);
        let anywhere = inland - busy - position.occupied() - by_the_king;
        let place = farthest(inland - watched(&position, enemy)).or(farthest(anywhere));
        position = position.with(place?, Pawn.of(side));
    }
    Some(position.tidied())
}
