//! How the computer judges a position.

use super::{Jungle, Piece, Position, Square};
use crate::game::Player;
use crate::game::bot::Search;

/// Moves looked at after the computer's own. An odd number ends on the opponent's reply.
const DEPTH: i32 = 3;

/// From the rat to the elephant. The rat swims and hunts the elephant, so it beats its strength.
const WORTH: [i32; 8] = [450, 200, 300, 400, 500, 800, 900, 950];

pub fn appraise(game: &Jungle, position: &Position, player: Player) -> i32 {
    Search { game, player, evaluate }.value(position, DEPTH)
}

pub fn evaluate(position: &Position, player: Player) -> i32 {
    let value = |(square, piece): (Square, Piece)| {
        let closeness = 11 - i32::from(square.distance(Square::den(piece.side.other())));
        let advance = closeness * (closeness + 2 * i32::from(piece.animal.strength())) / 2;
        let value = WORTH[piece.animal as usize] + if closeness == 11 { 100_000 } else { advance };
        if piece.side.player() == player { value } else { -value }
    };
    position.pieces().map(value).sum()
}
