//! The table's layout, its bar of buttons and its line of news.

use super::Table;
use super::command::Command;
use crate::check::Status;
use crate::game::Outcome;
use crate::picture::{Font, Paint, Rect};
use crate::text::{capitalised, tr};
use crate::window::Playable;
use crate::window::board::{Mark, draw_mark, marks};
use crate::window::session::Notice;
use crate::window::ui::{BODY, CORNER, GAP, Look, SMALL, TITLE, button_width};

const PANEL_WIDTH: f32 = 316.0;
const BAR_HEIGHT: f32 = 42.0;
const STRIP_HEIGHT: f32 = 62.0;

impl<G: Playable> Table<G> {
    pub(super) fn draw_table(&mut self, mut area: Rect) {
        self.draw_bar(area.cut_top(BAR_HEIGHT));
        area = area.inset(GAP);
        self.draw_panel(area.cut_right(PANEL_WIDTH));
        area.cut_right(GAP);
        self.draw_strip(area.cut_bottom(STRIP_HEIGHT));
        area.cut_bottom(GAP);

        (self.board.view.area, self.board.view.is_bare) = (area, self.session.aside.is_some());
        self.board.draw(&self.session, &mut self.ui.scene);
        if let Some(outcome) = self.session.outcome().filter(|_| self.session.aside.is_none()) {
            self.draw_ending(area, outcome);
        }
        self.draw_fault(area);
    }

    fn draw_bar(&mut self, bar: Rect) {
        self.ui.scene.fill(bar.inset(-1.0), 0.0, "ui.bar");
        let mut row = bar.inset(7.0);
        let (history, has_computer) = (self.session.history(), !self.session.computers.is_empty());
        let enabled = |is_enabled| if is_enabled { Look::Plain } else { Look::Disabled };
        let buttons = [
            (Command::New, Look::Plain),
            (Command::Undo, enabled(self.session.can_undo())),
            (Command::Redo, enabled(history.played() < history.turns().len())),
            (Command::Flip, Look::Plain),
            (Command::Computer, if has_computer { Look::On } else { Look::Plain }),
            (Command::Save, Look::Plain),
            (Command::Load, Look::Plain),
            (Command::Keys, Look::Plain),
        ];
        let mut room = row.cut_right(buttons.iter().map(|(command, _)| button_width(&command.label()) + 5.0).sum());
        for (command, look) in buttons {
            room.cut_left(5.0);
            self.ui.button(room.cut_left(button_width(&command.label())), &command.label(), command, look);
        }
        row.cut_left(GAP);
        self.ui.scene.label(row, &tr!(format!("{}-title", G::NAME)), TITLE, "ui.on-dark");
    }

    fn draw_strip(&mut self, strip: Rect) {
        let news = self.news();
        let (text, stripe) = match &news {
            Notice::Plain(text) => (text, "ui.accent"),
            Notice::Warning(text) => (text, "ui.fail"),
        };
        let mut room = self.ui.card(strip);
        self.ui.scene.fill(room.cut_left(4.0), 2.0, stripe);
        room.cut_left(GAP);
        if self.session.aside.is_some() {
            let mut row = Rect::around(room.centre(), room.width, 30.0);
            self.ui.button_at_right(&mut row, &tr!("button-back"), Command::Back, Look::On);
            room.width = row.width;
        } else if matches!(news, Notice::Plain(_)) {
            self.draw_legend(&mut room);
        }
        let height = (BODY.wrapped(text, room.width).len().min(3) as f32) * BODY.line_height();
        self.ui.scene.paragraph(Rect::around(room.centre(), room.width, height), text, BODY, "ui.ink");
    }

    fn draw_legend(&mut self, room: &mut Rect) {
        let on_board = marks(&self.session);
        let legend = [(Mark::Wrong, tr!("legend-wrong")), (Mark::Missed, tr!("legend-missed"))];
        let legend: Vec<_> =
            legend.into_iter().filter(|(mark, _)| on_board.iter().any(|(_, other)| other == mark)).collect();
        let mut column = room.cut_right(legend.iter().map(|(_, text)| SMALL.width(text) + 32.0).fold(0.0, f32::max));
        for (mark, text) in &legend {
            let mut row = column.cut_top(room.height / legend.len() as f32);
            draw_mark(*mark, row.cut_left(30.0).centre(), 8.0, &mut self.ui.scene);
            self.ui.scene.label(row, text, SMALL, "ui.faint");
        }
    }

    /// The most useful thing to say now.
    fn news(&self) -> Notice {
        let session = &self.session;
        let shown = || session.shown.and_then(|action| session.remark(action)).map(Notice::Warning);
        let about_aside = session.aside.as_ref().and_then(|aside| match session.live.status(aside.rule)? {
            Status::Pass => Some(Notice::Plain(tr!("table-now-passes", rule = G::RULES[aside.rule.index()]))),
            Status::Fail(case) if case.position == *session.position() => Some(Notice::Warning(match case.line {
                Some(line) => tr!("table-look-at", message = case.message, line = line),
                None => case.message.clone(),
            })),
            _ => None,
        });
        let warning = session.notice.clone().filter(|notice| matches!(notice, Notice::Warning(_)));
        warning.or(about_aside).or_else(shown).unwrap_or_else(|| {
            let state = match session.outcome() {
                _ if !session.live.has_rules() && session.live.fault.is_some() => tr!("table-no-rules"),
                Some(outcome) => capitalised(&Outcome::clause(Some(outcome))) + ".",
                None if session.is_computers_turn() => tr!("table-computers-turn"),
                None => tr!("to-move", side = G::on_turn(session.position()).0),
            };
            Notice::Plain(match &session.notice {
                Some(Notice::Plain(text)) => format!("{text} {state}"),
                _ => state,
            })
        })
    }

    fn draw_ending(&mut self, board: Rect, outcome: Outcome) {
        let (text, style) = (capitalised(&Outcome::clause(Some(outcome))) + "!", Font::Bold.sized(24.0));
        let banner = Rect::around(board.centre(), (style.width(&text) + 64.0).max(260.0), 108.0);
        self.ui.scene.fill(banner, 2.0 * CORNER, Paint::faint("ui.bar", 0.93));
        self.ui.scene.centred(banner.at(0.5, 0.31), &text, style, "ui.on-dark");
        self.ui.button(Rect::around(banner.at(0.5, 0.72), 150.0, 30.0), &tr!("button-again"), Command::New, Look::On);
    }
}
