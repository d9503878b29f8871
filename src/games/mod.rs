//! The games. Each folder has the same parts, and nothing outside this file matches on a name.

pub mod jungle;

/// The one list of games. `for_each_game!(G => expression)` is an array with the expression's
/// value for each, where `G` names the game's type.
macro_rules! for_each_game {
    ($game:ident => $body:expr) => {
        [{
            type $game = $crate::games::jungle::Jungle;
            $body
        }]
    };
}
pub(crate) use for_each_game;

/// Evaluates the expression with `G` as the game of that name, if there is one.
macro_rules! with_game {
    ($name:expr, $game:ident => $body:expr) => {{
        let mut result = None;
        $crate::games::for_each_game!($game => if <$game as $crate::game::Game>::NAME == $name {
            result = Some($body);
        });
        result
    }};
}
pub(crate) use with_game;

pub fn names() -> Vec<&'static str> {
    for_each_game!(G => <G as crate::game::Game>::NAME).into()
}

#[cfg(test)]
mod tests;
