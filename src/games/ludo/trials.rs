//! How Ludo scripts are checked.

use super::positions::{self, bare};
use super::reference::acts;
use super::rule::*;
use super::{Colour, Dice, Ludo, Move, Place, Position, diagram};
use crate::check::{Part, Trials};
use crate::game::{Random, Rule, Ruling};
use crate::text::tr;

impl Trials for Ludo {
    const EXCEPTIONS: &[(Rule, Rule)] = &[(DOUBLE_AGAIN, TURN)];
    const STEERING: &[Rule] = &[ADVANCE, SAFE_ZONE, BOUNCE, FINISH];

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(position: &Position) -> Vec<Move> {
        let pieces = position.places(position.turn).iter().copied().map(Move::Advance);
        Dice::all().map(Move::Roll).chain(pieces).chain([Move::Enter, Move::Pass]).collect()
    }

    /// A script that is wrong about what else can be done will be wrong about passing too.
    fn reconsider(&self, position: &Position, action: Move, ruling: Ruling, offered: &[Move]) -> Option<Ruling> {
        let can_act = acts(position).any(|other| self.judge(position, other).is_legal());
        let thinks_so = offered.iter().any(|other| matches!(other, Move::Enter | Move::Advance(_)));
        (ruling.rule() != MUST_MOVE || action != Move::Pass || can_act == thinks_so).then_some(ruling)
    }

    fn ending(&self, _: &Position) -> Ruling {
        Ruling::by(WIN)
    }

    fn ending_reason(&self, position: &Position) -> String {
        position
            .winners()
            .next()
            .map_or_else(|| tr!("ludo-end-none"), |winner| tr!("ludo-end-won", player = winner.player().title()))
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        self.parts(position, action, claimed)
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        let mut cases = action.map(|action| controls(position, action)).unwrap_or_default();
        for (colour, place) in position.pieces().filter(|(_, place)| *place != Place::Yard) {
            let mut fewer = *position;
            fewer.shift(colour, place, Place::Yard);
            cases.push((fewer, action));
        }
        for line_up in Colour::LINE_UPS.into_iter().filter(|line_up| line_up.len() < position.colours().count()) {
            let mut smaller = bare(line_up, position.turn, position.dice, &[]);
            smaller.has_entered = position.has_entered;
            position.pieces().for_each(|(colour, place)| _ = smaller.shift(colour, Place::Yard, place));
            cases.push((smaller, action));
        }
        cases
    }

    fn size(position: &Position) -> usize {
        position.colours().count() + position.pieces().filter(|(_, place)| *place != Place::Yard).count()
    }

    fn diagram(position: &Position, action: Option<Move>) -> String {
        diagram::draw(position, action)
    }
}

/// The same move by a piece that is alone, then ever plainer moves.
fn controls(position: &Position, action: Move) -> Vec<(Position, Option<Move>)> {
    let line_up: Vec<Colour> = position.colours().collect();
    let lone =
        |from, dice| (bare(&line_up, position.turn, Some(dice), &[from]), Some(Move::Advance(Place::Progress(from))));
    let mut free = *position;
    free.has_entered = false;
    let mut cases = vec![(free, Some(action))];
    let Some(dice) = position.dice else { return cases };
    let no_double = Dice::all().find(|other| other.sum() == dice.sum() && !other.is_double()).unwrap_or(Dice(1, 2));
    if let Move::Advance(Place::Progress(from @ ..Place::LAST)) = action {
        let mut undoubled = *position;
        undoubled.dice = Some(no_double);
        cases.extend([(undoubled, Some(action)), lone(from, dice), lone(12, dice), lone(12, no_double)]);
        // Into the safe zone but no further, and then exactly home.
        cases.extend([lone(Place::ENTRANCE - 1, Dice(1, 2)), lone(Place::ENTRANCE + 1, Dice(1, 2))]);
        cases.extend((from >= Place::LAST - 12).then(|| lone(Place::LAST - dice.sum(), dice)));
    }
    cases.push(lone(12, Dice(1, 2)));
    cases
}
