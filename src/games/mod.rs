//! The games. Each folder has the same parts, and nothing outside this file matches on a name.

pub mod chess;
pub mod freecell;
pub mod jungle;
pub mod ludo;
pub mod nations;
mod side;
pub mod stack;
mod two_sides;

use crate::game::{Game, HouseRule};
use crate::text::Invalid;

/// The one list of games. `for_each_game!(G => expression)` is an array with the expression's
/// value for each, where `G` names the game's type.
macro_rules! for_each_game {
    ($game:ident => $body:expr) => {
        $crate::games::for_each_game!($game => $body;
            $crate::games::jungle::Jungle,
            $crate::games::ludo::Ludo,
            $crate::games::freecell::FreeCell,
            $crate::games::chess::Chess,
            $crate::games::nations::Nations,
        )
    };
    ($game:ident => $body:expr; $($each:ty,)*) => {
        [$({ type $game = $each; $body }),*]
    };
}
pub(crate) use for_each_game;

/// Evaluates the expression with `G` as the game of that name, or as the stack exercise.
macro_rules! with_exercise {
    ($name:expr, $game:ident => $body:expr) => {{
        let mut result = None;
        $crate::games::for_each_game!($game => if <$game as $crate::game::Game>::NAME == $name {
            result = Some($body);
        });
        if <$crate::games::stack::Stack as $crate::game::Game>::NAME == $name {
            type $game = $crate::games::stack::Stack;
            result = Some($body);
        }
        result
    }};
}
pub(crate) use with_exercise;

pub fn exercise_names() -> Vec<&'static str> {
    [names(), vec![crate::games::stack::Stack::NAME]].concat()
}

/// The game or exercise that a person named.
pub fn named(name: &str) -> Result<&'static str, Invalid> {
    let names = exercise_names();
    let known = names.iter().copied().find(|known| known.eq_ignore_ascii_case(name.trim()));
    known.ok_or_else(|| Invalid::unknown("word-game", name, &names))
}

pub fn rule_ids_of(game: &str) -> &'static [&'static str] {
    with_exercise!(game, G => G::RULES).unwrap_or_default()
}

pub fn house_rules(game: &str) -> &'static [HouseRule] {
    with_exercise!(game, G => G::HOUSE_RULES).unwrap_or_default()
}

pub fn opening_of(game: &str) -> Option<crate::game::Opening> {
    with_exercise!(game, G => G::OPENING).flatten()
}

pub fn is_for_several(game: &str) -> bool {
    with_exercise!(game, G => G::players(&G::start()).len() > 1).unwrap_or(false)
}

pub fn names() -> Vec<&'static str> {
    for_each_game!(G => G::NAME).into()
}

/// Every picture that a theme can replace.
pub fn pictures() -> Vec<crate::picture::Art> {
    for_each_game!(G => <G as crate::picture::Pictured>::ART).concat()
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod verdict_tests;
