//! What `[board]` says. A worker gets it as JSON, to give scripts the same board.

use serde::{Deserialize, Serialize};

use super::position::{Kind, MOST_COUNTERS, Position, Square};
use crate::games::grid::Grid;
use crate::sandbox::tokens;
use crate::text::{Invalid, invalid};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    pub start: String,
    pub kinds: Vec<(Kind, String)>,
    pub terrain: Vec<(String, Vec<Square>)>,
    pub counters: Vec<String>,
    pub forms: Forms,
}

/// Which forms of move a game has. That decides what a click means.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Forms {
    pub steps: bool,
    pub places: bool,
    pub passes: bool,
}

impl Forms {
    /// Those that a reference makes, with a function or as text.
    pub fn used_in(code: &str) -> Self {
        let all = tokens(code);
        let has = |is_it: fn(&str) -> bool| all.iter().any(|token| is_it(token.text));
        let places = has(|text| text == "place_move" || text.contains('@'));
        let passes = has(|text| text == "pass_move" || text == "\"pass\"");
        Self { steps: !places || has(|text| text == "new_move"), places, passes }
    }
}

impl Plan {
    pub const MOST_COUNTERS: usize = MOST_COUNTERS;

    pub fn kind_index(&self, kind: Kind) -> Option<usize> {
        self.kinds.iter().position(|(known, _)| *known == kind)
    }

    /// A faulty script can write any letter, which then stands for itself.
    pub fn kind_name(&self, kind: Kind) -> String {
        self.kind_index(kind).map_or_else(|| kind.letter().into(), |index| self.kinds[index].1.clone())
    }

    pub fn terrain_index(&self, square: Square) -> Option<usize> {
        self.terrain.iter().position(|(_, squares)| squares.contains(&square))
    }

    /// A person may leave out the counters, which are then 0.
    pub fn complete(&self, mut position: Position) -> Position {
        if position.counters.is_empty() {
            position.counters.extend(self.counters.iter().map(|_| 0).take(MOST_COUNTERS));
        }
        position
    }

    pub fn validate(&self, position: &Position, grid: Grid) -> Result<(), Invalid> {
        if position.grid != grid {
            return Err(invalid!("grid-invalid-size", files = grid.files, ranks = grid.ranks));
        }
        if let Some((_, piece)) = position.pieces().find(|(_, piece)| self.kind_index(piece.kind).is_none()) {
            let letters: Vec<String> = self.kinds.iter().map(|(kind, _)| kind.letter().into()).collect();
            return Err(invalid!("grid-invalid-letter", letter = piece.letter(), letters = letters.join(" ")));
        }
        if position.counters.len() != self.counters.len() {
            return Err(invalid!("grid-invalid-counters", count = self.counters.len()));
        }
        Ok(())
    }
}
