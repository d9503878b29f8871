//! The screen for recorded chess games: what each input does.

mod draw;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::ui::Ui;
use super::{Screen, Setup, Table};
use crate::board::Motion;
use crate::board::{Input, Key};
use crate::games::AnyGame;
use crate::games::chess::Chess;
use crate::games::chess::pgn::{AUTOPLAY_SECONDS, Cursor, Picker, Step};
use crate::picture::{Rect, Scene, View};
use crate::text::Invalid;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ViewerAction {
    Go(Step),
    Autoplay,
    Restart,
    Flip,
    PlayOn,
    List,
    Open(usize),
}

/// Reads the game with an index.
type Opener = Box<dyn Fn(usize) -> Result<Cursor, Invalid>>;

pub struct Viewer {
    /// Of the file.
    name: String,
    open: Opener,
    games: Picker,
    /// Without one, the list of games is on show.
    cursor: Option<Cursor>,
    view: View,
    motion: Option<Motion<Chess>>,
    /// While it plays by itself: the seconds until the next move.
    countdown: Option<f32>,
    /// Lines of the comment that are scrolled out of sight.
    scrolled: usize,
    problem: Option<String>,
    ui: Ui<ViewerAction>,
    host: Host,
}

impl Viewer {
    pub fn new(name: String, open: Opener, games: Picker, cursor: Option<Cursor>, host: Host) -> Self {
        let (view, ui) = Default::default();
        Self { name, open, games, cursor, view, motion: None, countdown: None, scrolled: 0, problem: None, ui, host }
    }

    fn run(&mut self, action: ViewerAction) {
        let was_playing = self.countdown.take().is_some();
        match (action, &self.cursor) {
            (ViewerAction::Go(step), _) => _ = self.go(step),
            (ViewerAction::Autoplay, _) => self.countdown = (!was_playing).then_some(0.0),
            (ViewerAction::Restart, _) => (_, self.countdown) = (self.go(Step::Start), Some(AUTOPLAY_SECONDS)),
            (ViewerAction::Flip, _) => self.view.is_flipped ^= true,
            (ViewerAction::PlayOn, Some(cursor)) => {
                let chess = AnyGame::new(Chess);
                let (history, script) =
                    (cursor.record.history(cursor.index).cast(), self.host.platform.own_work(&chess).script);
                let setup = Setup { history, script, ..Setup::new(chess, None, None) };
                self.host.ask(Request::Cover(Box::new(
                    Table::new(setup, self.host.clone()).over_viewer(self.view.is_flipped),
                )));
            }
            (ViewerAction::List, _) if self.games.len() > 1 => self.cursor = None,
            (ViewerAction::Open(index), _) => {
                (self.motion, self.problem) = (None, None);
                self.cursor = (self.open)(index).map_err(|why| self.problem = Some(why.to_string())).ok();
            }
            (ViewerAction::PlayOn | ViewerAction::List, _) => {}
        }
    }

    fn go(&mut self, step: Step) -> bool {
        let Some(cursor) = &mut self.cursor else { return false };
        let (before, has_moved) = (cursor.node().position, cursor.go(step));
        self.motion = has_moved.then(|| Motion::new(Chess, self.view, before, None, cursor.node().position, None));
        self.scrolled = 0;
        has_moved
    }

    fn handle_in_list(&mut self, input: Input) {
        match input {
            Input::Key(Key::Arrow(step)) => self.games.step(step.y as isize),
            Input::Scroll(rows) => self.games.step(3 * rows),
            Input::Key(Key::PageUp) => self.games.step(-20),
            Input::Key(Key::PageDown) => self.games.step(20),
            Input::Key(Key::Backspace) => self.games.edit(|filter| _ = filter.pop()),
            Input::Key(Key::Enter) => {
                if let Some(index) = self.games.chosen() {
                    self.run(ViewerAction::Open(index));
                }
            }
            Input::Text(typed) => self.games.edit(|filter| filter.push(typed)),
            _ => {}
        }
    }
}

fn action_for(input: Input) -> Option<ViewerAction> {
    Some(match input {
        Input::Key(Key::Arrow(step)) if step.x == 0.0 => {
            ViewerAction::Go(if step.y > 0.0 { Step::Enter } else { Step::Leave })
        }
        Input::Key(Key::Arrow(step)) => ViewerAction::Go(if step.x > 0.0 { Step::Forward } else { Step::Back }),
        Input::Key(Key::Home) => ViewerAction::Go(Step::Start),
        Input::Key(Key::End) => ViewerAction::Go(Step::End),
        Input::Key(Key::Escape) => ViewerAction::List,
        Input::Text(' ' | 'a' | 'A') => ViewerAction::Autoplay,
        Input::Text('r' | 'R') => ViewerAction::Restart,
        Input::Text('f' | 'F') => ViewerAction::Flip,
        Input::Text('p' | 'P') => ViewerAction::PlayOn,
        _ => return None,
    })
}

impl Screen for Viewer {
    fn handle(&mut self, input: Input) {
        match (self.ui.interpret(input), input) {
            (Some(action), _) => self.run(action),
            _ if self.cursor.is_none() => self.handle_in_list(input),
            (_, Input::Scroll(rows)) => self.scrolled = self.scrolled.saturating_add_signed(rows),
            (_, Input::Key(Key::PageDown)) => self.scrolled += 4,
            (_, Input::Key(Key::PageUp)) => self.scrolled = self.scrolled.saturating_sub(4),
            _ => {
                if let Some(action) = action_for(input) {
                    self.run(action);
                }
            }
        }
    }

    fn paste(&mut self, _: &str) {}

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.motion.take_if(|motion| !motion.advance(seconds));
        self.countdown = self.countdown.map(|left| left - seconds);
        if self.countdown.is_some_and(|left| left <= 0.0) {
            self.countdown = self.go(Step::Forward).then_some(AUTOPLAY_SECONDS);
        }
        self.motion.is_some() || self.countdown.is_some()
    }

    fn draw(&mut self, area: Rect) -> Scene {
        self.ui.begin(area);
        if self.cursor.is_some() {
            self.draw_game(area)
        } else {
            self.draw_list(area)
        }
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        json!({
            "game": self.cursor.as_ref().map(|cursor| cursor.record.number),
            "place": self.cursor.as_ref().map(Cursor::place),
            "games": self.games.tally(),
            "is_busy": self.motion.is_some(),
            "buttons": self.ui.describe(),
        })
    }
}
