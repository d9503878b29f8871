//! Who plays, and how a game ends.

use std::fmt::{self, Display};

use crate::text::tr;

/// A seat at the table, by its name in the specification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub &'static str);

impl Player {
    /// The name in the user's language.
    pub fn title(self) -> String {
        tr!(format!("player-{}", self.0))
    }

    /// "White to move."
    pub fn to_move(self) -> String {
        tr!(format!("to-move-{}", self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Player),
    Draw,
    /// A game for one player ends as this or as `Lost`.
    Won,
    Lost,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Winner(player) => player.0,
            Self::Draw => "draw",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    /// The state of a game as a clause: "White has won", "the game goes on".
    pub fn clause(outcome: Option<Self>) -> String {
        tr!(format!("outcome-{}", outcome.map_or("none", Self::name)))
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
