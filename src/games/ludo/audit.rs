//! Which rule shapes each part of the next position.

use super::reference::victims;
use super::rule::*;
use super::{Dice, Ludo, Move, Place, Position};
use crate::check::{Aspect, Part};
use crate::game::{Rule, RuleSet, Ruling};
use crate::text::tr;

impl Ludo {
    pub(super) fn parts(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        let (truth, mover) = (self.play(position, action), position.turn);
        let is_double = position.dice.is_some_and(Dice::is_double);
        let to = self.journey(position, action).map(|(_, to)| to);
        let captures = to.is_some_and(|to| victims(position, to).next().is_some());
        let has_strayed = claimed.places(mover).iter().any(|place| matches!(place, Place::Astray(_)));

        // The rule for the mover's pieces, and the one for who rolls next.
        let (moving, handing_on, rests_on): (Rule, Rule, RuleSet) = match (action, position.dice) {
            (Move::Advance(Place::Progress(from)), Some(dice)) => {
                let trip = self.trip(from, dice);
                let again = if self.earns_roll(position, trip.to) { CAPTURE } else { TURN };
                let moving = if has_strayed && trip.rule() == ADVANCE { SAFE_ZONE } else { trip.rule() };
                (moving, if is_double { DOUBLE_AGAIN } else { again }, trip.rules)
            }
            (Move::Enter, _) => (ENTER, ENTERED_MOVES, ENTER.into()),
            // With `roll` counted in, a plain move is a simpler case of handing the turn on.
            (Move::Pass, _) => (MUST_MOVE, MUST_MOVE, RuleSet::from(MUST_MOVE) | ROLL),
            _ => (ROLL, ROLL, ROLL.into()),
        };
        let flagging = match action {
            Move::Advance(_) if position.has_entered && is_double => DOUBLE_AGAIN,
            _ if position.has_entered => ENTERED_MOVES,
            _ => handing_on,
        };
        let mut context = rests_on | moving | handing_on | flagging;
        for (rule, applies) in
            [(CAPTURE, captures), (ENTERED_MOVES, position.has_entered), (TURN, !matches!(action, Move::Roll(_)))]
        {
            context = if applies { context | rule } else { context };
        }
        let by = |rule| Ruling::by_and_near(rule, context);
        let by_landing = |rule| by(rule).resting_on(rests_on);

        let pieces = |colour| {
            let list = |position: &Position| {
                position.places(colour).iter().map(Place::to_string).collect::<Vec<_>>().join(",")
            };
            tr!(
                "ludo-next-pieces",
                player = super::Colour::player(colour).title(),
                truth = list(&truth),
                claimed = list(claimed)
            )
        };
        let disturbed = super::Colour::ALL
            .into_iter()
            .find(|colour| *colour != mover && claimed.places(*colour) != truth.places(*colour));
        let mut parts =
            vec![Part::new(by_landing(moving), claimed.places(mover) == truth.places(mover), || pieces(mover))];
        // Leaving the opponents alone is no evidence of knowing how to capture.
        if captures || disturbed.is_some() {
            let rule = if to.is_some() { CAPTURE } else { moving };
            parts.push(Part::new(by_landing(rule), disturbed.is_none(), || pieces(disturbed.unwrap_or(mover))));
        }
        let dice = || truth.dice.map_or_else(|| tr!("ludo-next-no-dice"), |dice| tr!("ludo-next-dice", dice = dice));
        let turn_parts = [
            Part::new(by(handing_on), claimed.dice == truth.dice, dice),
            Part::new(by(handing_on), claimed.turn == truth.turn, || {
                tr!("ludo-next-turn", truth = truth.turn.player().title(), claimed = claimed.turn.player().title())
            }),
            Part::new(by(flagging), claimed.has_entered == truth.has_entered, || {
                tr!("ludo-next-entered", value = truth.has_entered)
            }),
        ];
        parts.extend(turn_parts.map(|part| part.about(Aspect::Turn)));
        parts
    }
}
