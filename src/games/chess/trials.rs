//! How chess scripts are checked.

use super::rule::*;
use super::ruling::judge;
use super::{
    Chess, Ending, Kind, Move, Position, Squares, diagram, explain, groundwork, positions, rank_of, reach, san,
    simpler, suspects,
};
use crate::check::{Aspect, FollowUp, Mistake, Part, RuleRow, RuleTable, Trials, Witness, Wrong};
use crate::game::{ErrorKind, Random, Rule, RuleSet, Ruling};
use crate::text::tr;

const ENDINGS: &[Rule] = &[CHECKMATE, STALEMATE, FIFTY_MOVES, DEAD_POSITION];
const PIECES: &[Rule] = &[ROOK, BISHOP, QUEEN, KNIGHT, KING, PAWN_STEP];

impl Trials for Chess {
    /// The first lesson needs captures, which set the clock back.
    const OFFERED_ANYWAY: &[Rule] = &[FRIEND];

    fn table(&self) -> RuleTable {
        RuleTable::of(&[
            RuleRow { rules: &[PAWN_DOUBLE, PAWN_CAPTURE, FRIEND, BLOCKED, TURN, KING_SAFETY], build_on: PIECES },
            RuleRow { rules: &[CASTLING, CASTLING_RIGHTS, EN_PASSANT, PROMOTION], build_on: PIECES },
            RuleRow { rules: ENDINGS, build_on: PIECES },
        ])
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        explain::action(position, action)
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        explain::reason(position, action)
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(random)
    }

    fn attempts(&self, position: &Position) -> Vec<Move> {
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

    fn reconsider(&self, mistake: &Mistake<Self>, script: &mut dyn Witness<Self>) -> Option<Rule> {
        match &mistake.wrong {
            Wrong::Outcome(claimed) => suspects::invented_ending(&mistake.position, (*claimed)?, script),
            // Both rules are in play wherever a line meets a piece, but only one of them ends a loop.
            Wrong::Crash(error, _) if error.kind == ErrorKind::Limit && mistake.rule() == FRIEND => Some(BLOCKED),
            _ => None,
        }
    }

    fn distraction(&self, mistake: &Mistake<Self>, script: &mut dyn Witness<Self>) -> Vec<Rule> {
        match (&mistake.wrong, mistake.action) {
            (Wrong::Misses, Some(action)) if PIECES.contains(&mistake.rule()) => {
                Vec::from_iter(suspects::imagined_piece(&mistake.position, action, script))
            }
            _ => Vec::new(),
        }
    }

    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        groundwork::questions(mistake)
    }

    fn ending(&self, position: &Position) -> Ruling {
        let is_king_stuck = || position.moves().iter().all(|action| Some(action.from) != position.king(position.turn));
        let rule = match position.ending() {
            Some(Ending::Checkmate) if position.clock >= 100 => {
                return Ruling::by(FIFTY_MOVES).resting_on(CHECKMATE.into());
            }
            Some(Ending::Checkmate) => return Ruling::by(CHECKMATE),
            Some(Ending::Stalemate) => return Ruling::by(STALEMATE),
            Some(Ending::FiftyMoves) => FIFTY_MOVES,
            Some(Ending::DeadPosition) => DEAD_POSITION,
            None if position.is_check() => CHECKMATE,
            None if position.clock >= 40 => FIFTY_MOVES,
            None if is_king_stuck() => STALEMATE,
            None => DEAD_POSITION,
        };
        Ruling::by_and_near(rule, RuleSet::from(ENDINGS))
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
        let by = |rule| Ruling::by_and_near(rule, ruling.rests_on | TURN);
        let special = [CASTLING, EN_PASSANT, PROMOTION].into_iter().find(|rule| ruling.rests_on.contains(*rule));
        let special = special.or((position.en_passant == Some(action.to)).then_some(EN_PASSANT));
        let mut parts = vec![Part::with_fault(by(special.unwrap_or(TURN)), board_fault(&truth, claimed))];
        if truth.rights != position.rights || claimed.rights != truth.rights {
            let fault = || rights_fault(&truth, claimed);
            parts.push(Part::new(by(CASTLING_RIGHTS), claimed.rights == truth.rights, fault).about(Aspect::Rights));
        }
        if truth.en_passant != position.en_passant || claimed.en_passant != truth.en_passant {
            let fault = || en_passant_fault(&truth);
            parts.push(Part::new(by(EN_PASSANT), claimed.en_passant == truth.en_passant, fault).about(Aspect::Memory));
        }
        parts.push(Part::new(by(TURN), claimed.turn == truth.turn, || turn_fault(&truth)).about(Aspect::Turn));
        parts.push(Part::with_fault(by(TURN), counter_fault(&truth, claimed)).about(Aspect::Counters));
        parts
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        simpler::cases(position, action)
    }

    fn size(&self, position: &Position) -> usize {
        2 * position.occupied().len() + usize::from(position.en_passant.is_some())
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
        let ends = [action.map(|action| action.from), action.map(|action| action.to)];
        diagram::draw(position, ends, &[], diagram::notes(position))
    }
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
