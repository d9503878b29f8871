//! All that a pack's reference says about one position, in notation. A handout is a list of these.

use serde::{Deserialize, Serialize};

use crate::game::{Forcing, Forcings};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Case {
    pub position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// What `legal_moves` returns, even if the game is over.
    pub moves: Vec<String>,
    /// Where moves lead, if that is not where they lead in the base game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// The forcings under which the reference crashes or loops here.
    pub breaking: Forcings,
    /// What decides an ending that is only a move away, so that a script may end the game here too.
    pub near_ending: Forcings,
    /// What the answers cost the reference.
    pub steps: u64,
}

/// How the answers differ under one forcing.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    pub forcing: Forcing,
    /// The outcome then, changed or not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// The moves that come or go.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    /// The moves that lead elsewhere, and where to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<(String, String)>,
}

/// A cheap look at a position, on the way through a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Glance {
    pub outcome: Option<String>,
    /// After one of the moves.
    pub next: Option<String>,
    pub moves: usize,
    /// The forcings that could change an answer here.
    pub telling: Forcings,
    pub steps: u64,
}

impl Case {
    /// The forcings that change the outcome.
    pub fn ending(&self) -> Forcings {
        self.changes.iter().filter(|change| change.outcome != self.outcome).map(|change| change.forcing).collect()
    }
}
