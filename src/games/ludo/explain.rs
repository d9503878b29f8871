//! The reference's rulings in words.

use super::reference::acts;
use super::rule::*;
use super::{Dice, Ludo, Move, Place, Position};
use crate::text::tr;

pub fn action(position: &Position, action: Move) -> String {
    let player = position.turn.player().title();
    match (action, position.dice) {
        (Move::Roll(dice), _) => tr!("ludo-rolls", player = player, dice = dice),
        (Move::Enter, _) => tr!("ludo-enters", player = player),
        (Move::Pass, _) => tr!("ludo-passes", player = player),
        (Move::Advance(Place::Yard), _) => tr!("ludo-moves-yard", player = player),
        (Move::Advance(place), Some(dice)) => tr!("ludo-moves-by", player = player, place = place, steps = dice.sum()),
        (Move::Advance(place), None) => tr!("ludo-moves", player = player, place = place),
    }
}

pub fn reason(game: &Ludo, position: &Position, action: Move) -> String {
    let ruling = game.judge(position, action);
    let to = game.journey(position, action).map_or(Place::START, |(_, to)| to);
    match (ruling.refused_by.first(), action) {
        (Some(ROLL), Move::Roll(_)) => tr!("ludo-no-roll-again"),
        (Some(ROLL), _) => tr!("ludo-no-roll"),
        (Some(ADVANCE), Move::Advance(Place::Yard)) => tr!("ludo-no-advance-yard"),
        (Some(ADVANCE), _) => tr!("ludo-no-advance", player = position.turn.player().title()),
        (Some(MUST_MOVE), _) => {
            let possible = acts(position).find(|other| game.judge(position, *other).is_legal());
            tr!("ludo-no-must-move", action = possible.unwrap_or(action))
        }
        (Some(ENTER), _) if position.dice.is_some_and(Dice::is_double) => tr!("ludo-no-enter-yard"),
        (Some(ENTER), _) => tr!("ludo-no-enter"),
        (Some(ENTERED_MOVES), _) => tr!("ludo-no-entered-moves"),
        (Some(CAPTURE), _) => tr!("ludo-no-capture"),
        (Some(OWN_BLOCK), _) => tr!("ludo-no-own-block", place = to),
        (Some(_), _) => tr!("ludo-no-finish"),
        (None, _) => match ruling.rule() {
            ROLL => tr!("ludo-yes-roll"),
            MUST_MOVE => tr!("ludo-yes-must-move"),
            ENTER => tr!("ludo-yes-enter"),
            ENTERED_MOVES => tr!("ludo-yes-entered-moves"),
            CAPTURE => tr!("ludo-yes-capture", place = to),
            OWN_BLOCK if to == Place::FINAL => tr!("ludo-yes-own-block-final"),
            OWN_BLOCK => tr!("ludo-yes-own-block"),
            _ => tr!("ludo-yes-advance", place = to),
        },
    }
}
