//! How pointing at a game's board makes a move, or sets up a position.

mod chess;
mod freecell;
mod jungle;
mod ludo;
mod nations;
mod stack;

use super::sound::Cue;
use crate::check::Trials;
use crate::game::History;
use crate::picture::{Pictured, Scene, View};
use crate::sandbox::Scripted;
use crate::text::Invalid;

/// A move as the steps of a program.
pub type Operations<P, M> = fn(&P, M) -> Vec<String>;

/// A kind of file in which other programs keep this game.
pub struct Exchange<G: Playable> {
    pub extension: &'static str,
    pub write: fn(&History<G>) -> Result<String, Invalid>,
    pub read: fn(&str) -> Result<History<G>, Invalid>,
}

/// What the rules in force and the user make of the position on the board.
pub struct Sight<'a, G: Playable> {
    pub position: &'a G::Position,
    pub offers: Vec<(G::Move, &'a G::Position)>,
    /// The moves that a click would now stand for.
    pub aimed: Vec<G::Move>,
    /// Where each of [`Playable::probes`] leads.
    pub probed: &'a [Option<G::Position>],
    pub is_setting_up: bool,
}

/// These say which moves the user may mean, never whether one is legal. Of several, the first
/// that the rules offer is played.
pub trait Playable: Pictured + Trials + Scripted {
    /// Otherwise it is an exercise, whose board shows what the script made of each move.
    const IS_GAME: bool = true;
    const MARKS_LAST_MOVE: bool = true;
    const CAN_FLIP: bool = false;
    /// Seconds before a move that no person made, so that it can be followed.
    const PAUSE: f32 = 0.2;
    /// Whether [`Self::automatic`] is a convenience that can be switched off.
    const IS_AUTOPLAY_OPTIONAL: bool = false;
    const OPERATIONS: Option<Operations<Self::Position, Self::Move>> = None;
    /// Whether to ask, when the rules offer several of the moves that a gesture may mean.
    const ASKS_WHICH: bool = false;
    const EXCHANGE: Option<Exchange<Self>> = None;

    /// Whether a click here, with something else picked, more likely means picking this instead.
    fn is_own(position: &Self::Position, spot: Self::Spot) -> bool;

    /// The moves that one click here makes.
    fn tap(_position: &Self::Position, _spot: Self::Spot) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The moves that take what is on `from` to `to`. The two are equal for a double click.
    fn carry(_position: &Self::Position, _from: Self::Spot, _to: Self::Spot) -> Vec<Self::Move> {
        Vec::new()
    }

    /// A move that needs no click, and what to say about it.
    fn automatic(&self, _position: &Self::Position, _offered: &[Self::Move]) -> Option<(Self::Move, Option<String>)> {
        None
    }

    fn cue(before: &Self::Position, action: Self::Move, after: &Self::Position) -> Cue;

    /// A move for the list, where it has this index.
    fn listed(&self, index: usize, position: &Self::Position, action: Self::Move) -> String {
        format!("{:>3}. {}", index + 1, self.write_move(position, action))
    }

    /// Moves to try on the rules in force, to learn something that the picture shows.
    fn probes(_position: &Self::Position) -> Vec<(Self::Position, Self::Move)> {
        Vec::new()
    }

    /// Draws over the tokens.
    fn decorate(_view: View, _sight: &Sight<Self>, _scene: &mut Scene) {}

    /// For setting up: the position with nothing in play.
    fn cleared(position: &Self::Position) -> Self::Position;

    /// For setting up: the position with what is on `from` put on `to`.
    fn rearranged(position: &Self::Position, from: Self::Spot, to: Self::Spot) -> Option<Self::Position>;

    /// For setting up: the position after a click on something that changes in place.
    fn adjusted(_position: &Self::Position, _spot: Self::Spot) -> Option<Self::Position> {
        None
    }

    /// For setting up: the position with the next player on turn.
    fn handed_on(position: &Self::Position) -> Self::Position {
        position.clone()
    }
}
