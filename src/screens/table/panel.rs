//! The panel beside the board: the checklist and the console.

use super::Table;
use super::command::Command;
use crate::check::Status;
use crate::game::Rule;
use crate::games::practice::Activity;
use crate::picture::{Font, Paint, Point, Rect};
use crate::screens::session::Progress;
use crate::screens::ui::{BODY, GAP, HEADING, SMALL, STRONG, window_on};
use crate::text::{shown, tr};

/// So many rules fit between a lesson's card and a console of several lines.
const SHORT_LIST: usize = 10;

impl Table {
    pub(super) fn draw_panel(&mut self, mut panel: Rect) {
        if self.session.remote().is_some() {
            self.draw_network(panel.cut_top(super::network::CARD_HEIGHT));
            panel.cut_top(GAP);
            return self.draw_moves(panel);
        } else if self.lesson().is_some() {
            self.draw_lesson(panel.cut_top(super::lesson::CARD_HEIGHT));
            panel.cut_top(GAP);
        }
        self.panel.tests.rect = Rect::default();
        if self.panel.shows_tests {
            return self.draw_tests(panel);
        }
        let rows = self.listed_rules().len().div_ceil(2);
        let height = rows as f32 * row_height(rows) + if self.lesson().is_some() { 126.0 } else { 142.0 };
        self.draw_checklist(panel.cut_top(height.min(panel.height)));
        panel.cut_top(GAP);
        // Where room is short, the console matters more to a student than the moves.
        if self.session.live.path.is_none() {
            return self.draw_moves(panel);
        } else if self.session.game().activity() == Some(Activity::Tests) && panel.height > 80.0 {
            return self.draw_tests(panel);
        } else if panel.height > 150.0 && self.session.game().activity() != Some(Activity::Functions) {
            self.draw_moves(
                panel.cut_top((panel.height - GAP) * if self.has(Command::Operations) { 0.66 } else { 0.5 }),
            );
            panel.cut_top(GAP);
        }
        if panel.height > 40.0 {
            self.draw_console(panel);
        }
    }

    pub(super) fn listed_rules(&self) -> Vec<Rule> {
        let live = &self.session.live;
        let is_listed = |rule: &Rule| {
            live.marking.counts(*rule) || live.status(*rule).is_some_and(|status| !matches!(status, Status::Later))
        };
        let mut rules: Vec<Rule> = self.session.game().facts().all_rules().iter().filter(is_listed).collect();
        // A long list leaves a lesson no console, so old rules that pass make way for what is printed.
        if let Some(lesson) = self.lesson()
            && live.has_printed
            && rules.len() > SHORT_LIST
        {
            let is_amiss = |rule: &Rule| matches!(live.status(*rule), Some(Status::Fail(_) | Status::Blocked(_)));
            rules.retain(|rule| lesson.card.added.contains(*rule) || is_amiss(rule));
        }
        rules
    }

    /// How the check stands, and in which colour.
    pub(super) fn summary(&self) -> (String, &'static str) {
        let live = &self.session.live;
        match (&live.report, live.progress) {
            _ if live.path.is_none() => (String::new(), "ui.faint"),
            (_, Progress::Started | Progress::Provisional) => (tr!("panel-checking"), "ui.faint"),
            (Some(report), Progress::Done) => (
                report
                    .grade()
                    .unwrap_or_else(|| tr!("panel-passes", passes = report.passes(), rules = report.rules().count())),
                if report.passed() { "ui.pass" } else { "ui.ink" },
            ),
            _ if live.has_faulty_pack() => (tr!("fault-title-pack"), "ui.fail"),
            _ => (tr!("panel-unloaded"), "ui.fail"),
        }
    }

    fn draw_checklist(&mut self, card: Rect) {
        let mut room = self.ui.card(card);
        let live = &self.session.live;
        let mut heading = room.cut_top(HEADING);
        let (summary, ink) = self.summary();
        self.ui.scene.label(heading.cut_right(STRONG.width(&summary)), &summary, STRONG, ink);
        self.ui.scene.label(heading, &tr!("panel-rules"), STRONG, "ui.ink");
        let source = live
            .path
            .as_deref()
            .map_or_else(|| self.session.game().facts().reference_title(), |path| tail(&shown(path), 42));
        self.ui.scene.label(room.cut_top(17.0), &source, SMALL, "ui.faint");
        room.cut_top(4.0);

        let rules = self.listed_rules();
        let rows = rules.len().div_ceil(2);
        let height = row_height(rows);
        let grid = room.cut_top(rows as f32 * height);
        let mut explained = self.panel.rule;
        for (index, rule) in rules.into_iter().enumerate() {
            let (column, row) = ((index / rows) as f32, (index % rows) as f32);
            if self.draw_rule(
                Rect::new(
                    grid.x + column * grid.width / 2.0,
                    grid.y + row * height,
                    grid.width / 2.0 - 2.0,
                    height - 1.0,
                ),
                rule,
            ) {
                explained = Some(rule);
            }
        }
        room.cut_top(4.0);
        self.ui.scene.fill(room.cut_top(1.0), 0.0, "ui.line");
        room.cut_top(4.0);
        let (text, ink) = self.explanation(explained);
        self.ui.scene.paragraph(Rect { height: room.height + 6.0, ..room }, &text, SMALL, ink);
    }

    /// Returns whether the user is pointing at it.
    fn draw_rule(&mut self, mut row: Rect, rule: Rule) -> bool {
        let is_pointed_at = self.ui.row(row, Command::Rule(rule), self.panel.rule == Some(rule));
        let (live, scene) = (&self.session.live, &mut self.ui.scene);
        let centre = row.cut_left(25.0).centre();
        let is_settled = live.progress == Progress::Done;
        let (symbol, colour, style, ink) = match live.status(rule) {
            Some(Status::Pass) => ("✔", Paint::faint("ui.pass", if is_settled { 1.0 } else { 0.4 }), BODY, "ui.ink"),
            Some(Status::Touched { .. }) => ("~", Paint::faint("ui.pass", 0.6), BODY, "ui.ink"),
            Some(Status::Fail(_)) => (
                "✖",
                Paint::faint("ui.fail", if is_settled || live.progress == Progress::Provisional { 1.0 } else { 0.4 }),
                STRONG,
                "ui.fail",
            ),
            Some(Status::Blocked(_)) => ("–", Paint::faint("ui.faint", 0.6), BODY, "ui.faint"),
            None | Some(Status::Later) => ("", "ui.line".into(), BODY, "ui.ink"),
        };
        scene.disc(centre, if symbol.is_empty() { 3.0 } else { 8.5 }, colour);
        scene.centred(centre + Point::new(0.0, 0.3), symbol, Font::Bold.sized(11.0), "ui.on-dark");
        let (id, title) = (self.session.game().facts().id(rule), self.session.game().facts().rule_title(rule));
        if title == id {
            scene.label(row, id, style.font.sized(11.5), ink);
        } else {
            scene.label(row.cut_top(13.5), &title, style.font.sized(11.5), ink);
            scene.label(row.cut_top(9.5), id, Font::Mono.sized(9.5), "ui.faint");
        }
        is_pointed_at
    }

    pub(super) fn explanation(&self, rule: Option<Rule>) -> (String, &'static str) {
        let live = &self.session.live;
        let Some(rule) = rule else {
            let has_failure = live.report.as_ref().is_some_and(|report| report.failures().next().is_some());
            return (
                if has_failure {
                    tr!("panel-hint-failing")
                } else if live.path.is_some() {
                    tr!("panel-hint-edit")
                } else {
                    tr!("panel-hint")
                },
                "ui.faint",
            );
        };
        let text = self.session.game().rule_text(rule);
        match live.status(rule) {
            Some(Status::Blocked(by)) => {
                (format!("{text} ({})", tr!("status-waits", rule = self.session.game().facts().id(*by))), "ui.ink")
            }
            Some(Status::Touched { by, .. }) => {
                (format!("{text} ({})", tr!("status-touched", rule = self.session.game().facts().id(*by))), "ui.ink")
            }
            _ => (text, "ui.ink"),
        }
    }

    fn draw_console(&mut self, card: Rect) {
        let mut room = self.ui.card(card);
        let (console, style) = (&self.session.live.console, Font::Mono.sized(11.5));
        self.ui.scene.label(room.cut_top(HEADING), &tr!("panel-console"), STRONG, "ui.ink");
        if console.is_empty() {
            return self.ui.scene.paragraph(room, &tr!("panel-console-empty"), SMALL, "ui.faint");
        }
        let rows = ((room.height + 6.0) / style.line_height()) as usize;
        // Only the lines that can come into sight are wrapped.
        let recent = console.iter().skip(console.len().saturating_sub(rows + self.panel.console.back));
        let lines: Vec<&str> = recent.flat_map(|line| style.wrapped(line, room.width)).collect();
        for line in &lines[window_on(lines.len(), rows, &mut self.panel.console.back)] {
            self.ui.scene.label(room.cut_top(style.line_height()), line, style, "ui.ink");
        }
    }
}

fn row_height(rows: usize) -> f32 {
    if rows > 6 { 24.0 } else { 26.0 }
}

/// The end of a path says more than its start.
fn tail(text: &str, length: usize) -> String {
    match text.chars().count().checked_sub(length) {
        Some(extra @ 1..) => format!("…{}", text.chars().skip(extra).collect::<String>()),
        _ => text.into(),
    }
}
