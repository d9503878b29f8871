//! Which rules refuse a move, or which it rests on.

use super::rule::*;
use super::{Castling, Kind, Move, Position, Square, Squares, forward, rank_of, reach};
use crate::game::{Rule, Ruling};

/// The rule by which a kind of piece attacks.
fn attack_rule(kind: Kind) -> Rule {
    [PAWN_CAPTURE, KNIGHT, BISHOP, ROOK, QUEEN, KING][kind as usize]
}

pub fn judge(position: &Position, action: Move) -> Ruling {
    let Some(piece) = position.at(action.from).filter(|piece| piece.side == position.turn) else {
        let mut ruling = Ruling::default();
        if let Some(kind) = position.kind_at(action.from) {
            ruling.pass_near(attack_rule(kind));
        }
        ruling.refuse(TURN);
        return ruling;
    };
    let (mut ruling, castling) = (Ruling::default(), position.castling(action));
    let has_its_shape = match (piece.kind, castling) {
        (_, Some(castling)) => judge_castling(position, castling, &mut ruling),
        (Kind::Pawn, _) => judge_pawn(position, action, &mut ruling),
        (kind, _) => judge_piece(position, kind, action, &mut ruling),
    };
    if !has_its_shape {
        return ruling;
    }
    let promotes = piece.kind == Kind::Pawn && action.to.rank() == rank_of(piece.side, 7);
    if promotes || action.promotion.is_some() {
        ruling.require(PROMOTION, promotes && action.promotion.is_some_and(|kind| Kind::PROMOTIONS.contains(&kind)));
    }
    if !position.after(action).checkers(piece.side).is_empty() {
        ruling.refuse(KING_SAFETY);
    } else if ruling.is_legal() && castling.is_none() && !menaces(position, action).is_empty() {
        ruling.pass_near(KING_SAFETY);
    }
    match ruling.refused_by.first() {
        None | Some(KING_SAFETY) if castling.is_some() => ruling.about(CASTLING),
        Some(KING_SAFETY | PAWN_CAPTURE) if ruling.involved().contains(EN_PASSANT) => ruling.about(EN_PASSANT),
        _ => ruling,
    }
}

/// Like the two below, it returns whether the move has a shape that the piece can make.
fn judge_piece(position: &Position, kind: Kind, Move { from, to, .. }: Move, ruling: &mut Ruling) -> bool {
    let has_its_shape = reach::of(kind.of(position.turn), from, Squares::NONE).contains(to);
    ruling.require(attack_rule(kind), has_its_shape);
    if !has_its_shape {
        return false;
    }
    // Scripts often build these two from the rook's and the bishop's lines.
    if matches!(kind, Kind::Queen | Kind::King) {
        ruling.pass_near(if reach::straight(from).contains(to) { ROOK } else { BISHOP });
    }
    let ray = if kind.slides() { reach::ray(from, to) & position.occupied() } else { Squares::NONE };
    if ray.meets(reach::between(from, to)) {
        ruling.refuse(BLOCKED);
    } else if ray.meets(reach::king(to)) && position.at(to).is_none() {
        ruling.pass_near(BLOCKED);
    }
    if let Some(other) = position.at(to) {
        ruling.require(FRIEND, other.side != position.turn);
    }
    true
}

fn judge_pawn(position: &Position, Move { from, to, .. }: Move, ruling: &mut Ruling) -> bool {
    let (side, (files, ranks), target) = (position.turn, from.offset_to(to), position.at(to));
    ruling.pass_near(PAWN_STEP);
    match (files.abs(), ranks * forward(side), target) {
        (0, 1, _) => ruling.require(PAWN_STEP, target.is_none()),
        (0, 2, _) => {
            let is_free = !position.occupied().meets(reach::between(from, to) | to);
            ruling.require(PAWN_DOUBLE, from.rank() == rank_of(side, 1) && is_free);
        }
        (1, 1, Some(other)) => {
            ruling.rest_on(PAWN_CAPTURE);
            if other.side == side {
                ruling.refuse(FRIEND);
            }
        }
        (1, 1, None) if position.en_passant == Some(to) => ruling.rest_on(EN_PASSANT),
        (1, 1, None) => {
            ruling.refuse(PAWN_CAPTURE);
            if position.en_passant.is_some() || position.at(Square::at(to.file(), from.rank())).is_some() {
                ruling.pass_near(EN_PASSANT);
            }
        }
        _ => {
            let is_attack = from.distance(to) == 1 && target.is_some_and(|other| other.side != side);
            ruling.refuse(if is_attack { PAWN_CAPTURE } else { PAWN_STEP });
            // A script may let any pawn on that rank take in passing, however far away it is.
            if position.en_passant == Some(to) && ranks * forward(side) == 1 {
                *ruling = ruling.about(EN_PASSANT);
            }
            return false;
        }
    }
    true
}

fn judge_castling(position: &Position, castling: Castling, ruling: &mut Ruling) -> bool {
    let (king, rook) = (castling.king_move().from, castling.rook_move());
    let is_clear = !reach::between(king, rook.from).meets(position.occupied());
    ruling.require(CASTLING, is_clear && attackers_of_path(position, castling).is_empty());
    ruling.require(CASTLING_RIGHTS, position.has_right(castling));
    ruling.pass_near(KING);
    true
}

/// The enemies that attack the king, or the square that it would cross.
pub fn attackers_of_path(position: &Position, castling: Castling) -> Squares {
    position.checkers(position.turn)
        | position.attackers(castling.rook_move().to, position.turn.other(), position.occupied())
}

/// The enemies that a script might take for a danger to the king, before or after the move.
fn menaces(position: &Position, action: Move) -> Squares {
    let (side, next) = (position.turn, position.after(action));
    let near = next.king(side).map_or(Squares::NONE, |king| surroundings(king) & next.of_side(side.other()));
    near | position.checkers(side)
}

/// The squares in line with this one, or close to it.
pub fn surroundings(square: Square) -> Squares {
    let close = reach::king(square).iter().fold(Squares::NONE, |all, next| all | reach::king(next));
    close | reach::straight(square) | reach::diagonal(square)
}
