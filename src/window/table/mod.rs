//! The screen on which a game is played: what each input does.

mod bar;
mod command;
mod dialog;
mod draw;
mod fault;
mod files;
mod lesson;
mod lesson_dialogs;
mod moves;
mod network;
mod panel;
mod saves;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::board::{Board, Intent, marks};
use super::host::{Host, Request};
use super::input::{Input, Key};
use super::session::{Notice, Session, Setup};
use super::ui::Ui;
use super::{Menu, Playable, Screen};
use crate::game::{History, Rule};
use crate::picture::{Rect, Scene};
use crate::text::{harmless, tr};
use command::Command;
use dialog::Dialog;
pub use lesson::open_lesson;
pub use saves::read_saved;

/// A list that the wheel scrolls.
#[derive(Default)]
struct Scroll {
    rect: Rect,
    /// Rows up from its end.
    back: usize,
}

pub struct Table<G: Playable> {
    session: Session<G>,
    board: Board<G>,
    ui: Ui<Command>,
    dialog: Option<Dialog<G>>,
    /// The rule whose text is on show.
    rule: Option<Rule>,
    moves: Scroll,
    console: Scroll,
    shows_operations: bool,
    /// What is wrong with the theme.
    problem: Option<String>,
    /// The lesson, if the table is one.
    study: Option<crate::course::Study>,
    /// What a lesson's button did. It stays until the next click or key, even across a reload.
    announcement: Option<Notice>,
    /// Escape goes back to the screen underneath.
    is_covering: bool,
    host: Host,
}

impl<G: Playable> Table<G> {
    pub fn new(setup: Setup<G>, host: Host) -> Self {
        let session = Session::new(setup, host.clone());
        Self {
            board: Board::new(session.position().clone()),
            session,
            ui: Ui::default(),
            dialog: None,
            rule: None,
            moves: Scroll::default(),
            console: Scroll::default(),
            shows_operations: false,
            problem: None,
            study: None,
            announcement: None,
            is_covering: false,
            host,
        }
    }

    pub fn over_viewer(mut self, is_flipped: bool) -> Self {
        self.board.view.is_flipped = is_flipped;
        Self { is_covering: true, announcement: Some(Notice::Plain(tr!("replay-escape"))), ..self }
    }

    fn run(&mut self, command: Command) {
        let session = &mut self.session;
        match command {
            Command::Menu => self.host.ask(Request::Cover(Box::new(Menu::new(self.host.clone(), Some(G::NAME))))),
            Command::GoTo(_) if session.remote.is_some() => {}
            Command::GiveUp | Command::Leave
                if session.remote.as_ref().is_some_and(|remote| remote.is_in_play()) && self.dialog.is_none() =>
            {
                self.dialog = Some(Dialog::Sure(command))
            }
            Command::GiveUp => {
                self.dialog = None;
                session.remote.iter().for_each(|remote| remote.seat.give_up());
            }
            Command::Leave => self.host.ask(Request::Uncover),
            Command::New => session.new_match(),
            Command::Restart => session.replace(session.history().restarted()),
            Command::Undo => session.undo(),
            Command::Redo => session.travel(History::redo),
            Command::GoTo(played) => session.travel(|history| history.go_to(played)),
            Command::Flip => self.board.view.is_flipped ^= true,
            Command::Computer => session.toggle_computer(),
            Command::Hint if self.study.is_none() => session.hint(),
            Command::Hint
            | Command::Book
            | Command::Editor
            | Command::Lessons
            | Command::Lesson(_)
            | Command::NextLesson
            | Command::Solution
            | Command::Reset
            | Command::Restore => self.run_lesson_command(command),
            Command::Autoplay => session.toggle_autoplay(),
            Command::Operations => self.shows_operations ^= true,
            Command::Chance => {
                self.dialog = (!session.chances().is_empty() && !session.is_computers_turn()).then_some(Dialog::Chance)
            }
            Command::Opening | Command::TypeMove => self.dialog = Some(Dialog::Typing(command, String::new(), None)),
            Command::Sound => {
                let level = self.host.speaker().cycle();
                session.notice = Some(Notice::Plain(
                    level.map_or_else(|why| why.to_string(), |level| tr!(format!("sound-{level:?}").to_lowercase())),
                ));
            }
            Command::Copy => {
                self.host.ask(Request::Copy(session.position().to_string()));
                session.notice = Some(Notice::Plain(tr!("table-copied", position = session.position())));
            }
            Command::Paste => self.host.ask(Request::Paste),
            Command::SetUp => session.set_up(session.position().clone()),
            Command::Clear => session.set_up(G::cleared(session.position())),
            Command::HandOn => session.set_up(G::handed_on(session.position())),
            Command::Confirm if self.dialog.is_none() => self.start_from(&self.session.position().to_string()),
            Command::Rule(rule) => {
                self.rule = Some(rule);
                session.show_counterexample(rule);
            }
            Command::NextFailure => {
                let failing: Vec<Rule> =
                    session.live.report.iter().flat_map(|report| report.failures()).map(|(rule, _)| rule).collect();
                let current = session.counterexample();
                if let Some(rule) = failing.iter().find(|rule| Some(**rule) > current).or(failing.first()) {
                    self.run(Command::Rule(*rule));
                }
            }
            Command::ToggleFault => session.live.fault.iter_mut().for_each(|fault| fault.is_hidden ^= true),
            Command::Back => self.back(),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::Save => self.ask_for_file(files::Purpose::Save),
            Command::Load => self.ask_for_file(files::Purpose::Load),
            Command::Choose(_) | Command::Confirm => self.answer_dialog(command),
        }
    }

    /// Starts a match from a position in text, or says what is wrong with it.
    fn start_from(&mut self, text: &str) {
        match G::read_position(text.trim().trim_matches(['"', '\''])) {
            Ok(position) => self.session.replace(History::new(position)),
            Err(why) => self.session.notice = Some(Notice::Warning(tr!("bad-position", why = why))),
        }
    }

    /// Leaves whatever was entered last.
    fn back(&mut self) {
        let fault = self.session.live.fault.as_mut().filter(|fault| !fault.is_hidden);
        if self.dialog.take().is_some() || self.board.picked.take().is_some() {
        } else if self.session.aside.is_some() {
            self.session.return_to_match();
            self.rule = None;
        } else if let Some(fault) = fault {
            fault.is_hidden = true;
        } else if self.is_covering {
            self.run(Command::Leave);
        }
        self.ui.focus = None;
    }

    fn scroll(&mut self, rows: isize, by_key: bool) {
        let list =
            if !by_key && self.moves.rect.contains(self.ui.pointer) { &mut self.moves } else { &mut self.console };
        list.back = list.back.saturating_add_signed(-rows);
    }

    /// Plays the one of these that the user means.
    fn play(&mut self, moves: Vec<G::Move>) {
        let offered: Vec<G::Move> = moves.iter().copied().filter(|action| self.session.offers(*action)).collect();
        match offered[..] {
            _ if self.session.is_computers_turn() => {}
            [_, _, ..] if G::ASKS_WHICH => self.dialog = Some(Dialog::Which(offered)),
            _ => self.session.choose(moves),
        }
    }

    fn handle_on_board(&mut self, input: Input) {
        if matches!(input, Input::Key(Key::Arrow(_))) {
            self.ui.focus = None;
        }
        match self.board.handle(input, &self.session) {
            Some(Intent::Play(moves)) => self.play(moves),
            Some(Intent::Edit(position)) => self.session.set_up(position),
            _ => {}
        }
    }
}

impl<G: Playable> Screen for Table<G> {
    fn handle(&mut self, input: Input) {
        let played = self.session.history().played();
        self.announcement.take_if(|_| matches!(input, Input::Press(_) | Input::Key(_) | Input::Text(_)));
        if let Some(command) = self.ui.interpret(input) {
            self.run(command);
        } else if self.dialog.is_some() {
            self.handle_in_dialog(input);
        } else if let Some(command) = Command::for_key(input).filter(|command| self.offers(*command)) {
            self.run(command);
        } else {
            match input {
                Input::Scroll(rows) => self.scroll(rows, false),
                Input::Key(Key::PageUp) => self.scroll(-4, true),
                Input::Key(Key::PageDown) => self.scroll(4, true),
                _ => self.handle_on_board(input),
            }
        }
        if played != self.session.history().played() {
            self.scroll_to_current_move();
        }
        self.board.follow(&self.session);
    }

    fn paste(&mut self, text: &str) {
        match self.dialog {
            Some(_) => {
                harmless(text.trim()).chars().take(1000).for_each(|typed| self.handle_in_dialog(Input::Text(typed)))
            }
            None if self.session.remote.is_some() => {}
            None => self.start_from(text),
        }
    }

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.session.take_news();
        self.board.advance(seconds);
        let is_counting_down = self.board.is_at_rest() && self.session.wait(seconds);
        self.board.follow(&self.session);
        is_counting_down || !self.board.is_at_rest()
    }

    fn draw(&mut self, area: Rect) -> Scene {
        self.ui.begin(area);
        self.draw_table(area);
        self.draw_dialog(area);
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        let (session, live) = (&self.session, &self.session.live);
        let spots: Value = self
            .board
            .spots()
            .iter()
            .map(|(spot, rect)| (spot.to_string(), vec![rect.centre().x, rect.centre().y]))
            .collect();
        let marks: Value =
            marks(session).iter().map(|(action, mark)| (action.to_string(), format!("{mark:?}"))).collect();
        json!({
                          "position": session.position().to_string(),
                          "is_busy": session.is_waiting() || !self.board.is_at_rest(),
               "shown": session.shown.map(|action| action.to_string()),
               "problem": self.problem,
        "lesson": self.study.as_ref().map(|study| &study.lesson().id),
                          "played": session.history().played(),
                          "outcome": session.outcome().map(|outcome| outcome.name()),
                          "marks": marks,
                          "loads": live.loads,
                          "checks": live.checks,
                          "progress": format!("{:?}", live.progress),
                          "report": live.report.as_ref().map(|report| report.to_json()),
                          "fault": live.fault.as_ref().map(|fault| fault.error.to_json()),
                          "notice": self.announcement.as_ref().or(session.notice.as_ref()).map(|(Notice::Plain(text) | Notice::Warning(text))| text),
                          "news": (match self.news() { Notice::Plain(text) | Notice::Warning(text) => text }),
            "console": live.console,
                          "spots": spots,
                          "buttons": self.ui.describe(),
                      })
    }
}
