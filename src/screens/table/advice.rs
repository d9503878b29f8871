//! The lines to look at: the suspects and the warnings, under the board.

use super::Table;
use super::command::Command;
use super::dialogs::Brief;
use crate::picture::Rect;
use crate::screens::session::{Notice, Progress};
use crate::screens::ui::{CORNER, GAP, SMALL, STRONG};
use crate::text::tr;

pub struct LineNote {
    pub line: usize,
    pub title: String,
    pub text: String,
}

impl Table {
    /// A line with a warning is told of once, by whichever says more.
    pub(super) fn notes(&self) -> Vec<LineNote> {
        let (live, mut notes) = (&self.session.live, Vec::<LineNote>::new());
        let is_warned = |line| live.warnings.iter().any(|warning| warning.line == line);
        for suspect in live.suspects.iter().flatten().filter(|suspect| !is_warned(suspect.line)) {
            let title = tr!("panel-advice-line", line = suspect.line);
            notes.push(LineNote { line: suspect.line, title, text: suspect.message.to_string() });
        }
        for warning in &live.warnings {
            let title = tr!("panel-advice-warning", line = warning.line);
            notes.push(LineNote { line: warning.line, title, text: warning.message.to_string() });
        }
        notes.sort_by_key(|note| Some(note.line) != live.line_to_edit());
        notes
    }

    pub(super) fn has_advice(&self) -> bool {
        let live = &self.session.live;
        !live.warnings.is_empty() || live.suspects.as_ref().is_some_and(|suspects| !suspects.is_empty())
    }

    /// The likeliest line. A click on it shows them all.
    pub(super) fn draw_advice(&mut self, mut strip: Rect) {
        let (mut row, look) = (strip.inset(4.0), self.look(Command::Stepper));
        row.x += 4.0;
        self.ui.button_at_right(&mut row, &Command::Stepper.label(), Command::Stepper, look);
        if self.has(Command::Tests) {
            self.draw_tests_button(&mut row);
        }
        strip.width = row.right() - strip.x;
        let (notes, live) = (self.notes(), &self.session.live);
        let inside = self.ui.card(strip);
        let mut room = Rect::around(inside.centre(), inside.width, 2.0 * SMALL.line_height() + 1.0);
        let Some(first) = notes.first() else {
            let is_failing = live.progress == Progress::Done && live.report.as_ref().is_some_and(|it| !it.passed());
            let text = if is_failing && live.suspects.is_none() {
                tr!("panel-advice-looking")
            } else {
                tr!("panel-advice-none")
            };
            return self.ui.scene.label(room, &text, SMALL, "ui.faint");
        };
        self.ui.hit(strip, Command::Advice);
        self.ui.scene.outline(strip, CORNER, 2.0, "ui.focus");
        let keys = match notes.len() {
            1 => tr!("panel-advice-key"),
            count => format!("{} · {}", tr!("panel-advice-key"), tr!("panel-advice-more", count = count - 1)),
        };
        let mut heading = room.cut_left(STRONG.width(&first.title).max(SMALL.width(&keys)) + 2.0 * GAP);
        self.ui.scene.label(heading.cut_top(heading.height / 2.0), &first.title, STRONG, "ui.ink");
        self.ui.scene.label(heading, &keys, SMALL, "ui.accent");
        let height = SMALL.wrapped(&first.text, room.width).len().min(2) as f32 * SMALL.line_height() + 1.0;
        self.ui.scene.paragraph(Rect::around(room.centre(), room.width, height), &first.text, SMALL, "ui.ink");
    }

    pub(super) fn show_advice(&mut self) {
        let notes: Vec<String> = self.notes().iter().map(|note| format!("{}: {}", note.title, note.text)).collect();
        self.open(Brief { title: tr!("panel-advice"), text: notes.join("\n"), leads_to_book: false });
    }

    pub(super) fn open_editor(&mut self) {
        if let Some(said) = self.session.open_editor(self.session.live.line_to_edit()) {
            (self.dialog, self.announcement) = (None, Some(Notice::Plain(said)));
        }
    }
}
