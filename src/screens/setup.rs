//! All that a table starts from.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::check::Marking;
use crate::game::{AnyMove, History, Player, Random, RuleSet};
use crate::games::AnyGame;

pub struct Setup {
    pub game: AnyGame,
    pub history: History,
    /// Without one, the reference rules.
    pub script: Option<PathBuf>,
    /// The rules that the checklist has.
    pub marking: Marking,
    /// A move to point out on the first position.
    pub shown: Option<AnyMove>,
    pub computers: BTreeSet<Player>,
    pub random: Random,
}

impl Setup {
    /// A new match between people, by the reference. Without a number, a deal is drawn.
    pub fn new(game: AnyGame, opening: Option<u32>, seed: Option<u64>) -> Self {
        let mut random = Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let history = game.opened(opening.or_else(|| game.facts().opening?.draw(&mut random)));
        Self {
            game,
            history,
            script: None,
            marking: RuleSet::ALL.into(),
            shown: None,
            computers: BTreeSet::new(),
            random,
        }
    }
}
