//! What a pack needs of the game that it builds on: a built-in one, or the bare grid.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::judge::{Judge, Sources};
use crate::game::{AnyMove, AnyPosition, Forcings, Random, RuleSet, Ruling};
use crate::games::AnyGame;
use crate::sandbox::Case;
use crate::text::Invalid;

pub trait Base: Send + Sync {
    fn game(&self) -> AnyGame;

    /// What the cases that are found for a pack may cost its reference, besides the made positions.
    fn steps(&self) -> u64;

    /// The positions of the game's own check.
    fn made_positions(&self, seed: u64) -> Vec<AnyPosition>;

    /// The position with something moved, added or taken away. It need not be valid.
    fn changed(&self, position: &AnyPosition, random: &mut Random) -> Option<AnyPosition>;

    fn habits(&self, played: &[Sample]) -> Box<dyn Habits>;

    fn successors(&self, case: &Case) -> Result<Vec<(AnyMove, AnyPosition)>, Invalid>;

    /// Positions of one flavour are alike to the base game's own rules.
    fn flavour(&self, _position: &AnyPosition) -> (bool, RuleSet, RuleSet) {
        Default::default()
    }

    /// The moves that a variant treats otherwise than its base game does, each with what decides that.
    fn differing(&self, _case: &Case) -> Result<Vec<(AnyMove, Forcings)>, Invalid> {
        Ok(Vec::new())
    }

    /// The rules that the base game needs for a move and for its result.
    fn circumstances(&self, _position: &AnyPosition, _action: AnyMove) -> Vec<Ruling> {
        Vec::new()
    }

    fn traits(&self, case: &Case) -> Result<Traits, Invalid>;

    fn judge(&self, sources: Sources) -> Result<Arc<dyn Judge>, Invalid>;
}

/// A position that play has reached.
pub struct Sample {
    pub position: AnyPosition,
    pub is_over: bool,
}

/// What play has shown about the positions that can occur.
pub trait Habits {
    fn allows_change(&self, position: &AnyPosition, changed: &AnyPosition) -> bool;

    /// Whether a legal move could lead here. If not, the position before it could not occur either.
    fn may_follow(&self, position: &AnyPosition) -> bool;

    /// The ways in which play breaks the base game's idea of a valid position.
    fn oddities(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What a case has to show, such as "Black is refused by `rock` on the last file". Cases are chosen to show the most.
#[derive(Default)]
pub struct Traits {
    /// Each of these is to be shown several times, whatever it costs.
    pub vital: Vec<u64>,
    pub plain: Vec<u64>,
}

impl Traits {
    pub fn vital(&mut self, feature: impl Hash) {
        self.vital.push(number(&feature));
    }

    pub fn plain(&mut self, feature: impl Hash) {
        self.plain.push(number(&feature));
    }
}

/// Only which numbers are equal matters, so the cases do not depend on the hash that the library uses.
fn number(feature: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    feature.hash(&mut hasher);
    hasher.finish()
}
