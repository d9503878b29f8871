//! War of Nations' input: as in chess, and a skill is carried to its square.

use super::chess::numbered;
use super::{Cue, Playable, Sight};
use crate::game::Game;
use crate::games::chess::{self, Chess, Side, Square};
use crate::games::nations::{Effect, Move, Nation, Nations, Position, Skill, Spot, draw_cost, draw_effect};
use crate::picture::{Scene, View};

/// Enough for any price that a student is likely to try.
const RICHES: i32 = 999;
/// A click in the set-up goes through these.
const PURSES: [i32; 6] = [0, 2, 3, 8, 9, 18];

impl Playable for Nations {
    const CAN_FLIP: bool = true;
    const ASKS_WHICH: bool = true;

    fn is_own(position: &Position, spot: Spot) -> bool {
        match spot {
            Spot::Chess(spot) => Chess::is_own(&position.chess, spot),
            _ => matches!(spot, Spot::Skill(side, _) if side == position.chess.turn),
        }
    }

    fn carry(position: &Position, from: Spot, to: Spot) -> Vec<Move> {
        match (from, to) {
            (Spot::Chess(from), Spot::Chess(to)) => {
                Chess::carry(&position.chess, from, to).into_iter().map(Move::Chess).collect()
            }
            (Spot::Skill(side, skill), Spot::Chess(chess::scene::Spot::Board(target)))
                if side == position.chess.turn =>
            {
                vec![Move::Skill(skill, target)]
            }
            _ => Vec::new(),
        }
    }

    fn cue(before: &Position, action: Move, after: &Position) -> Cue {
        match action {
            Move::Chess(action) => Chess::cue(&before.chess, action, &after.chess),
            Move::Skill(..) => Cue::Dice,
        }
    }

    fn listed(&self, _: usize, position: &Position, action: Move) -> String {
        numbered(&position.chess, &self.write_move(position, action))
    }

    /// A script may have its own prices, which show when a rich player uses each skill.
    fn probes(position: &Position) -> Vec<(Position, Move)> {
        let probe = |side: Side, skill| {
            let mut rich = Position { nations: position.nations, points: [RICHES; 2], ..Self::start() };
            rich.chess.turn = side;
            (rich, Move::Skill(skill, Square::at(4, 4)))
        };
        Side::ALL.into_iter().flat_map(|side| Skill::ALL.map(|skill| probe(side, skill))).collect()
    }

    fn decorate(view: View, sight: &Sight<Self>, scene: &mut Scene) {
        let skills = Side::ALL.into_iter().flat_map(|side| Skill::ALL.map(|skill| (side, skill)));
        for ((side, skill), paid) in skills.zip(sight.probed) {
            let is_offered = |offer: &_| matches!(offer, (Move::Skill(offered, _), _) if *offered == skill);
            let is_usable = side == sight.position.chess.turn && sight.offers.iter().any(is_offered);
            let cost = paid.map(|paid| RICHES.saturating_sub(paid.points[side as usize]));
            draw_cost(view, side, skill, cost, is_usable || sight.is_setting_up, scene);
        }
        let aimed =
            sight.offers.iter().find(|(action, _)| matches!(action, Move::Skill(..)) && sight.aimed.contains(action));
        aimed.into_iter().for_each(|(_, next)| draw_effect(view, next.effect, 0.6, scene));
    }

    fn cleared(position: &Position) -> Position {
        Position { chess: chess::Position::empty(position.chess.turn), effect: Effect::default(), ..*position }
    }

    fn rearranged(position: &Position, from: Spot, to: Spot) -> Option<Position> {
        match (from, to) {
            (Spot::Chess(from), Spot::Chess(to)) => {
                Some(Position { chess: Chess::rearranged(&position.chess, from, to)?, ..*position })
            }
            (Spot::Skill(side, skill), Spot::Chess(chess::scene::Spot::Board(target))) => {
                let mut next = Position { effect: position.nation(side).effect(skill, target), ..*position };
                (next.chess.turn, next.chess.en_passant) = (side.other(), None);
                Some(next)
            }
            _ => None,
        }
    }

    fn adjusted(position: &Position, spot: Spot) -> Option<Position> {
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

    fn handed_on(position: &Position) -> Position {
        Position { chess: Chess::handed_on(&position.chess), effect: Effect::default(), ..*position }
    }
}
