//! Looking into the script: in the stepper, and in an editor.

use super::Session;
use crate::board::Mark;
use crate::check::Status;
use crate::game::{AnyMove, AnyPosition, Call};
use crate::play::playback::Take;
use crate::play::referee::Job;

impl Session {
    /// The call that the user most likely wonders about. With none, it is whichever one fails.
    pub fn call_to_watch(&self) -> (AnyPosition, Option<Call<AnyMove>>) {
        let (history, here) = (self.history(), self.position().clone());
        let is_game = self.game().manners().is_game;
        // An exercise's counterexample is shown with its last operation done.
        let is_untouched = history.played() <= usize::from(!is_game);
        if let Some(Status::Fail(case)) = self.counterexample().and_then(|rule| self.live.status(rule))
            && case.position == *history.position_after(0)
            && is_untouched
            && self.shown.is_none_or(|shown| Some(shown) == case.action)
        {
            return (case.position.clone(), Some(case.call_to_watch()));
        }
        if self.live.fault.is_some() {
            return (here, None);
        }
        let disputed = self.marks().iter().find(|(_, mark)| *mark != Mark::Legal).map(|(action, _)| *action);
        let is_wrongly_ended =
            self.truth().is_some_and(|truth| truth.outcome != self.outcome()) && !self.is_repetition();
        match self.shown.or(disputed) {
            _ if is_game && self.shown.is_none() && (self.outcome().is_some() || is_wrongly_ended) => {
                (here, Some(Call::Outcome))
            }
            action => (here, Some(Call::LegalMoves(action))),
        }
    }

    pub fn record(&mut self, take: Take) {
        self.is_recording = true;
        self.referee.send(Job::Record(take));
    }

    /// Returns what to tell the user.
    pub fn open_editor(&self, line: Option<usize>) -> Option<String> {
        Some(self.host.platform.open_editor(self.live.path.as_ref()?, line))
    }
}
