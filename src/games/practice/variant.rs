//! A student's own variant: the game's rules with one more, marked as in a pack's reference.

use crate::check::{About, Counterexample, PUBLIC_SEED};
use crate::game::{AnyMove, AnyPosition, Follow, Outcome};
use crate::games::AnyGame;
use crate::sandbox::{Case, Marks, Script, Task};
use crate::text::{Invalid, tr};

pub const RULE: &str = "my-rule";

pub fn marks() -> Marks {
    Marks { rules: vec![(RULE.into(), true)], house: Vec::new() }
}

pub fn manifest(base: &AnyGame) -> String {
    let (title, text) = (tr!("variant-title", game = base.facts().title()), tr!("variant-text"));
    format!(
        "format = 1\nname = \"my-{base}\"\ntitle = {title:?}\nbase = \"{base}\"\n\n[[rule]]\nid = \"{RULE}\"\ntext = {text:?}\n"
    )
}

/// To differ from the game somewhere, and only where the mark decides.
pub struct VariantTask {
    pub game: AnyGame,
}

impl Task for VariantTask {
    fn judge(&self, script: &mut Script, is_wanted: &dyn Fn() -> bool) -> Result<Option<Counterexample>, Invalid> {
        let (mut positions, mut differs) = (self.game.sample_positions(PUBLIC_SEED)?, false);
        positions.sort_by_cached_key(|position| position.to_string().len());
        for position in positions.into_iter().take_while(|_| is_wanted()) {
            let case = |message| Counterexample::of_task(position.clone(), About::Rules, message);
            let answers = match script.probe(&position, true) {
                Ok(Some(answers)) => answers,
                Ok(None) => continue,
                Err(error) => return Ok(Some(case(error.message.to_string()).stopped_by(error))),
            };
            for (action, is_marked) in self.differences(&position, &answers)? {
                if !is_marked {
                    let what = action
                        .map_or_else(|| tr!("variant-the-outcome"), |action| self.game.describe(&position, action));
                    return Ok(Some(Counterexample {
                        action,
                        ..case(tr!("variant-unmarked", what = what, rule = RULE))
                    }));
                }
                differs = true;
            }
        }
        Ok((!differs)
            .then(|| Counterexample::of_task(self.game.start(), About::Script, tr!("variant-the-same", rule = RULE))))
    }
}

impl VariantTask {
    /// Each move that it treats otherwise, or `None` for the outcome, with whether forcing the mark changes that.
    fn differences(&self, position: &AnyPosition, answers: &Case) -> Result<Vec<(Option<AnyMove>, bool)>, Invalid> {
        let usual = self.game.reference().survey(position, Follow::Only(&[]));
        if usual.outcome.clone().unwrap_or_default().map(Outcome::name) != answers.outcome.as_deref() {
            return Ok(vec![(None, !answers.ending().is_empty())]);
        } else if answers.outcome.is_some() {
            return Ok(Vec::new());
        }
        let usual: Vec<String> = usual.offers().iter().map(|offer| offer.action.to_string()).collect();
        let mut differences = Vec::new();
        for action in usual.iter().chain(&answers.moves) {
            let changes = || answers.changes.iter();
            if usual.contains(action) != answers.moves.contains(action) {
                differences
                    .push((Some(self.game.parse_move(action)?), changes().any(|change| change.moves.contains(action))));
            } else if answers.results.iter().any(|(other, _)| other == action) {
                let is_marked = changes().flat_map(|change| &change.results).any(|(other, _)| other == action);
                differences.push((Some(self.game.parse_move(action)?), is_marked));
            }
        }
        Ok(differences)
    }
}
