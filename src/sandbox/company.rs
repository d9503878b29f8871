//! Scripts that use a game's rules instead of defining them: exercises, bots and tests.

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::signature::Signature;
use crate::game::Forcing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub role: Role,
    pub rules: Partner,
    /// The game is a pack, though a worker knows only its base.
    pub is_pack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Functions,
    Bot,
    Tests,
}

/// Whose `legal_moves`, `apply` and `outcome` the script calls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Partner {
    /// Under these `NAME=VALUE` settings.
    BuiltIn(Vec<String>),
    Script {
        code: String,
        marks: Option<Marks>,
        forcing: Option<Forcing>,
    },
}

impl Role {
    pub fn functions(self) -> &'static [Signature] {
        if self == Self::Bot { &[Signature("choose(state, moves)")] } else { &[] }
    }
}
