//! The stepper on a web page, where the editor shows its source and its current line.

use serde::Serialize;

use super::action::{CALLS, CONTROLS, StepperAction};
use super::details::Note;
use super::{Stepper, Viewing};
use crate::board::Mark;
use crate::picture::{Rect, Scene, View};
use crate::screens::html::{Html, joined, list, tag, text, words};
use crate::screens::session::{Notice, Session};
use crate::screens::ui::{Look, Ui};
use crate::text::{shortened, tr};

/// Of a deep recursion, the innermost.
const CALLS_SHOWN: usize = 8;

#[derive(Default, Serialize)]
pub struct StepperPlace {
    step: usize,
    last: usize,
    line: Option<usize>,
}

impl Stepper {
    fn with_steps(&self) -> Option<&Viewing> {
        self.view.as_ref().filter(|view| !view.playback.recording.steps.is_empty())
    }

    pub fn place(&self) -> StepperPlace {
        let Some(Viewing { playback, step, .. }) = self.with_steps() else { return StepperPlace::default() };
        StepperPlace { step: *step, last: playback.last_step(), line: Some(playback.recording.steps[*step].line) }
    }

    /// Whether it stays open, if that button is one of its own.
    pub fn press(&mut self, key: &str, session: &Session) -> Option<bool> {
        let action = self.ui.named(key)?;
        self.remark = None;
        Some(self.perform(action, session).is_none())
    }

    pub fn slide_to(&mut self, step: usize) {
        if let Some(view) = &mut self.view {
            view.go_to(step.min(view.playback.last_step()));
        }
    }

    pub fn go_to_line(&mut self, line: usize, session: &Session) {
        self.perform(StepperAction::Line(line), session);
    }

    pub fn draw_board_alone(&self, on_board: View, session: &Session, scene: &mut Scene) {
        let is_disputed = |(action, mark): &(_, Mark)| Some(*action) == self.chosen_move() && *mark != Mark::Legal;
        match &self.view {
            Some(view) => view.draw_board(on_board, None, self.moves(session).into_iter().find(is_disputed), scene),
            None => session.game().draw(on_board, &self.position, scene),
        }
    }

    pub fn html(&mut self, session: &Session) -> Html {
        let news = match self.own_news() {
            Some(Notice::Warning(news)) => tag("p.wrong", [words(&news)]),
            news => tag("p.aside", news.map(|news| words(news.text()))),
        };
        let (moves, chosen, has_calls) = (self.moves(session), self.chosen_move(), self.has_other_calls(session));
        let (ui, mut buttons, mut calls) = (&mut self.ui, Vec::new(), Vec::new());
        ui.begin(Rect::default());
        for (action, name) in CONTROLS {
            buttons.push(ui.html_button(text(&tr!(format!("stepper-button-{name}"))), action, Look::Plain));
        }
        buttons.push(ui.html_button(text(&tr!("stepper-close")), StepperAction::Close, Look::On));
        for (action, name) in CALLS.into_iter().filter(|_| has_calls) {
            let is_on = self.call.is_some_and(|call| call.function() == name);
            calls.push(ui.html_button(text(name), action, if is_on { Look::On } else { Look::Plain }));
        }
        let mut parts = vec![tag("div.buttons", buttons), news];
        if let Some(view) = self.view.as_ref().filter(|view| !view.playback.recording.steps.is_empty()) {
            let mut answers = Vec::new();
            for (action, mark) in moves {
                let label = format!("{}{action}", if mark == Mark::Legal { "" } else { "✖ " });
                let look = if Some(action) == chosen { Look::On } else { Look::Plain };
                answers.push(ui.html_button(text(&label), StepperAction::Move(action), look));
            }
            if answers.is_empty() {
                answers.push(ui.html_button(
                    text(&view.answer()),
                    StepperAction::JumpTo(view.playback.last_step()),
                    Look::Plain,
                ));
            }
            answers.truncate(100);
            parts.extend([
                view.details(ui),
                tag("h3", [text(&tr!("stepper-answer"))]),
                tag("div.buttons small", answers),
            ]);
        }
        ui.finish();
        joined(parts.into_iter().chain([tag("div.buttons small", calls)]))
    }
}

impl Viewing {
    fn details(&self, ui: &mut Ui<StepperAction>) -> Html {
        let recording = &self.playback.recording;
        let mut callers = Vec::new();
        for step in recording.callers(self.step).take(CALLS_SHOWN) {
            let name = Some(recording.text(recording.call_of(step).function)).filter(|name| !name.is_empty());
            let name = name.map_or_else(|| tr!("stepper-top-level"), String::from);
            callers.insert(0, ui.html_button(text(&name), StepperAction::JumpTo(step), Look::Plain));
        }
        let mut notes = Vec::new();
        for note in self.notes() {
            notes.push(match note {
                Note::Working(working) => {
                    let (question, answer) =
                        (tag("code", [text(&working.question())]), text(&format!(" {}", working.answer())));
                    let link = working
                        .made_at
                        .map(|step| ui.html_button(question.clone(), StepperAction::JumpTo(step), Look::Plain));
                    joined([link.unwrap_or(question), answer])
                }
                Note::Effect(said) | Note::Remark(said, _) => text(&said),
            });
        }
        let mut variables = Vec::new();
        for (index, variable) in
            self.playback.variables(self.step).iter().enumerate().rev().filter(|(_, it)| !it.is_hidden)
        {
            let value =
                text(&format!(" {}{}", if variable.is_new { "• " } else { "" }, shortened(&variable.value.text)));
            let name = ui.html_button(text(variable.name), StepperAction::Variable(index), Look::Plain);
            variables.push(joined([name, tag(if variable.is_new { "mark" } else { "span" }, [value])]));
        }
        let line = tr!("stepper-line", line = recording.steps[self.step].line);
        joined([
            list("ol.calls", callers),
            tag(
                "div.halves",
                [
                    tag("div", [tag("h3", [text(&line)]), list("ul.steps", notes)]),
                    tag("div", [tag("h3", [text(&tr!("stepper-variables"))]), list("ul.steps", variables)]),
                ],
            ),
        ])
    }
}
