//! The student's own tests: adding one about what is on the board, and putting one's position there.

use super::{Notice, Session};
use crate::check::{About, Status};
use crate::game::{Call, History};
use crate::games::practice;
use crate::games::testing::{self, Claim};
use crate::text::{Invalid, invalid, shown, tr};

impl Session {
    /// What the user has just been looking at.
    fn claim(&self) -> Claim {
        let (history, position) = (self.history(), self.position().clone());
        if let Some(Status::Fail(case)) = self.counterexample().and_then(|rule| self.live.status(rule))
            && case.about == About::Rules
            && case.position == position
            && self.moment.refused.is_none()
        {
            return Claim { position, call: case.call_to_watch() };
        }
        match (self.moment.refused.or(self.shown), history.last_step(|_| true)) {
            (Some(action), _) => Claim { position, call: Call::LegalMoves(Some(action)) },
            _ if self.outcome().is_some() => Claim { position, call: Call::Outcome },
            (None, Some(played)) => Claim { position: played.before, call: Call::LegalMoves(Some(played.action)) },
            (None, None) => Claim { position, call: Call::LegalMoves(None) },
        }
    }

    /// Returns what to tell the user.
    pub fn add_test(&self) -> Result<String, Invalid> {
        let (game, claim, platform) = (practice::played_game(self.game())?, self.claim(), &self.host.platform);
        let path = self.tests_path.as_ref().ok_or_else(|| invalid!("practice-no-game", game = game))?;
        game.validate(&claim.position).map_err(|why| invalid!("set-up-invalid", why = why))?;
        let file = if platform.has_file(path) { platform.read(path)? } else { practice::tests_starter() };
        let (file, name) = testing::added_test(&game, &file, &claim).ok_or_else(|| invalid!("test-not-added"))?;
        platform.write(path, &file)?;
        Ok(tr!("test-added", name = name, path = shown(path)))
    }

    /// Returns what there is to say of the test with this index.
    pub fn show_test(&mut self, index: usize) -> Option<Notice> {
        let run = self.tests.as_ref()?;
        let result = run.results.as_ref().ok()?.get(index)?.clone();
        if let Some(position) = testing::position_in(self.game(), run.source.text(), result.line) {
            self.replace(History::new(position));
        }
        self.live.print(&result.printed);
        let heading = tr!(format!("test-about-{}", result.status.id()), name = result.call.function);
        self.last_call = Some(result.call);
        Some(match result.status.error() {
            Some(error) => Notice::Warning(format!("{heading} {}", error.located())),
            None => Notice::Plain(heading),
        })
    }

    pub fn open_tests(&self, line: Option<usize>) -> Option<String> {
        let path = self.tests_path.as_ref().filter(|path| self.host.platform.has_file(path))?;
        Some(self.host.platform.open_editor(path, line))
    }
}
