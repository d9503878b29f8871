//! A function exercise on the board: what the student's function gives at each place.

use serde_json::Value;

use super::Table;
use crate::check::Status;
use crate::game::{CallArgument, Rule};
use crate::picture::{Font, Landmarks, Paint, Rect, Scene};
use crate::play::showing::{Showing, ShownCall};
use crate::screens::ui::{CODE, GAP, SMALL};
use crate::text::{shortened, tr};

pub const CAPTION_HEIGHT: f32 = 26.0;

impl Table {
    /// The one that the user has chosen, else the lesson's, else the first that fails, else the first.
    pub(super) fn exercise_on_show(&self) -> Option<Rule> {
        let (facts, live) = (self.session.game().facts(), &self.session.live);
        let of_lesson = self.lesson().into_iter().flat_map(|lesson| lesson.card.added.iter());
        let failing = live.report.iter().flat_map(|report| report.failures()).map(|(rule, _)| rule);
        // Beside a game's own rules, an exercise takes the board only when it is asked for.
        let usual = of_lesson
            .chain(failing)
            .chain(live.marking.scope.iter())
            .filter(|_| self.session.game().practice().is_some());
        let mut rules = self.panel.rule.into_iter().chain(usual.filter(|rule| facts.all_rules().contains(*rule)));
        rules.find(|rule| facts.exercise(*rule).is_some()).filter(|_| live.path.is_some())
    }

    pub(super) fn showing(&self) -> Option<&Showing> {
        let is_current = |it: &&Showing| {
            Some(it.wanted.rule) == self.exercise_on_show() && it.wanted.position == *self.session.position()
        };
        self.session.showing.as_ref().filter(is_current)
    }

    pub(super) fn draw_showing(&mut self, caption: Rect) {
        let Some((code, note)) = self.draw_results() else { return };
        let width = (CODE.width(&code) + SMALL.width(&note) + 2.0 * GAP).min(caption.width);
        let mut row = Rect::around(caption.centre(), width, caption.height);
        self.ui.scene.label(row.cut_left((CODE.width(&code) + GAP).min(width)), &code, CODE, "ui.ink");
        self.ui.scene.label(row, &note, SMALL, "ui.faint");
    }

    /// Draws over the board. Returns a caption: a call, and a few words on it.
    pub(super) fn draw_results(&mut self) -> Option<(String, String)> {
        let (view, mut scene) = (*self.board.view(), Scene::default());
        let showing = self.showing()?;
        let landmarks =
            self.session.game().draw_recorded(view, &showing.wanted.position.to_string(), &mut Scene::default());
        let pointed_at =
            |shown: &&ShownCall| place(&landmarks, shown.place.as_ref()).is_some_and(|it| it.contains(self.ui.pointer));
        let in_question = showing.calls.iter().find(|shown| Some(&shown.call) == showing.wanted.like.as_ref());
        let alone = showing
            .calls
            .iter()
            .find(pointed_at)
            .or(in_question)
            .or(showing.calls.first().filter(|it| it.place.is_none()));
        if self.board.is_at_rest() {
            for shown in &showing.calls {
                draw_result(shown, &landmarks, &mut scene);
            }
            let value = alone.and_then(|shown| shown.value.as_ref().ok());
            for rect in value.iter().flat_map(|value| &value.places).filter_map(|name| place(&landmarks, Some(name))) {
                draw_light(rect, &mut scene);
            }
            let is_wrong = matches!(self.session.live.status(showing.wanted.rule), Some(Status::Fail(_)));
            for argument in in_question.or(alone).iter().flat_map(|shown| &shown.call.arguments) {
                if let Some(rect) = place(&landmarks, argument.place().map(String::from).as_ref()) {
                    scene.outline(
                        rect.inset(-2.0),
                        6.0,
                        4.0,
                        if is_wrong && in_question.is_some() { "ui.fail" } else { "ui.ink" },
                    );
                }
            }
        }
        let caption = match alone.map(|shown| (&shown.call, &shown.value)) {
            _ if showing.is_missing => (showing.heading.clone(), tr!("showing-missing")),
            Some((call, Ok(value))) => (format!("{call} → {}", shortened(&value.text)), String::new()),
            Some((call, Err(_))) => (call.to_string(), tr!("showing-stops")),
            None if showing.calls.is_empty() => (showing.heading.clone(), tr!("showing-nothing")),
            None => (showing.heading.clone(), tr!("showing-everywhere")),
        };
        self.ui.scene.items.append(&mut scene.items);
        Some(caption)
    }

    pub(super) fn describe_showing(&self) -> Option<Value> {
        let result = |shown: &ShownCall| (shown.call.to_string(), shown.value.as_ref().ok().map(|it| it.text.clone()));
        Some(self.showing()?.calls.iter().map(result).collect())
    }
}

/// A square, a stack or a card.
fn place(landmarks: &Landmarks, name: Option<&String>) -> Option<Rect> {
    let token = || landmarks.tokens.iter().find(|(token, _)| Some(token) == name).map(|(_, rect)| *rect);
    landmarks.spot(name?).or_else(token)
}

fn draw_light(rect: Rect, scene: &mut Scene) {
    scene.fill(rect.inset(2.0), 5.0, Paint::faint("ui.last-move", 0.45));
    scene.outline(rect.inset(1.0), 5.0, 3.0, "ui.accent");
}

fn draw_result(shown: &ShownCall, landmarks: &Landmarks, scene: &mut Scene) {
    let Some(rect) = place(landmarks, shown.place.as_ref()) else { return };
    let (text, ground) = match shown.value.as_ref().map(|value| value.text.as_str()) {
        Ok("true") => return draw_light(rect, scene),
        Ok("false" | "()" | "[]" | "\"\"") => return,
        Ok(text) => (text.trim_matches('"'), "ui.bar"),
        Err(_) => ("!", "ui.fail"),
    };
    let fits = |size: &f32| Font::Bold.sized(*size).width(text) <= rect.width - 4.0;
    let style = Font::Bold.sized([13.0, 11.0].into_iter().find(fits).unwrap_or(9.0));
    let text = style.clipped(text, rect.width - 3.0);
    // At the top, where a card in a column is in sight. A stack's goes at its foot, where it hides no suit.
    let is_stack = shown.call.arguments.iter().any(|argument| matches!(argument, CallArgument::Stack(_)));
    let top = if is_stack { rect.bottom() - style.size - 4.0 } else { rect.y + 1.0 };
    let tag = Rect::new(rect.right() - style.width(&text) - 5.0, top, style.width(&text) + 4.0, style.size + 3.0);
    scene.fill(tag, 3.0, Paint::faint(ground, 0.85));
    scene.centred(tag.centre(), &text, style, "ui.on-dark");
}
