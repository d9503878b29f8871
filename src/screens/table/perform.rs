//! What each command does.

use super::command::{Command, key_list};
use super::dialogs::{Chance, DialogReply, Files, Keys, Purpose, Subject, Sure, Typing};
use super::permission::Permission;
use super::{Setting, Table};
use crate::game::{History, Rule};
use crate::screens::session::Notice;
use crate::screens::stepper::Stepper;
use crate::screens::{Menu, Request};
use crate::text::tr;

impl Table {
    pub(super) fn run(&mut self, command: Command) {
        match self.permission(command) {
            Permission::Granted => self.perform(command),
            Permission::Withheld(Some(why)) => self.announcement = Some(Notice::Warning(why.to_string())),
            Permission::Withheld(None) | Permission::Absent => {}
        }
    }

    fn perform(&mut self, command: Command) {
        let session = &mut self.session;
        let game = session.game().clone();
        match command {
            Command::Menu => self.host.ask(Request::Cover(Box::new(Menu::new(self.host.clone(), Some(&game))))),
            Command::Leave if !session.remote().is_some_and(|remote| remote.is_in_play()) => {
                self.host.ask(Request::Uncover)
            }
            Command::GiveUp | Command::Leave => self.open(Sure(command)),
            Command::New => session.new_match(),
            Command::Restart => session.replace(session.history().restarted()),
            Command::Undo => session.undo(),
            Command::Redo => session.travel(History::redo),
            Command::GoTo(played) => session.travel(|history| history.go_to(played)),
            Command::Flip => self.board.view().is_flipped ^= true,
            Command::Computer => session.toggle_computer(),
            Command::Hint if !matches!(self.setting, Setting::Lesson(_)) => session.hint(),
            Command::Hint
            | Command::MoreHints
            | Command::Book
            | Command::Lessons
            | Command::Lesson(_)
            | Command::NextLesson
            | Command::Solution
            | Command::Reset
            | Command::PlantSlip
            | Command::Restore => self.run_lesson_command(command),
            Command::Editor => self.open_editor(),
            Command::AskForHelp => {
                let is_wanted = !self.host.platform.lab().is_some_and(|lab| lab.is_waiting_for_help);
                self.host.platform.ask_for_help(is_wanted);
            }
            Command::Tests => self.panel.shows_tests ^= true,
            Command::AddTest => self.add_test(),
            Command::Test(index) => (self.panel.test, self.announcement) = (Some(index), session.show_test(index)),
            Command::EditTests => self.open_tests(),
            Command::Advice => self.show_advice(),
            Command::Stepper => {
                (self.stepper, self.dialog) = (Some(Stepper::open(session, self.board.view().is_flipped)), None)
            }
            Command::Autoplay => session.toggle_autoplay(),
            Command::Operations => self.panel.shows_operations ^= true,
            Command::Chance => self.open(Chance(self.session.chances())),
            Command::TypeMove => self.open(Typing::new(Subject::Move)),
            Command::Opening => {
                if let Some(opening) = game.facts().opening {
                    self.open(Typing::new(Subject::Opening(opening)));
                }
            }
            Command::Sound => {
                session.notice = Some(Notice::Plain(match self.host.platform.next_sound_level() {
                    Ok(level) => tr!(format!("sound-{level:?}").to_lowercase()),
                    Err(why) => why.to_string(),
                }));
            }
            Command::Copy => {
                self.host.ask(Request::Copy(session.position().to_string()));
                session.notice = Some(Notice::Plain(tr!("table-copied", position = session.position())));
            }
            Command::Paste => self.host.ask(Request::Paste),
            Command::SetUp => session.set_up(session.position().clone()),
            Command::Clear => session.set_up(game.cleared(session.position())),
            Command::HandOn => session.set_up(game.handed_on(session.position())),
            Command::Rule(rule) => {
                self.panel.rule = Some(rule);
                session.show_counterexample(rule);
            }
            Command::NextFailure => {
                let failing: Vec<Rule> =
                    session.live.report.iter().flat_map(|report| report.failures()).map(|(rule, _)| rule).collect();
                let current = session.counterexample().or(self.panel.rule.filter(|_| game.practice().is_some()));
                if let Some(rule) = failing.iter().find(|rule| Some(**rule) > current).or(failing.first()) {
                    self.run(Command::Rule(*rule));
                }
            }
            Command::ToggleFault => {
                if let Some(fault) = &mut session.live.fault {
                    fault.is_hidden ^= true;
                }
            }
            Command::Back => self.back(),
            Command::Keys => self.open(Keys(key_list(|command| self.has(command)))),
            Command::Save => self.open(Files::open(Purpose::Save, &self.session, &self.host)),
            Command::Load => self.open(Files::open(Purpose::Load, &self.session, &self.host)),
            Command::Confirm if self.dialog.is_none() => self.start_from(&self.session.position().to_string()),
            Command::Confirm => self.obey(DialogReply::Answer(None)),
            Command::Choose(index) => self.obey(DialogReply::Answer(Some(index))),
        }
    }
}
