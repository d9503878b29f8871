//! War of Nations' input: as in chess, and a skill is carried to its square.

use super::{Effect, Move, Nation, Nations, OPENING, Position, Skill, Spot, draw_cost, draw_effect};
use crate::board::{Cue, Manners, Playable, Sight};
use crate::game::Game;
use crate::game::bot::{self, Advice};
use crate::game::{Outcome, Random, Survey};
use crate::games::chess::input::numbered;
use crate::games::chess::{self, Chess, Side, Square, san, strategy};
use crate::picture::{Scene, View};

/// What the computer thinks a point is worth, in hundredths of a pawn.
const POINT: i32 = 12;
/// Enough for any price that a student is likely to try.
const RICHES: i32 = 999;
/// A click in the set-up goes through these.
const PURSES: [i32; 6] = [0, 2, 3, 8, 9, 18];

impl Playable for Nations {
    fn manners(&self) -> Manners {
        Manners { can_flip: true, asks_which: true, ..Manners::USUAL }
    }

    /// It foresees the opponent's moves, but not their skills.
    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        let (side, player) = (position.chess.turn, self.on_turn(position));
        bot::best(survey, random, |next| {
            let replies = next.chess_moves().map(|reply| strategy::appraise(&next.chess.after(reply), player, 2));
            let is_won = self.outcome(next) == Some(Outcome::Winner(player));
            let value = replies.min().unwrap_or_else(|| strategy::appraise(&next.chess, player, 0));
            if is_won { i32::MAX } else { value + POINT * next.points[side as usize].clamp(0, 999) }
        })
    }

    fn rematch(&self, position: &Position) -> Option<u32> {
        (OPENING.first..=OPENING.last).find(|number| self.opening(*number).nations == position.nations)
    }

    fn write_move(&self, position: &Position, action: Move) -> String {
        let (Move::Chess(plain), next) = (action, position.after(action)) else { return action.to_string() };
        let is_mate = next.ending() == Some(chess::Ending::Checkmate);
        format!("{}{}", san::unmarked(&position.chess, plain), san::mark(&next.chess, is_mate))
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        match spot {
            Spot::Chess(spot) => Chess.is_own(&position.chess, spot),
            _ => matches!(spot, Spot::Skill(side, _) if side == position.chess.turn),
        }
    }

    fn carry(&self, position: &Position, from: Spot, to: Spot) -> Vec<Move> {
        match (from, to) {
            (Spot::Chess(from), Spot::Chess(to)) => {
                Chess.carry(&position.chess, from, to).into_iter().map(Move::Chess).collect()
            }
            (Spot::Skill(side, skill), Spot::Chess(chess::scene::Spot::Board(target)))
                if side == position.chess.turn =>
            {
                vec![Move::Skill(skill, target)]
            }
            _ => Vec::new(),
        }
    }

    fn cue(&self, before: &Position, action: Move, after: &Position) -> Cue {
        match action {
            Move::Chess(action) => Chess.cue(&before.chess, action, &after.chess),
            Move::Skill(..) => Cue::Dice,
        }
    }

    fn listed(&self, _: usize, position: &Position, action: Move) -> String {
        numbered(&position.chess, &self.write_move(position, action))
    }

    /// A script may have its own prices, which show when a rich player uses each skill.
    fn probes(&self, position: &Position) -> Vec<(Position, Move)> {
        let probe = |side: Side, skill| {
            let mut rich = Position { nations: position.nations, points: [RICHES; 2], ..self.start() };
            rich.chess.turn = side;
            (rich, Move::Skill(skill, Square::at(4, 4)))
        };
        Side::ALL.into_iter().flat_map(|side| Skill::ALL.map(|skill| probe(side, skill))).collect()
    }

    fn decorate(&self, view: View, position: &Position, sight: &Sight<Self>, aimed: &[Move], scene: &mut Scene) {
        let skills = Side::ALL.into_iter().flat_map(|side| Skill::ALL.map(|skill| (side, skill)));
        for ((side, skill), paid) in skills.zip(&sight.probed) {
            let is_offered = |offer| matches!(offer, (Move::Skill(offered, _), _) if offered == skill);
            let is_usable = side == position.chess.turn && sight.followed().any(is_offered);
            let cost = paid.map(|paid| RICHES.saturating_sub(paid.points[side as usize]));
            draw_cost(view, side, skill, cost, is_usable || sight.is_setting_up, scene);
        }
        let aimed = sight.followed().find(|(action, _)| matches!(action, Move::Skill(..)) && aimed.contains(action));
        if let Some((_, next)) = aimed {
            draw_effect(view, next.effect, 0.6, scene);
        }
    }

    fn cleared(&self, position: &Position) -> Position {
        Position { chess: chess::Position::empty(position.chess.turn), effect: Effect::default(), ..*position }
    }

    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        match (from, to) {
            (Spot::Chess(from), Spot::Chess(to)) => {
                Some(Position { chess: Chess.rearranged(&position.chess, from, to)?, ..*position })
            }
            (Spot::Skill(side, skill), Spot::Chess(chess::scene::Spot::Board(target))) => {
                let mut next = Position { effect: position.nation(side).effect(skill, target), ..*position };
                (next.chess.turn, next.chess.en_passant) = (side.other(), None);
                Some(next)
            }
            _ => None,
        }
    }

    fn adjusted(&self, position: &Position, spot: Spot) -> Option<Position> {
        let mut next = *position;
        match spot {
            Spot::Nation(side) => {
                (next.nations[side as usize], next.effect) =
                    (Nation::ALL[1 - position.nation(side) as usize], Effect::default());
            }
            Spot::Points(side) => {
                let points = &mut next.points[side as usize];
                *points = PURSES.into_iter().find(|purse| purse > points).unwrap_or(0);
            }
            _ => return None,
        }
        Some(next)
    }

    fn handed_on(&self, position: &Position) -> Position {
        Position { chess: Chess.handed_on(&position.chess), effect: Effect::default(), ..*position }
    }
}
