//! The rules in force while a script is being edited: its last save that worked.

use crate::game::{AnyPosition, ErrorKind, Follow, Rules, ScriptError, Survey};
use crate::games::AnyGame;
use crate::sandbox::{Source, Transport};
use crate::text::{Invalid, Phrase};

pub struct LiveRules {
    pub game: AnyGame,
    pub transport: &'static dyn Transport,
    /// `None` until a save has loaded.
    rules: Option<Box<dyn Rules>>,
}

/// A save that has come into force.
pub struct Reloaded {
    /// By its top level.
    pub printed: Vec<Phrase>,
    /// Of the position that it was tried on.
    pub survey: Option<Survey>,
}

impl LiveRules {
    /// With no script to wait for, the reference rules.
    pub fn new(game: AnyGame, transport: &'static dyn Transport, has_script: bool) -> Self {
        Self { rules: (!has_script).then(|| game.reference()), game, transport }
    }

    /// Puts a save in force, unless it does not load, or fails on the `trial` position while an older one is there.
    pub fn reload(
        &mut self,
        saved: &Result<Source, Invalid>,
        trial: Option<&AnyPosition>,
    ) -> Result<Reloaded, ScriptError> {
        let source = saved.as_ref().map_err(|Invalid(why)| ScriptError::new(ErrorKind::Syntax, why.clone()))?;
        let script = self.game.load(self.transport, source)?;
        let printed = script.printed().to_vec();
        let mut rules = self.game.scripted(script);
        let survey = trial.map(|position| rules.survey(position, Follow::All));
        if self.rules.is_some()
            && let Some(error) = survey.iter().flat_map(Survey::errors).next()
        {
            return Err(error.clone());
        }
        self.rules = Some(rules);
        Ok(Reloaded { printed, survey })
    }

    /// `None` while no rules are in force.
    pub fn survey(&mut self, position: &AnyPosition, follow: Follow) -> Option<Survey> {
        Some(self.rules.as_mut()?.survey(position, follow))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::InProcess;

    fn script(moves: &str) -> Result<Source, Invalid> {
        Ok(Source::from_text(&format!(
            "fn legal_moves(state) {{ {moves} }} fn apply(state, move) {{ state }} fn outcome(state) {{}}"
        )))
    }

    #[test]
    fn a_save_that_fails_leaves_the_last_good_one_in_force() {
        let game = crate::games::named("jungle").unwrap();
        let (start, mut live) = (game.start(), LiveRules::new(game, &InProcess, true));
        assert!(live.survey(&start, Follow::All).is_none());
        assert!(live.reload(&script(r#"["a1a2"]"#), Some(&start)).is_ok());
        for (moves, kind) in [("(", ErrorKind::Syntax), ("1 / 0", ErrorKind::Runtime), ("loop {}", ErrorKind::Limit)] {
            assert_eq!(live.reload(&script(moves), Some(&start)).err().unwrap().kind, kind);
        }
        assert_eq!(live.survey(&start, Follow::All).unwrap().offers()[0].action.to_string(), "a1a2");
    }
}
