//! The stepper's layout, its bars and its line of news.

use super::action::{CALLS, CONTROLS, KEYS, StepperAction};
use super::details::ROW;
use super::{Stepper, Viewing};
use crate::board::{Mark, draw_mark};
use crate::game::{AnyMove, Call};
use crate::picture::{Point, Rect, Scene, View};
use crate::screens::session::{Notice, Session};
use crate::screens::ui::{CODE, GAP, Look, SMALL, STRONG, TITLE, Ui, button_width};
use crate::text::{harmless, shortened, tr};

const BAR_HEIGHT: f32 = 42.0;
const NEWS_HEIGHT: f32 = 58.0;
const CONTROLS_HEIGHT: f32 = 28.0;
const ANSWER_HEIGHT: f32 = 22.0;
const SPACE: f32 = 5.0;

impl Stepper {
    /// `table_news` is what the table says of the position.
    pub fn draw(&mut self, area: Rect, session: &Session, table_news: Notice) -> Scene {
        self.ui.begin(area);
        let mut room = area;
        self.draw_bar(room.cut_top(BAR_HEIGHT), session);
        room = room.inset(GAP - 1.0);
        self.draw_news(room.cut_top(NEWS_HEIGHT), session, table_news);
        room.cut_top(SPACE);
        let (moves, chosen) = (self.moves(session), self.chosen_move());
        if let Some(view) = &mut self.view {
            let has_steps = !view.playback.recording.steps.is_empty();
            if has_steps {
                view.draw_controls(&mut self.ui, room.cut_bottom(CONTROLS_HEIGHT));
                room.cut_bottom(SPACE);
                view.draw_answer(&mut self.ui, room.cut_bottom(ANSWER_HEIGHT), &moves, chosen);
                room.cut_bottom(SPACE);
            }
            let mut left = room.cut_left(0.56 * room.width);
            room.cut_left(SPACE);
            let mut pointed_at = None;
            if has_steps {
                let rows = (room.height / 75.0).round();
                view.draw_line(&mut self.ui, left.cut_bottom(rows * ROW + 19.0), &session.live);
                pointed_at = view.draw_variables(&mut self.ui, room.cut_bottom((rows + 1.0) * ROW + 19.0));
                left.cut_bottom(SPACE);
            }
            let mut source = self.ui.card(left);
            if has_steps {
                view.draw_calls(&mut self.ui, source.cut_top(18.0));
                self.ui.scene.fill(source.cut_top(5.0).cut_bottom(1.0), 0.0, "ui.line");
            }
            view.draw_source(&mut self.ui, source, &session.live);
            let disputed = moves.into_iter().find(|(action, mark)| Some(*action) == chosen && *mark != Mark::Legal);
            let on_board = View { area: room.inset(3.0), is_flipped: self.is_flipped, is_bare: true, is_still: true };
            view.draw_board(on_board, pointed_at, disputed, &mut self.ui.scene);
        }
        if self.shows_keys {
            let named = |name| (tr!(format!("stepper-key-name-{name}")), tr!(format!("stepper-key-{name}")));
            self.ui.key_list(area, &KEYS.map(named), StepperAction::Close);
        }
        self.ui.finish()
    }

    fn draw_bar(&mut self, bar: Rect, session: &Session) {
        let mut row = self.ui.bar(bar);
        row.cut_left(GAP);
        let title = tr!("stepper-title");
        self.ui.scene.label(row.cut_left(TITLE.width(&title) + 3.0 * GAP), &title, TITLE, "ui.on-dark");
        for (action, name) in CALLS.into_iter().take(if self.has_other_calls(session) { 3 } else { 0 }) {
            let (text, look) = match self.call.filter(|call| call.function() == name) {
                Some(Call::Apply(applied)) => (format!("{name} {applied}"), Look::On),
                Some(_) => (name.into(), Look::On),
                None => (name.into(), Look::Plain),
            };
            self.ui.button(row.cut_left(button_width(&text)), &text, action, look);
            row.cut_left(SPACE);
        }
        self.ui.button_at_right(&mut row, &tr!("stepper-close"), StepperAction::Close, Look::Plain);
        self.ui.button_at_right(&mut row, &tr!("button-keys"), StepperAction::Keys, Look::Plain);
        self.ui.button_at_right(&mut row, &tr!("stepper-edit"), StepperAction::Editor, Look::Plain);
    }

    /// What there is to say of the recording as a whole.
    pub(super) fn own_news(&self) -> Option<Notice> {
        let Some(Viewing { playback, highlights, step, .. }) = &self.view else {
            return Some(Notice::Plain(tr!("stepper-recording")));
        };
        if let Some(error) = &self.rejected {
            return Some(Notice::Warning(tr!("stepper-rejected", why = error.located())));
        } else if let Some(remark) = &self.remark {
            return Some(Notice::Plain(remark.clone()));
        } else if playback.endless.is_some() {
            return playback.unfinished().map(Notice::Warning);
        } else if let Err(error) = &playback.answer {
            let key = if playback.recording.steps.is_empty() { "stepper-nothing-runs" } else { "stepper-stopped" };
            return Some(Notice::Warning(tr!(key, why = error.located())));
        } else if playback.recording.steps.is_empty() {
            return Some(Notice::Plain(tr!("stepper-no-steps")));
        }
        let aim = highlights
            .iter()
            .find(|it| it.step == *step)
            .or(highlights.first())
            .and_then(|it| playback.aim_sentence(it));
        let more =
            (highlights.len() > 1 && aim.is_some()).then(|| tr!("stepper-more-places", count = highlights.len() - 1));
        let sentences: Vec<String> = [aim, more, playback.unfinished()].into_iter().flatten().collect();
        Some(Notice::Plain(if sentences.is_empty() { tr!("stepper-how") } else { sentences.join(" ") }))
    }

    fn draw_news(&mut self, strip: Rect, session: &Session, table_news: Notice) {
        let own = self.own_news().unwrap_or(Notice::Plain(String::new()));
        let is_stopped = matches!(own, Notice::Warning(_));
        // Of a crash the table would only say the same.
        let is_telling =
            !is_stopped && (session.counterexample().is_some() || matches!(table_news, Notice::Warning(_)));
        let is_bad = is_stopped || (is_telling && matches!(table_news, Notice::Warning(_)));
        self.ui.card(strip);
        let mut room = strip.inset(5.0);
        room.cut_left(4.0);
        self.ui.scene.fill(room.cut_left(4.0), 2.0, if is_bad { "ui.fail" } else { "ui.accent" });
        room.cut_left(GAP);
        let rows =
            |text: &str, most: usize| SMALL.wrapped(text, room.width).len().min(most) as f32 * SMALL.line_height();
        let table_height = if is_telling { rows(table_news.text(), 2) } else { 0.0 };
        let own_height = rows(own.text(), 3).min(3.0 * SMALL.line_height() - table_height);
        room = Rect::around(room.centre(), room.width, table_height + own_height);
        self.ui.scene.paragraph(room.cut_top(table_height), table_news.text(), SMALL, "ui.ink");
        self.ui.scene.paragraph(room, own.text(), SMALL, if is_stopped { "ui.ink" } else { "ui.accent" });
    }
}

impl Viewing {
    fn draw_controls(&mut self, ui: &mut Ui<StepperAction>, mut row: Rect) {
        for (action, name) in CONTROLS {
            let text = tr!(format!("stepper-button-{name}"));
            ui.button(
                row.cut_left(button_width(&text)),
                &text,
                action,
                if action == StepperAction::Why { Look::On } else { Look::Plain },
            );
            row.cut_left(SPACE);
        }
        let steps = self.playback.recording.steps.len();
        let count = row.cut_right(SMALL.width(&format!("{steps} / {steps}")) + GAP);
        ui.scene.centred(count.centre(), &format!("{} / {steps}", self.step + 1), SMALL, "ui.ink");
        self.slider = Rect::around(row.centre(), row.width - 3.0 * GAP, row.height);
        let place = |step: usize| self.slider.at(step as f32 / (steps - 1).max(1) as f32, 0.5);
        ui.scene.fill(Rect::around(row.centre(), self.slider.width, 5.0), 2.5, "ui.line");
        for highlight in self.highlights.iter().take(50) {
            ui.scene.fill(Rect::around(place(highlight.step), 3.0, 18.0), 1.0, "ui.focus");
        }
        ui.scene.disc(place(self.step), 7.5, "ui.accent");
    }

    pub(super) fn answer(&self) -> String {
        let (playback, calls) = (&self.playback, &self.playback.recording.calls);
        match calls.iter().rfind(|call| call.caller.is_none()).and_then(|call| call.result) {
            Some(result) => shortened(&playback.recording.value(result).text),
            None => playback.answer.as_ref().map_or(tr!("stepper-no-value"), |answer| harmless(&answer.join(" "))),
        }
    }

    /// What the call returned. A click on it goes to the line that made it.
    fn draw_answer(
        &mut self,
        ui: &mut Ui<StepperAction>,
        mut row: Rect,
        moves: &[(AnyMove, Mark)],
        chosen: Option<AnyMove>,
    ) {
        let (playback, title) = (&self.playback, tr!("stepper-answer"));
        self.answers.rect = row;
        ui.scene.label(row.cut_left(STRONG.width(&title) + GAP), &title, STRONG, "ui.ink");
        if moves.is_empty() {
            let text = self.answer();
            let chip = row.cut_left((CODE.width(&text) + 12.0).min(row.width));
            return draw_chip(ui, chip, &text, StepperAction::JumpTo(playback.last_step()), false);
        }
        self.answers.first = self.answers.first.min(moves.len() - 1);
        if let Some(earlier) = self.answers.first.checked_sub(1) {
            draw_chip(ui, row.cut_left(24.0), "…", StepperAction::Move(moves[earlier].0), false);
            row.cut_left(3.0);
        }
        for (index, &(action, mark)) in moves.iter().enumerate().skip(self.answers.first) {
            let text = format!("{}{action}", if mark == Mark::Legal { "" } else { "  " });
            let width = CODE.width(&text) + 12.0;
            if width + 60.0 > row.width {
                return draw_chip(
                    ui,
                    row.cut_left(54.0),
                    &format!("+{}", moves.len() - index),
                    StepperAction::Move(action),
                    false,
                );
            }
            let chip = row.cut_left(width);
            draw_chip(ui, chip, &text, StepperAction::Move(action), Some(action) == chosen);
            if mark != Mark::Legal {
                draw_mark(mark, Point::new(chip.x + 11.0, chip.centre().y), 6.0, &mut ui.scene);
            }
            row.cut_left(3.0);
        }
    }
}

fn draw_chip(ui: &mut Ui<StepperAction>, rect: Rect, text: &str, action: StepperAction, is_chosen: bool) {
    let is_pointed_at = ui.hit(rect, action);
    ui.scene.fill(rect, 5.0, if is_pointed_at || is_chosen { "ui.hover" } else { "ui.card" });
    ui.scene.outline(rect, 5.0, if is_chosen { 2.0 } else { 1.0 }, if is_chosen { "ui.accent" } else { "ui.line" });
    ui.scene.centred(rect.centre(), &CODE.clipped(text, rect.width - 6.0), CODE, "ui.ink");
}
