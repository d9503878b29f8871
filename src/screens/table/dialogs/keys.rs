//! The list of keys.

use super::{Dialog, DialogReply};
use crate::board::{AnyBoard, Input, Key};
use crate::picture::Rect;
use crate::screens::table::command::Command;
use crate::screens::ui::Ui;

/// Each key, with what it does.
pub struct Keys(pub Vec<(String, String)>);

impl Dialog for Keys {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        ui.key_list(area, &self.0, Command::Back);
    }

    fn handle(&mut self, input: Input, _: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Key(Key::Enter | Key::Help) | Input::Text(_) | Input::Press(_) => DialogReply::Close,
            _ => DialogReply::Stay,
        }
    }
}
