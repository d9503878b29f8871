//! Jungle's input: carry a piece from one square to another.

use super::{Jungle, Move, Position, Spot, strategy};
use crate::board::{Cue, Dialect, Manners, Playable};
use crate::game::bot::{self, Advice};
use crate::game::{Player, Random, Survey};
use crate::games::grid;

impl Playable for Jungle {
    const DIALECT: Option<&dyn Dialect> = Some(&super::dialect::JungleRumble);

    fn manners(&self) -> Manners {
        Manners { can_flip: true, ..Manners::USUAL }
    }

    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        bot::best(survey, random, |next| strategy::appraise(self, next, position.turn.player()))
    }

    fn appeal(&self, position: &Position, player: Player) -> i32 {
        strategy::evaluate(position, player)
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        matches!(spot, Spot::Board(square) if position.at(square).is_some_and(|piece| piece.side == position.turn))
    }

    fn carry(&self, _: &Position, from: Spot, to: Spot) -> Vec<Move> {
        grid::carried(from, to).map(|(from, to)| Move { from, to }).into_iter().collect()
    }

    fn cue(&self, before: &Position, action: Move, _: &Position) -> Cue {
        if before.at(action.to).is_some() { Cue::Capture } else { Cue::Move }
    }

    fn cleared(&self, position: &Position) -> Position {
        Position::empty(position.turn)
    }

    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        grid::rearrange(position, [from, to], Position::at, Position::set)
    }

    fn handed_on(&self, position: &Position) -> Position {
        let mut next = position.clone();
        next.turn = position.turn.other();
        next
    }
}
