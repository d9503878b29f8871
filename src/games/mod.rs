//! The games, and the one registry of them. Outside a game's own folder, nothing asks which game it has.

pub mod answers;
mod any_game;
pub mod bots;
pub mod chess;
pub mod exercises;
pub mod freecell;
mod grid;
pub mod jungle;
pub mod ludo;
pub mod nations;
pub mod pack;
pub mod practice;
pub mod stack;
pub mod testing;
mod typed;

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

pub use any_game::{AnyGame, ComputersPlan, DynGame};

use crate::board::Playable;
use crate::game::House;
use crate::picture::Art;
use crate::sandbox::Guest;
use crate::text::{Invalid, invalid};

/// Takes each built-in game in turn, with its own type.
trait GameVisitor {
    fn visit<G: Playable>(&mut self, game: G);
}

/// The first is the one that a command takes when none is named.
fn visit_built_in(visitor: &mut impl GameVisitor) {
    let usual = House::default();
    visitor.visit(jungle::Jungle::new(&usual));
    visitor.visit(ludo::Ludo::new(&usual));
    visitor.visit(freecell::FreeCell::new(&usual));
    visitor.visit(chess::Chess);
    visitor.visit(nations::Nations);
    visitor.visit(stack::Stack);
}

static REGISTRY: LazyLock<RwLock<Registry>> = LazyLock::new(|| RwLock::new(Registry::built_in()));

#[derive(Default)]
struct Registry(Vec<AnyGame>);

impl Registry {
    fn built_in() -> Self {
        let mut registry = Self::default();
        visit_built_in(&mut registry);
        registry
    }

    fn add(&mut self, game: AnyGame) -> Result<(), Invalid> {
        // A pack that is read again takes its own place.
        self.0.retain(|known| known.edition().is_none() || known.name() != game.name());
        if self.0.iter().any(|known| known.name().eq_ignore_ascii_case(game.name())) {
            return Err(invalid!("game-name-taken", game = game));
        }
        self.0.push(game);
        Ok(())
    }
}

impl GameVisitor for Registry {
    fn visit<G: Playable>(&mut self, game: G) {
        self.add(AnyGame::new(game)).expect("each built-in game has a name of its own");
    }
}

/// Adds a pack while the program runs.
pub fn register(game: AnyGame) -> Result<(), Invalid> {
    REGISTRY.write().unwrap_or_else(PoisonError::into_inner).add(game)
}

/// Every game and exercise, under its usual rules.
pub fn all() -> Vec<AnyGame> {
    REGISTRY.read().unwrap_or_else(PoisonError::into_inner).0.clone()
}

/// Those that are played, and not just exercises.
pub fn playable() -> Vec<AnyGame> {
    all().into_iter().filter(|game| game.manners().is_game).collect()
}

pub fn first() -> AnyGame {
    all().swap_remove(0)
}

/// The game or exercise that a person named.
pub fn named(name: &str) -> Result<AnyGame, Invalid> {
    let known = all().into_iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
    known.or_else(|| practice::named(name)).ok_or_else(|| Invalid::unknown("word-game", name, &names(&all())))
}

/// Whether no pack may take this name.
pub fn is_built_in(name: &str) -> bool {
    all().iter().any(|game| game.edition().is_none() && game.name() == name)
}

/// The game that a worker was told to run scripts of.
pub fn guest(identity: &str) -> Result<Arc<dyn Guest>, Invalid> {
    let grid = pack::BareGrid::from_identity(identity).map(AnyGame::new);
    Ok(grid.map_or_else(|| named(identity), Ok)?.guest())
}

pub fn names(games: &[AnyGame]) -> Vec<&'static str> {
    games.iter().map(AnyGame::name).collect()
}

/// Every picture that a theme can replace.
pub fn pictures() -> Vec<Art> {
    all().iter().flat_map(|game| game.art()).copied().collect()
}

/// Calls a generic test function with each built-in game.
#[cfg(test)]
macro_rules! on_every_game {
    ($test:ident) => {{
        struct Test;
        impl $crate::games::GameVisitor for Test {
            fn visit<G: $crate::board::Playable>(&mut self, game: G) {
                $test(game);
            }
        }
        $crate::games::visit_built_in(&mut Test);
    }};
}

#[cfg(test)]
mod editor_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod verdict_tests;
