//! How pointing at a game's board makes a move, or sets up a position.

use super::dialect::Dialect;
use super::sight::Sight;
use crate::check::Trials;
use crate::game::bot::{self, Advice};
use crate::game::{History, Player, Random, Survey};
use crate::picture::{Pictured, Scene, View};
use crate::sandbox::Scripted;
use crate::text::Invalid;

/// A kind of file in which other programs keep this game.
pub struct Exchange<G: Playable> {
    pub extension: &'static str,
    pub write: fn(&History<G>) -> Result<String, Invalid>,
    pub read: fn(&str) -> Result<History<G>, Invalid>,
}

/// The sound of what has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Move,
    Capture,
    Dice,
    Win,
    Loss,
}

/// How a game is best shown.
#[derive(Clone, Copy)]
pub struct Manners {
    /// Otherwise it is an exercise, whose board shows what the script made of each move.
    pub is_game: bool,
    pub marks_last_move: bool,
    pub can_flip: bool,
    /// Seconds before a move that no person made, so that it can be followed.
    pub pause: f32,
    /// Whether [`Playable::automatic`] is a convenience that can be switched off.
    pub is_autoplay_optional: bool,
    pub has_operations: bool,
    /// Whether to ask, when the rules offer several of the moves that a gesture may mean.
    pub asks_which: bool,
}

impl Manners {
    pub const USUAL: Self = Self {
        is_game: true,
        marks_last_move: true,
        can_flip: false,
        pause: 0.2,
        is_autoplay_optional: false,
        has_operations: false,
        asks_which: false,
    };
}

/// These say which moves the user may mean, never whether one is legal. Of several, the first
/// that the rules offer is played.
pub trait Playable: Pictured + Trials + Scripted {
    const EXCHANGE: Option<Exchange<Self>> = None;
    const DIALECT: Option<&dyn Dialect> = None;

    fn manners(&self) -> Manners {
        Manners::USUAL
    }

    /// What the computer would play, among the moves of a survey. It may take a moment.
    fn advise(&self, _position: &Self::Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        bot::best(survey, random, |_| 0)
    }

    /// How good a position looks to a greedy player, who has just moved. With fewer pieces, some were taken.
    fn appeal(&self, position: &Self::Position, _player: Player) -> i32 {
        -(self.size(position) as i32)
    }

    /// The opening for another match between the same players.
    fn rematch(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// A move as people write it.
    fn write_move(&self, _position: &Self::Position, action: Self::Move) -> String {
        action.to_string()
    }

    /// A move as the steps of a program, in a game that [`Manners::has_operations`].
    fn operations(&self, _position: &Self::Position, _action: Self::Move) -> Vec<String> {
        Vec::new()
    }

    /// Whether a click here, with something else picked, more likely means picking this instead.
    fn is_own(&self, _position: &Self::Position, _spot: Self::Spot) -> bool {
        false
    }

    /// The moves that one click here makes.
    fn tap(&self, _position: &Self::Position, _spot: Self::Spot) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The moves that take what is on `from` to `to`. The two are equal for a double click.
    fn carry(&self, _position: &Self::Position, _from: Self::Spot, _to: Self::Spot) -> Vec<Self::Move> {
        Vec::new()
    }

    /// A move that needs no click, and what to say about it.
    fn automatic(&self, _position: &Self::Position, _offered: &[Self::Move]) -> Option<(Self::Move, Option<String>)> {
        None
    }

    fn cue(&self, _before: &Self::Position, _action: Self::Move, _after: &Self::Position) -> Cue {
        Cue::Move
    }

    /// A move for the list, where it has this index.
    fn listed(&self, index: usize, position: &Self::Position, action: Self::Move) -> String {
        format!("{:>3}. {}", index + 1, self.write_move(position, action))
    }

    /// Moves to try on the rules in force, to learn something that the picture shows.
    fn probes(&self, _position: &Self::Position) -> Vec<(Self::Position, Self::Move)> {
        Vec::new()
    }

    /// Draws over the tokens. `aimed` has the moves that a click would now stand for.
    fn decorate(
        &self,
        _view: View,
        _position: &Self::Position,
        _sight: &Sight<Self>,
        _aimed: &[Self::Move],
        _scene: &mut Scene,
    ) {
    }

    /// For setting up: the position with nothing in play.
    fn cleared(&self, _position: &Self::Position) -> Self::Position {
        self.start()
    }

    /// For setting up: the position with what is on `from` put on `to`.
    fn rearranged(&self, _position: &Self::Position, _from: Self::Spot, _to: Self::Spot) -> Option<Self::Position> {
        None
    }

    /// For setting up: the position after a click on something that changes in place.
    fn adjusted(&self, _position: &Self::Position, _spot: Self::Spot) -> Option<Self::Position> {
        None
    }

    /// For setting up: the position with the next player on turn.
    fn handed_on(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }
}
