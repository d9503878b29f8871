//! What a student would earn with no work of their own.

use crate::check::Marking;
use crate::games::AnyGame;
use crate::games::answers::model_answer;
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, number, tr};

/// Scores from 0 to 100.
#[derive(Clone, Copy)]
pub struct Earnings {
    pub starter: f64,
    /// The model answer of the game, or of a variant's base. A grid game has none.
    pub public_answer: Option<f64>,
}

impl Earnings {
    pub fn of(game: &AnyGame, starter: &str, marking: Marking) -> Result<Self, Invalid> {
        let checker = game.checker(marking)?;
        let score =
            |code: &str| checker.check(&OneCore, &Source::from_bytes(code.as_bytes())).map(|report| report.score());
        let (of_starter, model) =
            (score(starter)?, model_answer(game.facts().stem()).filter(|_| game.practice().is_none()));
        let public_answer = model.map(|model| if model == starter { Ok(of_starter) } else { score(model) });
        Ok(Self { starter: of_starter, public_answer: public_answer.transpose()? })
    }

    /// For several variants, the most that each script earns in any.
    pub fn sentences(all: &[Self]) -> Vec<String> {
        let most = |scores: Vec<f64>| scores.into_iter().reduce(f64::max).map(number);
        let starter = most(all.iter().map(|it| it.starter).collect());
        let public_answer = most(all.iter().filter_map(|it| it.public_answer).collect());
        let starter = starter.map(|score| tr!("earns-starter", score = score, count = all.len()));
        starter
            .into_iter()
            .chain(public_answer.map(|score| tr!("earns-public-answer", score = score, count = all.len())))
            .collect()
    }
}
