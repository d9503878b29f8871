//! How pointing at a game's board makes a move.

mod jungle;

use crate::check::Trials;
use crate::picture::Pictured;
use crate::sandbox::Scripted;

/// These say which move the user means, never whether it is legal.
pub trait Playable: Pictured + Trials + Scripted {
    /// Whether there is something to pick up.
    fn can_pick(position: &Self::Position, spot: Self::Spot) -> bool;

    /// Whether a click here, with something else picked, more likely means picking this instead.
    fn is_own(position: &Self::Position, spot: Self::Spot) -> bool;

    /// The move that takes what is on `from` to `to`.
    fn carry(position: &Self::Position, from: Self::Spot, to: Self::Spot) -> Option<Self::Move>;
}
