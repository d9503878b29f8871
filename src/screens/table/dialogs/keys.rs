//! The list of keys.

use super::{Dialog, DialogReply, close_button};
use crate::board::{AnyBoard, Input, Key};
use crate::picture::Rect;
use crate::screens::table::command::Command;
use crate::screens::ui::{BODY, GAP, STRONG, Ui};
use crate::text::tr;

const ROW: f32 = 23.0;

/// Each key, with what it does.
pub struct Keys(pub Vec<(String, String)>);

impl Dialog for Keys {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let keys = &self.0;
        let rows = keys.len().div_ceil(2);
        let mut room = ui.dialog(area, 990.0, rows as f32 * ROW + 104.0, &tr!("keys-title"));
        close_button(ui, &mut room.cut_bottom(30.0));
        let width = room.width / 2.0;
        for keys in keys.chunks(rows) {
            let mut column = room.cut_left(width);
            let key_width = keys.iter().map(|(key, _)| STRONG.width(key)).fold(0.0, f32::max) + 2.0 * GAP;
            for (key, meaning) in keys {
                let mut row = column.cut_top(ROW);
                ui.scene.label(row.cut_left(key_width), key, STRONG, "ui.accent");
                ui.scene.label(row, meaning, BODY, "ui.ink");
            }
        }
    }

    fn handle(&mut self, input: Input, _: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Key(Key::Enter | Key::Help) | Input::Text(_) | Input::Press(_) => DialogReply::Close,
            _ => DialogReply::Stay,
        }
    }
}
