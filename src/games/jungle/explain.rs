//! The reference's rulings in words.

use super::reference::{blocker, is_jumper};
use super::rule::*;
use super::{Animal, Move, Position};
use crate::game::Ruling;
use crate::text::tr;

fn noun(position: &Position, square: super::Square) -> String {
    position.at(square).map_or_else(|| tr!("jungle-no-piece"), |piece| piece.animal.noun())
}

pub fn action(position: &Position, Move { from, to }: Move) -> String {
    let is_jump = from.direction_to(to).and_then(|direction| from.across_lake(direction)) == Some(to);
    let animal = noun(position, from);
    match position.at(to) {
        Some(victim) if victim.side != position.turn && !is_jump => {
            tr!("jungle-takes", animal = animal, victim = victim.animal.noun(), from = from, to = to)
        }
        _ if is_jump => tr!("jungle-jumps", animal = animal, from = from, to = to),
        _ => tr!("jungle-moves", animal = animal, from = from, to = to),
    }
}

pub fn reason(position: &Position, action: Move, ruling: Ruling) -> String {
    let Move { from, to } = action;
    let Some(piece) = position.at(from) else { return tr!("jungle-no-step-empty", square = from) };
    let (animal, victim) = (piece.animal.noun(), noun(position, to));
    let is_victim_trapped = to.trap_owner() == Some(piece.side);
    match ruling.refused_by.first() {
        Some(STEP) if piece.side != position.turn => tr!("jungle-no-step-turn", side = position.turn.player().0),
        Some(STEP) => tr!("jungle-no-step"),
        Some(FRIEND) => tr!("jungle-no-friend", victim = victim, square = to),
        Some(OWN_DEN) => tr!("jungle-no-own-den", square = to),
        Some(WATER) => tr!("jungle-no-water"),
        Some(JUMP) if !is_jumper(piece.animal) => tr!("jungle-no-jump-animal"),
        Some(JUMP) if from.direction_to(to).and_then(|direction| from.across_lake(direction)) != Some(to) => {
            tr!("jungle-no-jump-landing")
        }
        Some(JUMP) => tr!("jungle-no-jump-sideways"),
        Some(_) if ruling.refused_by.contains(JUMP_BLOCKED) => {
            tr!("jungle-no-jump-blocked", square = blocker(position, action).unwrap_or(to))
        }
        Some(_) if ruling.refused_by.contains(SHORE) => tr!("jungle-no-shore"),
        Some(_) if ruling.refused_by.contains(TRAP) => tr!("jungle-no-trap", animal = animal, square = from),
        Some(refuser) => {
            let why = if refuser == RAT_ELEPHANT {
                tr!("jungle-no-rat-elephant")
            } else {
                tr!("jungle-no-capture", animal = animal, victim = victim)
            };
            if to.trap_owner().is_some() { tr!("jungle-no-own-trap", why = why) } else { why }
        }
        None => match ruling.rule() {
            OWN_DEN => tr!("jungle-yes-den", square = to),
            WATER => tr!("jungle-yes-water"),
            CAPTURE => tr!("jungle-yes-capture", animal = animal, victim = victim),
            RAT_ELEPHANT if piece.animal == Animal::Rat => tr!("jungle-yes-rat-elephant"),
            RAT_ELEPHANT => tr!("jungle-yes-elephant-rat"),
            JUMP => tr!("jungle-yes-jump"),
            JUMP_BLOCKED => tr!("jungle-yes-jump-blocked"),
            SHORE => tr!("jungle-yes-shore"),
            TRAP if position.at(to).is_none() => tr!("jungle-yes-trap-step"),
            TRAP if is_victim_trapped => tr!("jungle-yes-trap", victim = victim, square = to),
            TRAP if from.trap_owner() == Some(piece.side.other()) => tr!("jungle-yes-trap-attack"),
            TRAP => tr!("jungle-yes-own-trap"),
            _ => tr!("jungle-yes-step"),
        },
    }
}
