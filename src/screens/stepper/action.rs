//! What the stepper's buttons and keys ask for, and what comes of it.

use std::collections::HashMap;

use super::{Stepper, StepperReply, Viewing};
use crate::board::{Input, Key, Mark};
use crate::game::{AnyMove, Call};
use crate::screens::session::Session;
use crate::text::tr;
use StepperAction::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepperAction {
    Back,
    Forward,
    Into,
    Over,
    BackOver,
    Out,
    First,
    Last,
    Why,
    /// Takes the last jump back.
    Return,
    NextHighlight,
    Suspect,
    JumpTo(usize),
    /// To the next run of this line.
    Line(usize),
    /// To where the variable with this index got its value.
    Variable(usize),
    /// To where this move was added, or passed over.
    Move(AnyMove),
    NextMove,
    LegalMoves,
    Apply,
    Outcome,
    Scroll(isize),
    Editor,
    Keys,
    Close,
}

/// The buttons for going through a recording, with the ends of their keys in the catalogue.
pub const CONTROLS: [(StepperAction, &str); 6] =
    [(Back, "back"), (Forward, "forward"), (Into, "into"), (Over, "over"), (Out, "out"), (Why, "why")];

pub const CALLS: [(StepperAction, &str); 3] = [(LegalMoves, "legal_moves"), (Apply, "apply"), (Outcome, "outcome")];

/// The keys for the list of them, as the ends of their keys in the catalogue.
pub const KEYS: [&str; 16] = [
    "sideways", "upright", "into", "out", "ends", "why", "return", "next", "suspect", "move", "calls", "pages",
    "click", "editor", "keys", "close",
];

impl StepperAction {
    pub fn for_key(input: Input) -> Option<Self> {
        Some(match input {
            Input::Key(Key::Arrow(way)) if way.x < 0.0 => Back,
            Input::Key(Key::Arrow(way)) if way.x > 0.0 => Forward,
            Input::Key(Key::Arrow(way)) if way.y < 0.0 => BackOver,
            Input::Key(Key::Arrow(_)) => Over,
            Input::Key(Key::Home) => First,
            Input::Key(Key::End) => Last,
            Input::Key(Key::Backspace) => Return,
            Input::Key(Key::PageUp) => Scroll(-10),
            Input::Key(Key::PageDown) => Scroll(10),
            Input::Key(Key::Escape) => Close,
            Input::Key(Key::Help) => Keys,
            Input::Text(typed) => match typed.to_ascii_lowercase() {
                ' ' => Forward,
                'i' => Into,
                'o' => Out,
                'w' => Why,
                'n' => NextHighlight,
                'q' => Suspect,
                'm' => NextMove,
                '1' => LegalMoves,
                '2' => Apply,
                '3' => Outcome,
                't' => Editor,
                'h' | '?' => Keys,
                'z' => Close,
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl Stepper {
    pub(super) fn perform(&mut self, action: StepperAction, session: &Session) -> Option<StepperReply> {
        let (here, is_game) = (session.position().clone(), self.has_other_calls(session));
        match action {
            Close => return Some(StepperReply::Close),
            Editor => return Some(StepperReply::OpenEditor(self.line_to_edit())),
            Keys => self.shows_keys = true,
            LegalMoves if is_game => self.watch(here, Call::LegalMoves(session.shown)),
            Outcome if is_game => self.watch(here, Call::Outcome),
            Apply if is_game => match (self.chosen_move(), session.history().last_step(|_| true)) {
                (Some(action), _) => self.watch(self.position.clone(), Call::Apply(action)),
                (None, Some(played)) => self.watch(played.before, Call::Apply(played.action)),
                (None, None) => self.remark = Some(tr!("stepper-choose-a-move")),
            },
            Move(action) => self.choose(action, session),
            NextMove => {
                let moves: Vec<AnyMove> = self.moves(session).into_iter().map(|(action, _)| action).collect();
                let next = moves.iter().position(|it| Some(*it) == self.chosen_move()).map_or(0, |index| index + 1);
                self.choose(*moves.get(next).or(moves.first())?, session);
            }
            _ => self.remark = self.view.as_mut()?.travel(action, session.live.first_suspect()).err(),
        }
        None
    }

    /// Whether the script has the game's three functions to turn to.
    pub(super) fn has_other_calls(&self, session: &Session) -> bool {
        session.game().manners().is_game && self.function.is_none()
    }

    fn line_to_edit(&self) -> Option<usize> {
        let view = self.view.as_ref()?;
        let error = self.rejected.as_ref().or(view.playback.answer.as_ref().err());
        let step = view.playback.recording.steps.get(view.step).filter(|_| self.rejected.is_none());
        step.map(|step| step.line).or(error?.line)
    }

    pub(super) fn chosen_move(&self) -> Option<AnyMove> {
        match self.call? {
            Call::LegalMoves(action) => action,
            Call::Apply(action) => Some(action),
            Call::Outcome => None,
        }
    }

    /// What `legal_moves` gave, and what it should have. Those that it is wrong about come first.
    pub(super) fn moves(&self, session: &Session) -> Vec<(AnyMove, Mark)> {
        let (game, mut moves) = (session.game(), Vec::new());
        let playback = self.view.as_ref().map(|view| &view.playback).filter(|_| game.manners().is_game);
        let Some((Some(Call::LegalMoves(_)), Ok(answer))) = playback.map(|it| (it.call, &it.answer)) else {
            return moves;
        };
        let marks: HashMap<AnyMove, Mark> = session.marks().iter().copied().collect();
        for action in answer.iter().filter_map(|text| game.parse_move(text).ok()) {
            moves.push((action, if marks.get(&action) == Some(&Mark::Wrong) { Mark::Wrong } else { Mark::Legal }));
        }
        let is_missed =
            |(action, mark): &&(AnyMove, Mark)| *mark == Mark::Missed && !answer.contains(&action.to_string());
        moves.extend(session.marks().iter().filter(is_missed));
        moves.sort_by_key(|(_, mark)| *mark == Mark::Legal);
        moves
    }

    fn choose(&mut self, action: AnyMove, session: &Session) {
        let index = self.moves(session).iter().position(|(other, _)| *other == action);
        let (Some(view), Some(index)) = (&mut self.view, index) else { return };
        self.call = Some(Call::LegalMoves(Some(action)));
        view.playback.call = self.call;
        view.highlights = view.playback.highlights(session.live.first_suspect());
        view.answers.first = view.answers.first.clamp(index.saturating_sub(5), index);
        if let Some(highlight) = view.highlights.first() {
            view.jump_to(highlight.step);
        }
    }
}

impl Viewing {
    /// The error says why there is nowhere to go.
    fn travel(&mut self, action: StepperAction, suspect: Option<usize>) -> Result<(), String> {
        let (playback, step) = (&self.playback, self.step);
        let at_the_end = || tr!("stepper-at-the-end");
        let not_run = |line: usize| tr!("stepper-not-run", line = line);
        match action {
            Scroll(rows) => self.listing.scroll(rows),
            _ if playback.recording.steps.is_empty() => {}
            Back => self.go_to(step.checked_sub(1).ok_or_else(|| tr!("stepper-at-the-start"))?),
            BackOver => self.go_to(playback.back_over(step).ok_or_else(|| tr!("stepper-at-the-start"))?),
            Forward if step == playback.last_step() => return Err(at_the_end()),
            Forward => self.go_to(step + 1),
            Over => self.go_to(playback.over(step).ok_or_else(at_the_end)?),
            Into => self.jump_to(playback.next_call(step).ok_or_else(|| tr!("stepper-no-more-calls"))?),
            Out => self.jump_to(playback.out(step).ok_or_else(at_the_end)?),
            First => self.jump_to(0),
            Last => self.jump_to(playback.last_step()),
            JumpTo(step) => self.jump_to(step),
            Why => self.jump_to(playback.why(step).ok_or_else(|| tr!("stepper-no-reason"))?),
            Variable(index) => self.jump_to(playback.last_change(step, index).ok_or_else(|| tr!("stepper-given"))?),
            Line(line) => self.jump_to(playback.next_run(step, line).ok_or_else(|| not_run(line))?),
            Suspect => {
                let line = suspect.ok_or_else(|| tr!("stepper-no-suspect"))?;
                self.listing.bring_into_sight(line);
                self.jump_to(playback.nearest_run(step, line).ok_or_else(|| not_run(line))?);
            }
            NextHighlight => {
                let next = self.highlights.iter().position(|it| it.step == step).map_or(0, |index| index + 1);
                self.jump_to(self.highlights.get(next).or(self.highlights.first()).map_or(0, |it| it.step));
            }
            Return => {
                let left = self.trail.pop().ok_or_else(|| tr!("stepper-no-jump"))?;
                self.go_to(left);
            }
            Move(_) | NextMove | LegalMoves | Apply | Outcome | Editor | Keys | Close => {}
        }
        Ok(())
    }
}
