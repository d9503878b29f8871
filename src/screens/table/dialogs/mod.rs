//! What opens over the table. Each kind of dialog is a type.

mod files;
mod keys;
mod lesson;
mod moves;
mod typing;

pub use files::{Files, Purpose};
pub use keys::Keys;
pub use lesson::{Brief, Hints, Solution, Syllabus};
pub use moves::{Chance, Which};
pub use typing::{Subject, Typing};

use super::command::Command;
use crate::board::{AnyBoard, Input, Key};
use crate::picture::Rect;
use crate::play::network::SeatRequest;
use crate::screens::host::{Host, Request};
use crate::screens::session::Session;
use crate::screens::ui::{Look, Ui};
use crate::text::tr;

pub trait Dialog {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, board: &dyn AnyBoard);

    /// Its title, and what it says and offers, if a web page shows it.
    #[cfg(target_family = "wasm")]
    fn html(&self, _ui: &mut Ui<Command>, _session: &Session) -> Option<(String, crate::screens::html::Html)> {
        None
    }

    /// An input that is not on a button. Escape has been seen to.
    fn handle(&mut self, input: Input, _ui: &mut Ui<Command>) -> DialogReply {
        if input == Input::Key(Key::Enter) { DialogReply::Answer(None) } else { DialogReply::Stay }
    }

    /// The user has confirmed it, or chosen an item of its list.
    fn answer(&mut self, _item: Option<usize>, _session: &mut Session, _host: &Host) -> DialogReply {
        DialogReply::Close
    }
}

/// What a dialog wants of the table.
pub enum DialogReply {
    Stay,
    Close,
    /// Call [`Dialog::answer`].
    Answer(Option<usize>),
    Run(Command),
}

fn cancel_button(ui: &mut Ui<Command>, row: &mut Rect) {
    ui.button_at_right(row, &tr!("button-cancel"), Command::Back, Look::Plain);
}

fn close_button(ui: &mut Ui<Command>, row: &mut Rect) {
    ui.button_at_right(row, &tr!("button-close"), Command::Back, Look::On);
}

/// Asks whether the user means to lose a game across the network.
pub struct Sure(pub Command);

impl Dialog for Sure {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let mut buttons = ui.dialog(area, 420.0, 120.0, &tr!("net-sure")).cut_bottom(30.0);
        ui.button_at_right(&mut buttons, &self.0.label(), Command::Confirm, Look::On);
        cancel_button(ui, &mut buttons);
    }

    fn answer(&mut self, _: Option<usize>, session: &mut Session, host: &Host) -> DialogReply {
        match (self.0, session.remote()) {
            (Command::GiveUp, Some(remote)) => remote.seat.send(SeatRequest::GiveUp),
            _ => host.ask(Request::Uncover),
        }
        DialogReply::Close
    }
}
