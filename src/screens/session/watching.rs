//! Looking into the script: in the stepper, and in an editor.

use super::Session;
use crate::board::Mark;
use crate::check::Status;
use crate::game::{AnyMove, AnyPosition, Call, FunctionCall, Rule};
use crate::games::practice::Activity;
use crate::play::playback::Take;
use crate::play::referee::Job;
use crate::play::showing::{ShowingWanted, ShownCall};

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

    /// Where the script is not the game's rules: the call that fails, or else the one that is on show.
    pub fn function_to_watch(&self) -> Option<FunctionCall> {
        if let Some(rule) = self.counterexample() {
            let like = || self.showing.as_ref()?.wanted.like.clone();
            return self
                .failing_call(rule)
                .or_else(like)
                .or_else(|| self.shown_call().filter(|_| self.game().practice().is_some()));
        }
        let is_for_functions = self.game().activity().is_some_and(|activity| activity != Activity::Variant);
        let failing = || self.live.report.as_ref()?.failures().find_map(|(_, case)| case.function_call().cloned());
        let first_test = || Some(self.tests.as_ref()?.results.as_ref().ok()?.first()?.call.clone());
        is_for_functions
            .then(|| self.last_call.clone().or_else(failing).or_else(|| self.shown_call()).or_else(first_test))?
    }

    fn failing_call(&self, rule: Rule) -> Option<FunctionCall> {
        if let Some(Status::Fail(case)) = self.live.status(rule) { case.function_call().cloned() } else { None }
    }

    /// Of those on the board, one that gives something, if any does.
    fn shown_call(&self) -> Option<FunctionCall> {
        let calls = &self.showing.as_ref()?.calls;
        let gives =
            |shown: &&ShownCall| !shown.value.as_ref().is_ok_and(|value| ["()", "false", "0"].contains(&&*value.text));
        Some(calls.iter().find(gives).or(calls.first())?.call.clone())
    }

    /// Keeps this exercise's results on the board.
    pub fn show_exercise(&mut self, rule: Rule) {
        let (position, mut like) = (self.position().clone(), None);
        if self.counterexample() == Some(rule) {
            // Once it passes, the board goes on showing the call that failed.
            let before = self.showing_wanted.as_ref().filter(|before| before.rule == rule);
            like = self.failing_call(rule).or_else(|| before?.like.clone());
            like = like.filter(|call| call.position == position.to_string());
        }
        let wanted = ShowingWanted { rule, position, like };
        if self.showing_wanted.as_ref() != Some(&wanted) {
            self.referee.send(Job::Show(self.showing_wanted.insert(wanted).clone()));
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
