//! How chess scripts are checked.

use super::rule::*;
use super::ruling::{attack_rule, judge, menaces, surroundings};
use super::{Chess, Ending, Kind, Move, Position, Squares, diagram, explain, positions, rank_of, reach, san, simpler};
use crate::check::{Part, Trials};
use crate::game::{Random, Rule, RuleSet, Ruling};
use crate::text::tr;

impl Trials for Chess {
    const BASICS: &[Rule] = &[ROOK, BISHOP, QUEEN, KNIGHT, KING, PAWN_STEP];
    const HAS_KNOCK_ON_FAULTS: bool = false;

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(random)
    }

    fn attempts(position: &Position) -> Vec<Move> {
        let mut attempts = Vec::new();
        for (from, piece) in position.pieces() {
            let is_ours = piece.side == position.turn;
            let targets = if is_ours { Squares::ALL } else { reach::of(piece, from, Squares::ALL) };
            for action in targets.iter().map(|to| Move::new(from, to)) {
                attempts.push(action);
                let is_last_step = action.to.rank() == rank_of(piece.side, 7) && from.distance(action.to) == 1;
                if is_ours && piece.kind == Kind::Pawn && is_last_step {
                    attempts.extend(Kind::ALL.map(|kind| action.promoting(kind)));
                }
            }
        }
        attempts
    }

    /// A script that is wrong about how a piece moves is also wrong about what it attacks.
    fn reconsider(&self, position: &Position, action: Move, mut ruling: Ruling, _: &[Move]) -> Option<Ruling> {
        let (next, involved) = (position.after(action), ruling.involved());
        let enemies = next.of_side(next.turn);
        if ruling.is_legal() {
            let others = (enemies - next.of_kind(Kind::King)).iter().filter_map(|square| next.kind_at(square));
            let own = ruling.rests_on.iter().filter(|_| involved.contains(KING_SAFETY));
            ruling = others.map(attack_rule).chain(own).fold(ruling, Ruling::jointly_with);
        }
        let crossed = position.castling(action).map_or(Squares::NONE, |castling| {
            (surroundings(action.from) | surroundings(castling.rook_move().to)) & enemies
        });
        let suspects = match next.checkers(position.turn) {
            checkers if checkers.is_empty() => menaces(position, action) | crossed,
            checkers => checkers,
        };
        let is_about_safety = (involved.contains(KING_SAFETY) || involved.contains(CASTLING))
            && ruling.refused_by.first().is_none_or(|refuser| refuser >= KING_SAFETY);
        Some(if is_about_safety && !suspects.is_empty() { sharing_blame(ruling, position, suspects) } else { ruling })
    }

    fn ending(&self, position: &Position) -> Ruling {
        let endings = RuleSet::from(CHECKMATE) | STALEMATE | FIFTY_MOVES | DEAD_POSITION;
        let is_king_stuck = || position.moves().iter().all(|action| Some(action.from) != position.king(position.turn));
        let ruling = match position.ending() {
            Some(Ending::Checkmate) if position.clock >= 100 => {
                Ruling::by(FIFTY_MOVES).resting_on(CHECKMATE.into()).jointly_with(CHECKMATE).jointly_with(TURN)
            }
            Some(Ending::Checkmate) => Ruling::by(CHECKMATE),
            Some(Ending::Stalemate) => Ruling::by(STALEMATE),
            Some(Ending::FiftyMoves) => return Ruling::by(FIFTY_MOVES),
            Some(Ending::DeadPosition) => return Ruling::by(DEAD_POSITION),
            None if position.is_check() => Ruling::amid(CHECKMATE, endings),
            None if position.clock >= 40 => return Ruling::amid(FIFTY_MOVES, endings).jointly_with(DEAD_POSITION),
            None if is_king_stuck() => Ruling::amid(STALEMATE, endings),
            None => return Ruling::amid(DEAD_POSITION, endings),
        };
        sharing_blame(ruling, position, position.occupied())
    }

    fn ending_reason(&self, position: &Position) -> String {
        match (position.ending(), position.moves().first()) {
            (Some(ending), _) => explain::ending(position, ending),
            (None, action) => {
                let action = action.map(|action| san::write(position, *action)).unwrap_or_default();
                tr!("chess-end-none", action = action, clock = position.clock)
            }
        }
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        let (truth, ruling) = (position.after(action), judge(position, action));
        let by = |rule| Ruling::amid(rule, ruling.rests_on | TURN);
        // Scripts try a move out to see whether it is safe.
        let spoiling = |rule| by(rule).spoiling([KING_SAFETY, CASTLING, EN_PASSANT, CHECKMATE, STALEMATE][..].into());
        let special = [CASTLING, EN_PASSANT, PROMOTION].into_iter().find(|rule| ruling.rests_on.contains(*rule));
        let special = special.or((position.en_passant == Some(action.to)).then_some(EN_PASSANT));
        let board = board_fault(&truth, claimed);
        let on_board = special.map_or(spoiling(TURN), |rule| by(rule).jointly_with(TURN));
        let mut parts = vec![Part::with_fault(on_board, board)];
        if truth.rights != position.rights || claimed.rights != truth.rights {
            parts
                .push(Part::new(by(CASTLING_RIGHTS), claimed.rights == truth.rights, || rights_fault(&truth, claimed)));
        }
        if truth.en_passant != position.en_passant || claimed.en_passant != truth.en_passant {
            let fault = || en_passant_fault(&truth);
            parts.push(Part::new(by(EN_PASSANT), claimed.en_passant == truth.en_passant, fault));
        }
        parts.push(Part::new(spoiling(TURN), claimed.turn == truth.turn, || turn_fault(&truth)));
        parts.push(Part::with_fault(by(TURN), counter_fault(&truth, claimed)));
        parts
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        simpler::cases(position, action)
    }

    fn size(position: &Position) -> usize {
        2 * position.occupied().len() + usize::from(position.en_passant.is_some())
    }

    fn diagram(position: &Position, action: Option<Move>) -> String {
        let ends = [action.map(|action| action.from), action.map(|action| action.to)];
        diagram::draw(position, ends, &[], diagram::notes(position))
    }
}

/// A mistake here may only follow from one about the king's safety, or about these pieces.
fn sharing_blame(ruling: Ruling, position: &Position, suspects: Squares) -> Ruling {
    let rules = suspects.iter().filter_map(|square| position.kind_at(square)).flat_map(|kind| match kind {
        Kind::Pawn => vec![PAWN_STEP, PAWN_CAPTURE],
        Kind::Queen => vec![QUEEN, ROOK, BISHOP, BLOCKED, FRIEND],
        Kind::Rook | Kind::Bishop => vec![attack_rule(kind), BLOCKED, FRIEND],
        Kind::Knight => vec![KNIGHT, FRIEND],
        Kind::King => vec![KING, FRIEND],
    });
    rules.fold(ruling.jointly_with(KING_SAFETY), Ruling::jointly_with)
}

/// The first way in which `claimed` is not `truth`, as a clause.
pub fn fault(truth: &Position, claimed: &Position) -> Option<String> {
    board_fault(truth, claimed)
        .or_else(|| (claimed.turn != truth.turn).then(|| turn_fault(truth)))
        .or_else(|| (claimed.rights != truth.rights).then(|| rights_fault(truth, claimed)))
        .or_else(|| (claimed.en_passant != truth.en_passant).then(|| en_passant_fault(truth)))
        .or_else(|| counter_fault(truth, claimed))
}

fn board_fault(truth: &Position, claimed: &Position) -> Option<String> {
    let square =
        (truth.occupied() | claimed.occupied()).iter().find(|square| claimed.at(*square) != truth.at(*square))?;
    Some(match truth.at(square) {
        Some(piece) => {
            tr!("chess-next-piece", piece = piece.kind.noun(), side = piece.side.player().0, square = square)
        }
        None => tr!("chess-next-empty", square = square),
    })
}

fn rights_fault(truth: &Position, claimed: &Position) -> String {
    let wrong = super::Castling::all().find(|each| truth.has_right(*each) != claimed.has_right(*each));
    let words = |castling: super::Castling| {
        let key = if truth.has_right(castling) { "chess-next-right-lost" } else { "chess-next-right-kept" };
        tr!(key, square = castling.rook_move().from)
    };
    wrong.map(words).unwrap_or_default()
}

fn en_passant_fault(truth: &Position) -> String {
    truth
        .en_passant
        .map_or_else(|| tr!("chess-next-no-en-passant"), |square| tr!("chess-next-en-passant", square = square))
}

fn turn_fault(truth: &Position) -> String {
    tr!("next-turn", side = truth.turn.player().0)
}

fn counter_fault(truth: &Position, claimed: &Position) -> Option<String> {
    let counters = [("halfmove_clock", truth.clock, claimed.clock), ("move_number", truth.number, claimed.number)];
    let (name, truth, claimed) = counters.into_iter().find(|(_, truth, claimed)| truth != claimed)?;
    Some(tr!("chess-next-counter", name = name, truth = truth, claimed = claimed))
}
