//! How Ludo scripts are checked.

use super::positions::{self, bare};
use super::reference::walk;
use super::rule::*;
use super::{Colour, Dice, Ludo, Move, Place, Position, diagram, explain};
use crate::check::{Aspect, FollowUp, Mistake, Part, RuleRow, RuleTable, Trials};
use crate::game::{Random, Ruling};
use crate::text::tr;

impl Trials for Ludo {
    fn table(&self) -> RuleTable {
        RuleTable::of(&[
            RuleRow {
                rules: &[
                    ADVANCE,
                    TURN,
                    MUST_MOVE,
                    ENTER,
                    ENTERED_MOVES,
                    CAPTURE,
                    OWN_BLOCK,
                    SAFE_ZONE,
                    BOUNCE,
                    FINISH,
                    WIN,
                ],
                build_on: &[ROLL],
            },
            RuleRow { rules: &[DOUBLE_AGAIN], build_on: &[TURN] },
        ])
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        explain::action(position, action)
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        explain::reason(self, position, action)
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(&self, position: &Position) -> Vec<Move> {
        let pieces = position.places(position.turn).iter().copied().map(Move::Advance);
        Dice::all().map(Move::Roll).chain(pieces).chain([Move::Enter, Move::Pass]).collect()
    }

    fn is_last_resort(&self, action: Move) -> bool {
        action == Move::Pass
    }

    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        let position = mistake.position;
        match (mistake.action, mistake.aspect()) {
            // A script that is wrong about what else can be done will be wrong about passing too.
            (Some(Move::Pass), None) => vec![FollowUp::Moves(position)],
            // One that sends a piece to the wrong square also misjudges what is in its way.
            (Some(Move::Advance(Place::Progress(from @ ..Place::LAST))), None) if mistake.is_about_offer() => {
                let line_up: Vec<Colour> = position.colours().collect();
                let Some(rolled) = position.dice else { return Vec::new() };
                // It may not offer this very walk, so it is also asked those from the next squares that end there.
                let mut questions = Vec::new();
                for start in [from, from.saturating_sub(1), from + 1] {
                    let ends_there = |dice: &Dice| start + dice.sum() == from + rolled.sum();
                    let Some(dice) = [rolled].into_iter().chain(Dice::all()).find(ends_there) else { continue };
                    let alone = bare(&line_up, position.turn, Some(dice), &[start]);
                    questions.push(FollowUp::Leads(alone, Move::Advance(Place::Progress(start)), Aspect::Pieces));
                }
                questions
            }
            (Some(action), Some(Aspect::Turn)) => vec![FollowUp::Leads(position, action, Aspect::Pieces)],
            // A shorter walk shows where a long one went astray.
            (Some(action), Some(Aspect::Pieces)) if mistake.rule() == ADVANCE => {
                let is_shorter = |dice: &Dice| {
                    position.dice.is_some_and(|long| dice.sum() < long.sum()) && (dice.0 == 1 || dice.1 == 6)
                };
                let rolled = |dice| {
                    let mut shorter = position;
                    shorter.dice = Some(dice);
                    FollowUp::Leads(shorter, action, Aspect::Pieces)
                };
                Dice::all().filter(is_shorter).map(rolled).collect()
            }
            _ => Vec::new(),
        }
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
            for (colour, place) in position.pieces() {
                _ = smaller.shift(colour, Place::Yard, place);
            }
            cases.push((smaller, action));
        }
        cases
    }

    fn size(&self, position: &Position) -> usize {
        position.colours().count() + position.pieces().filter(|(_, place)| *place != Place::Yard).count()
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
        diagram::draw(self, position, action)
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
        // Passing over a piece of one's own is part of any walk.
        let is_ours = |progress| position.places(position.turn).contains(&Place::Progress(progress));
        if walk(from, dice.sum()).any(is_ours) {
            let passing = bare(&line_up, position.turn, Some(Dice(1, 2)), &[12, 13]);
            cases.push((passing, Some(Move::Advance(Place::Progress(12)))));
        }
        // Into the safe zone but no further, and then exactly home.
        cases.extend([lone(Place::ENTRANCE - 1, Dice(1, 2)), lone(Place::ENTRANCE + 1, Dice(1, 2))]);
        cases.extend((from >= Place::LAST - 12).then(|| lone(Place::LAST - dice.sum(), dice)));
    }
    cases.push(lone(12, Dice(1, 2)));
    cases
}
