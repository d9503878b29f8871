//! What opens over a lesson: an assignment's terms, its hints, its solution, and the list of lessons.

use std::sync::mpsc::Receiver;

use super::command::Command;
use crate::course::Study;
use crate::picture::{Font, Rect};
use crate::text::tr;
use crate::window::ui::{BODY, CODE, GAP, Look, SMALL, STRONG, Ui};

pub const SOLUTION_ROWS: usize = 26;

fn look(study: &Study, command: Command) -> Look {
    if command == Command::Solution && !study.course.has_solutions { Look::Disabled } else { Look::Plain }
}

/// What does not fit is on the lesson's page, which the second button opens.
pub fn draw_brief(ui: &mut Ui<Command>, area: Rect, study: &Study) {
    let Some(assignment) = &study.course.assignment else { return };
    let (style, brief) = (Font::Regular.sized(14.0), assignment.brief().join("\n"));
    let height = |line: &str| style.wrapped(line, 650.0).len() as f32 * style.line_height() + 10.0;
    let whole = brief.lines().map(height).sum::<f32>() + 104.0;
    let mut room = ui.dialog(area, 684.0, whole.min(area.height - 40.0), &assignment.title);
    let mut buttons = room.cut_bottom(30.0);
    ui.button_at_right(&mut buttons, &tr!("button-close"), Command::Back, Look::On);
    ui.button_at_right(&mut buttons, &Command::Book.label(), Command::Book, Look::Plain);
    for line in brief.lines() {
        let row = room.cut_top(height(line).min(room.height));
        ui.scene.paragraph(row, line, style, "ui.ink");
    }
}

pub fn draw_hints(ui: &mut Ui<Command>, area: Rect, study: &Study) {
    let style = Font::Regular.sized(14.0);
    let height = |hint: &String| style.wrapped(hint, 620.0).len().min(8) as f32 * style.line_height() + 12.0;
    let mut room =
        ui.dialog(area, 684.0, study.hints().iter().map(height).sum::<f32>() + 104.0, &study.lesson().words().title);
    for (number, hint) in (1u32..).zip(study.hints()) {
        let mut row = room.cut_top(height(hint));
        ui.scene.label(row.cut_left(30.0).cut_top(18.0), &format!("{number}."), STRONG, "ui.accent");
        ui.scene.paragraph(row, hint, style, "ui.ink");
    }
    let mut buttons = room.cut_bottom(30.0);
    ui.button_at_right(&mut buttons, &tr!("button-close"), Command::Back, Look::On);
    let (text, command) = if study.has_more_hints() {
        (tr!("button-more-hints"), Command::Hint)
    } else {
        (tr!("button-solution"), Command::Solution)
    };
    ui.button_at_right(&mut buttons, &text, command, look(study, command));
}

/// `first` is the first line in sight, and is kept in range.
pub fn draw_solution(ui: &mut Ui<Command>, area: Rect, study: &Study, first: &mut usize) {
    let lines = study.solution();
    *first = (*first).min(lines.len().saturating_sub(SOLUTION_ROWS));
    let mut room = ui.dialog(area, 960.0, SOLUTION_ROWS as f32 * 17.0 + 108.0, &study.lesson().words().title);
    let mut footer = room.cut_bottom(30.0);
    ui.button_at_right(&mut footer, &tr!("button-close"), Command::Back, Look::On);
    ui.scene.label(footer, &tr!("solution-legend"), SMALL, "ui.faint");
    for (index, (is_new, line)) in lines.iter().enumerate().skip(*first).take(SOLUTION_ROWS) {
        let row = room.cut_top(17.0);
        if *is_new {
            ui.scene.fill(row, 0.0, "ui.hover");
        }
        ui.scene.label(row, &format!("{:>3} {} {line}", index + 1, if *is_new { '+' } else { ' ' }), CODE, "ui.ink");
    }
}

/// The list of lessons, whose ticks arrive when the scripts have been checked.
pub struct Syllabus {
    pub done: Vec<bool>,
    pub checked: Receiver<Vec<bool>>,
}

pub fn draw_lessons(ui: &mut Ui<Command>, area: Rect, study: &Study, syllabus: &mut Syllabus) {
    syllabus.done = syllabus.checked.try_recv().unwrap_or_else(|_| std::mem::take(&mut syllabus.done));
    let lessons = &study.course.lessons;
    let columns = lessons.len().div_ceil(16).max(2);
    let rows = lessons.len().div_ceil(columns);
    let mut room = ui.dialog(area, 900.0, rows as f32 * 26.0 + 136.0, &Command::Lessons.label());
    for (index, lesson) in lessons.iter().enumerate() {
        let width = room.width / columns as f32;
        let mut row =
            Rect::new(room.x + (index / rows) as f32 * width, room.y + (index % rows) as f32 * 26.0, width - GAP, 25.0);
        ui.row(row, Command::Lesson(index), index == study.index);
        let (centre, is_done) = (row.cut_left(28.0).centre(), syllabus.done.get(index) == Some(&true));
        ui.scene.disc(centre, if is_done { 8.5 } else { 3.0 }, if is_done { "ui.pass" } else { "ui.line" });
        ui.scene.centred(centre, if is_done { "✔" } else { "" }, Font::Bold.sized(11.0), "ui.on-dark");
        ui.scene.label(row.cut_left(88.0), &lesson.id, CODE, "ui.faint");
        ui.scene.label(row, &lesson.words().title, if index == study.index { STRONG } else { BODY }, "ui.ink");
    }
    let mut buttons = room.cut_bottom(30.0);
    ui.button_at_right(&mut buttons, &tr!("button-close"), Command::Back, Look::On);
    for (text, command) in [
        (tr!("button-restore"), Command::Restore),
        (tr!("button-reset"), Command::Reset),
        (tr!("button-solution"), Command::Solution),
    ] {
        ui.button_at_right(&mut buttons, &text, command, look(study, command));
    }
    let note = if syllabus.done.is_empty() { tr!("panel-checking") } else { tr!("lessons-note") };
    ui.scene.label(room.cut_bottom(28.0), &note, SMALL, "ui.faint");
}
