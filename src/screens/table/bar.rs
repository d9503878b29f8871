//! The bar of buttons above the table.

use super::Table;
use super::command::Command::{self, *};
use super::permission::Permission;
use crate::picture::Rect;
use crate::screens::platform::SoundLevel;
use crate::screens::ui::{GAP, Look, TITLE, button_width};
use crate::text::tr;

const PLAYING: [Command; 15] =
    [AskForHelp, Menu, New, Undo, Redo, Restart, Hint, Chance, Flip, Computer, SetUp, Save, Load, Sound, Keys];
const SETTING_UP: [Command; 6] = [Clear, HandOn, Copy, Paste, Back, Confirm];
const REMOTE: [Command; 6] = [Leave, GiveUp, Flip, Save, Sound, Keys];
const SPACE: f32 = 4.0;

impl Table {
    pub(super) fn look(&self, command: Command) -> Look {
        match command {
            _ if self.permission(command) != Permission::Granted => Look::Disabled,
            Computer if self.session.has_computer() => Look::On,
            Sound if self.host.platform.sound_level() != SoundLevel::Off => Look::On,
            AskForHelp if self.host.platform.lab().is_some_and(|lab| lab.is_waiting_for_help) => Look::On,
            Confirm => Look::On,
            _ => Look::Plain,
        }
    }

    pub(super) fn draw_bar(&mut self, bar: Rect) {
        let mut row = self.ui.bar(bar);
        let commands = match self.session.remote() {
            Some(_) => &REMOTE[..],
            None if self.session.is_setting_up() => &SETTING_UP,
            None => &PLAYING,
        };
        // Restarting matters most where there are deals; elsewhere its key is enough.
        let has_button = |command: &Command| {
            self.has(*command)
                && (*command != Restart || self.has(Opening))
                // In a lab, the button that calls for help takes their room.
                && (![Sound, Save, Load].contains(command) || !self.has(AskForHelp))
                && (*command != Hint || self.lesson().is_none())
        };
        let commands: Vec<Command> = commands.iter().copied().filter(has_button).collect();
        let has_bot = self.session.has_bot();
        let place_in_queue = self.host.platform.lab().and_then(|lab| lab.place_in_queue);
        let label = |command: Command| match (command, place_in_queue) {
            (Computer, _) if has_bot => tr!("button-bot"),
            (AskForHelp, Some(place)) => tr!("button-in-queue", number = place),
            _ => command.label(),
        };
        let mut room = row.cut_right(commands.iter().map(|command| button_width(&label(*command)) + SPACE).sum());
        for command in commands {
            room.cut_left(SPACE);
            let look = self.look(command);
            self.ui.button(room.cut_left(button_width(&label(command))), &label(command), command, look);
        }
        row.cut_left(GAP);
        let title = self.session.game().facts().title();
        self.ui.scene.label(row.cut_left(TITLE.width(&title) + 2.0 * GAP), &title, TITLE, "ui.on-dark");
        if self.has(Opening) && !self.session.is_setting_up() {
            let text = self
                .session
                .history()
                .opening
                .map_or_else(|| Opening.label(), |number| tr!("table-deal", number = number));
            self.ui.button(row.cut_left(button_width(&text).min(row.width)), &text, Opening, Look::Plain);
        }
    }
}
