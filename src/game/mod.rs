//! The contract between a game, whoever supplies its rules, and whoever plays or judges it.

mod any;
pub mod bot;
mod error;
mod exercise;
mod facts;
mod forcing;
mod history;
mod house;
mod opening;
mod outcome;
mod random;
mod rule;
mod rules;
mod wording;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

pub use any::{AnyMove, AnyPosition, AnyTypes, Cast, Types};
pub use error::{ErrorKind, ScriptError, Warning, WarningKind};
pub use exercise::{CallArgument, Domain, Exercise, FunctionCall};
pub use facts::{Facts, PackFacts};
pub use forcing::{Forcing, Forcings};
pub use history::{History, PlayedMove, Turn};
pub use house::{House, HouseRule};
pub use opening::Opening;
pub use outcome::{Outcome, Player};
pub use random::Random;
pub(crate) use rule::rule_ids;
pub use rule::{Rule, RuleSet, Ruling};
pub use rules::{Call, Follow, Offer, Reference, Rules, Survey, perft};

pub use wording::{Demand, RuleWords, Wording};

use crate::text::Invalid;

/// A value with a text form in the specification: a position or a move.
pub trait Notation: Clone + Debug + Eq + Hash + Display + FromStr<Err = Invalid> + Send + Sync + 'static {}
impl<T: Clone + Debug + Eq + Hash + Display + FromStr<Err = Invalid> + Send + Sync + 'static> Notation for T {}

/// A game under some house rules. Its methods are the reference.
///
/// They take any position that can be written, valid or not, since unfinished scripts make both.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    type Position: Notation;
    type Move: Notation + Copy + Ord;

    fn facts(&self) -> Facts;

    /// The same game under other house rules.
    fn under(&self, _house: &House) -> Self {
        self.clone()
    }

    /// The first position, for a number that [`Facts::opening`] allows.
    fn opening(&self, number: u32) -> Self::Position;

    fn validate(&self, position: &Self::Position) -> Result<(), Invalid>;

    /// Everyone who takes part, in turn order.
    fn players(&self, position: &Self::Position) -> Vec<Player>;

    fn on_turn(&self, position: &Self::Position) -> Player;

    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// Adds the legal moves to `moves`. A finished game has none, unless it [`Self::is_drawn`].
    fn add_moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a legal move.
    fn apply(&self, position: &Self::Position, action: Self::Move) -> Self::Position;

    /// Which rules refuse a move, or which it rests on, whether or not the game is over.
    fn ruling(&self, position: &Self::Position, action: Self::Move) -> Ruling;

    /// Whether the host draws this move at random, as one of several equally likely ones.
    fn is_chance(&self, _action: Self::Move) -> bool {
        false
    }

    /// Reads a move that a person wrote, who may have left part of it to the position.
    fn read_move(&self, _position: &Self::Position, text: &str) -> Result<Self::Move, Invalid> {
        text.parse()
    }

    /// Whether a rule ends the game though there are moves left, which perft and recorded games still play.
    fn is_drawn(&self, _position: &Self::Position) -> bool {
        false
    }

    /// In a game that is drawn by repetition: what has to repeat.
    fn essence(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// A position that a person gave, without the details that the rest of it contradicts.
    fn tidied(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// As many as [`Self::add_moves`] would add to `scratch`, which is left as it was.
    fn count_moves(&self, position: &Self::Position, scratch: &mut Vec<Self::Move>) -> usize {
        let first = scratch.len();
        self.add_moves(position, scratch);
        scratch.drain(first..).len()
    }

    fn start(&self) -> Self::Position {
        self.opening(self.facts().first_opening())
    }

    fn legal_moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if !self.is_drawn(position) {
            self.add_moves(position, &mut moves);
        }
        moves
    }

    /// Reads a position that a person gave, which must be valid.
    fn read_position(&self, text: &str) -> Result<Self::Position, Invalid> {
        let position = self.tidied(text.parse()?);
        self.validate(&position)?;
        Ok(position)
    }
}
