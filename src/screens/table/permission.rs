//! The one place that says whether a command is allowed. Buttons, keys and the list of keys all ask here.

use super::command::Command::{self, *};
use super::{Setting, Table};
use crate::games::practice::Activity;
use crate::screens::session::Authority;
use crate::text::{Invalid, invalid};

#[derive(PartialEq)]
pub enum Permission {
    /// It means nothing at this table, so it has no button and no key.
    Absent,
    /// Not just now. Its button is greyed, and its key says why if that is not plain to see.
    Withheld(Option<Invalid>),
    Granted,
}

impl Table {
    pub(super) fn permission(&self, command: Command) -> Permission {
        if !self.has(command) {
            return Permission::Absent;
        }
        let session = &self.session;
        let card = self.lesson().map(|lesson| &lesson.card);
        match command {
            Undo if !session.can_undo() => Permission::Withheld(None),
            Advice if !self.has_advice() => Permission::Withheld(None),
            Stepper if session.live.latest.is_none() || session.is_setting_up() => Permission::Withheld(None),
            Stepper if self.has_no_call_to_watch() => Permission::Withheld(Some(invalid!("stepper-no-call"))),
            EditTests if session.tests.is_none() => Permission::Withheld(None),
            Redo if session.history().is_at_end() => Permission::Withheld(None),
            Chance if session.chances().is_empty() || session.is_computers_turn() => Permission::Withheld(None),
            GiveUp if !session.remote().is_some_and(|remote| remote.is_in_play()) => Permission::Withheld(None),
            Solution if card.is_some_and(|card| !card.has_solutions) => Permission::Withheld(None),
            Hint if card.is_some_and(|card| !card.offers_hints()) => {
                Permission::Withheld(Some(invalid!("hints-withheld")))
            }
            NextLesson if !self.has_passed() => Permission::Withheld(Some(invalid!("lesson-not-yet"))),
            _ => Permission::Granted,
        }
    }

    fn has_no_call_to_watch(&self) -> bool {
        let is_for_functions = self.session.game().activity().is_some_and(|activity| activity != Activity::Variant);
        is_for_functions && self.session.function_to_watch().is_none()
    }

    /// Whether the command means anything with this game, in this setting.
    pub(super) fn has(&self, command: Command) -> bool {
        let game = self.session.game();
        let (manners, is_lesson) = (game.manners(), matches!(self.setting, Setting::Lesson(_)));
        match (command, &self.session.authority) {
            (Flip, _) => manners.can_flip,
            (Choose(_) | Confirm | Back | Keys | Sound | Save | Copy, _) => true,
            (Leave | GiveUp | TypeMove, Authority::Server(_)) => true,
            (_, Authority::Server(_)) => false,
            (Computer, _) => game.is_for_several() || self.session.has_bot(),
            (AskForHelp, _) => is_lesson && self.host.platform.lab().is_some(),
            (HandOn, _) => game.is_for_several(),
            (Tests | AddTest | Test(_) | EditTests, _) => self.session.tests_path.is_some(),
            (Hint, _) => is_lesson || (manners.is_game && !game.is_for_several()),
            (MoreHints | Book | Lessons | Lesson(_) | NextLesson | Solution | Reset | PlantSlip | Restore, _) => {
                is_lesson
            }
            (Editor | Advice | Stepper, _) => self.session.live.path.is_some(),
            (SetUp | TypeMove, _) => manners.is_game,
            (Chance, _) => game.has_chance(),
            (Opening, _) => game.facts().opening.is_some_and(|opening| opening.drawn_up_to.is_some()),
            (Autoplay, _) => manners.is_autoplay_optional,
            (Operations, _) => manners.has_operations,
            _ => true,
        }
    }
}
