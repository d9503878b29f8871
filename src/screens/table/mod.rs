//! The screen on which a game is played: what each input does.

mod advice;
mod bar;
mod command;
mod dialogs;
mod draw;
mod exercise;
mod fault;
mod lesson;
mod moves;
mod network;
mod own_tests;
#[cfg(target_family = "wasm")]
pub mod page;
mod panel;
mod perform;
mod permission;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::session::{Notice, Progress, Session};
use super::stepper::{Stepper, StepperReply};
use super::ui::Ui;
use super::{Screen, Setup};
use crate::board::{AnyBoard, Input, Intent, Key};
use crate::game::{AnyMove, History, Rule};
use crate::picture::{Rect, Scene};
use crate::text::{harmless, tr};
use command::Command;
use dialogs::{Dialog, DialogReply, Which};
use lesson::OpenLesson;
use permission::Permission;

/// Why the table is on screen.
enum Setting {
    Free,
    Lesson(Box<OpenLesson>),
    /// Escape goes back to the screen underneath.
    Covering,
}

/// A list that the wheel scrolls.
#[derive(Default)]
struct Scroll {
    rect: Rect,
    /// Rows up from its end.
    back: usize,
}

/// How the user has left the panel beside the board.
#[derive(Default)]
struct Panel {
    /// The rule whose text is on show.
    rule: Option<Rule>,
    moves: Scroll,
    console: Scroll,
    shows_operations: bool,
    /// The tests take the checklist's place.
    shows_tests: bool,
    tests: Scroll,
    /// The index of the one that was last chosen.
    test: Option<usize>,
}

pub struct Table {
    session: Session,
    setting: Setting,
    board: Box<dyn AnyBoard>,
    panel: Panel,
    dialog: Option<Box<dyn Dialog>>,
    /// While it is open, it has the whole window and the match waits.
    stepper: Option<Stepper>,
    /// What is wrong with the theme.
    problem: Option<String>,
    /// What a button did. It stays until the next click or key, even across a reload.
    announcement: Option<Notice>,
    ui: Ui<Command>,
    host: Host,
}

impl Table {
    pub fn new(setup: Setup, host: Host) -> Self {
        let session = Session::new(setup, host.clone());
        Self {
            board: session.game().board(session.position()),
            session,
            setting: Setting::Free,
            panel: Panel::default(),
            dialog: None,
            stepper: None,
            problem: None,
            announcement: None,
            ui: Ui::default(),
            host,
        }
    }

    pub fn over_viewer(mut self, is_flipped: bool) -> Self {
        self.board.view().is_flipped = is_flipped;
        Self { setting: Setting::Covering, announcement: Some(Notice::Plain(tr!("replay-escape"))), ..self }
    }

    fn open(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    fn obey(&mut self, reply: DialogReply) {
        match (reply, &mut self.dialog) {
            (DialogReply::Answer(item), Some(dialog)) => {
                let reply = dialog.answer(item, &mut self.session, &self.host);
                self.obey(reply);
            }
            (DialogReply::Close, _) => (self.dialog, self.ui.focus) = (None, None),
            (DialogReply::Run(command), _) => self.run(command),
            (DialogReply::Stay | DialogReply::Answer(_), _) => {}
        }
    }

    fn handle_in_dialog(&mut self, input: Input) {
        match (input, &mut self.dialog) {
            (Input::Key(Key::Escape), _) => self.back(),
            (Input::Key(Key::Control('v')), _) => self.host.ask(Request::Paste),
            (_, Some(dialog)) => {
                let reply = dialog.handle(input, &mut self.ui);
                self.obey(reply);
            }
            (_, None) => {}
        }
    }

    /// Starts a match from a position in text, or says what is wrong with it.
    fn start_from(&mut self, text: &str) {
        match self.session.game().read_position(text.trim().trim_matches(['"', '\''])) {
            Ok(position) => self.session.replace(History::new(position)),
            Err(why) => self.session.notice = Some(Notice::Warning(tr!("bad-position", why = why))),
        }
    }

    /// Leaves whatever was entered last.
    fn back(&mut self) {
        self.ui.focus = None;
        if self.dialog.take().is_some() || self.board.put_back() {
            return;
        }
        if !self.session.is_playing() {
            self.session.return_to_match();
            self.panel.rule = None;
        } else if let Some(fault) = &mut self.session.live.fault
            && !fault.is_hidden
        {
            fault.is_hidden = true;
        } else if matches!(self.setting, Setting::Covering) {
            self.run(Command::Leave);
        }
    }

    fn scroll(&mut self, rows: isize, by_key: bool) {
        let Panel { moves, console, tests, shows_tests, .. } = &mut self.panel;
        let list = match by_key {
            true if *shows_tests => tests,
            false if tests.rect.contains(self.ui.pointer) => tests,
            false if moves.rect.contains(self.ui.pointer) => moves,
            _ => console,
        };
        list.back = list.back.saturating_add_signed(-rows);
    }

    fn handle_on_board(&mut self, input: Input) {
        if matches!(input, Input::Key(Key::Arrow(_))) {
            self.ui.focus = None;
        }
        match self.board.handle(input, &self.session.sight()) {
            Some(Intent::Play(moves)) => self.play(moves),
            Some(Intent::Edit(position)) => self.session.set_up(position),
            None => {}
        }
    }

    /// Plays the one of these that the user means.
    fn play(&mut self, moves: Vec<AnyMove>) {
        let mut offers = self.session.sight().offers;
        let offered: Vec<_> = moves.iter().filter_map(|action| offers.remove_entry(action)).collect();
        if offered.len() > 1 && self.session.game().manners().asks_which && !self.session.is_computers_turn() {
            self.open(Which(offered));
        } else {
            self.session.choose(moves);
        }
    }

    fn follow_session(&mut self) {
        if let Some(rule) = self.exercise_on_show() {
            self.session.show_exercise(rule);
        }
        self.board.follow(self.session.position(), self.session.history().last_step(|_| true));
    }
}

impl Screen for Table {
    fn handle(&mut self, input: Input) {
        if let Some(stepper) = &mut self.stepper {
            match stepper.handle(input, &self.session) {
                Some(StepperReply::Close) => self.stepper = None,
                Some(StepperReply::OpenEditor(line)) => stepper.remark = self.session.open_editor(line),
                None => {}
            }
            return;
        }
        let played = self.session.history().played();
        if matches!(input, Input::Press(_) | Input::Key(_) | Input::Text(_)) {
            self.announcement = None;
        }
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
            self.scroll_to_current_move();
        }
        self.follow_session();
    }

    fn paste(&mut self, text: &str) {
        if self.dialog.is_some() {
            for typed in harmless(text.trim()).chars().take(1000) {
                self.handle_in_dialog(Input::Text(typed));
            }
        } else if self.permission(Command::Paste) == Permission::Granted {
            self.start_from(text);
        }
    }

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let (editions, verdicts) = (self.session.editions, self.session.live.verdicts);
        self.session.take_news();
        if let Some(lesson) = self.lesson().filter(|_| self.session.live.verdicts != verdicts) {
            let live = &self.session.live;
            let report = live.report.as_ref().filter(|_| live.progress != Progress::Unloaded);
            self.host.platform.tell_the_lab(self.session.game(), lesson.card.id(), report);
        }
        if self.session.editions != editions {
            let view = *self.board.view();
            (self.board, self.panel.rule, self.dialog) =
                (self.session.game().board(self.session.position()), None, None);
            (*self.board.view(), self.stepper) = (view, None);
        }
        if let Some(stepper) = &mut self.stepper {
            stepper.follow(&mut self.session);
            return false;
        }
        self.session.recorded = None;
        self.board.advance(seconds);
        let is_counting_down = self.board.is_at_rest() && self.session.wait(seconds);
        self.follow_session();
        is_counting_down || !self.board.is_at_rest()
    }

    fn draw(&mut self, area: Rect) -> Scene {
        let news = self.news();
        if let Some(stepper) = &mut self.stepper {
            return stepper.draw(area, &self.session, news);
        }
        self.ui.begin(area);
        self.draw_table(area);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(&mut self.ui, area, self.board.as_ref());
        }
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        let (session, live) = (&self.session, &self.session.live);
        let spots = self.board.named_spots().into_iter();
        let spots: Value = spots.map(|(name, rect)| (name, vec![rect.centre().x, rect.centre().y])).collect();
        let marks: Value =
            session.marks().iter().map(|(action, mark)| (action.to_string(), format!("{mark:?}"))).collect();
        json!({
            "position": session.position().to_string(),
            "is_busy": session.is_waiting() || !self.board.is_at_rest(),
            "shown": session.shown.map(|action| action.to_string()),
            "problem": self.problem,
            "lesson": self.lesson().map(|lesson| lesson.card.id()),
            "played": session.history().played(),
            "outcome": session.outcome().map(|outcome| outcome.name()),
            "marks": marks,
            "editions": session.editions,
            "loads": live.loads,
            "checks": live.checks,
            "progress": format!("{:?}", live.progress),
            "report": live.report.as_ref().map(|report| report.to_json()),
            "suspects": live.suspects.as_ref().map(|all| all.iter().map(|suspect| suspect.line).collect::<Vec<_>>()),
            "warnings": live.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(),
            "fault": live.fault.as_ref().map(|fault| fault.error.to_json()),
            "notice": self.announcement.as_ref().or(session.notice.as_ref()).map(Notice::text),
            "news": self.news().text(),
            "console": live.console,
            "showing": self.describe_showing(),
            "tests": self.describe_tests(),
            "stepper": self.stepper.as_ref().map(Stepper::describe),
            "spots": spots,
            "buttons": self.ui.describe(),
        })
    }
}
