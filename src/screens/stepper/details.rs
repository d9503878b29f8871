//! The cards about one step: the calls in progress, how its line was worked out, and the variables.

use super::Viewing;
use super::action::StepperAction;
use crate::picture::{Paint, Rect};
use crate::play::playback::Working;
use crate::screens::session::Live;
use crate::screens::ui::{CODE, GAP, SMALL, STRONG, Ui};
use crate::text::{harmless, shortened, tr};

pub const ROW: f32 = 17.0;

/// A row about the current line.
pub enum Note {
    Working(Working),
    Effect(String),
    /// With its colour.
    Remark(String, &'static str),
}

impl Viewing {
    /// From the outermost to the current one. Where they do not all fit, the outer ones are only counted.
    pub(super) fn draw_calls(&self, ui: &mut Ui<StepperAction>, mut row: Rect) {
        let recording = &self.playback.recording;
        let callers: Vec<usize> = recording.callers(self.step).collect();
        let (mut shown, mut width) = (Vec::new(), 70.0);
        for step in &callers {
            let name = match recording.text(recording.call_of(*step).function) {
                "" => tr!("stepper-top-level"),
                name => STRONG.clipped(name, 200.0),
            };
            width += STRONG.width(&name) + 26.0;
            if width < row.width {
                shown.push((*step, name));
            }
        }
        if shown.len() < callers.len() {
            let more = format!("+{} ›", callers.len() - shown.len());
            ui.scene.label(row.cut_left(SMALL.width(&more) + GAP), &more, SMALL, "ui.faint");
        }
        for (step, name) in shown.into_iter().rev() {
            let rect = row.cut_left(STRONG.width(&name) + 10.0);
            if step == self.step {
                return ui.scene.centred(rect.centre(), &name, STRONG, "ui.ink");
            }
            ui.row(rect, StepperAction::JumpTo(step), false);
            ui.scene.centred(rect.centre(), &name, STRONG, "ui.accent");
            ui.scene.centred(row.cut_left(16.0).centre(), "›", STRONG, "ui.faint");
        }
    }

    pub(super) fn notes(&self) -> Vec<Note> {
        let playback = &self.playback;
        let mut notes: Vec<Note> = playback.workings(self.step).into_iter().map(Note::Working).collect();
        for variable in playback.changes_made(self.step) {
            notes.push(Note::Effect(tr!(
                "stepper-sets",
                name = variable.name,
                value = shortened(&variable.value.text)
            )));
        }
        for printed in playback.recording.printed_by(self.step) {
            notes.push(Note::Effect(tr!("stepper-prints", text = harmless(&printed.to_string()))));
        }
        if let Some(result) = playback.recording.returned(self.step) {
            notes.push(Note::Effect(tr!("stepper-returns", value = shortened(&result.text))));
        }
        let steps = &self.playback.recording.steps;
        if self.playback.crash().is_some_and(|(step, _)| step == self.step) {
            notes.push(Note::Remark(tr!("stepper-stops-here"), "ui.fail"));
        } else if notes.is_empty() {
            let is_drawn = steps.get(self.step + 1).is_some_and(|next| next.picture != steps[self.step].picture);
            notes.push(Note::Remark(
                if is_drawn { tr!("stepper-changes-picture") } else { tr!("stepper-no-change") },
                "ui.faint",
            ));
        }
        notes
    }

    pub(super) fn draw_line(&mut self, ui: &mut Ui<StepperAction>, card: Rect, live: &Live) {
        let (mut room, mut notes) = (ui.card(card), self.notes());
        let line = self.playback.recording.steps[self.step].line;
        if let Some(doubt) = live.doubt_about(&self.playback.source, line) {
            let rows =
                SMALL.wrapped(&format!("⚠ {doubt}"), room.width).into_iter().map(String::from).collect::<Vec<_>>();
            notes.extend(rows.into_iter().map(|row| Note::Remark(row, "ui.fail")));
        }
        ui.scene.label(room.cut_top(ROW), &tr!("stepper-line", line = line), STRONG, "ui.ink");
        for note in &notes[self.workings.rows(room, ROW, notes.len())] {
            let row = room.cut_top(ROW);
            match note {
                Note::Working(working) => draw_working(ui, row, working),
                Note::Effect(text) => ui.scene.label(row, &ending_kept(text, row.width), CODE, "ui.ink"),
                Note::Remark(text, ink) => ui.scene.label(row, text, SMALL, *ink),
            }
        }
        self.workings.draw_scroll_bar(ui, ROW, notes.len());
    }

    /// Returns the index of the one that is pointed at.
    pub(super) fn draw_variables(&mut self, ui: &mut Ui<StepperAction>, card: Rect) -> Option<usize> {
        let (mut room, variables, mut pointed_at) = (ui.card(card), self.playback.variables(self.step), None);
        ui.scene.label(room.cut_top(ROW), &tr!("stepper-variables"), STRONG, "ui.ink");
        let name_width = variables.iter().map(|variable| CODE.width(variable.name)).fold(0.0, f32::max).min(140.0);
        // The newest matter most, so they come first.
        let rows = self.variables.rows(room, ROW, variables.len());
        for (index, variable) in variables.iter().enumerate().rev().skip(rows.start).take(rows.len()) {
            let mut row = room.cut_top(ROW);
            if ui.row(row, StepperAction::Variable(index), false) {
                pointed_at = Some(index);
            }
            if variable.is_new {
                ui.scene.fill(row.inset(0.5), 3.0, Paint::faint("ui.last-move", 0.45));
            }
            let ink = if variable.is_hidden { "ui.faint" } else { "ui.ink" };
            ui.scene.centred(row.cut_left(12.0).centre(), if variable.is_new { "•" } else { "" }, STRONG, ink);
            ui.scene.label(row.cut_left(name_width + 1.0), variable.name, CODE, ink);
            row.cut_left(1.5 * GAP);
            let aside = match variable.was {
                _ if variable.is_hidden => tr!("stepper-hidden"),
                Some(was) if was.text.len() <= 16 => tr!("stepper-was", value = was.text),
                _ => String::new(),
            };
            ui.scene.label(row.cut_right(SMALL.width(&aside) + 4.0), &aside, SMALL, "ui.faint");
            ui.scene.label(row, &ending_kept(&variable.value.text, row.width - GAP), CODE, ink);
        }
        self.variables.draw_scroll_bar(ui, ROW, variables.len());
        pointed_at
    }
}

/// One that a call of the script's gave is a link to that call.
fn draw_working(ui: &mut Ui<StepperAction>, mut row: Rect, working: &Working) {
    if let Some(step) = working.made_at {
        ui.row(row, StepperAction::JumpTo(step), false);
    }
    let ink = match working.value.as_deref() {
        Some("true") => "ui.pass",
        Some("false") => "ui.fail",
        Some(_) => "ui.ink",
        None => "ui.faint",
    };
    let (question, answer) = (working.question(), working.answer());
    let spare = row.width - CODE.width(&question) - 2.0 * GAP;
    let width = CODE.width(&answer).min(spare.max(row.width / 2.0));
    ui.scene.label(row.cut_right(width), &ending_kept(&answer, width), CODE, ink);
    row.cut_right(GAP);
    ui.scene.label(row, &question, CODE, if working.made_at.is_some() { "ui.accent" } else { "ui.ink" });
}

/// Text that is too wide loses its middle, since an array grows at its end and a comparison ends with its result.
fn ending_kept(text: &str, width: f32) -> String {
    let (characters, room): (Vec<char>, _) = (text.chars().collect(), ((width + 0.5) / CODE.width("x")) as usize);
    if characters.len() <= room {
        return text.into();
    }
    let (head, tail) = (room / 3, room.saturating_sub(room / 3 + 1));
    characters[..head].iter().chain(&['…']).chain(&characters[characters.len() - tail..]).collect()
}
