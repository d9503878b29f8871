//! The script's text, in colour, with the current line lit.

use super::action::StepperAction;
use super::{Pane, Viewing};
use crate::picture::{Paint, Rect};
use crate::sandbox::{Token, tokens};
use crate::screens::session::Live;
use crate::screens::ui::{CODE, SMALL, Ui};
use crate::text::harmless;

const ROW: f32 = 16.0;
const GUTTER: f32 = 48.0;

/// So many rows are kept in sight above and below the current one.
const MARGIN: usize = 3;

#[derive(Default)]
pub struct Listing {
    pane: Pane,
    pub follows_the_step: bool,
    /// A line to scroll to, in place of the current one.
    wanted: Option<usize>,
    rows: Vec<SourceRow>,
    /// How many characters the rows were cut at.
    columns: usize,
}

/// A line, or a piece of a long one.
struct SourceRow {
    line: usize,
    is_first: bool,
    /// Each character with its colour.
    characters: Vec<(char, &'static str)>,
}

impl Listing {
    pub fn scrolled_like(other: Option<&Self>) -> Self {
        let pane = Pane { first: other.map_or(0, |other| other.pane.first), ..Pane::default() };
        Self { pane, follows_the_step: true, ..Self::default() }
    }

    pub fn scroll(&mut self, rows: isize) {
        self.pane.first = self.pane.first.saturating_add_signed(rows);
    }

    pub fn bring_into_sight(&mut self, line: usize) {
        self.wanted = Some(line);
    }

    fn lay_out(&mut self, text: &str, columns: usize) {
        let mut inks = vec!["ui.faint"; text.len()];
        for token in tokens(text) {
            inks[token.bytes()].fill(ink(token));
        }
        let mut start = 0;
        (self.rows, self.columns) = (Vec::new(), columns);
        for (line, whole) in (1..).zip(text.split_inclusive('\n')) {
            let mut characters = Vec::new();
            for (at, character) in whole.trim_end().char_indices() {
                let shown = if character == '\t' { "    ".into() } else { harmless(&character.to_string()) };
                characters.extend(shown.chars().map(|shown| (shown, inks[start + at])));
            }
            start += whole.len();
            let indent = characters.iter().take_while(|(character, _)| *character == ' ').count().min(columns / 3);
            let (mut rest, mut row) = (&characters[..], Vec::new());
            let mut is_first = true;
            while is_first || !rest.is_empty() {
                let room = columns - row.len();
                let space =
                    rest.get(room / 2..room).and_then(|end| end.iter().rposition(|(character, _)| *character == ' '));
                let end =
                    if rest.len() <= room { rest.len() } else { space.map_or(room, |space| room / 2 + space + 1) };
                row.extend(&rest[..end]);
                self.rows.push(SourceRow { line, is_first, characters: row });
                (rest, row, is_first) = (&rest[end..], vec![(' ', "ui.ink"); indent + 4], false);
            }
        }
    }

    fn scroll_to(&mut self, line: usize, room: usize) {
        let row = self.rows.partition_point(|row| row.line < line);
        if row < self.pane.first + MARGIN || row + MARGIN >= self.pane.first + room {
            self.pane.first = row.saturating_sub(room / 2);
        }
    }
}

fn ink(token: Token) -> &'static str {
    if token.text.starts_with(|c: char| c.is_ascii_digit() || "\"'`".contains(c)) {
        "ui.pass"
    } else if token.is_word() && !token.is_name() {
        "ui.accent"
    } else {
        "ui.ink"
    }
}

impl Viewing {
    pub(super) fn draw_source(&mut self, ui: &mut Ui<StepperAction>, area: Rect, live: &Live) {
        let (playback, listing) = (&self.playback, &mut self.listing);
        let columns = ((area.width - GUTTER) / CODE.width("x")) as usize;
        if listing.columns != columns {
            listing.lay_out(playback.source.text(), columns);
        }
        let (steps, error) = (&playback.recording.steps, playback.answer.as_ref().err());
        let current = steps.get(self.step).map(|step| step.line).or(error.and_then(|error| error.line));
        let follows = std::mem::take(&mut listing.follows_the_step);
        if let Some(line) = listing.wanted.take().or(current.filter(|_| follows)) {
            listing.scroll_to(line, (area.height / ROW) as usize);
        }
        let is_failing = steps.is_empty() || playback.crash().is_some_and(|(step, _)| step == self.step);
        let callers = playback.recording.callers(self.step).take(if steps.is_empty() { 0 } else { usize::MAX });
        let waiting: Vec<usize> = callers.map(|step| steps[step].line).collect();
        let mut room = area;
        for row in &listing.rows[listing.pane.rows(area, ROW, listing.rows.len())] {
            let mut rect = room.cut_top(ROW);
            ui.row(rect, StepperAction::Line(row.line), false);
            let repeats = playback.endless.as_ref().is_some_and(|endless| endless.lines.contains(&row.line));
            let (sign, wash) = match current == Some(row.line) {
                true if is_failing => ("✖", Some(Paint::faint("ui.fail", 0.2))),
                true => ("▶", Some(Paint::faint("ui.last-move", 0.65))),
                false if repeats => ("↻", Some(Paint::from("ui.fail-wash"))),
                false if waiting.contains(&row.line) => ("▷", Some(Paint::faint("ui.last-move", 0.22))),
                false if live.doubt_about(&playback.source, row.line).is_some() => ("⚠", None),
                false => ("", None),
            };
            if let Some(wash) = wash {
                ui.scene.fill(rect, 3.0, wash);
            }
            let mut gutter = rect.cut_left(GUTTER);
            if row.is_first {
                ui.scene.centred(
                    gutter.cut_left(14.0).centre(),
                    sign,
                    SMALL,
                    if sign == "▶" || sign == "▷" { "ui.ink" } else { "ui.fail" },
                );
                ui.scene.label(gutter, &format!("{:>3}", row.line), CODE, "ui.faint");
            }
            for run in row.characters.chunk_by(|one, other| one.1 == other.1) {
                let text: String = run.iter().map(|(character, _)| character).collect();
                ui.scene.label(rect.cut_left(CODE.width(&text)), &text, CODE, run[0].1);
            }
        }
        listing.pane.draw_scroll_bar(ui, ROW, listing.rows.len());
    }
}
