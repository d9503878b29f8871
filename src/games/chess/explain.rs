//! The reference's rulings in words.

use super::rule::*;
use super::ruling::{attackers_of_path, judge};
use super::{Castling, Ending, Kind, Move, Position, Square, Squares, forward, rank_of, reach};
use crate::text::tr;

pub fn noun(position: &Position, square: Square) -> String {
    position.kind_at(square).map_or_else(|| tr!("chess-no-piece"), Kind::noun)
}

/// The first of these squares, with what stands on it: "the rook on a1".
pub fn placed(position: &Position, squares: impl Into<Squares>) -> String {
    let first = squares.into().first();
    first.map(|square| tr!("chess-placed", piece = noun(position, square), square = square)).unwrap_or_default()
}

pub fn action(position: &Position, action: Move) -> String {
    let (Move { from, to, promotion }, piece) = (action, noun(position, action.from));
    let plain = match position.victim(action) {
        _ if position.castling(action).is_some() => tr!("chess-castles", from = from, to = to),
        Some(square) => tr!("chess-takes", piece = piece, victim = noun(position, square), from = from, to = to),
        None => tr!("chess-moves", piece = piece, from = from, to = to),
    };
    promotion.map_or(plain.clone(), |kind| tr!("chess-promotes", action = plain, kind = kind.name()))
}

pub fn reason(position: &Position, action: Move) -> String {
    let (Move { from, to, .. }, ruling) = (action, judge(position, action));
    let Some(refuser) = ruling.refused_by.first() else {
        return tr!(format!("chess-yes-{}", IDS[ruling.rule().index()]));
    };
    let in_the_way =
        |squares: Squares| tr!("chess-no-blocked", piece = placed(position, squares & position.occupied()));
    let is_ahead = |ranks: i8| from.offset_to(to) == (0, ranks * forward(position.turn));
    match (refuser, position.castling(action)) {
        (TURN, _) if position.at(from).is_none() => tr!("chess-no-turn-empty", square = from),
        (TURN, _) => tr!("chess-no-turn", side = position.turn.player().0),
        (FRIEND, _) => tr!("chess-no-friend", piece = placed(position, to)),
        (BLOCKED, _) => in_the_way(reach::between(from, to)),
        (PAWN_STEP, _) if is_ahead(1) => tr!("chess-no-pawn-step-blocked", piece = placed(position, to)),
        (PAWN_DOUBLE, _) if from.rank() == rank_of(position.turn, 1) => in_the_way(reach::between(from, to) | to),
        (PAWN_STEP, _) if ruling.rule() == EN_PASSANT => tr!("chess-no-en-passant-far"),
        (PAWN_CAPTURE, _) if ruling.rule() == EN_PASSANT => tr!("chess-no-en-passant", square = to),
        (KING_SAFETY | CASTLING, Some(castling)) if ruling.refused_by.contains(CASTLING) => {
            refused_castling(position, castling)
        }
        (KING_SAFETY, _) => {
            let next = position.after(action);
            tr!("chess-no-king-safety", piece = placed(&next, next.checkers(position.turn)))
        }
        _ => tr!(format!("chess-no-{}", IDS[refuser.index()])),
    }
}

fn refused_castling(position: &Position, castling: Castling) -> String {
    let (rook, side) = (castling.rook_move(), position.turn);
    let obstacles = reach::between(castling.king_move().from, rook.from) & position.occupied();
    if !obstacles.is_empty() {
        tr!("chess-no-blocked", piece = placed(position, obstacles))
    } else if position.is_check() {
        tr!("chess-no-castling-check", piece = placed(position, position.checkers(side)))
    } else {
        let piece = placed(position, attackers_of_path(position, castling));
        tr!("chess-no-castling-through", piece = piece, square = rook.to)
    }
}

pub fn ending(position: &Position, ending: Ending) -> String {
    match ending {
        Ending::Checkmate => tr!("chess-end-checkmate", piece = placed(position, position.checkers(position.turn))),
        Ending::Stalemate => tr!("chess-end-stalemate"),
        Ending::FiftyMoves => tr!("chess-end-fifty-moves", clock = position.clock),
        Ending::DeadPosition => tr!("chess-end-dead-position"),
    }
}
