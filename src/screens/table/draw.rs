//! The table's layout and its line of news.

use super::Table;
use super::command::Command;
use crate::board::{Mark, draw_mark};
use crate::check::Status;
use crate::game::Outcome;
use crate::picture::{Art, Font, Paint, Rect};
use crate::screens::session::Notice;
use crate::screens::ui::{BODY, CORNER, GAP, Look, SMALL};
use crate::text::{capitalised, tr};

const TROPHY: Art = Art { name: "ui.trophy", svg: twemoji_assets::svg::codes::U_1F3C6.data.0 };

const PANEL_WIDTH: f32 = 316.0;
const BAR_HEIGHT: f32 = 42.0;
const STRIP_HEIGHT: f32 = 62.0;
const ADVICE_HEIGHT: f32 = 40.0;

impl Table {
    pub(super) fn draw_table(&mut self, mut area: Rect) {
        self.draw_bar(area.cut_top(BAR_HEIGHT));
        area = area.inset(GAP);
        self.draw_panel(area.cut_right(PANEL_WIDTH));
        area.cut_right(GAP);
        self.draw_strip(area.cut_bottom(STRIP_HEIGHT));
        area.cut_bottom(GAP);
        // Its room is kept even while it is empty, or the board would jump at each save.
        if self.has(Command::Advice) {
            self.draw_advice(area.cut_bottom(ADVICE_HEIGHT));
            area.cut_bottom(GAP);
        }

        let has_exercises = self.session.game().facts().has_exercises() && self.session.live.path.is_some();
        let caption = area.cut_top(if has_exercises { super::exercise::CAPTION_HEIGHT } else { 0.0 });
        let view = self.board.view();
        (view.area, view.is_bare) = (area, self.session.counterexample().is_some());
        self.board.draw(&self.session.sight(), &mut self.ui.scene);
        self.draw_showing(caption);
        let shows_the_end = self.session.is_playing() && self.session.history().is_at_end() && self.board.is_at_rest();
        if shows_the_end && let Some(outcome) = self.session.outcome() {
            self.draw_ending(area, outcome);
        }
        self.draw_fault(area);
    }

    fn draw_strip(&mut self, strip: Rect) {
        let news = self.news();
        let (text, stripe) = match &news {
            Notice::Plain(text) => (text, "ui.accent"),
            Notice::Warning(text) => (text, "ui.fail"),
        };
        let mut room = self.ui.card(strip);
        self.ui.scene.fill(room.cut_left(4.0), 2.0, stripe);
        room.cut_left(GAP);
        if self.session.counterexample().is_some() {
            let mut row = Rect::around(room.centre(), room.width, 30.0);
            self.ui.button_at_right(&mut row, &tr!("button-back"), Command::Back, Look::On);
            room.width = row.width;
        } else if matches!(news, Notice::Plain(_)) {
            self.draw_legend(&mut room);
        }
        let height = (BODY.wrapped(text, room.width).len().min(3) as f32) * BODY.line_height();
        self.ui.scene.paragraph(Rect::around(room.centre(), room.width, height), text, BODY, "ui.ink");
    }

    fn draw_legend(&mut self, room: &mut Rect) {
        let on_board = self.session.marks();
        let legend = [(Mark::Wrong, tr!("legend-wrong")), (Mark::Missed, tr!("legend-missed"))];
        let legend: Vec<_> =
            legend.into_iter().filter(|(mark, _)| on_board.iter().any(|(_, other)| other == mark)).collect();
        let mut column = room.cut_right(legend.iter().map(|(_, text)| SMALL.width(text) + 32.0).fold(0.0, f32::max));
        for (mark, text) in &legend {
            let mut row = column.cut_top(room.height / legend.len() as f32);
            draw_mark(*mark, row.cut_left(30.0).centre(), 8.0, &mut self.ui.scene);
            self.ui.scene.label(row, text, SMALL, "ui.faint");
        }
    }

    /// The most useful thing to say now.
    pub(super) fn news(&self) -> Notice {
        let (session, game) = (&self.session, self.session.game());
        if let Some(announcement) = &self.announcement {
            return announcement.clone();
        }
        if let Some(remote) = session.remote() {
            return session.notice.clone().unwrap_or_else(|| remote.news(game.on_turn(session.position())));
        }
        if session.is_setting_up() && session.notice.is_none() {
            return game.validate(session.position()).map_or_else(
                |why| Notice::Warning(tr!("set-up-invalid", why = why)),
                |()| Notice::Plain(tr!(format!("{}-set-up", game.facts().stem()))),
            );
        }
        let shown = || session.shown.and_then(|action| session.remark(action)).map(Notice::Warning);
        let about_aside = session.counterexample().and_then(|rule| match session.live.status(rule)? {
            Status::Pass => Some(Notice::Plain(tr!("table-now-passes", rule = game.facts().id(rule)))),
            Status::Touched { by, .. } => {
                Some(Notice::Plain(tr!("table-now-touched", rule = game.facts().id(rule), by = game.facts().id(*by))))
            }
            Status::Fail(case)
                if case.position == *session.history().position_after(0)
                    && (session.history().played() == 0 || !game.manners().is_game) =>
            {
                Some(Notice::Warning(case.located()))
            }
            _ => None,
        });
        let warning = session.notice.clone().filter(|notice| matches!(notice, Notice::Warning(_)));
        let lab = self.host.platform.lab().unwrap_or_default();
        let problem = self.problem.clone().or(lab.trouble);
        warning.or(about_aside).or_else(shown).or(problem.map(Notice::Warning)).unwrap_or_else(|| {
            let state = match session.outcome() {
                _ if !session.live.has_rules() && session.live.fault.is_some() => tr!("table-no-rules"),
                Some(_) if session.is_repetition() => tr!("table-repetition"),
                Some(outcome)
                    if session.truth().and_then(|truth| truth.outcome) == Some(outcome) && game.manners().is_game =>
                {
                    format!(
                        "{}: {}.",
                        capitalised(&Outcome::clause(Some(outcome))),
                        game.ending_reason(session.position())
                    )
                }
                Some(outcome) => capitalised(&Outcome::clause(Some(outcome))) + ".",
                None if session.is_computers_turn() && session.has_bot() => tr!("table-bots-turn"),
                None if session.is_computers_turn() => tr!("table-computers-turn"),
                None if session.is_unjudged() && game.practice().is_none() => {
                    tr!("table-unjudged", state = game.on_turn(session.position()).to_move())
                }
                None => game.on_turn(session.position()).to_move(),
            };
            let mut text = match &session.notice {
                Some(Notice::Plain(text)) => format!("{text} {state}"),
                _ => state,
            };
            if lab.place_in_queue.is_some() {
                text = format!("{text} {}", tr!("lab-help-asked"));
            }
            Notice::Plain(text)
        })
    }

    fn draw_ending(&mut self, board: Rect, outcome: Outcome) {
        let is_lost = matches!(outcome, Outcome::Lost | Outcome::Draw);
        let (text, style) =
            (capitalised(&Outcome::clause(Some(outcome))) + if is_lost { "." } else { "!" }, Font::Bold.sized(24.0));
        let banner = Rect::around(
            board.at(0.5, if is_lost { 0.84 } else { 0.5 }),
            (style.width(&text) + 150.0).max(430.0),
            128.0,
        );
        self.ui.scene.fill(banner, 2.0 * CORNER, Paint::faint("ui.bar", 0.95));
        self.ui.scene.centred(banner.at(0.5, 0.25), &text, style, "ui.on-dark");
        self.ui.scene.centred(
            banner.at(0.5, 0.48),
            &tr!("table-move-count", count = self.session.history().played()),
            BODY,
            "ui.on-dark",
        );
        if !is_lost {
            for across in [0.09, 0.91] {
                self.ui.scene.image(Rect::around(banner.at(across, 0.33), 44.0, 44.0), TROPHY, 1.0);
            }
        }
        let mut row = Rect::around(banner.at(0.5, 0.77), 400.0, 36.0);
        if self.session.remote().is_some() {
            return self.ui.button(
                Rect::around(row.centre(), 140.0, 30.0),
                &Command::Leave.label(),
                Command::Leave,
                Look::On,
            );
        }
        for (command, look) in [(Command::Undo, Look::Plain), (Command::Restart, Look::Plain), (Command::New, Look::On)]
        {
            let text = if command == Command::New { tr!("button-again") } else { command.label() };
            self.ui.button(row.cut_left(400.0 / 3.0).inset(3.0), &text, command, look);
        }
    }
}
