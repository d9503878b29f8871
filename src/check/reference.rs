//! A built-in game as its own oracle.

use super::oracle::{Oracle, Truth};
use super::table::RuleTable;
use super::trials::{Part, Trials};
use crate::game::{Facts, Random, Reference, Rule, RuleSet};
use crate::text::Invalid;

/// Changing it changes which positions students and graders see.
pub const PUBLIC_SEED: u64 = 1;

impl<G: Trials> Oracle<G> for Reference<G> {
    fn facts(&self) -> Facts {
        self.0.facts()
    }

    fn table(&self) -> RuleTable {
        self.0.table()
    }

    fn idle_rules(&self) -> RuleSet {
        self.0.idle_rules()
    }

    fn cases(&self, seed: Option<u64>) -> Vec<G::Position> {
        let mut random = Random::new(seed.unwrap_or(PUBLIC_SEED));
        let mut made = self.0.positions(&mut random);
        // Shuffled, a check that is cut short has still met every rule.
        random.shuffle(&mut made);
        [self.0.start()].into_iter().chain(made).filter(|position| self.accepts(position)).collect()
    }

    fn accepts(&self, position: &G::Position) -> bool {
        self.0.validate(position).is_ok()
    }

    fn truth(&self, position: &G::Position) -> Result<Option<Truth<G>>, Invalid> {
        Ok(Some(truth_of(&self.0, position)))
    }

    fn audit(&self, position: &G::Position, action: G::Move, claimed: &G::Position) -> Vec<Part> {
        self.0.audit(position, action, claimed)
    }

    fn reason(&self, position: &G::Position, action: G::Move, _: Rule) -> String {
        self.0.reason(position, action)
    }

    fn ending_reason(&self, position: &G::Position, _: Rule) -> String {
        self.0.ending_reason(position)
    }
}

pub fn truth_of<G: Trials>(game: &G, position: &G::Position) -> Truth<G> {
    let (game, position) = (game.clone(), position.clone());
    let moves = game.legal_moves(&position).into_iter();
    Truth {
        outcome: game.outcome(&position),
        ending: game.ending(&position),
        legal: moves.map(|action| (action, game.apply(&position, action))).collect(),
        attempts: game.attempts(&position),
        rulings: Box::new(move |action| game.ruling(&position, action)),
    }
}
