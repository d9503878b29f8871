//! How the computer judges a position.

use super::{Chess, Kind, Piece, Position, Square, rank_of};
use crate::game::Player;
use crate::game::bot::Search;

/// Looks `depth` moves ahead, and counts in hundredths of a pawn.
pub fn appraise(position: &Position, player: Player, depth: i32) -> i32 {
    Search { game: &Chess, player, evaluate }.value(position, depth)
}

fn evaluate(position: &Position, player: Player) -> i32 {
    let is_ending = (position.occupied() - position.of_kind(Kind::Pawn)).len() <= 6;
    let value = |(square, Piece { side, kind }): (Square, Piece)| {
        let centrality = i32::from(square.file().min(7 - square.file()) + square.rank().min(7 - square.rank()));
        let advance = i32::from(rank_of(side, square.rank()));
        let place = match kind {
            Kind::Pawn if is_ending => 3 * advance * advance,
            Kind::Pawn => advance * centrality,
            Kind::Knight | Kind::Bishop => 6 * centrality - 15 * i32::from(advance == 0),
            Kind::Rook | Kind::Queen => 0,
            Kind::King if is_ending => 12 * centrality,
            Kind::King => -10 * centrality - 20 * advance,
        };
        (100 * kind.worth() + place) * if side.player() == player { 1 } else { -1 }
    };
    let balance: i32 = position.pieces().map(value).sum();
    // Whoever is ahead in an ending needs their king's help to mate.
    let kings = position.king(position.turn).zip(position.king(position.turn.other()));
    let gap = match kings {
        Some((one, other)) if is_ending => i32::from(one.distance(other)),
        _ => 0,
    };
    balance - balance.signum() * 14 * gap * i32::from(balance.abs() > 300)
}
