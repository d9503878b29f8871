//! The screen on which a game is played: what each input does.

mod command;
mod dialog;
mod draw;
mod fault;
mod panel;
mod saves;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::board::{Board, marks};
use super::input::{Input, Key};
use super::session::{Notice, Session, Setup};
use super::ui::Ui;
use super::waker::Waker;
use super::{Playable, Screen};
use crate::game::{History, Rule};
use crate::picture::{Rect, Scene};
use command::Command;
use dialog::Dialog;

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
    dialog: Option<Dialog>,
    /// The rule whose text is on show.
    rule: Option<Rule>,
    moves: Scroll,
    console: Scroll,
    waker: Waker,
}

impl<G: Playable> Table<G> {
    pub fn new(setup: Setup<G>, waker: Waker) -> Self {
        let session = Session::new(setup, waker.clone());
        let board = Board::new(session.position().clone());
        Self {
            session,
            board,
            ui: Ui::default(),
            dialog: None,
            rule: None,
            moves: Scroll::default(),
            console: Scroll::default(),
            waker,
        }
    }

    fn run(&mut self, command: Command) {
        let session = &mut self.session;
        match command {
            Command::New => session.replace(History::new(G::start())),
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::GoTo(played) => session.go_to(played),
            Command::Flip => self.board.view.is_flipped ^= true,
            Command::Computer => session.toggle_computer(),
            Command::Rule(rule) => {
                self.rule = Some(rule);
                session.show_counterexample(rule);
            }
            Command::NextFailure => {
                let failing: Vec<Rule> =
                    session.live.report.iter().flat_map(|report| report.failures()).map(|(rule, _)| rule).collect();
                let current = session.aside.as_ref().map(|aside| aside.rule);
                if let Some(rule) = failing.iter().find(|rule| Some(**rule) > current).or(failing.first()) {
                    self.run(Command::Rule(*rule));
                }
            }
            Command::ToggleFault => session.live.fault.iter_mut().for_each(|fault| fault.is_hidden ^= true),
            Command::Back => self.back(),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::Save => self.dialog = Some(saves::dialog::<G>(saves::Purpose::Save)),
            Command::Load => self.dialog = Some(saves::dialog::<G>(saves::Purpose::Load)),
            Command::Choose(_) | Command::Confirm => self.answer_dialog(command),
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
        }
        self.ui.focus = None;
    }

    fn scroll(&mut self, rows: isize, by_key: bool) {
        let list =
            if !by_key && self.moves.rect.contains(self.ui.pointer) { &mut self.moves } else { &mut self.console };
        list.back = list.back.saturating_add_signed(-rows);
    }

    fn handle_on_board(&mut self, input: Input) {
        if matches!(input, Input::Key(Key::Arrow(_))) {
            self.ui.focus = None;
        }
        if let Some(action) = self.board.handle(input, &self.session).filter(|_| !self.session.is_computers_turn()) {
            self.session.attempt(action);
        }
    }
}

impl<G: Playable> Screen for Table<G> {
    fn handle(&mut self, input: Input) {
        let played = self.session.history().played();
        if let Some(command) = self.ui.interpret(input) {
            self.run(command);
        } else if self.dialog.is_some() {
            self.handle_in_dialog(input);
        } else if let Some(command) = Command::for_key(input) {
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
            self.moves.back = self.rows_after_current_move();
        }
        self.board.follow(self.session.position());
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.session.take_news();
        if !self.board.advance(seconds) {
            self.session.play_for_computer();
        }
        self.board.follow(self.session.position());
        self.board.advance(0.0)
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
            "played": session.history().played(),
            "outcome": session.outcome().map(|outcome| outcome.name()),
            "marks": marks,
            "loads": live.loads,
            "checks": live.checks,
            "progress": format!("{:?}", live.progress),
            "report": live.report.as_ref().map(|report| report.to_json()),
            "fault": live.fault.as_ref().map(|fault| fault.error.to_json()),
            "notice": session.notice.as_ref().map(|(Notice::Plain(text) | Notice::Warning(text))| text),
            "console": live.console,
            "spots": spots,
            "buttons": self.ui.describe(),
        })
    }
}
