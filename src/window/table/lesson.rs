//! The table as a lesson: its card, and what its buttons do.

use std::sync::mpsc::channel;

use super::Table;
use super::command::Command;
use super::dialog::Dialog;
use super::lesson_dialogs::Syllabus;
use crate::course::{Study, files};
use crate::game::History;
use crate::games::with_exercise;
use crate::picture::Rect;
use crate::text::{Invalid, invalid, tr};
use crate::window::host::{Host, Request};
use crate::window::session::{Notice, Progress, Setup};
use crate::window::ui::{BODY, CORNER, Look, SMALL, STRONG};
use crate::window::{Playable, Screen};

pub const CARD_HEIGHT: f32 = 176.0;

/// The screen for a student's current lesson.
pub fn open_lesson(study: Study, host: Host) -> Box<dyn Screen> {
    with_exercise!(study.lesson().game, G => Table::<G>::for_lesson(study.clone(), host.clone()))
        .expect("a lesson's game is known")
}

impl<G: Playable> Table<G> {
    fn for_lesson(study: Study, host: Host) -> Box<dyn Screen> {
        let (house, marking) = study.course.terms(study.lesson());
        let mut setup = Setup { script: Some(study.script()), marking, ..Setup::<G>::new(house, None, None) };
        if let Some(Ok(position)) = study.lesson().position.as_deref().map(G::read_position) {
            setup.history = History::new(position);
        }
        let has_brief = study.course.assignment.as_ref().is_some_and(|assignment| !assignment.brief().is_empty());
        let dialog = (has_brief && study.index == 0).then_some(Dialog::Brief);
        Box::new(Self { study: Some(study), dialog, ..Self::new(setup, host) })
    }

    pub(super) fn has_passed(&self) -> bool {
        let live = &self.session.live;
        let (Some(report), Some(study)) = (&live.report, &self.study) else { return false };
        live.progress == Progress::Done && report.passed_within(study.lesson().scope)
    }

    pub(super) fn run_lesson_command(&mut self, command: Command) {
        match self.try_lesson_command(command) {
            Ok(None) => {}
            Ok(Some(done)) => (self.dialog, self.announcement) = (None, Some(Notice::Plain(done))),
            Err(why) => (self.dialog, self.announcement) = (None, Some(Notice::Warning(why.to_string()))),
        }
    }

    /// Returns what to tell the student, if anything.
    fn try_lesson_command(&mut self, command: Command) -> Result<Option<String>, Invalid> {
        let has_passed = self.has_passed();
        let Some(study) = &mut self.study else { return Ok(None) };
        match command {
            Command::Hint => {
                if study.hints().is_empty() || matches!(self.dialog, Some(Dialog::Hints)) {
                    study.add_hint()?;
                }
                self.dialog = Some(Dialog::Hints);
            }
            Command::Book => return Ok(Some(files::show_in_browser(&study.page()?))),
            Command::Editor => return Ok(Some(files::show_in_editor(&study.script()))),
            Command::Lessons => {
                let ((sender, checked), study, waker) = (channel(), study.clone(), self.host.waker.clone());
                std::thread::spawn(move || study.done().map(|done| sender.send(done).map(|()| waker.wake())).is_ok());
                self.dialog = Some(Dialog::Lessons(Syllabus { done: Vec::new(), checked }));
            }
            Command::NextLesson if !has_passed => return Err(invalid!("lesson-not-yet")),
            Command::NextLesson if !study.has_next() => return Ok(Some(study.farewell())),
            Command::NextLesson | Command::Lesson(_) => {
                study.go_to(if let Command::Lesson(index) = command { index } else { study.index + 1 })?;
                self.host.ask(Request::Open(open_lesson(study.clone(), self.host.clone())));
            }
            Command::Solution if study.ask_for_solution(has_passed)? => {
                self.dialog = Some(Dialog::Solution(
                    study.solution().iter().position(|(is_new, _)| *is_new).unwrap_or(0).saturating_sub(3),
                ));
            }
            Command::Solution => return Ok(Some(tr!("solution-ask-again"))),
            Command::Reset => return study.reset().map(Some),
            Command::Restore => return study.restore().map(Some),
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn draw_lesson(&mut self, card: Rect) {
        let has_passed = self.has_passed();
        let (Some(study), ui) = (&self.study, &mut self.ui) else { return };
        let mut room = ui.card(card);
        ui.scene.outline(card, CORNER, 2.0, if has_passed { "ui.pass" } else { "ui.accent" });
        ui.scene.label(room.cut_top(15.0), &study.place(), SMALL, "ui.faint");
        ui.scene.label(room.cut_top(21.0), &study.lesson().words().title, STRONG, "ui.ink");
        let mut row = room.cut_bottom(30.0);
        for command in [Command::Hint, Command::Book, Command::Editor, Command::Lessons] {
            ui.button(
                row.cut_left(room.width / 4.0).inset(2.0),
                &command.label(),
                command,
                if command == Command::Hint && !study.offers_hints() { Look::Disabled } else { Look::Plain },
            );
        }
        if !has_passed {
            return ui.scene.paragraph(room, &study.goal(), BODY, "ui.ink");
        }
        if study.has_next() {
            ui.button(room.cut_bottom(42.0).inset(2.0), &Command::NextLesson.label(), Command::NextLesson, Look::On);
        }
        room.cut_top(6.0);
        ui.scene.paragraph(
            room,
            &if study.has_next() { tr!("lesson-passed") } else { study.farewell() },
            STRONG,
            "ui.pass",
        );
    }
}
