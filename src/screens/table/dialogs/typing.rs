//! A line to type: a move, or the number of a deal.

use super::{Dialog, DialogReply, cancel_button};
use crate::board::{AnyBoard, Input, Key};
use crate::game::Opening;
use crate::picture::Rect;
use crate::screens::host::Host;
use crate::screens::session::Session;
use crate::screens::table::command::Command;
use crate::screens::ui::{BODY, GAP, Look, Ui};
use crate::text::{Invalid, capitalised, tr};

pub enum Subject {
    Move,
    Opening(Opening),
}

pub struct Typing {
    subject: Subject,
    text: String,
    problem: String,
}

impl Typing {
    pub fn new(subject: Subject) -> Self {
        Self { subject, text: String::new(), problem: String::new() }
    }

    fn apply(&self, session: &mut Session) -> Result<(), Invalid> {
        match self.subject {
            Subject::Move => session.choose(vec![session.game().read_move(session.position(), &self.text)?]),
            Subject::Opening(opening) => session.replace(session.game().opened(Some(opening.read(&self.text)?))),
        }
        Ok(())
    }
}

impl Dialog for Typing {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let title = if matches!(self.subject, Subject::Opening(_)) { tr!("key-opening") } else { tr!("key-type-move") };
        let mut room = ui.dialog(area, 460.0, 190.0, &title);
        ui.field(room.cut_top(32.0), &self.text);
        room.cut_top(GAP);
        let mut buttons = room.cut_bottom(30.0);
        ui.button_at_right(&mut buttons, &tr!("menu-play"), Command::Confirm, Look::On);
        cancel_button(ui, &mut buttons);
        ui.scene.paragraph(room, &self.problem, BODY, "ui.fail");
    }

    fn handle(&mut self, input: Input, _: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Text(typed) => self.text.push(typed),
            Input::Key(Key::Backspace) => _ = self.text.pop(),
            Input::Key(Key::Enter) => return DialogReply::Answer(None),
            _ => {}
        }
        DialogReply::Stay
    }

    fn answer(&mut self, _: Option<usize>, session: &mut Session, _: &Host) -> DialogReply {
        let Err(why) = self.apply(session) else { return DialogReply::Close };
        self.problem = capitalised(&why.to_string());
        DialogReply::Stay
    }
}
