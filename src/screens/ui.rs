//! Buttons and cards. Whatever can be clicked can also be reached with Tab.

use crate::board::{Input, Key};
use crate::picture::{Font, Paint, Point, Rect, Scene, Type};
use crate::text::tr;

pub const BODY: Type = Font::Regular.sized(13.0);
pub const STRONG: Type = Font::Bold.sized(13.0);
pub const SMALL: Type = Font::Regular.sized(12.0);
pub const CODE: Type = Font::Mono.sized(12.5);
pub const TITLE: Type = Font::Bold.sized(17.0);

/// The height of the first line of a card.
pub const HEADING: f32 = 20.0;
pub const GAP: f32 = 8.0;
pub const CORNER: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    On,
    Disabled,
}

/// The scene being drawn, and the places in it that stand for an action `A`.
pub struct Ui<A> {
    pub scene: Scene,
    pub pointer: Point,
    pub focus: Option<A>,
    hits: Vec<(Rect, A)>,
}

impl<A> Default for Ui<A> {
    fn default() -> Self {
        Self { scene: Scene::default(), pointer: Point::new(-1.0, -1.0), focus: None, hits: Vec::new() }
    }
}

impl<A: Clone + PartialEq + std::fmt::Debug> Ui<A> {
    pub fn begin(&mut self, area: Rect) {
        self.hits.clear();
        self.scene.fill(area.inset(-1.0), 0.0, "ui.background");
    }

    pub fn finish(&mut self) -> Scene {
        self.focus = self.focus.take().filter(|focus| self.hits.iter().any(|(_, action)| action == focus));
        std::mem::take(&mut self.scene)
    }

    /// Follows the pointer and the focus. Returns the action that the input chooses, if any.
    pub fn interpret(&mut self, input: Input) -> Option<A> {
        match input {
            Input::Point(point) => self.pointer = point,
            Input::Press(point) => {
                (self.pointer, self.focus) = (point, None);
                return self.hits.iter().rfind(|(rect, _)| rect.contains(point)).map(|(_, action)| action.clone());
            }
            Input::Key(Key::Tab) => self.move_focus(1),
            Input::Key(Key::BackTab) => self.move_focus(-1),
            Input::Key(Key::Enter) | Input::Text(' ') => return self.focus.clone(),
            _ => {}
        }
        None
    }

    pub fn move_focus(&mut self, step: isize) {
        // An action may have two places, and the focus must get past both.
        let mut actions: Vec<&A> = Vec::new();
        for (_, action) in &self.hits {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        let current = actions.iter().position(|action| Some(*action) == self.focus.as_ref());
        let next =
            current.map_or(step.min(0), |index| index as isize + step).checked_rem_euclid(actions.len() as isize);
        self.focus = next.map(|index| actions[index as usize].clone());
    }

    /// Makes `rect` stand for `action`. Returns whether the user is pointing at it.
    pub fn hit(&mut self, rect: Rect, action: A) -> bool {
        let has_focus = self.focus.as_ref() == Some(&action);
        if has_focus {
            self.scene.fill(rect.inset(-2.0), 7.0, "ui.focus");
        }
        self.hits.push((rect, action));
        has_focus || rect.contains(self.pointer)
    }

    /// A row of a list, lit when it is pointed at or chosen.
    pub fn row(&mut self, rect: Rect, action: A, is_chosen: bool) -> bool {
        let is_pointed_at = self.hit(rect, action);
        if is_pointed_at || is_chosen {
            self.scene.fill(rect, 5.0, "ui.hover");
        }
        is_pointed_at
    }

    pub fn button(&mut self, rect: Rect, text: &str, action: A, look: Look) {
        let is_pointed_at = look != Look::Disabled && self.hit(rect, action);
        let (ground, ink) = match look {
            Look::Disabled => (Paint::faint("ui.button", 0.45), Paint::faint("ui.on-dark", 0.55)),
            Look::On => ("ui.accent".into(), "ui.on-dark".into()),
            Look::Plain => (if is_pointed_at { "ui.button-hover" } else { "ui.button" }.into(), "ui.on-dark".into()),
        };
        self.scene.fill(rect, 5.0, ground);
        self.scene.centred(rect.centre(), &BODY.clipped(text, rect.width - 6.0), BODY, ink);
    }

    /// Cuts room for a button off the right of `row`.
    pub fn button_at_right(&mut self, row: &mut Rect, text: &str, action: A, look: Look) {
        self.button(row.cut_right(button_width(text)), text, action, look);
        row.cut_right(GAP);
    }

    /// Draws the dark bar at the top of a screen, and returns the room in it.
    pub fn bar(&mut self, rect: Rect) -> Rect {
        self.scene.fill(rect.inset(-1.0), 0.0, "ui.bar");
        rect.inset(7.0)
    }

    /// Draws a card, and returns the room inside it.
    pub fn card(&mut self, rect: Rect) -> Rect {
        self.scene.fill(rect, CORNER, "ui.card");
        self.scene.outline(rect, CORNER, 1.0, "ui.line");
        rect.inset(GAP + 1.0)
    }

    /// Dims and disables all that is drawn so far, and returns the room in a card above it.
    pub fn dialog(&mut self, area: Rect, width: f32, height: f32, title: &str) -> Rect {
        self.hits.clear();
        self.scene.fill(area.inset(-1.0), 0.0, Paint::faint("ui.shadow", 0.45));
        let mut room = self.card(Rect::around(area.centre(), width, height)).inset(GAP);
        self.scene.label(room.cut_top(24.0), title, TITLE, "ui.ink");
        room.cut_top(GAP);
        room
    }

    /// A dialog with each key and what it does, in two columns.
    pub fn key_list(&mut self, area: Rect, keys: &[(String, String)], close: A) {
        const ROW: f32 = 23.0;
        let rows = keys.len().div_ceil(2);
        let mut room = self.dialog(area, 990.0, rows as f32 * ROW + 104.0, &tr!("keys-title"));
        self.button_at_right(&mut room.cut_bottom(30.0), &tr!("button-close"), close, Look::On);
        let width = room.width / 2.0;
        for keys in keys.chunks(rows) {
            let mut column = room.cut_left(width);
            let key_width = keys.iter().map(|(key, _)| STRONG.width(key)).fold(0.0, f32::max) + 2.0 * GAP;
            for (key, meaning) in keys {
                let mut row = column.cut_top(ROW);
                self.scene.label(row.cut_left(key_width), key, STRONG, "ui.accent");
                self.scene.label(row, meaning, BODY, "ui.ink");
            }
        }
    }

    /// A screen's only field, which takes whatever is typed.
    pub fn field(&mut self, rect: Rect, text: &str) {
        self.scene.outline(rect, 5.0, 2.0, "ui.accent");
        let end = self.draw_end_of(text, rect);
        self.scene.fill(Rect::new(end + 1.0, rect.y + 7.0, 1.5, rect.height - 14.0), 0.0, "ui.ink");
    }

    /// It has the caret while `action` has the focus.
    pub fn one_of_several_fields(&mut self, rect: Rect, text: &str, action: A) {
        if self.focus.as_ref() == Some(&action) {
            self.field(rect, text);
        } else {
            self.scene.outline(rect, 5.0, 1.0, "ui.faint");
            self.draw_end_of(text, rect);
        }
        self.hits.push((rect, action));
    }

    /// Draws as much of the end of a text as fits in a field. Returns the x at which it ends.
    fn draw_end_of(&mut self, text: &str, field: Rect) -> f32 {
        let room = field.inset(GAP);
        let fitting = (room.width / CODE.width("x")) as usize - 1;
        let end: String = text.chars().skip(text.chars().count().saturating_sub(fitting)).collect();
        self.scene.label(room, &end, CODE, "ui.ink");
        room.x + CODE.width(&end)
    }

    /// The action on offer that is written so.
    #[cfg(target_family = "wasm")]
    pub fn named(&self, key: &str) -> Option<A> {
        self.hits.iter().map(|(_, action)| action).find(|action| format!("{action:?}") == key).cloned()
    }

    /// The middle of each place that stands for an action.
    pub fn describe(&self) -> serde_json::Value {
        self.hits.iter().map(|(rect, action)| (format!("{action:?}"), vec![rect.centre().x, rect.centre().y])).collect()
    }
}

pub fn button_width(text: &str) -> f32 {
    (BODY.width(text) + 18.0).round()
}

/// The rows of a list that are in sight, `back` rows up from its end. `back` is kept in range.
pub fn window_on(rows: usize, room: usize, back: &mut usize) -> std::ops::Range<usize> {
    *back = (*back).min(rows.saturating_sub(room));
    (rows - *back).saturating_sub(room)..rows - *back
}
