//! Simpler cases than a given one, for shrinking and for blame.

use super::{Kind, Move, Piece, Position, Square, Squares, forward, reach, with_bystanders};

pub fn cases(position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
    let mut cases = action.map(|action| controls(position, action)).unwrap_or_default();
    let moving = action.map_or(Squares::NONE, |action| action.from.into());
    for square in (position.occupied() - position.of_kind(Kind::King) - moving).iter() {
        let mut fewer = *position;
        fewer.set(square, None);
        cases.push((fewer.tidied(), action));
        // Without a last pawn somewhere, the position may be dead and have no moves to be wrong about.
        cases.extend(action.and_then(|action| Some((with_bystanders(fewer, path(action))?, Some(action)))));
    }
    let mut plain = *position;
    plain.en_passant = None;
    cases.push((plain, action));
    cases
}

/// The squares that bystanders must keep away from.
pub fn path(Move { from, to, .. }: Move) -> Squares {
    reach::between(from, to) | from | to | reach::king(to)
}

/// The move with the kings out of the way: by a plainer piece, alone, and with only what it meets.
fn controls(position: &Position, action: Move) -> Vec<(Position, Option<Move>)> {
    let Some(Piece { kind, .. }) = position.at(action.from).filter(|piece| piece.side == position.turn) else {
        return Vec::new();
    };
    let (Move { from, to, .. }, (files, ranks)) = (action, action.from.offset_to(action.to));
    let case = |action: Move, kind: Kind, kept: Squares| {
        let mut bare = *position;
        bare.clear(!(kept - position.of_kind(Kind::King)));
        Some((with_bystanders(bare.with(action.from, kind.of(position.turn)), path(action))?, Some(action)))
    };
    let back = |square: Square| square.shifted((0, -forward(position.turn)));
    let plainer = match kind {
        Kind::King if files.abs() == 2 => {
            let inland = |square: Square| square.shifted((0, forward(position.turn)));
            vec![inland(from).zip(inland(to)).map(|(from, to)| (Move::new(from, to), kind))]
        }
        Kind::Queen | Kind::King => vec![Some((action, if files * ranks == 0 { Kind::Rook } else { Kind::Bishop }))],
        Kind::Pawn => vec![
            from.shifted((0, ranks.signum())).map(|to| (Move::new(from, to), kind)),
            back(from).zip(back(to)).map(|(from, to)| (Move::new(from, to), kind)),
        ],
        _ => Vec::new(),
    };
    let mut cases: Vec<_> =
        plainer.into_iter().flatten().map(|(action, kind)| case(action, kind, Squares::NONE)).collect();
    cases.extend([Squares::NONE, to.into(), reach::ray(from, to) | to].map(|kept| case(action, kind, kept)));
    if let Some(victim) = position.at(to)
        && action.promotion.is_some()
    {
        let earlier = back(from).zip(back(to)).map(|(from, to)| Move::new(from, to));
        cases.push(earlier.and_then(|action| {
            let duel = Position::empty(position.turn).with(action.from, kind.of(position.turn)).with(action.to, victim);
            Some((with_bystanders(duel, path(action))?, Some(action)))
        }));
    }
    cases.into_iter().flatten().collect()
}
