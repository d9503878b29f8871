//! What a student's copy of an assignment holds them to. It has no seed.

use serde::{Deserialize, Serialize};

use crate::check::Marking;
use crate::games::AnyGame;

/// On its way to a browser, the game is only its name and its house rules.
#[derive(Clone, Serialize, Deserialize)]
pub struct HandoutTerms<Game = AnyGame> {
    pub title: String,
    pub game: Game,
    pub marking: Marking,
    /// Paragraphs on its own rules, and on what else makes the mark.
    pub brief: Vec<String>,
    pub brief_as_markdown: Vec<String>,
    pub starter: String,
    pub offers_hints: bool,
    pub offers_solutions: bool,
}

impl<Game> HandoutTerms<Game> {
    pub fn on<Other>(self, game: Other) -> HandoutTerms<Other> {
        let Self { title, marking, brief, brief_as_markdown, starter, offers_hints, offers_solutions, .. } = self;
        HandoutTerms { title, game, marking, brief, brief_as_markdown, starter, offers_hints, offers_solutions }
    }
}
