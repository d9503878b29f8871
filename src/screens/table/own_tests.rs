//! The panel of the student's own tests.

use serde_json::{Value, json};

use super::Table;
use super::command::Command;
use crate::games::testing::{TestResult, TestStatus};
use crate::picture::{Font, Rect};
use crate::screens::session::Notice;
use crate::screens::ui::{CODE, HEADING, Look, SMALL, STRONG, window_on};
use crate::text::{number, tr};

const ROW: f32 = 21.0;

impl Table {
    pub(super) fn test_results(&self) -> &[TestResult] {
        self.session.tests.as_ref().and_then(|run| run.results.as_deref().ok()).unwrap_or_default()
    }

    /// How many pass, and how many there are.
    pub(super) fn test_counts(&self) -> (usize, usize) {
        (self.test_results().iter().filter(|result| result.status.error().is_none()).count(), self.test_results().len())
    }

    pub(super) fn draw_tests_button(&mut self, row: &mut Rect) {
        let text = match self.test_counts() {
            _ if self.session.tests.as_ref().is_some_and(|run| run.results.is_err()) => {
                format!("{} ✖", Command::Tests.label())
            }
            (_, 0) => Command::Tests.label(),
            (passes, count) => {
                format!("{} {passes}/{count} {}", Command::Tests.label(), if passes == count { '✔' } else { '✖' })
            }
        };
        self.ui.button_at_right(
            row,
            &text,
            Command::Tests,
            if self.panel.shows_tests { Look::On } else { Look::Plain },
        );
    }

    pub(super) fn draw_tests(&mut self, card: Rect) {
        let (mut room, (passes, count)) = (self.ui.card(card), self.test_counts());
        self.panel.tests.rect = card;
        let mut heading = room.cut_top(HEADING);
        if let Some(percent) = self.session.tests.as_ref().and_then(|run| run.strength).filter(|_| count > 0) {
            let text = tr!("test-strength", percent = number(percent));
            self.ui.scene.label(heading.cut_right(STRONG.width(&text)), &text, STRONG, "ui.ink");
        }
        let title =
            if count == 0 { tr!("panel-tests") } else { tr!("panel-tests-pass", passes = passes, count = count) };
        self.ui.scene.label(heading, &title, STRONG, "ui.ink");
        let mut buttons = room.cut_bottom(26.0);
        for command in [Command::AddTest, Command::EditTests] {
            let look = self.look(command);
            self.ui.button_at_right(&mut buttons, &command.label(), command, look);
        }
        match self.session.tests.as_ref().map(|run| &run.results) {
            Some(Err(error)) => self.ui.scene.paragraph(room, &error.located().to_string(), SMALL, "ui.fail"),
            _ if count == 0 => self.ui.scene.paragraph(room, &tr!("panel-tests-none"), SMALL, "ui.faint"),
            _ => self.draw_test_rows(room),
        }
    }

    /// Those that do not pass come last, where the list starts out.
    fn draw_test_rows(&mut self, mut room: Rect) {
        let mut results: Vec<(usize, TestResult)> = self.test_results().iter().cloned().enumerate().collect();
        let rows = (room.height / ROW) as usize;
        if results.len() > rows {
            results.sort_by_key(|(_, result)| result.status.error().is_some());
        }
        for (index, result) in &results[window_on(results.len(), rows, &mut self.panel.tests.back)] {
            let mut row = room.cut_top(ROW);
            self.ui.row(row, Command::Test(*index), self.panel.test == Some(*index));
            let (symbol, colour, word) = match result.status {
                TestStatus::Pass => ("✔", "ui.pass", String::new()),
                TestStatus::Fail(_) => ("✖", "ui.fail", tr!("panel-test-fails")),
                TestStatus::Invalid(_) => ("?", "ui.faint", tr!("panel-test-invalid")),
            };
            let (scene, centre) = (&mut self.ui.scene, row.cut_left(25.0).centre());
            scene.disc(centre, 8.0, colour);
            scene.centred(centre, symbol, Font::Bold.sized(11.0), "ui.on-dark");
            scene.label(row.cut_right(SMALL.width(&word) + 4.0), &word, SMALL, "ui.fail");
            scene.label(row, &result.call.function, CODE, "ui.ink");
        }
    }

    pub(super) fn add_test(&mut self) {
        let added = self.session.add_test();
        self.panel.shows_tests |= added.is_ok() && self.session.game().practice().is_none();
        self.announcement = Some(added.map_or_else(|why| Notice::Warning(why.to_string()), Notice::Plain));
    }

    pub(super) fn open_tests(&mut self) {
        let unloaded = self.session.tests.as_ref().and_then(|run| run.results.as_ref().err()?.line);
        let chosen = self.panel.test.and_then(|index| self.test_results().get(index));
        let line =
            unloaded.or(chosen.map(|result| result.status.error().and_then(|it| it.line).unwrap_or(result.line)));
        self.announcement = self.session.open_tests(line).map(Notice::Plain);
    }

    pub(super) fn describe_tests(&self) -> Option<Value> {
        let statuses: Vec<&str> = self.test_results().iter().map(|result| result.status.id()).collect();
        Some(json!({"statuses": statuses, "strength": self.session.tests.as_ref()?.strength}))
    }
}
