//! All that a table starts from.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::check::Marking;
use crate::game::{AnyMove, AnyPosition, History, Player, Random, RuleSet};
use crate::games::AnyGame;
use crate::games::practice::Activity;
use crate::study::{Storage, Study};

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
    pub fn of_lesson(study: &Study<impl Storage>, seed: Option<u64>) -> Self {
        let (game, marking) = study.course.terms(study.lesson());
        let mut setup = Self { script: Some(study.script()), marking, ..Self::new(game, None, seed) };
        if let Some(position) = &study.lesson().position {
            setup.history = History::new(position.clone());
        }
        setup
    }

    /// A new match by the reference, between people unless the game is about a bot. Without a number, a deal is drawn.
    pub fn new(game: AnyGame, opening: Option<u32>, seed: Option<u64>) -> Self {
        let mut random = Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let history = game.opened(opening.or_else(|| game.facts().opening?.draw(&mut random)));
        let mut computers = BTreeSet::new();
        if game.activity() == Some(Activity::Bot) {
            computers = seats_of_the_computer(&game, history.position());
        }
        Self { game, history, script: None, marking: RuleSet::ALL.into(), shown: None, computers, random }
    }
}

/// Every seat but the one on turn, unless that is the only one.
pub fn seats_of_the_computer(game: &AnyGame, position: &AnyPosition) -> BTreeSet<Player> {
    let players = game.players(position).into_iter();
    players.filter(|player| *player != game.on_turn(position) || !game.is_for_several()).collect()
}
