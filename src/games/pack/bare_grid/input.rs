//! A grid game's input: carry a piece, click a square to place one, or click the button to pass.

use super::scene::Spot;
use super::{BareGrid, Move, Position};
use crate::board::{Cue, Manners, Mark, Playable, Sight, draw_mark};
use crate::game::bot::{self, Advice};
use crate::game::{Player, Random, Survey};
use crate::games::grid::{self, Side};
use crate::picture::{Scene, View};
use crate::text::tr;

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces().map(|(_, piece)| if piece.side == side { 1 } else { -1 }).sum()
}

impl Playable for BareGrid {
    fn manners(&self) -> Manners {
        Manners { can_flip: true, asks_which: true, pause: 0.4, ..Manners::USUAL }
    }

    /// With no idea what the game is about, it likes to have more pieces.
    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        bot::best(survey, random, |next| lead(next, position.turn))
    }

    fn appeal(&self, position: &Position, player: Player) -> i32 {
        lead(position, if player == Side::White.player() { Side::White } else { Side::Black })
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        match spot {
            Spot::Board(square) => position.at(square).is_some_and(|piece| piece.side == position.turn),
            Spot::Tray(_) | Spot::Pass => true,
        }
    }

    fn tap(&self, position: &Position, spot: Spot) -> Vec<Move> {
        let forms = self.plan.forms;
        match spot {
            Spot::Pass => vec![Move::Pass],
            Spot::Board(square) if forms.places && (!forms.steps || position.at(square).is_none()) => {
                self.plan.kinds.iter().map(|(kind, _)| Move::Place(*kind, square)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn carry(&self, position: &Position, from: Spot, to: Spot) -> Vec<Move> {
        match (from, to) {
            (Spot::Board(from), Spot::Board(to)) => {
                let promotions = [None].into_iter().chain(self.plan.kinds.iter().map(|(kind, _)| Some(*kind)));
                promotions.map(|promotion| Move::Step { from, to, promotion }).collect()
            }
            (Spot::Tray(piece), Spot::Board(to)) if piece.side == position.turn => vec![Move::Place(piece.kind, to)],
            _ => Vec::new(),
        }
    }

    fn automatic(&self, position: &Position, offered: &[Move]) -> Option<(Move, Option<String>)> {
        let words = || tr!("grid-forced-pass", side = position.turn.player().0);
        (offered == [Move::Pass]).then(|| (Move::Pass, Some(words())))
    }

    fn cue(&self, before: &Position, _: Move, after: &Position) -> Cue {
        let enemies = |position: &Position| position.count(|piece| piece.side != before.turn);
        if enemies(after) < enemies(before) { Cue::Capture } else { Cue::Move }
    }

    /// A placement needs nothing picked up first, so its mark is always on show.
    fn decorate(&self, view: View, _: &Position, sight: &Sight<Self>, _: &[Move], scene: &mut Scene) {
        let layout = self.layout(view);
        let mut marks = sight.marks.clone();
        marks.sort_by_key(|(_, mark)| *mark);
        for (action, mark) in marks {
            if let Move::Place(_, square) = action {
                let radius = if mark == Mark::Legal { 7.0 } else { 11.0 };
                draw_mark(mark, layout.board.cell(square).centre(), radius, scene);
            }
        }
    }

    fn cleared(&self, position: &Position) -> Position {
        position.emptied()
    }

    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let plain = |spot| match spot {
            Spot::Board(square) => Some(grid::Spot::Board(square)),
            Spot::Tray(piece) => Some(grid::Spot::Tray(piece)),
            Spot::Pass => None,
        };
        grid::rearrange(position, [plain(from)?, plain(to)?], Position::at, Position::set)
    }

    fn handed_on(&self, position: &Position) -> Position {
        let mut next = position.clone();
        next.turn = position.turn.other();
        next
    }
}
