//! Chess, by the FIDE laws of play.

mod bystanders;
pub mod diagram;
pub mod explain;
mod fen;
pub mod groundwork;
pub mod input;
pub mod pgn;
mod piece;
mod position;
pub mod positions;
pub mod reach;
mod reference;
mod ruling;
pub mod san;
pub mod scene;
pub mod script;
mod simpler;
mod square;
pub mod strategy;
mod suspects;
#[cfg(test)]
mod tests;
mod trials;

pub use bystanders::with_bystanders;
pub use piece::{Castling, Kind, Move, Piece, forward, rank_of};
pub use position::Position;
pub use reference::Ending;
pub use square::{Square, Squares};
pub use trials::fault;

pub use super::grid::{Offset, Side};
use crate::game::{Facts, Game, Outcome, Player, Ruling};
use crate::text::Invalid;

pub mod rule {
    crate::game::rule_ids! {
        ROOK = "rook",
        BISHOP = "bishop",
        QUEEN = "queen",
        KNIGHT = "knight",
        KING = "king",
        PAWN_STEP = "pawn-step",
        PAWN_DOUBLE = "pawn-double",
        PAWN_CAPTURE = "pawn-capture",
        FRIEND = "friend",
        BLOCKED = "blocked",
        TURN = "turn",
        KING_SAFETY = "king-safety",
        CASTLING = "castling",
        CASTLING_RIGHTS = "castling-rights",
        EN_PASSANT = "en-passant",
        PROMOTION = "promotion",
        CHECKMATE = "checkmate",
        STALEMATE = "stalemate",
        FIFTY_MOVES = "fifty-moves",
        DEAD_POSITION = "dead-position",
    }
}

pub const FACTS: Facts = Facts {
    name: "chess",
    rules: rule::IDS,
    house_rules: &[],
    outcomes: &[Outcome::Winner(Side::White.player()), Outcome::Winner(Side::Black.player()), Outcome::Draw],
    opening: None,
    pack: None,
};

#[derive(Clone, Debug)]
pub struct Chess;

impl Ending {
    pub fn outcome(self, position: &Position) -> Outcome {
        if self == Self::Checkmate { Outcome::Winner(position.turn.other().player()) } else { Outcome::Draw }
    }
}

impl Game for Chess {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn opening(&self, _: u32) -> Position {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".parse().expect("the start is well written")
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn tidied(&self, position: Position) -> Position {
        position.tidied()
    }

    fn players(&self, _: &Position) -> Vec<Player> {
        Side::ALL.map(Side::player).into()
    }

    fn on_turn(&self, position: &Position) -> Player {
        position.turn.player()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.ending().map(|ending| ending.outcome(position))
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        position.add_moves(moves);
    }

    fn count_moves(&self, position: &Position, _: &mut Vec<Move>) -> usize {
        position.count_moves()
    }

    fn is_drawn(&self, position: &Position) -> bool {
        position.draw().is_some()
    }

    fn essence(&self, position: &Position) -> Option<Position> {
        Some(position.essence())
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        position.after(action)
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        ruling::judge(position, action)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Invalid> {
        san::read(position, text)
    }
}
