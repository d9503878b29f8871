//! Chess's input: carry a piece from one square to another.

use super::scene::Spot;
use super::{Castling, Chess, Kind, Move, Position, Side, rank_of};
use super::{pgn, san, strategy};
use crate::board::{Cue, Exchange, Manners, Playable};
use crate::game::bot::{self, Advice};
use crate::game::{Player, Random, Survey};
use crate::games::grid;

impl Playable for Chess {
    const EXCHANGE: Option<Exchange<Self>> =
        Some(Exchange { extension: "pgn", write: pgn::write, read: pgn::first_game });

    fn manners(&self) -> Manners {
        Manners { can_flip: true, asks_which: true, ..Manners::USUAL }
    }

    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        bot::best(survey, random, |next| strategy::appraise(next, position.turn.player(), 3))
    }

    fn write_move(&self, position: &Position, action: Move) -> String {
        san::write(position, action)
    }

    fn appeal(&self, position: &Position, player: Player) -> i32 {
        strategy::appraise(position, player, 0)
    }

    fn is_own(&self, position: &Position, spot: Spot) -> bool {
        matches!(spot, Spot::Board(square) if position.of_side(position.turn).contains(square))
    }

    fn carry(&self, position: &Position, from: Spot, to: Spot) -> Vec<Move> {
        let Some((from, to)) = grid::carried(from, to) else { return Vec::new() };
        let (plain, side) = (Move::new(from, to), position.turn);
        let promotes = position.of(side, Kind::Pawn).contains(from) && to.rank() == rank_of(side, 7);
        let mut moves = Vec::new();
        if promotes {
            moves.extend(Kind::PROMOTIONS.map(|kind| plain.promoting(kind)));
        }
        moves.push(plain);
        moves
    }

    fn cue(&self, before: &Position, action: Move, _: &Position) -> Cue {
        if before.victim(action).is_some() { Cue::Capture } else { Cue::Move }
    }

    fn listed(&self, _: usize, position: &Position, action: Move) -> String {
        numbered(position, &self.write_move(position, action))
    }

    fn cleared(&self, position: &Position) -> Position {
        Position::empty(position.turn)
    }

    /// Whatever is set up at home may castle.
    fn rearranged(&self, position: &Position, from: Spot, to: Spot) -> Option<Position> {
        let mut next = grid::rearrange(position, [from, to], Position::at, Position::set)?;
        next.rights = Castling::all().map(|castling| castling.rook_move().from).collect();
        Some(next.tidied())
    }

    fn handed_on(&self, position: &Position) -> Position {
        let mut next = *position;
        next.turn = position.turn.other();
        next.tidied()
    }
}

/// With the number of the move before it, as in a book.
pub fn numbered(position: &Position, text: &str) -> String {
    format!("{:>3}{} {text}", position.number, if position.turn == Side::White { '.' } else { '…' })
}
