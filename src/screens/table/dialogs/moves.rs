//! The choice of one move among several.

use super::{Dialog, DialogReply, cancel_button};
use crate::board::{AnyBoard, Input, Key};
use crate::game::{AnyMove, AnyPosition};
use crate::picture::Rect;
use crate::screens::host::Host;
#[cfg(target_family = "wasm")]
use crate::screens::html;
use crate::screens::session::Session;
use crate::screens::table::command::Command;
use crate::screens::ui::{Look, STRONG, Ui};
use crate::text::tr;

const CHANCE_COLUMNS: usize = 6;

/// The moves that one gesture may mean, with where each leads unless `apply` failed.
pub struct Which(pub Vec<(AnyMove, Option<AnyPosition>)>);

/// A button for each, in words.
#[cfg(target_family = "wasm")]
fn choices(moves: impl Iterator<Item = AnyMove>, ui: &mut Ui<Command>, session: &Session) -> html::Html {
    let label = |action| html::text(&crate::text::capitalised(&session.game().describe(session.position(), action)));
    html::tag(
        "div.buttons",
        moves.enumerate().map(|(index, it)| ui.html_button(label(it), Command::Choose(index), Look::Plain)),
    )
}

impl Dialog for Which {
    #[cfg(target_family = "wasm")]
    fn html(&self, ui: &mut Ui<Command>, session: &Session) -> Option<(String, html::Html)> {
        Some((tr!("table-which"), choices(self.0.iter().map(|(action, _)| *action), ui, session)))
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, board: &dyn AnyBoard) {
        let mut room = ui.dialog(area, 100.0 * self.0.len() as f32 + 34.0, 220.0, &tr!("table-which"));
        cancel_button(ui, &mut room.cut_bottom(30.0));
        for (index, (action, next)) in self.0.iter().enumerate() {
            let cell = room.cut_left(100.0).cut_top(116.0);
            ui.row(cell, Command::Choose(index), false);
            if let Some(next) = next {
                board.draw_arrival(*action, next, Rect::around(cell.at(0.5, 0.42), 88.0, 88.0), &mut ui.scene);
            }
            ui.scene.centred(cell.at(0.5, 0.9), &(index + 1).to_string(), STRONG, "ui.faint");
        }
    }

    fn handle(&mut self, input: Input, ui: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Key(Key::Arrow(step)) => ui.move_focus((step.x + step.y) as isize),
            Input::Text(digit @ '1'..='9') => return DialogReply::Answer(Some(digit as usize - '1' as usize)),
            Input::Key(Key::Enter) => return DialogReply::Answer(None),
            _ => {}
        }
        DialogReply::Stay
    }

    fn answer(&mut self, item: Option<usize>, session: &mut Session, _: &Host) -> DialogReply {
        let Some((action, _)) = self.0.get(item.unwrap_or(0)) else { return DialogReply::Stay };
        session.attempt(*action);
        DialogReply::Close
    }
}

/// The moves among which chance would draw.
pub struct Chance(pub Vec<AnyMove>);

impl Dialog for Chance {
    #[cfg(target_family = "wasm")]
    fn html(&self, ui: &mut Ui<Command>, session: &Session) -> Option<(String, html::Html)> {
        Some((tr!("key-chance"), choices(self.0.iter().copied(), ui, session)))
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let chances = &self.0;
        let mut room =
            ui.dialog(area, 420.0, chances.len().div_ceil(CHANCE_COLUMNS) as f32 * 40.0 + 108.0, &tr!("key-chance"));
        let width = room.width / CHANCE_COLUMNS as f32;
        for (row, chances) in chances.chunks(CHANCE_COLUMNS).enumerate() {
            let mut line = room.cut_top(40.0);
            for (column, action) in chances.iter().enumerate() {
                let text = action.to_string();
                let choice = Command::Choose(row * CHANCE_COLUMNS + column);
                ui.button(
                    line.cut_left(width).inset(3.0),
                    text.rsplit(':').next().unwrap_or(&text),
                    choice,
                    Look::Plain,
                );
            }
        }
        cancel_button(ui, &mut room.cut_bottom(30.0));
    }

    fn handle(&mut self, input: Input, ui: &mut Ui<Command>) -> DialogReply {
        if let Input::Key(Key::Arrow(step)) = input {
            ui.move_focus((step.x + step.y * CHANCE_COLUMNS as f32) as isize);
        }
        DialogReply::Stay
    }

    fn answer(&mut self, item: Option<usize>, session: &mut Session, _: &Host) -> DialogReply {
        if let Some(action) = item.and_then(|index| self.0.get(index)) {
            session.attempt(*action);
        }
        DialogReply::Close
    }
}
