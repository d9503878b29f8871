//! What a chess script must know before it can tell whether a king is safe, or a game is over.

use super::rule::*;
use super::ruling::surroundings;
use super::simpler::path;
use super::{Castling, Chess, Kind, Move, Position, Square, Squares, forward, rank_of, reach, with_bystanders};
use crate::check::{Aspect, FollowUp, Mistake, Wrong};

pub fn questions(mistake: &Mistake<Chess>) -> Vec<FollowUp<Chess>> {
    let position = &mistake.position;
    match (&mistake.wrong, mistake.action) {
        (Wrong::Allows | Wrong::Misses, Some(action)) => for_move(mistake, action),
        (Wrong::Outcome(_), _) if matches!(mistake.rule(), CHECKMATE | STALEMATE) => {
            let mut questions = attacks_on_king(position, position.of_side(position.turn.other()));
            questions.extend(ignoring_check(position));
            questions.extend(trying_out(quiet_move(position)));
            let mut fresh = *position;
            fresh.clock = 0;
            questions.push(FollowUp::Moves(fresh));
            questions
        }
        (Wrong::Next { aspect: Aspect::Pieces, .. }, _) => {
            Vec::from_iter(quiet_move(position).map(|(quiet, action)| FollowUp::Leads(quiet, action, Aspect::Pieces)))
        }
        _ => Vec::new(),
    }
}

fn for_move(mistake: &Mistake<Chess>, action: Move) -> Vec<FollowUp<Chess>> {
    let (position, ruling) = (&mistake.position, mistake.ruling);
    let castling = position.castling(action);
    let is_about_safety = (ruling.refused_by - KING_SAFETY - CASTLING).is_empty();
    if !is_about_safety {
        return Vec::new();
    }
    // A script that allows too much has missed an attack. One that allows too little may have invented any.
    let suspects = |board: &Position| {
        if ruling.is_legal() { board.of_side(position.turn.other()) } else { board.checkers(position.turn) }
    };
    let mut after = position.after(action);
    after.turn = position.turn;
    let mut questions = attacks_on_king(&after, suspects(&after));
    if ruling.is_legal() && castling.is_none() && position.king(position.turn) == Some(action.from) {
        // A script may look for the king where it was.
        questions.extend(attacks_on_king(position, suspects(position)));
    }
    if action.promotion.is_some() {
        // Scripts often try the pawn's move first, and promote afterwards.
        let unpromoted = after.with(action.to, Kind::Pawn.of(position.turn));
        questions.extend(attacks_on_king(&unpromoted, suspects(&unpromoted)));
    }
    if matches!(mistake.rule(), PROMOTION | EN_PASSANT) {
        questions.extend(plain_twins(position, action));
    }
    if let Some(castling) = castling {
        let step = Move::new(action.from, castling.rook_move().to);
        let mut halfway = position.after(step);
        halfway.turn = position.turn;
        questions.extend(attacks_on_king(position, suspects(position)));
        questions.extend(attacks_on_king(&halfway, suspects(&halfway)));
        questions.push(FollowUp::Allows(*position, step));
        questions.push(FollowUp::Allows(halfway.tidied(), Move::new(step.to, action.to)));
        questions.extend(ignoring_check(position));
    }
    if ruling.is_legal() && position.at(action.to).is_some() {
        // A victim that gives no check.
        let harmless = position.with(action.to, Kind::Knight.of(position.turn.other()));
        questions.extend(calm(&harmless, action).map(|(duel, action)| FollowUp::Allows(duel, action)));
    }
    if ruling.involved().contains(KING_SAFETY) || castling.is_some() {
        questions.extend(trying_out(calm(position, action)));
        questions.extend(trying_out(quiet_move(position)));
    }
    questions
}

fn attacks_on_king(position: &Position, attackers: Squares) -> Vec<FollowUp<Chess>> {
    let Some(king) = position.king(position.turn) else { return Vec::new() };
    let mut questions = Vec::new();
    for (duel, action) in attackers.iter().filter_map(|from| attack(position, from, king)) {
        // A script that takes nothing still shows where it thinks that a piece can go. A pawn goes elsewhere than it takes.
        if duel.kind_at(action.from) != Some(Kind::Pawn) {
            let mut open = duel;
            open.set(action.to, None);
            if let Some((open, _)) = undisturbed(open, action) {
                let line = (reach::between(action.from, action.to) | action.to) - open.occupied();
                questions.extend(line.iter().map(|to| FollowUp::Allows(open, Move::new(action.from, to))));
            }
        }
        questions.push(FollowUp::Allows(duel, action));
    }
    questions
}

/// The piece on `from` with only what lies in its way, about to take a knight that stands in for the king on `to`.
pub fn attack(position: &Position, from: Square, to: Square) -> Option<(Position, Move)> {
    let attacker = position.at(from)?;
    let way = reach::between(from, to) & position.occupied();
    // No valid position has a pawn on the first or the last rank, so the whole line moves inland.
    let pawn_on = |rank| (way & position.of_kind(Kind::Pawn)).meets(Squares::rank(rank));
    let inland = |square: Square| square.shifted((0, i8::from(pawn_on(0)) - i8::from(pawn_on(7))));
    let mut action = Move::new(inland(from)?, inland(to)?);
    let mut duel = Position::empty(attacker.side).with(action.from, attacker);
    duel.set(action.to, Some(Kind::Knight.of(attacker.side.other())));
    for square in way.iter() {
        duel.set(inland(square)?, position.at(square));
    }
    if attacker.kind == Kind::Pawn && action.to.rank() == rank_of(attacker.side, 7) {
        action = action.promoting(Kind::Queen);
    }
    undisturbed(duel, action)
}

/// Ordinary moves that leave the king as safe, or as exposed, as this promotion or capture in passing does.
fn plain_twins(position: &Position, action: Move) -> Vec<FollowUp<Chess>> {
    let by = |board: &Position, kind: Kind, to: Square| {
        let mut twin = board.with(action.from, kind.of(position.turn)).tidied();
        // The new piece may give check, which no valid position has on the mover's turn.
        if !twin.checkers(position.turn.other()).is_empty() {
            twin.clear(twin.of(position.turn.other(), Kind::King));
            twin = with_bystanders(twin, path(action)).unwrap_or(twin);
        }
        FollowUp::Allows(twin, Move::new(action.from, to))
    };
    let Some(victim) = position.victim(action).filter(|victim| *victim != action.to) else {
        return [Kind::Rook, Kind::Bishop, Kind::Queen].map(|kind| by(position, kind, action.to)).into();
    };
    let mut taken = *position;
    taken.set(victim, None);
    let ahead = Square::at(action.from.file(), action.to.rank());
    vec![by(position, Kind::Rook, victim), by(&taken, Kind::Bishop, action.to), by(&taken, Kind::Pawn, ahead)]
}

/// In check: the step of one more pawn, which does nothing about it.
fn ignoring_check(position: &Position) -> Option<FollowUp<Chess>> {
    let side = position.turn;
    for from in (Squares::rank(3) | Squares::rank(4)).iter() {
        let action = Move::new(from, from.shifted((0, forward(side)))?);
        let spare = position.with(from, Kind::Pawn.of(side));
        let is_free = !position.occupied().meets(Squares::from(from) | action.to);
        if is_free && spare.is_check() && !spare.after(action).checkers(side).is_empty() {
            return Some(FollowUp::Allows(spare, action));
        }
    }
    None
}

/// Scripts try a move out to see whether it is safe, so `apply` must get the board and the turn right.
fn trying_out(case: Option<(Position, Move)>) -> Vec<FollowUp<Chess>> {
    let Some((position, action)) = case else { return Vec::new() };
    [Aspect::Pieces, Aspect::Turn].map(|aspect| FollowUp::Leads(position, action, aspect)).into()
}

/// The same move, with nothing to menace the king.
fn calm(position: &Position, action: Move) -> Option<(Position, Move)> {
    let rook = position.castling(action).map(|castling| castling.rook_move().from);
    let kept: Squares = [Some(action.from), position.victim(action), rook].into_iter().flatten().collect();
    let mut calm = *position;
    calm.clear(!kept);
    undisturbed(calm, action)
}

/// Adds what a valid position needs, where it has no bearing on the move.
fn undisturbed(sketch: Position, action: Move) -> Option<(Position, Move)> {
    let mut guards = Squares::NONE;
    if sketch.kind_at(action.from) == Some(Kind::King) {
        // A king goes only where nothing could be thought to attack it. If it goes far, a script may castle with
        // whatever stands in a corner.
        guards =
            surroundings(action.to) | Castling::all().map(|castling| castling.rook_move().from).collect::<Squares>();
    }
    Some((with_bystanders(sketch, path(action) | guards)?, action))
}

/// Some move of the side on turn, on a board where nothing happens.
fn quiet_move(position: &Position) -> Option<(Position, Move)> {
    let quiet = with_bystanders(Position::empty(position.turn), Squares::NONE)?;
    Some((quiet, *quiet.moves().first()?))
}
