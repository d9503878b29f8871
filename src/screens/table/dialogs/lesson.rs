//! What opens over a lesson: an assignment's terms, its hints, its solution, and the list of lessons.

use std::sync::mpsc::Receiver;

use super::{Dialog, DialogReply, close_button};
use crate::board::{AnyBoard, Input, Key};
use crate::picture::{Font, Rect};
use crate::screens::host::Host;
#[cfg(target_family = "wasm")]
use crate::screens::html;
use crate::screens::session::Session;
use crate::screens::table::command::Command;
use crate::screens::tutor::LessonCard;
use crate::screens::ui::{BODY, CODE, GAP, Look, SMALL, STRONG, Ui};
use crate::text::tr;

const SOLUTION_ROWS: usize = 26;

/// What does not fit is on the lesson's page, which the second button opens.
pub struct Brief {
    pub title: String,
    pub text: String,
    pub leads_to_book: bool,
}

impl Dialog for Brief {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let (style, brief) = (Font::Regular.sized(14.0), &self.text);
        let height = |line: &str| style.wrapped(line, 650.0).len() as f32 * style.line_height() + 10.0;
        let whole = brief.lines().map(height).sum::<f32>() + 104.0;
        let mut room = ui.dialog(area, 684.0, whole.min(area.height - 40.0), &self.title);
        let mut buttons = room.cut_bottom(30.0);
        close_button(ui, &mut buttons);
        if self.leads_to_book {
            ui.button_at_right(&mut buttons, &Command::Book.label(), Command::Book, Look::Plain);
        }
        for line in brief.lines() {
            let row = room.cut_top(height(line).min(room.height));
            ui.scene.paragraph(row, line, style, "ui.ink");
        }
    }
}

pub struct Hints {
    pub card: LessonCard,
    pub solution_button: Look,
}

impl Dialog for Hints {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let card = &self.card;
        let style = Font::Regular.sized(14.0);
        let height = |hint: &String| style.wrapped(hint, 620.0).len().min(8) as f32 * style.line_height() + 12.0;
        let mut room = ui.dialog(area, 684.0, card.hints.iter().map(height).sum::<f32>() + 104.0, card.title());
        for (number, hint) in (1u32..).zip(&card.hints) {
            let mut row = room.cut_top(height(hint));
            ui.scene.label(row.cut_left(30.0).cut_top(18.0), &format!("{number}."), STRONG, "ui.accent");
            ui.scene.paragraph(row, hint, style, "ui.ink");
        }
        let mut buttons = room.cut_bottom(30.0);
        close_button(ui, &mut buttons);
        let (text, command, look) = if card.has_more_hints {
            (tr!("button-more-hints"), Command::MoreHints, Look::Plain)
        } else {
            (tr!("button-solution"), Command::Solution, self.solution_button)
        };
        ui.button_at_right(&mut buttons, &text, command, look);
    }

    fn handle(&mut self, input: Input, ui: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Text('i' | 'I') => return DialogReply::Run(Command::MoreHints),
            Input::Key(Key::Enter) => return DialogReply::Close,
            Input::Key(Key::Arrow(step)) => ui.move_focus((step.x + step.y) as isize),
            _ => {}
        }
        DialogReply::Stay
    }
}

pub struct Solution {
    title: String,
    /// Each with whether this lesson wrote it.
    lines: Vec<(bool, String)>,
    /// The first in sight.
    first: usize,
}

impl Solution {
    pub fn new(title: &str, lines: Vec<(bool, String)>) -> Self {
        let first = lines.iter().position(|(is_new, _)| *is_new).unwrap_or(0).saturating_sub(3);
        Self { title: title.into(), lines, first }
    }
}

impl Dialog for Solution {
    #[cfg(target_family = "wasm")]
    fn html(&self, _: &mut Ui<Command>, _: &Session) -> Option<(String, html::Html)> {
        let line = |(is_new, line): &(bool, String)| {
            html::tag(if *is_new { "ins" } else { "span" }, [html::text(&format!("{line}\n"))])
        };
        let legend = html::tag("p.aside", [html::text(&tr!("site-solution-legend"))]);
        Some((self.title.clone(), html::joined([legend, html::tag("pre.solution", self.lines.iter().map(line))])))
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let Self { title, lines, first } = self;
        *first = (*first).min(lines.len().saturating_sub(SOLUTION_ROWS));
        let mut room = ui.dialog(area, 960.0, SOLUTION_ROWS as f32 * 17.0 + 108.0, title);
        let mut footer = room.cut_bottom(30.0);
        close_button(ui, &mut footer);
        ui.scene.label(footer, &tr!("solution-legend"), SMALL, "ui.faint");
        for (index, (is_new, line)) in lines.iter().enumerate().skip(*first).take(SOLUTION_ROWS) {
            let row = room.cut_top(17.0);
            if *is_new {
                ui.scene.fill(row, 0.0, "ui.hover");
            }
            ui.scene.label(
                row,
                &format!("{:>3} {} {line}", index + 1, if *is_new { '+' } else { ' ' }),
                CODE,
                "ui.ink",
            );
        }
    }

    fn handle(&mut self, input: Input, _: &mut Ui<Command>) -> DialogReply {
        let rows = match input {
            Input::Key(Key::Enter) => return DialogReply::Close,
            Input::Scroll(rows) => 3 * rows,
            Input::Key(Key::Arrow(step)) => step.y as isize,
            Input::Key(Key::PageDown) => SOLUTION_ROWS as isize,
            Input::Key(Key::PageUp) => -(SOLUTION_ROWS as isize),
            _ => 0,
        };
        self.first = self.first.saturating_add_signed(rows);
        DialogReply::Stay
    }
}

/// The list of lessons, whose ticks arrive when the scripts have been checked.
pub struct Syllabus {
    pub card: LessonCard,
    pub page: usize,
    pub solution_button: Look,
    pub done: Vec<bool>,
    pub ticks: Receiver<Vec<bool>>,
}

impl Syllabus {
    const ROWS: usize = 16;
    pub const A_PAGE: usize = 2 * Self::ROWS;

    fn pages(&self) -> usize {
        self.card.lessons.len().div_ceil(Self::A_PAGE)
    }
}

impl Dialog for Syllabus {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        if let Ok(done) = self.ticks.try_recv() {
            self.done = done;
        }
        let (card, lessons) = (&self.card, &self.card.lessons);
        let rows = lessons.len().div_ceil(2).min(Self::ROWS);
        let mut room = ui.dialog(area, 900.0, rows as f32 * 26.0 + 136.0, &Command::Lessons.label());
        for (index, (id, title)) in lessons.iter().enumerate().skip(self.page * Self::A_PAGE).take(Self::A_PAGE) {
            let (width, place) = (room.width / 2.0, index % Self::A_PAGE);
            let (x, y) = (room.x + (place / rows) as f32 * width, room.y + (place % rows) as f32 * 26.0);
            let mut row = Rect::new(x, y, width - GAP, 25.0);
            ui.row(row, Command::Lesson(index), index == card.index);
            let (centre, is_done) = (row.cut_left(28.0).centre(), self.done.get(index) == Some(&true));
            ui.scene.disc(centre, if is_done { 8.5 } else { 3.0 }, if is_done { "ui.pass" } else { "ui.line" });
            ui.scene.centred(centre, if is_done { "✔" } else { "" }, Font::Bold.sized(11.0), "ui.on-dark");
            ui.scene.label(row.cut_left(130.0), id, CODE, "ui.faint");
            ui.scene.label(row, title, if index == card.index { STRONG } else { BODY }, "ui.ink");
        }
        let mut buttons = room.cut_bottom(30.0);
        close_button(ui, &mut buttons);
        for (text, command, look) in [
            (tr!("button-restore"), Command::Restore, Look::Plain),
            (tr!("button-reset"), Command::Reset, Look::Plain),
            (tr!("button-solution"), Command::Solution, self.solution_button),
        ] {
            ui.button_at_right(&mut buttons, &text, command, look);
        }
        if card.offers_slips {
            ui.button_at_right(&mut buttons, &tr!("button-slip"), Command::PlantSlip, Look::Plain);
        }
        for page in (0..self.pages()).filter(|_| self.pages() > 1) {
            let look = if page == self.page { Look::On } else { Look::Plain };
            ui.button(buttons.cut_left(34.0).inset(2.0), &(page + 1).to_string(), Command::Choose(page), look);
        }
        let note = if self.done.is_empty() { tr!("panel-checking") } else { tr!("lessons-note") };
        ui.scene.label(room.cut_bottom(28.0), &note, SMALL, "ui.faint");
    }

    fn handle(&mut self, input: Input, ui: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Key(Key::Arrow(step)) => ui.move_focus((step.x + step.y) as isize),
            Input::Key(Key::PageDown) => self.page = (self.page + 1).min(self.pages() - 1),
            Input::Key(Key::PageUp) => self.page = self.page.saturating_sub(1),
            Input::Scroll(rows) => self.page = self.page.saturating_add_signed(rows.signum()).min(self.pages() - 1),
            _ => {}
        }
        DialogReply::Stay
    }

    fn answer(&mut self, page: Option<usize>, _: &mut Session, _: &Host) -> DialogReply {
        self.page = page.unwrap_or(self.page);
        DialogReply::Stay
    }
}
