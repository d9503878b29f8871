//! What a game supplies so that scripts can define it.

use super::api::Api;
use super::program::Program;
use super::signature::Signature;
use crate::game::{Game, ScriptError};

/// A game that scripts can define.
pub trait Scripted: Game {
    const FUNCTIONS: &[Signature] =
        &[Signature("legal_moves(state)"), Signature("apply(state, move)"), Signature("outcome(state)")];

    /// For an exercise with functions of its own: how they come to a position, and then carry out a move if one is
    /// given. The reference then supplies the moves and the outcome.
    const PERFORM: Option<Perform<Self>> = None;

    /// About how many steps a whole check of the model answer takes.
    fn model_answer_steps(&self) -> u64;

    /// The words from which a worker makes this game again.
    fn identity(&self) -> String {
        self.facts().name.into()
    }

    /// Adds everything but the types `State` and `Move` themselves.
    fn register(&self, api: &mut Api);
}

pub type Perform<G> =
    fn(&mut Program, &<G as Game>::Position, Option<<G as Game>::Move>) -> Result<<G as Game>::Position, ScriptError>;
