//! How pointing at a game's board makes a move, or sets up a position.

mod freecell;
mod jungle;
mod ludo;
mod stack;

use super::sound::Cue;
use crate::check::Trials;
use crate::picture::Pictured;
use crate::sandbox::Scripted;

/// A move as the steps of a program.
pub type Operations<P, M> = fn(&P, M) -> Vec<String>;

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
