//! The table on a web page. The board is the window's own picture, and all else is HTML.

mod board;
mod panels;

use serde::{Deserialize, Serialize};

use super::Table;
use super::command::Command;
use crate::board::{Input, Key};
use crate::check::Report;
use crate::picture::Point;
use crate::screens::Screen;
use crate::screens::html::Html;
use crate::screens::session::{Notice, Progress};
use crate::screens::stepper::{Stepper, StepperPlace};
use crate::text::Invalid;
use board::BoardPicture;

pub struct TablePage {
    table: Table,
    /// The drawings that the page has already.
    art: String,
}

/// What the user has done on the page.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageInput {
    /// The button with this `data-key`.
    Button(String),
    Point(f32, f32),
    Press(f32, f32),
    Release(f32, f32),
    /// By its name in a browser.
    Key(String),
    /// A move or a position, as text.
    Typed(String),
    /// In the stepper.
    Step(usize),
    Line(usize),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageView {
    /// By the id of the element that each fills.
    parts: Vec<(&'static str, Html)>,
    board: BoardPicture,
    stepper: Option<StepperPlace>,
    has_passed: bool,
    is_moving: bool,
}

impl TablePage {
    pub fn new(table: Table) -> Self {
        Self { table, art: String::new() }
    }

    /// The verdict on the last save, once it is final.
    pub fn report(&self) -> Option<&Report> {
        let live = &self.table.session.live;
        live.report.as_ref().filter(|_| live.progress == Progress::Done)
    }

    pub fn announce(&mut self, news: Result<String, Invalid>) {
        self.table.announcement = Some(news.map_or_else(|why| Notice::Warning(why.to_string()), Notice::Plain));
    }

    pub fn handle(&mut self, input: PageInput) {
        let table = &mut self.table;
        if !matches!(input, PageInput::Point(..) | PageInput::Release(..)) {
            table.announcement = None;
        }
        if let Some(stepper) = &mut table.stepper {
            match &input {
                PageInput::Button(key) if let Some(stays_open) = stepper.press(key, &table.session) => {
                    table.stepper.take_if(|_| !stays_open);
                    return;
                }
                PageInput::Step(step) => return stepper.slide_to(*step),
                PageInput::Line(line) => return stepper.go_to_line(*line, &table.session),
                PageInput::Point(..) | PageInput::Press(..) | PageInput::Release(..) => return,
                PageInput::Key(_) => {}
                // Any other button is about the table, which must be in sight.
                PageInput::Button(_) | PageInput::Typed(_) => table.stepper = None,
            }
        }
        match input {
            PageInput::Button(key) => {
                if let Some(command) = table.ui.named(&key) {
                    table.run(command);
                }
            }
            PageInput::Point(x, y) => table.handle(Input::Point(Point::new(x, y))),
            PageInput::Press(x, y) => {
                table.dialog = None;
                table.handle(Input::Press(Point::new(x, y)));
            }
            PageInput::Release(x, y) => table.handle(Input::Release(Point::new(x, y))),
            PageInput::Key(name) => key(&name, table.stepper.is_some()).into_iter().for_each(|it| table.handle(it)),
            PageInput::Typed(text) => match table.session.game().read_move(table.session.position(), text.trim()) {
                Ok(action) => table.session.choose(vec![action]),
                Err(_) if text.contains('/') => table.start_from(&text),
                Err(why) => table.announcement = Some(Notice::Warning(why.to_string())),
            },
            PageInput::Step(_) | PageInput::Line(_) => {}
        }
    }

    /// Takes in news, lets time pass, and tells what there is to show.
    pub fn view(&mut self, seconds: f32) -> PageView {
        let mut is_moving = self.table.advance(seconds);
        // What the first round asks of the referee, the second hears.
        for _ in 0..2 {
            is_moving |= self.table.advance(0.0);
        }
        let (board, caption) = self.picture();
        let mut parts = self.table.panels();
        parts.push(("caption", caption));
        let stepper = self.table.stepper.as_ref().map(Stepper::place);
        PageView { parts, board, stepper, has_passed: self.table.has_passed(), is_moving }
    }
}

/// Only the keys of commands that a page has.
fn key(name: &str, is_in_stepper: bool) -> Option<Input> {
    let arrow = |x, y| Some(Input::Key(Key::Arrow(Point::new(x, y))));
    match name {
        "ArrowLeft" => arrow(-1.0, 0.0),
        "ArrowRight" => arrow(1.0, 0.0),
        "ArrowUp" => arrow(0.0, -1.0),
        "ArrowDown" => arrow(0.0, 1.0),
        "Enter" | " " => Some(Input::Key(Key::Enter)),
        "Escape" => Some(Input::Key(Key::Escape)),
        "Backspace" => Some(Input::Key(Key::Backspace)),
        "Home" => Some(Input::Key(Key::Home)),
        "End" => Some(Input::Key(Key::End)),
        _ => {
            let input = Input::Text(name.parse().ok().filter(|letter| !"hH?".contains(*letter))?);
            let is_on_page = Command::for_key(input).is_some_and(|command| panels::KEYED.contains(&command));
            (is_in_stepper || is_on_page).then_some(input)
        }
    }
}
