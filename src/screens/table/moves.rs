//! The list of moves, and the switches that go with it.

use super::Table;
use super::command::Command;
use crate::picture::{Font, Rect};
use crate::screens::ui::{CODE, HEADING, SMALL, STRONG, window_on};
use crate::text::tr;

const ROW: f32 = 18.0;

/// An entry of the list, and the index of the move that it belongs to.
type ListEntry = (usize, String);

impl Table {
    /// Two moves to a row, or each move above its operations.
    fn move_rows(&self) -> Vec<Vec<ListEntry>> {
        let history = self.session.history();
        let heading = |index: usize| {
            (index, self.session.game().listed(index, history.position_after(index), history.turns()[index].action))
        };
        let indices: Vec<usize> = (0..history.turns().len()).collect();
        if !self.panel.shows_operations {
            return indices.chunks(2).map(|pair| pair.iter().copied().map(heading).collect()).collect();
        }
        let lines = |index: usize| {
            let steps = self.session.game().operations(history.position_after(index), history.turns()[index].action);
            [heading(index)].into_iter().chain(steps.into_iter().map(move |step| (index, format!("     {step}"))))
        };
        indices.into_iter().flat_map(lines).map(|cell| vec![cell]).collect()
    }

    /// Scrolls the list to the move that was played last.
    pub(super) fn scroll_to_current_move(&mut self) {
        let played = self.session.history().played();
        self.panel.moves.back = self.move_rows().iter().filter(|row| row[0].0 > played).count();
    }

    pub(super) fn draw_moves(&mut self, card: Rect) {
        let mut room = self.ui.card(card);
        let played = self.session.history().played();
        self.ui.scene.label(room.cut_top(HEADING), &tr!("panel-moves", number = played), STRONG, "ui.ink");
        let switches =
            [(Command::Autoplay, self.session.autoplays), (Command::Operations, self.panel.shows_operations)];
        let switches: Vec<_> = switches.into_iter().filter(|(command, _)| self.has(*command)).collect();
        if !switches.is_empty() {
            let mut row = room.cut_top(24.0);
            for (command, is_on) in switches {
                self.draw_switch(row.cut_left(room.width / 2.0), command, is_on);
            }
        }
        self.panel.moves.rect = card;
        let (rows, columns) = (self.move_rows(), if self.panel.shows_operations { 1.0 } else { 2.0 });
        for row in &rows[window_on(rows.len(), ((room.height + 6.0) / ROW) as usize, &mut self.panel.moves.back)] {
            let mut line = room.cut_top(ROW);
            for (index, text) in row {
                let cell = line.cut_left(room.width / columns);
                self.ui.row(cell, Command::GoTo(index + 1), index + 1 == played);
                let (ink, sign) = match self.session.disallowed {
                    Some(disallowed) if disallowed == *index && self.session.is_playing() => ("ui.fail", " ✖"),
                    _ => (if *index < played { "ui.ink" } else { "ui.faint" }, ""),
                };
                self.ui.scene.label(cell, &format!("{text}{sign}"), CODE, ink);
            }
        }
    }

    fn draw_switch(&mut self, mut rect: Rect, command: Command, is_on: bool) {
        self.ui.row(rect.inset(1.0), command, false);
        let tick = Rect::around(rect.cut_left(24.0).centre(), 14.0, 14.0);
        self.ui.scene.outline(tick, 3.0, if is_on { 7.0 } else { 1.5 }, "ui.accent");
        self.ui.scene.centred(tick.centre(), if is_on { "✔" } else { "" }, Font::Bold.sized(10.0), "ui.on-dark");
        self.ui.scene.label(rect, &command.label(), SMALL, "ui.ink");
    }
}
