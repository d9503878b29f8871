//! The bar of buttons above the table.

use super::Table;
use super::command::Command::{self, *};
use crate::picture::Rect;
use crate::text::tr;
use crate::window::Playable;
use crate::window::sound::Level;
use crate::window::ui::{GAP, Look, TITLE, button_width};

const PLAYING: [Command; 14] =
    [Menu, New, Undo, Redo, Restart, Hint, Chance, Flip, Computer, SetUp, Save, Load, Sound, Keys];
const SETTING_UP: [Command; 6] = [Clear, HandOn, Copy, Paste, Back, Confirm];
const REMOTE: [Command; 6] = [Leave, GiveUp, Flip, Save, Sound, Keys];
const SPACE: f32 = 4.0;

impl<G: Playable> Table<G> {
    /// Whether the command means anything in this game.
    pub(super) fn offers(&self, command: Command) -> bool {
        let is_solitaire = G::players(&G::start()).len() == 1;
        match command {
            Flip => G::CAN_FLIP,
            _ if self.session.remote.is_some() => {
                REMOTE.contains(&command) || matches!(command, TypeMove | Copy | Back)
            }
            Computer | HandOn => !is_solitaire,
            Hint => (is_solitaire && G::IS_GAME) || self.study.is_some(),
            Book | Editor | Lessons | NextLesson => self.study.is_some(),
            SetUp | TypeMove => G::IS_GAME,
            Chance => G::attempts(&G::start()).into_iter().any(G::is_chance),
            Opening => G::OPENING.is_some_and(|opening| opening.drawn_up_to.is_some()),
            Autoplay => G::IS_AUTOPLAY_OPTIONAL,
            Operations => G::OPERATIONS.is_some(),
            _ => true,
        }
    }

    fn look(&self, command: Command) -> Look {
        let session = &self.session;
        match command {
            Undo if !session.can_undo() => Look::Disabled,
            Redo if session.history().is_at_end() => Look::Disabled,
            Chance if session.chances().is_empty() || session.is_computers_turn() => Look::Disabled,
            Computer if session.has_computer() => Look::On,
            Sound if self.host.speaker().level != Level::Off => Look::On,
            GiveUp if !session.remote.as_ref().is_some_and(|remote| remote.is_in_play()) => Look::Disabled,
            Confirm => Look::On,
            _ => Look::Plain,
        }
    }

    pub(super) fn draw_bar(&mut self, bar: Rect) {
        let mut row = self.ui.bar(bar);
        let commands = match self.session.remote {
            Some(_) => &REMOTE[..],
            None if self.session.is_setting_up() => &SETTING_UP,
            None => &PLAYING,
        };
        // Restarting matters most where there are deals; elsewhere its key is enough.
        let has_button = |command: &Command| {
            self.offers(*command)
                && (*command != Restart || self.offers(Opening))
                && (*command != Hint || self.study.is_none())
        };
        let commands: Vec<Command> = commands.iter().copied().filter(has_button).collect();
        let mut room = row.cut_right(commands.iter().map(|command| button_width(&command.label()) + SPACE).sum());
        for command in commands {
            room.cut_left(SPACE);
            let look = self.look(command);
            self.ui.button(room.cut_left(button_width(&command.label())), &command.label(), command, look);
        }
        row.cut_left(GAP);
        let title = tr!(format!("{}-title", G::NAME));
        self.ui.scene.label(row.cut_left(TITLE.width(&title) + 2.0 * GAP), &title, TITLE, "ui.on-dark");
        if self.offers(Opening) && !self.session.is_setting_up() {
            let text = self
                .session
                .history()
                .opening
                .map_or_else(|| Opening.label(), |number| tr!("table-deal", number = number));
            self.ui.button(row.cut_left(button_width(&text).min(row.width)), &text, Opening, Look::Plain);
        }
    }
}
