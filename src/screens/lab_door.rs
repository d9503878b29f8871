//! The screen on which a student joins their instructor's lab.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::platform::{LabNews, LabWish};
use super::ui::{BODY, GAP, Look, STRONG, TITLE, Ui};
use super::{Screen, Table};
use crate::board::{Input, Key};
use crate::picture::{Font, Point, Rect, Scene};
use crate::text::{harmless, shown, tr};

const ROW: f32 = 32.0;

/// Longer than any name that a lab takes.
const FIELD_LETTERS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Address,
    Name,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum DoorAction {
    Type(Field),
    Join,
    Begin,
    Menu,
}

pub struct LabDoor {
    wish: LabWish,
    /// While the lab is being asked.
    news: Option<Receiver<LabNews>>,
    /// The wish then has the name and the code that the lab has given.
    is_admitted: bool,
    /// Once the student's work is in it.
    folder: Option<PathBuf>,
    problem: Option<String>,
    ui: Ui<DoorAction>,
    host: Host,
}

impl LabDoor {
    pub fn new(host: Host) -> Self {
        let mut ui = Ui::default();
        ui.focus = Some(DoorAction::Type(Field::Address));
        Self { wish: LabWish::default(), news: None, is_admitted: false, folder: None, problem: None, ui, host }
    }

    fn text(&mut self, field: Field) -> &mut String {
        match field {
            Field::Address => &mut self.wish.address,
            Field::Name => &mut self.wish.name,
            Field::Code => &mut self.wish.code,
        }
    }

    fn field_in_focus(&self) -> Option<Field> {
        if let Some(DoorAction::Type(field)) = self.ui.focus { Some(field) } else { None }
    }

    fn run(&mut self, action: DoorAction) {
        match action {
            DoorAction::Type(_) => self.ui.focus = Some(action),
            DoorAction::Join if self.news.is_some() => {}
            DoorAction::Join if self.wish.address.trim().is_empty() => self.run(DoorAction::Type(Field::Address)),
            DoorAction::Join if self.wish.name.trim().is_empty() => self.run(DoorAction::Type(Field::Name)),
            DoorAction::Join => {
                self.problem = None;
                self.news = Some(self.host.platform.join_lab(self.wish.clone()));
            }
            DoorAction::Begin => {
                let Some(folder) = &self.folder else { return };
                match self.host.platform.open_course(Some(folder)) {
                    Ok(tutor) => self.host.ask(Request::Open(Box::new(Table::for_lesson(tutor, self.host.clone())))),
                    Err(why) => self.problem = Some(why.to_string()),
                }
            }
            DoorAction::Menu => self.host.ask(Request::Uncover),
        }
    }

    fn take(&mut self, news: LabNews) {
        match news {
            LabNews::Admitted { name, code } => {
                (self.wish.name, self.wish.code) = (harmless(&name), harmless(&code));
                self.is_admitted = true;
            }
            LabNews::Waiting(why) => self.problem = Some(why.to_string()),
            LabNews::Ready(folder) => (self.folder, self.problem) = (Some(folder), None),
            LabNews::Refused(why) => (self.news, self.is_admitted, self.problem) = (None, false, Some(why.to_string())),
        }
    }

    fn draw_form(&mut self, room: &mut Rect) {
        let labels = [tr!("lab-address"), tr!("lab-your-name"), tr!("lab-your-code")];
        for (field, label) in [Field::Address, Field::Name, Field::Code].into_iter().zip(labels) {
            self.ui.scene.label(room.cut_top(24.0), &label, STRONG, "ui.ink");
            let text = self.text(field).clone();
            self.ui.one_of_several_fields(room.cut_top(ROW), &text, DoorAction::Type(field));
            room.cut_top(GAP);
        }
        let look = if self.news.is_some() { Look::Disabled } else { Look::On };
        let join = format!("{} (Enter)", tr!("lab-join"));
        self.ui.button_at_right(&mut room.cut_bottom(ROW), &join, DoorAction::Join, look);
    }

    fn draw_ticket(&mut self, room: &mut Rect) {
        let scene = &mut self.ui.scene;
        scene.label(room.cut_top(ROW), &self.wish.name, TITLE, "ui.ink");
        scene.label(room.cut_top(24.0), &tr!("lab-write-down"), BODY, "ui.ink");
        scene.label(room.cut_top(64.0), &self.wish.code, Font::Mono.sized(36.0), "ui.accent");
        let place = self.folder.as_ref().map(|folder| tr!("lab-your-folder", path = shown(folder)));
        scene.paragraph(room.cut_top(72.0), &place.unwrap_or_default(), BODY, "ui.ink");
        let look = if self.folder.is_some() { Look::On } else { Look::Disabled };
        let begin = format!("{} (Enter)", tr!("lab-begin"));
        self.ui.button_at_right(&mut room.cut_bottom(ROW), &begin, DoorAction::Begin, look);
    }
}

impl Screen for LabDoor {
    fn handle(&mut self, input: Input) {
        let usual = if self.is_admitted { DoorAction::Begin } else { DoorAction::Join };
        match (self.field_in_focus(), input) {
            (Some(_), Input::Text(letter)) => self.paste(&letter.to_string()),
            (Some(field), Input::Key(Key::Backspace)) if self.news.is_none() => _ = self.text(field).pop(),
            (Some(_), Input::Key(Key::Control('v'))) => self.host.ask(Request::Paste),
            (Some(_), Input::Key(Key::Enter)) => self.run(usual),
            (None, Input::Key(Key::Enter)) if self.ui.focus.is_none() => self.run(usual),
            (_, Input::Key(Key::Escape)) => self.run(DoorAction::Menu),
            (_, Input::Key(Key::Arrow(step))) if step.y != 0.0 => self.ui.move_focus(step.y as isize),
            _ => {
                if let Some(action) = self.ui.interpret(input) {
                    self.run(action);
                }
            }
        }
    }

    fn paste(&mut self, text: &str) {
        if let (Some(field), None) = (self.field_in_focus(), &self.news) {
            let typed = self.text(field);
            let room = FIELD_LETTERS.saturating_sub(typed.chars().count());
            typed.extend(harmless(text).chars().take(room));
        }
    }

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, _: f32) -> bool {
        while let Some(news) = self.news.as_ref().and_then(|news| news.try_recv().ok()) {
            self.take(news);
        }
        false
    }

    fn draw(&mut self, mut area: Rect) -> Scene {
        self.ui.begin(area);
        let mut bar = self.ui.bar(area.cut_top(42.0));
        self.ui.scene.label(bar.shifted(Point::new(GAP, 0.0)), &tr!("lab-join"), TITLE, "ui.on-dark");
        let mut room = self.ui.card(Rect::around(area.centre(), 640.0, 430.0)).inset(GAP);
        if self.is_admitted {
            self.draw_ticket(&mut room);
        } else {
            self.draw_form(&mut room);
        }
        self.ui.scene.paragraph(room.cut_bottom(104.0), &tr!("lab-what-is-seen"), BODY, "ui.faint");
        room.cut_top(GAP);
        let is_waiting = self.news.is_some() && self.folder.is_none();
        if let Some(problem) = &self.problem {
            self.ui.scene.paragraph(room, problem, STRONG, if is_waiting { "ui.ink" } else { "ui.fail" });
        } else if is_waiting {
            let connecting = tr!("net-connecting", address = self.wish.address.trim());
            self.ui.scene.paragraph(room, &connecting, BODY, "ui.faint");
        }
        // It is drawn last, so that Tab comes to it last.
        self.ui.button_at_right(&mut bar, &tr!("button-menu"), DoorAction::Menu, Look::Plain);
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        json!({
            "name": self.wish.name, "code": self.wish.code, "is_admitted": self.is_admitted,
            "folder": self.folder.as_deref().map(shown), "problem": self.problem, "buttons": self.ui.describe(),
        })
    }
}
