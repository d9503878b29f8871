//! A script's error, over the board.

use super::Table;
use super::command::Command;
use crate::game::ErrorKind;
use crate::picture::{Paint, Point, Rect};
use crate::screens::session::Fault;
use crate::screens::ui::{BODY, CODE, CORNER, GAP, Look, SMALL, STRONG};
use crate::text::tr;

impl Table {
    pub(super) fn draw_fault(&mut self, board: Rect) {
        let (live, ui) = (&self.session.live, &mut self.ui);
        let Some(fault) = &live.fault else { return };
        let title = match fault.error.line {
            Some(line) => tr!("fault-title-line", line = line),
            None if live.has_faulty_pack() => tr!("fault-title-pack"),
            None => tr!("fault-title"),
        };
        if fault.is_hidden {
            let tab = Rect::new(board.x, board.bottom() - 28.0, STRONG.width(&title) + 24.0, 28.0);
            ui.hit(tab, Command::ToggleFault);
            ui.scene.fill(tab, 5.0, "ui.fail");
            return ui.scene.centred(tab.centre(), &title, STRONG, "ui.on-dark");
        }
        let message = fault.error.message.to_string();
        let width = board.width.min(620.0);
        let message_height = BODY.wrapped(&message, width - 4.0 * GAP).len().min(7) as f32 * BODY.line_height();
        let excerpt_height = if fault.excerpt.is_some() { 42.0 + GAP } else { 0.0 };
        let card =
            Rect::new(board.centre().x - width / 2.0, board.y + GAP, width, message_height + excerpt_height + 92.0);
        ui.scene.fill(card.shifted(Point::new(0.0, 3.0)).inset(-2.0), CORNER, Paint::faint("ui.shadow", 0.25));
        ui.scene.fill(card, CORNER, "ui.fail-wash");
        ui.scene.outline(card, CORNER, 2.0, "ui.fail");

        let mut room = card.inset(2.0 * GAP);
        let mut heading = room.cut_top(26.0);
        ui.button_at_right(&mut heading, &tr!("button-hide"), Command::ToggleFault, Look::Plain);
        if fault.error.kind != ErrorKind::Syntax && fault.error.line.is_some() {
            ui.button_at_right(&mut heading, &Command::Stepper.label(), Command::Stepper, Look::On);
        }
        ui.scene.label(heading, &title, crate::screens::ui::TITLE, "ui.fail");
        room.cut_top(GAP);
        ui.scene.paragraph(room.cut_top(message_height), &message, BODY, "ui.ink");
        room.cut_top(GAP);
        if let Some((code, carets)) = excerpt(fault, ((room.width - 2.0 * GAP) / CODE.width("x")) as usize) {
            let well = room.cut_top(42.0);
            ui.scene.fill(well, 5.0, "ui.card");
            let mut lines = Rect::around(well.centre(), well.width - 2.0 * GAP, 32.0);
            ui.scene.label(lines.cut_top(18.0), &code, CODE, "ui.ink");
            ui.scene.label(lines, &carets, CODE, "ui.fail");
        }
        let footer = match fault.is_rejected && live.has_rules() {
            true if live.has_faulty_pack() => tr!("fault-last-good-pack"),
            true => tr!("fault-last-good"),
            false => tr!("fault-fix"),
        };
        ui.scene.label(room.cut_bottom(16.0), &footer, SMALL, "ui.faint");
    }
}

/// The part of the line that fits in `columns`, and carets to go under it.
fn excerpt(fault: &Fault, columns: usize) -> Option<(String, String)> {
    let line = fault.excerpt.as_ref()?;
    let indent = line.chars().take_while(|c| c.is_whitespace()).count();
    let skipped = indent.max(fault.error.column.unwrap_or(0).saturating_sub(columns * 3 / 4));
    let code: String = line.chars().skip(skipped).take(columns).collect();
    let carets = match fault.error.column {
        Some(column) => " ".repeat(column.saturating_sub(skipped + 1)) + "^",
        None => "^".repeat(code.chars().count()),
    };
    Some((code, carets))
}
