//! A rule that asks for one function, and a call of any one function of a script.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Exercise {
    /// As the author wrote it: `region(state, square)`.
    pub heading: &'static str,
    pub function: &'static str,
    pub parameters: Vec<Domain>,
    /// A solution that never calls itself is refused.
    pub is_recursive: bool,
    /// The items of the array that it returns may come in any order.
    pub is_in_any_order: bool,
}

/// Where a parameter's values come from. All but the last are drawn from a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    State,
    Square,
    Side,
    Move,
    Piece,
    Card,
    Stack,
    Listed(Vec<CallArgument>),
}

impl Exercise {
    /// The index of its last parameter whose values have places on the board.
    pub fn parameter_on_the_board(&self) -> Option<usize> {
        self.parameters
            .iter()
            .rposition(|domain| matches!(domain, Domain::Square | Domain::Piece | Domain::Card | Domain::Stack))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CallArgument {
    /// The position of the call.
    State,
    /// A value of one of the game's types, such as `Square`, and its notation.
    Host(String, String),
    /// What the position has on this square, and the words for it.
    Piece(String, String),
    /// FreeCell's stack with this name.
    Stack(String),
    Number(i64),
    Text(String),
    Bool(bool),
    Array(Vec<CallArgument>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FunctionCall {
    pub position: String,
    pub function: String,
    pub arguments: Vec<CallArgument>,
    /// For a bot's `random`.
    #[serde(default)]
    pub seed: u64,
}

impl CallArgument {
    /// The name of what stands for it on the board, if anything does.
    pub fn place(&self) -> Option<&str> {
        match self {
            Self::Host(_, place) | Self::Piece(place, _) | Self::Stack(place) => Some(place),
            _ => None,
        }
    }
}

impl FunctionCall {
    /// Of two calls that are otherwise as simple, the one with the smaller numbers is easier to follow.
    pub fn sum_of_numbers(&self) -> u64 {
        let size = |argument: &CallArgument| {
            if let CallArgument::Number(number) = argument { number.unsigned_abs() } else { 0 }
        };
        self.arguments.iter().map(size).fold(0, u64::saturating_add)
    }
}

fn listed(arguments: &[CallArgument]) -> String {
    arguments.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for CallArgument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::State => f.write_str("state"),
            Self::Host(_, text) | Self::Piece(_, text) => f.write_str(text),
            Self::Stack(name) => write!(f, "state[{name:?}]"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Bool(value) => value.fmt(f),
            Self::Array(items) => write!(f, "[{}]", listed(items)),
        }
    }
}

impl fmt::Display for FunctionCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}({})", self.function, listed(&self.arguments))
    }
}
