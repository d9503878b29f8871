//! The table as a lesson: its card, and what its buttons do.

use super::command::Command;
use super::dialogs::{Brief, Hints, Solution, Syllabus};
use super::{Setting, Table};
use crate::picture::Rect;
use crate::screens::host::{Host, Request};
use crate::screens::session::{Notice, Progress};
use crate::screens::tutor::{Chore, LessonCard, Tutor};
use crate::screens::ui::{BODY, CORNER, Look, SMALL, STRONG, button_width};
use crate::text::{Invalid, tr};

pub const CARD_HEIGHT: f32 = 176.0;

pub struct OpenLesson {
    tutor: Box<dyn Tutor>,
    pub card: LessonCard,
}

impl Table {
    pub fn for_lesson(tutor: Box<dyn Tutor>, host: Host) -> Self {
        let (mut table, card) = (Self::new(tutor.setup(), host), tutor.card());
        if card.index == 0
            && let Some((title, text)) = card.brief.clone()
        {
            table.open(Brief { title, text, leads_to_book: true });
        }
        Self { setting: Setting::Lesson(Box::new(OpenLesson { tutor, card })), ..table }
    }

    pub(super) fn lesson(&self) -> Option<&OpenLesson> {
        if let Setting::Lesson(lesson) = &self.setting { Some(lesson) } else { None }
    }

    pub(super) fn has_passed(&self) -> bool {
        let live = &self.session.live;
        let (Some(report), Some(lesson)) = (&live.report, self.lesson()) else { return false };
        live.progress == Progress::Done && report.passed_within(lesson.card.scope)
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
        let (has_passed, solution_button) = (self.has_passed(), self.look(Command::Solution));
        let Setting::Lesson(lesson) = &mut self.setting else { return Ok(None) };
        let OpenLesson { tutor, card } = lesson.as_mut();
        match command {
            Command::Hint | Command::MoreHints => {
                if command == Command::MoreHints || card.hints.is_empty() {
                    tutor.add_hint()?;
                    *card = tutor.card();
                }
                self.dialog = Some(Box::new(Hints { card: card.clone(), solution_button }));
            }
            Command::Lessons => {
                self.dialog = Some(Box::new(Syllabus {
                    card: card.clone(),
                    page: card.index / Syllabus::A_PAGE,
                    solution_button,
                    done: Vec::new(),
                    ticks: tutor.ticks(),
                }));
            }
            Command::NextLesson if !card.has_next() => return Ok(Some(card.farewell.clone())),
            Command::NextLesson | Command::Lesson(_) => {
                let next = tutor.go_to(if let Command::Lesson(index) = command { index } else { card.index + 1 })?;
                self.host.ask(Request::Open(Box::new(Self::for_lesson(next, self.host.clone()))));
            }
            Command::Solution => match tutor.solution(has_passed)? {
                Some(lines) => self.dialog = Some(Box::new(Solution::new(card.title(), lines))),
                None => return Ok(Some(tr!("solution-ask-again"))),
            },
            Command::Book => return tutor.run(Chore::OpenBook).map(Some),
            Command::Reset => return tutor.run(Chore::Reset).map(Some),
            Command::PlantSlip => return tutor.run(Chore::PlantSlip).map(Some),
            Command::Restore => return tutor.run(Chore::Restore).map(Some),
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn draw_lesson(&mut self, area: Rect) {
        let has_passed = self.has_passed();
        let buttons = [Command::Hint, Command::Book, Command::Editor, Command::Lessons].map(|it| (it, self.look(it)));
        let Setting::Lesson(lesson) = &self.setting else { return };
        let (card, ui) = (&lesson.card, &mut self.ui);
        let mut room = ui.card(area);
        ui.scene.outline(area, CORNER, 2.0, if has_passed { "ui.pass" } else { "ui.accent" });
        let mut top = room.cut_top(15.0);
        if let Some(index) = card.after_on_ramp {
            let (text, width) = (tr!("button-skip"), button_width(&tr!("button-skip")));
            ui.button(
                Rect { y: top.y - 3.0, height: 19.0, ..top.cut_right(width) },
                &text,
                Command::Lesson(index),
                Look::Plain,
            );
        }
        ui.scene.label(top, &card.place, SMALL, "ui.faint");
        ui.scene.label(room.cut_top(21.0), card.title(), STRONG, "ui.ink");
        let mut row = room.cut_bottom(30.0);
        for (command, look) in buttons {
            ui.button(row.cut_left(room.width / 4.0).inset(2.0), &command.label(), command, look);
        }
        if !has_passed {
            return ui.scene.paragraph(room, &card.goal, BODY, "ui.ink");
        }
        if card.has_next() {
            ui.button(room.cut_bottom(42.0).inset(2.0), &Command::NextLesson.label(), Command::NextLesson, Look::On);
        }
        room.cut_top(6.0);
        ui.scene.paragraph(
            room,
            &if card.has_next() { tr!("lesson-passed") } else { card.farewell.clone() },
            STRONG,
            "ui.pass",
        );
    }
}
