//! The viewer's two pages: a game, and the list of games.

use super::{Viewer, ViewerAction};
use crate::board::mark_last_move;
use crate::games::chess::Chess;
use crate::games::chess::pgn::{Cursor, Step};
use crate::games::chess::scene::Layout;
use crate::picture::{Pictured, Rect};
use crate::screens::ui::{BODY, CODE, GAP, Look, SMALL, STRONG, TITLE, Ui, button_width};
use crate::text::tr;

const ROW: f32 = 19.0;

impl Viewer {
    pub(super) fn draw_list(&mut self, mut area: Rect) {
        let (ui, title) = (&mut self.ui, tr!("replay-choose-game", file = self.name));
        let bar = ui.bar(area.cut_top(42.0));
        ui.scene.label(bar.shifted(crate::picture::Point::new(GAP, 0.0)), &title, TITLE, "ui.on-dark");
        let mut room = ui.card(area.inset(GAP));
        let mut row = room.cut_top(32.0);
        ui.field(row.cut_left(320.0), &self.games.filter);
        row.cut_left(GAP);
        match &self.problem {
            Some(problem) => ui.scene.label(row, problem, BODY, "ui.fail"),
            None => ui.scene.label(row, &tr!("replay-type-to-filter", tally = self.games.tally()), BODY, "ui.faint"),
        }
        room.cut_top(GAP);
        for (index, text) in self.games.page((room.height / 23.0) as usize) {
            let row = room.cut_top(23.0);
            ui.row(row, ViewerAction::Open(index), self.games.chosen() == Some(index));
            ui.scene.label(row, text, CODE, "ui.ink");
        }
    }

    pub(super) fn draw_game(&mut self, mut area: Rect) {
        self.draw_bar(area.cut_top(42.0));
        area = area.inset(GAP);
        let mut panel = area.cut_right(336.0);
        area.cut_right(GAP);
        self.view.area = area;
        let (Some(cursor), ui) = (&self.cursor, &mut self.ui) else { return };
        let node = cursor.node();
        Chess.draw_ground(self.view, &node.position, &mut ui.scene);
        for square in node.action.into_iter().flat_map(|action| [action.from, action.to]) {
            mark_last_move(Layout::new(self.view).square(square), &mut ui.scene);
        }
        match &self.motion {
            Some(motion) => motion.draw(self.view, &mut ui.scene),
            None => {
                for placed in Chess.tokens(self.view, &node.position) {
                    Chess.draw_token(placed.token, placed.rect, &mut ui.scene);
                }
            }
        }
        let mut header = ui.card(panel.cut_top(92.0));
        for side in crate::games::chess::Side::ALL {
            ui.scene.label(header.cut_top(20.0), &cursor.record.player(side), STRONG, "ui.ink");
        }
        ui.scene.paragraph(header, &cursor.record.occasion(), SMALL, "ui.faint");
        panel.cut_top(GAP);
        draw_moves(ui, panel.cut_top((panel.height * 0.48).round()), cursor);
        panel.cut_top(GAP);
        draw_notes(ui, panel, cursor, &mut self.scrolled);
    }

    fn draw_bar(&mut self, bar: Rect) {
        let mut row = self.ui.bar(bar);
        let buttons = [
            (tr!("replay-start"), ViewerAction::Go(Step::Start)),
            (tr!("replay-back"), ViewerAction::Go(Step::Back)),
            (tr!("replay-forward"), ViewerAction::Go(Step::Forward)),
            (tr!("replay-end"), ViewerAction::Go(Step::End)),
            (tr!("replay-autoplay"), ViewerAction::Autoplay),
            (tr!("replay-restart"), ViewerAction::Restart),
            (tr!("replay-flip"), ViewerAction::Flip),
        ];
        for (text, action) in buttons {
            let look =
                if action == ViewerAction::Autoplay && self.countdown.is_some() { Look::On } else { Look::Plain };
            self.ui.button(row.cut_left(button_width(&text)), &text, action, look);
            row.cut_left(4.0);
        }
        self.ui.button_at_right(&mut row, &tr!("replay-play-on"), ViewerAction::PlayOn, Look::On);
        if self.games.len() > 1 {
            self.ui.button_at_right(&mut row, &tr!("replay-list"), ViewerAction::List, Look::Plain);
        }
    }
}

fn draw_moves(ui: &mut Ui<ViewerAction>, card: Rect, cursor: &Cursor) {
    let (mut room, rows) = (ui.card(card), cursor.rows());
    let length = (room.height / ROW) as usize;
    let current = rows.iter().position(|row| row.contains(&Some(cursor.index))).unwrap_or(0);
    let first = current.saturating_sub(length / 2).min(rows.len().saturating_sub(length));
    for row in rows.iter().skip(first).take(length) {
        let mut line = room.cut_top(ROW);
        let number = row[0].or(row[1]).map_or(0, |index| cursor.record.before(index).number);
        ui.scene.label(line.cut_left(48.0), &format!("{number:>3}."), CODE, "ui.faint");
        for (index, cell) in row.map(|index| (index, line.cut_left(120.0))) {
            if let Some(index) = index {
                ui.row(cell, ViewerAction::Go(Step::To(index)), index == cursor.index);
                ui.scene.label(cell, &format!(" {}", cursor.listed(index)), CODE, "ui.ink");
            }
        }
    }
}

fn draw_notes(ui: &mut Ui<ViewerAction>, card: Rect, cursor: &Cursor, scrolled: &mut usize) {
    let mut room = ui.card(card);
    let entries = cursor.variations().into_iter().map(|index| {
        (tr!("replay-variation", action = cursor.record.numbered(index)), ViewerAction::Go(Step::To(index)))
    });
    let leave = cursor.is_in_variation().then(|| (tr!("replay-leave"), ViewerAction::Go(Step::Leave)));
    let buttons: Vec<_> = leave.into_iter().chain(entries).take(4).collect();
    for pair in buttons.chunks(2).rev() {
        let mut row = room.cut_bottom(30.0);
        for (text, action) in pair.iter() {
            ui.button(row.cut_left(room.width / 2.0).inset(2.0), text, *action, Look::Plain)
        }
    }
    let notes = [
        (cursor.place(), STRONG, "ui.ink"),
        (cursor.problem().unwrap_or_default(), BODY, "ui.fail"),
        (cursor.ending().unwrap_or_default(), STRONG, "ui.accent"),
        (cursor.comment(), BODY, "ui.ink"),
    ];
    let width = room.width;
    let lines: Vec<_> = notes
        .iter()
        .flat_map(|(text, style, ink)| style.wrapped(text, width).into_iter().map(move |line| (line, *style, *ink)))
        .collect();
    let length = (room.height / BODY.line_height()) as usize;
    *scrolled = (*scrolled).min(lines.len().saturating_sub(length));
    for (index, (line, style, ink)) in lines.iter().enumerate().skip(*scrolled).take(length) {
        let has_more = index + 1 == *scrolled + length && index + 1 < lines.len();
        let (text, ink) = if has_more { (tr!("replay-more"), "ui.faint") } else { (line.to_string(), *ink) };
        ui.scene.label(room.cut_top(BODY.line_height()), &text, *style, ink);
    }
}
