//! The rules of movement. Listing moves and explaining them share one judgement.

use super::rule::*;
use super::{Animal, Direction, Jungle, Move, Piece, Position, Square};
use crate::game::Ruling;

impl Jungle {
    pub(super) fn add_steps_and_jumps(&self, position: &Position, moves: &mut Vec<Move>) {
        for from in position.squares_of(position.turn) {
            let Some(piece) = position.at(from) else { continue };
            for direction in Direction::ALL {
                let Some(next) = from.next(direction) else { continue };
                let landing =
                    if next.is_water() && is_jumper(piece.animal) { from.across_lake(direction) } else { None };
                let action = Move { from, to: landing.unwrap_or(next) };
                let mut ruling = Ruling::default();
                if landing.is_some() {
                    self.judge_jump(position, piece, action, direction, &mut ruling);
                }
                self.judge_arrival(position, piece, action, &mut ruling);
                if ruling.is_legal() {
                    moves.push(action);
                }
            }
        }
    }

    pub(super) fn judge(&self, position: &Position, action: Move) -> Ruling {
        let Move { from, to } = action;
        let mut ruling = Ruling::by(STEP);
        let (Some(piece), Some(direction)) = (position.at(from), from.direction_to(to)) else {
            ruling.refuse(STEP);
            return ruling;
        };
        let heads_into_lake = from.next(direction).is_some_and(Square::is_water);
        if piece.side != position.turn || (from.distance(to) > 1 && !heads_into_lake) {
            ruling.refuse(STEP);
            return ruling;
        }
        if from.distance(to) > 1 {
            self.judge_jump(position, piece, action, direction, &mut ruling);
            if ruling.refused_by.contains(JUMP) {
                return ruling;
            }
        }
        self.judge_arrival(position, piece, action, &mut ruling);
        mark_near_misses(position, piece, action, ruling)
    }

    /// The ruling on the target alone, however far it is.
    pub fn arrival(&self, position: &Position, action: Move) -> Ruling {
        let mut ruling = Ruling::default();
        if let Some(piece) = position.at(action.from) {
            self.judge_arrival(position, piece, action, &mut ruling);
        }
        ruling
    }

    fn judge_jump(&self, position: &Position, piece: Piece, action: Move, direction: Direction, ruling: &mut Ruling) {
        let is_along_file = matches!(direction, Direction::Up | Direction::Down);
        let is_grounded = piece.animal == Animal::Tiger && is_along_file && !self.tiger_jumps_along_files;
        let jumps = is_jumper(piece.animal) && !is_grounded && action.from.across_lake(direction) == Some(action.to);
        ruling.require(JUMP, jumps);
        if jumps && blocker(position, action).is_some() {
            ruling.refuse(JUMP_BLOCKED);
        }
    }

    #[inline(always)]
    fn judge_arrival(&self, position: &Position, piece: Piece, action: Move, ruling: &mut Ruling) {
        if action.to == Square::den(piece.side) {
            ruling.refuse(OWN_DEN);
        }
        if action.to.is_water() {
            ruling.require(WATER, piece.animal == Animal::Rat);
        }
        match position.at(action.to) {
            Some(other) if other.side == piece.side => ruling.refuse(FRIEND),
            Some(victim) => self.judge_capture(piece, victim, action, ruling),
            None => {}
        }
    }

    fn judge_capture(&self, piece: Piece, victim: Piece, Move { from, to }: Move, ruling: &mut Ruling) {
        ruling.rest_on(CAPTURE);
        if from.is_water() || to.is_water() {
            ruling.require(SHORE, from.is_water() == to.is_water());
        }
        if to.trap_owner() == Some(piece.side) {
            return ruling.rest_on(TRAP);
        }
        if from.trap_owner() == Some(victim.side) {
            ruling.require(TRAP, self.trapped_pieces_attack);
        }
        match (piece.animal, victim.animal) {
            (Animal::Rat, Animal::Elephant) => ruling.rest_on(RAT_ELEPHANT),
            (Animal::Elephant, Animal::Rat) => ruling.require(RAT_ELEPHANT, self.elephant_takes_rat),
            (attacker, defender) => ruling.require(CAPTURE, attacker.strength() >= defender.strength()),
        }
    }
}

pub fn is_jumper(animal: Animal) -> bool {
    matches!(animal, Animal::Lion | Animal::Tiger)
}

/// The square of the first rat in the way of a jump.
pub fn blocker(position: &Position, Move { from, to }: Move) -> Option<Square> {
    let mut lake = from.ray(from.direction_to(to)?).take_while(|square| square.is_water());
    lake.find(|square| position.at(*square).is_some_and(|piece| piece.animal == Animal::Rat))
}

/// Adds the rules that a script may stretch too far, so that they get the blame if it does.
fn mark_near_misses(position: &Position, piece: Piece, Move { from, to }: Move, mut ruling: Ruling) -> Ruling {
    let is_by_trap = from.trap_owner().or(to.trap_owner()).is_some();
    let is_rat_about = || position.pieces().any(|(square, _)| square.is_water());
    if from.is_water() {
        ruling.pass_near(WATER);
    }
    if ruling.is_legal() && ruling.rests_on.contains(JUMP) && is_rat_about() {
        ruling.pass_near(JUMP_BLOCKED);
    }
    if is_by_trap {
        ruling.pass_near(TRAP);
    }
    if ruling.is_legal() && to == Square::den(piece.side.other()) {
        ruling.about(OWN_DEN)
    } else if is_by_trap && matches!(ruling.refused_by.first(), Some(CAPTURE | RAT_ELEPHANT)) {
        ruling.about(TRAP)
    } else {
        ruling
    }
}
