//! The rules.

use super::rule::*;
use super::{Colour, Dice, Ludo, Move, Place, Position};
use crate::game::{Rule, RuleSet, Ruling};

/// Each progress that a piece touches in `steps` steps, bounces included.
pub fn walk(from: u8, steps: u8) -> impl Iterator<Item = u8> {
    let (first_safe, length) = (Place::ENTRANCE + 1, Place::LAST - Place::ENTRANCE - 1);
    // Unfolded, the way to and fro in the safe zone repeats every two lengths.
    (from + 1..=from + steps).map(move |unfolded| match unfolded.checked_sub(first_safe) {
        Some(beyond) => Place::LAST - (beyond % (2 * length)).abs_diff(length),
        None => unfolded,
    })
}

/// Where a piece would end up, and the rules that take it there.
pub struct Trip {
    pub to: Place,
    pub rules: RuleSet,
}

impl Trip {
    /// The rule that decides where it ends.
    pub fn rule(&self) -> Rule {
        if self.rules.contains(BOUNCE) { BOUNCE } else { self.rules.last().unwrap_or(ADVANCE) }
    }
}

impl Ludo {
    pub(super) fn trip(&self, from: u8, dice: Dice) -> Trip {
        let unfolded = from + dice.sum();
        let to = if self.bounces { walk(from, dice.sum()).last().unwrap_or(from) } else { unfolded.min(Place::LAST) };
        let met =
            [(SAFE_ZONE, unfolded > Place::ENTRANCE), (BOUNCE, unfolded > Place::LAST), (FINISH, to == Place::LAST)];
        let rules = met
            .into_iter()
            .filter(|(_, is_met)| *is_met)
            .fold(ADVANCE.into(), |rules: RuleSet, (rule, _)| rules | rule);
        Trip { to: Place::Progress(to), rules }
    }

    /// Where a piece starts and ends in this move, if one moves.
    pub(super) fn journey(&self, position: &Position, action: Move) -> Option<(Place, Place)> {
        match (action, position.dice) {
            (Move::Enter, _) => Some((Place::Yard, Place::START)),
            (Move::Advance(from @ Place::Progress(progress)), Some(dice)) => Some((from, self.trip(progress, dice).to)),
            _ => None,
        }
    }

    pub(super) fn add_choices(&self, position: &Position, moves: &mut Vec<Move>) {
        if position.dice.is_none() {
            return moves.extend(Dice::all().map(Move::Roll));
        }
        let before = moves.len();
        moves.extend(acts(position).filter(|action| self.judge(position, *action).is_legal()));
        if moves.len() == before {
            moves.push(Move::Pass);
        }
    }

    pub(super) fn judge(&self, position: &Position, action: Move) -> Ruling {
        let mut ruling = Ruling::default();
        match (action, position.dice) {
            (Move::Roll(_), dice) => ruling.require(ROLL, dice.is_none()),
            (_, None) => ruling.refuse(ROLL),
            (Move::Enter, Some(dice)) => {
                ruling.require(ENTER, dice.is_double() && position.places(position.turn).contains(&Place::Yard));
                if position.has_entered {
                    ruling.refuse(ENTERED_MOVES);
                }
                self.judge_landing(position, Place::Yard, Place::START, &mut ruling);
            }
            (Move::Advance(from), Some(dice)) => return self.judge_advance(position, from, dice),
            (Move::Pass, Some(_)) => {
                let others: Vec<Ruling> = acts(position).map(|action| self.judge(position, action)).collect();
                ruling.require(MUST_MOVE, !others.iter().any(|other| other.is_legal()));
                ruling.rests_on = others.iter().fold(ruling.rests_on, |rules, other| rules | other.rests_on);
                if position.places(position.turn).contains(&Place::FINAL) {
                    ruling.rest_on(FINISH);
                }
                return ruling.about(MUST_MOVE);
            }
        }
        ruling
    }

    fn judge_advance(&self, position: &Position, from: Place, dice: Dice) -> Ruling {
        let mut ruling = Ruling::by(ADVANCE);
        let is_there = position.places(position.turn).contains(&from);
        let (Place::Progress(progress @ ..Place::LAST), true) = (from, is_there) else {
            ruling.refuse(if is_there && from == Place::FINAL { FINISH } else { ADVANCE });
            return ruling;
        };
        if position.has_entered {
            ruling.require(ENTERED_MOVES, from == Place::START);
        }
        let trip = self.trip(progress, dice);
        ruling.rests_on = ruling.rests_on | trip.rules;
        self.judge_landing(position, from, trip.to, &mut ruling);
        if !ruling.is_legal() {
            // A script that turns in at the wrong entrance will not meet what is in the way.
            ruling.pass_near(SAFE_ZONE);
        }
        // Here the block is what a script may apply too eagerly.
        if ruling.is_legal() && ruling.rests_on.contains(OWN_BLOCK) { ruling.about(OWN_BLOCK) } else { ruling }
    }

    fn judge_landing(&self, position: &Position, from: Place, to: Place, ruling: &mut Ruling) {
        if position.places(position.turn).contains(&to) {
            ruling.require(OWN_BLOCK, to == from || to == Place::FINAL);
        }
        for (_, place) in victims(position, to) {
            ruling.require(CAPTURE, !(self.starts_are_safe && place == Place::START));
        }
    }

    pub(super) fn earns_roll(&self, position: &Position, to: Place) -> bool {
        position.dice.is_some_and(Dice::is_double)
            || (self.capture_earns_roll && victims(position, to).next().is_some())
    }

    pub(super) fn play(&self, position: &Position, action: Move) -> Position {
        let mut next = *position;
        if let Move::Roll(dice) = action {
            next.dice = Some(dice);
            return next;
        }
        (next.dice, next.has_entered) = (None, action == Move::Enter);
        let journey = self.journey(position, action);
        if let Some((from, to)) = journey {
            next.shift(position.turn, from, to);
            for (colour, place) in victims(position, to) {
                next.shift(colour, place, Place::Yard);
            }
        }
        if action != Move::Enter && !journey.is_some_and(|(_, to)| self.earns_roll(position, to)) {
            next.turn = position.next_player();
        }
        next
    }
}

/// Entering, and a move of each piece that is out.
pub fn acts(position: &Position) -> impl Iterator<Item = Move> {
    let places = position.places(position.turn);
    let distinct =
        places.chunk_by(Place::eq).map(|same| same[0]).filter(|place| ![Place::Yard, Place::FINAL].contains(place));
    distinct.map(Move::Advance).chain([Move::Enter])
}

/// The opponents' pieces on the square that the player on turn knows as `to`.
pub fn victims(position: &Position, to: Place) -> impl Iterator<Item = (Colour, Place)> {
    let square = to.square(position.turn);
    position.pieces().filter(move |(colour, place)| *colour != position.turn && place.square(*colour) == square)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_walk_bounces_at_both_ends_of_the_safe_zone() {
        assert_eq!(super::walk(54, 5).collect::<Vec<_>>(), [55, 56, 55, 54, 53]);
        assert_eq!(super::walk(55, 8).collect::<Vec<_>>(), [56, 55, 54, 53, 52, 51, 52, 53]);
    }
}
