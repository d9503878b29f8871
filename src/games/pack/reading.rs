//! How the forced runs of a reference are turned into rulings. A variant's are read beside its base game's own.

use std::sync::Arc;

use super::known::Known;
use crate::check::{Mistake, Part, RuleTable, Trials};
use crate::game::{Rule, RuleSet, Ruling};

/// A method without a comment is as in [`crate::check::Oracle`] or in [`Trials`].
pub trait Reading<G: Trials>: Send + Sync {
    fn table(&self) -> RuleTable;

    fn accepts(&self, position: &G::Position) -> bool;

    fn attempts(&self, known: &Known<G>) -> Vec<G::Move>;

    fn ruling(&self, known: &Known<G>, action: G::Move) -> Ruling;

    fn ending(&self, known: &Known<G>) -> Ruling;

    fn audit(&self, known: &Known<G>, action: G::Move, claimed: &G::Position) -> Vec<Part>;

    /// Whether the base game's reason for this move, or for the outcome, holds here too.
    fn is_as_in_base(&self, _known: &Known<G>, _action: Option<G::Move>) -> bool {
        false
    }

    fn is_doubtful(&self, _ruling: Ruling) -> bool {
        false
    }

    /// For a handout, which cannot ask the reference: the likeliest answers on a position that it has none for.
    fn guess(&self, _position: &G::Position) -> Option<Known<G>> {
        None
    }

    /// The first answer that differs from the base game's under every forcing. Without a move, it is the outcome.
    fn unmarked(&self, _known: &Known<G>) -> Option<Option<G::Move>> {
        None
    }

    fn overruling(&self, _known: &Known<G>, _mistake: &Mistake<G>, _culprit: Rule) -> Option<Rule> {
        None
    }

    fn weigh(&self, _mistakes: &[(Arc<Known<G>>, &Mistake<G>)], _scope: RuleSet) -> Option<Vec<Rule>> {
        None
    }
}
