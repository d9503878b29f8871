//! The stepper: one call of the script, played forward and back. It lies over a table.

mod action;
mod board;
mod details;
mod draw;
#[cfg(target_family = "wasm")]
mod page;
mod source;

use std::ops::Range;

use serde_json::{Value, json};

use super::session::{Notice, Session};
use super::ui::Ui;
use crate::board::Input;
use crate::game::{AnyMove, AnyPosition, Call, ErrorKind, FunctionCall, ScriptError};
use crate::picture::{Point, Rect};
use crate::play::playback::{Highlight, Playback, Take};
use crate::sandbox::Source;
use crate::text::tr;
use action::StepperAction;
#[cfg(target_family = "wasm")]
pub use page::StepperPlace;
use source::Listing;

/// What the stepper wants of the table under it.
pub enum StepperReply {
    Close,
    OpenEditor(Option<usize>),
}

/// A list that the wheel scrolls from its top.
#[derive(Default)]
struct Pane {
    rect: Rect,
    first: usize,
}

pub struct Stepper {
    /// The call that is wanted. With none, whichever fails.
    call: Option<Call<AnyMove>>,
    function: Option<FunctionCall>,
    position: AnyPosition,
    /// The save that was last sent to be recorded, for that call.
    sent: Option<Source>,
    is_waiting: bool,
    view: Option<Viewing>,
    /// Why the last save could not be recorded.
    rejected: Option<ScriptError>,
    /// What the last key did, if that is not plain to see.
    pub remark: Option<String>,
    shows_keys: bool,
    is_flipped: bool,
    ui: Ui<StepperAction>,
}

/// A recording, and the place in it.
struct Viewing {
    playback: Playback,
    step: usize,
    /// The steps that jumps have left.
    trail: Vec<usize>,
    highlights: Vec<Highlight>,
    listing: Listing,
    variables: Pane,
    workings: Pane,
    answers: Pane,
    slider: Rect,
    is_sliding: bool,
}

impl Stepper {
    /// On what the table is pointing out: a counterexample, a crash, or a move that the script is wrong about.
    pub fn open(session: &Session, is_flipped: bool) -> Self {
        let function = session.function_to_watch();
        let of_function = function.as_ref().and_then(|call| session.game().parse_position(&call.position).ok());
        let (position, call) = of_function.map_or_else(|| session.call_to_watch(), |position| (position, None));
        let (sent, is_waiting, view, rejected, remark, shows_keys, ui) = Default::default();
        Self { call, function, position, sent, is_waiting, view, rejected, remark, shows_keys, is_flipped, ui }
    }

    /// Takes in a finished recording, and asks for the next. Only one is ever being made.
    pub fn follow(&mut self, session: &mut Session) {
        if let Some(playback) = session.recorded.take()
            && std::mem::take(&mut self.is_waiting)
            && self.sent.is_some()
        {
            self.show(playback, session.live.first_suspect());
        }
        if let Some(source) = session.live.latest.clone()
            && self.sent.as_ref() != Some(&source)
            && !session.is_recording
        {
            session.record(Take {
                source: source.clone(),
                position: self.position.clone(),
                call: self.call,
                function: self.function.clone(),
            });
            (self.sent, self.is_waiting) = (Some(source), true);
        }
    }

    fn show(&mut self, playback: Playback, suspect: Option<usize>) {
        let error = playback.answer.as_ref().err();
        self.rejected = error.filter(|error| self.view.is_some() && error.kind == ErrorKind::Syntax).cloned();
        if self.rejected.is_some() {
            return;
        }
        self.call = playback.call.or(self.call);
        let (highlights, old) = (playback.highlights(suspect), self.view.take());
        let opening = highlights.first().map_or(0, |highlight| highlight.step);
        // A save keeps the place, unless it has brought a new error.
        let has_new_error = |old: &Viewing| playback.answer.is_err() && playback.answer != old.playback.answer;
        let old = old.filter(|old| !old.playback.recording.steps.is_empty() && !has_new_error(old));
        let step = old.as_ref().map_or(opening, |old| playback.same_place(&old.playback, old.step));
        let listing = Listing::scrolled_like(old.as_ref().map(|old| &old.listing));
        let (trail, variables, workings, answers, slider, is_sliding) = Default::default();
        self.remark = old.map(|_| tr!("stepper-recorded-again"));
        self.view = Some(Viewing {
            playback,
            step,
            trail,
            highlights,
            listing,
            variables,
            workings,
            answers,
            slider,
            is_sliding,
        });
    }

    /// Turns to another call, or the same on another position.
    fn watch(&mut self, position: AnyPosition, call: Call<AnyMove>) {
        (self.position, self.call, self.sent, self.view, self.rejected) = (position, Some(call), None, None, None);
    }

    pub fn handle(&mut self, input: Input, session: &Session) -> Option<StepperReply> {
        if matches!(input, Input::Press(_) | Input::Key(_) | Input::Text(_)) {
            self.remark = None;
            if std::mem::take(&mut self.shows_keys) {
                return None;
            }
        }
        if let Some(action) = self.ui.interpret(input).or(StepperAction::for_key(input)) {
            return self.perform(action, session);
        }
        let (view, pointer) = (self.view.as_mut()?, self.ui.pointer);
        match input {
            Input::Press(point) if view.slider.contains(point) => view.is_sliding = true,
            Input::Release(_) => view.is_sliding = false,
            Input::Scroll(rows) => view.scroll(pointer, rows),
            _ => {}
        }
        if view.is_sliding {
            let fraction = ((pointer.x - view.slider.x) / view.slider.width).clamp(0.0, 1.0);
            view.go_to((fraction * view.playback.last_step() as f32).round() as usize);
        }
        None
    }

    pub fn describe(&self) -> Value {
        let view = self.view.as_ref().filter(|view| !view.playback.recording.steps.is_empty());
        json!({
            "is_busy": self.is_waiting || self.sent.is_none(),
            "index": view.map(|view| view.step),
            "steps": view.map(|view| view.playback.recording.steps.len()),
            "step": view.map(|view| view.playback.step_json(view.step)),
            "slider": view.map(|view| [view.slider.x, view.slider.right(), view.slider.centre().y]),
            "news": self.own_news().as_ref().map(Notice::text),
            "buttons": self.ui.describe(),
        })
    }
}

impl Viewing {
    fn go_to(&mut self, step: usize) {
        (self.step, self.variables.first, self.workings.first) = (step, 0, 0);
        self.listing.follows_the_step = true;
    }

    /// Unlike a step, a jump can be taken back.
    fn jump_to(&mut self, step: usize) {
        self.trail.push(self.step);
        self.go_to(step);
    }

    fn scroll(&mut self, pointer: Point, rows: isize) {
        let mut panes = [&mut self.variables, &mut self.workings, &mut self.answers].into_iter();
        match panes.find(|pane| pane.rect.contains(pointer)) {
            Some(pane) => pane.first = pane.first.saturating_add_signed(rows),
            None => self.listing.scroll(3 * rows),
        }
    }
}

impl Pane {
    /// Which of so many rows fit in `rect`.
    fn rows(&mut self, rect: Rect, row_height: f32, count: usize) -> Range<usize> {
        let room = (rect.height / row_height) as usize;
        (self.rect, self.first) = (rect, self.first.min(count.saturating_sub(room)));
        self.first..count.min(self.first + room)
    }

    /// Shows that there are more rows than fit, if there are.
    fn draw_scroll_bar(&self, ui: &mut Ui<StepperAction>, row_height: f32, count: usize) {
        let (rect, share) = (self.rect, (self.rect.height / row_height).floor() / count as f32);
        if share < 1.0 {
            let top = rect.y + rect.height * self.first as f32 / count as f32;
            ui.scene.fill(Rect::new(rect.right() + 2.0, top, 4.0, (rect.height * share).max(6.0)), 2.0, "ui.faint");
        }
    }
}
