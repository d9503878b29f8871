//! What opens over the table: the list of keys, and the choice of a file, a deal, the dice or a move.

use super::Table;
use super::command::{Command, key_list};
use super::files::{Files, Purpose};
use super::lesson_dialogs::{SOLUTION_ROWS, Syllabus, draw_brief, draw_hints, draw_lessons, draw_solution};
use crate::game::History;
use crate::picture::Rect;
use crate::text::{capitalised, tr};
use crate::window::Playable;
use crate::window::host::Request;
use crate::window::input::{Input, Key};
use crate::window::ui::{BODY, GAP, Look, SMALL, STRONG};

const ROW: f32 = 23.0;
const FILE_ROWS: usize = 7;
const CHANCE_COLUMNS: usize = 6;

pub enum Dialog<G: Playable> {
    Keys,
    Files(Files),
    /// For which command, the text so far, and what is wrong with it.
    Typing(Command, String, Option<String>),
    /// Moves that one gesture may mean.
    Which(Vec<G::Move>),
    /// Whether the user means a command that cannot be undone.
    Sure(Command),
    Chance,
    /// A handout's house rules and instructions.
    Brief,
    Hints,
    /// The first line in sight.
    Solution(usize),
    Lessons(Syllabus),
}

impl<G: Playable> Table<G> {
    pub(super) fn handle_in_dialog(&mut self, input: Input) {
        match (&mut self.dialog, input) {
            (_, Input::Key(Key::Escape))
            | (Some(Dialog::Keys), Input::Key(Key::Enter | Key::Help) | Input::Text(_) | Input::Press(_)) => {
                self.back()
            }
            (Some(Dialog::Files(files)), Input::Text(typed)) => files.edit(|name| name.push(typed)),
            (Some(Dialog::Files(files)), Input::Key(Key::Backspace)) => files.edit(|name| _ = name.pop()),
            (Some(Dialog::Files(files)), Input::Key(Key::Arrow(direction))) => files.step(direction.y as isize),
            (Some(Dialog::Files(files)), Input::Scroll(rows)) => files.step(rows),
            (Some(Dialog::Typing(_, text, _)), Input::Text(typed)) => text.push(typed),
            (Some(Dialog::Typing(_, text, _)), Input::Key(Key::Backspace)) => _ = text.pop(),
            (Some(Dialog::Chance), Input::Key(Key::Arrow(step))) => {
                self.ui.move_focus((step.x + step.y * CHANCE_COLUMNS as f32) as isize)
            }
            (Some(Dialog::Which(_)), Input::Key(Key::Arrow(step))) => self.ui.move_focus((step.x + step.y) as isize),
            (Some(Dialog::Which(_)), Input::Text(digit @ '1'..='9')) => {
                self.answer_dialog(Command::Choose(digit as usize - '1' as usize))
            }
            (Some(Dialog::Hints), Input::Text('i' | 'I')) => self.run(Command::Hint),
            (Some(Dialog::Brief | Dialog::Hints | Dialog::Solution(_)), Input::Key(Key::Enter)) => self.back(),
            (Some(Dialog::Solution(first)), Input::Scroll(rows)) => *first = first.saturating_add_signed(3 * rows),
            (Some(Dialog::Solution(first)), Input::Key(Key::Arrow(step))) => {
                *first = first.saturating_add_signed(step.y as isize)
            }
            (Some(Dialog::Solution(first)), Input::Key(Key::PageDown)) => *first += SOLUTION_ROWS,
            (Some(Dialog::Solution(first)), Input::Key(Key::PageUp)) => *first = first.saturating_sub(SOLUTION_ROWS),
            (Some(Dialog::Hints | Dialog::Lessons(_)), Input::Key(Key::Arrow(step))) => {
                self.ui.move_focus((step.x + step.y) as isize)
            }
            (_, Input::Key(Key::Control('v'))) => self.host.ask(Request::Paste),
            (_, Input::Key(Key::Enter)) => self.answer_dialog(Command::Confirm),
            _ => {}
        }
    }

    pub(super) fn answer_dialog(&mut self, command: Command) {
        match (&mut self.dialog, command) {
            (Some(Dialog::Files(files)), Command::Choose(index)) if files.chosen() != Some(index) => {
                files.choose(index)
            }
            (Some(Dialog::Files(_)), _) => self.use_file(),
            (Some(Dialog::Sure(sure)), _) => {
                let sure = *sure;
                self.run(sure)
            }
            (Some(Dialog::Which(moves)), _) => {
                if let Some(&action) = moves.get(if let Command::Choose(index) = command { index } else { 0 }) {
                    self.dialog = None;
                    self.session.attempt(action);
                }
            }
            (Some(Dialog::Typing(Command::TypeMove, text, problem)), _) => {
                match self.session.game.read_move(self.session.position(), text) {
                    Ok(action) => {
                        self.dialog = None;
                        self.play(vec![action]);
                    }
                    Err(why) => *problem = Some(capitalised(&why.to_string())),
                }
            }
            (Some(Dialog::Typing(_, text, problem)), _) => {
                match G::OPENING.map(|opening| opening.read(text)).transpose() {
                    Ok(number) => {
                        self.dialog = None;
                        self.session.replace(History::opened(number));
                    }
                    Err(why) => *problem = Some(why.to_string()),
                }
            }
            (Some(Dialog::Chance), Command::Choose(index)) => {
                self.dialog = None;
                self.session.chances().get(index).into_iter().for_each(|action| self.session.attempt(*action));
            }
            _ => {}
        }
    }

    pub(super) fn draw_dialog(&mut self, area: Rect) {
        let keys = if matches!(self.dialog, Some(Dialog::Keys)) {
            key_list(|command| self.offers(command))
        } else {
            Vec::new()
        };
        let (ui, study) = (&mut self.ui, self.study.iter());
        match &mut self.dialog {
            None => {}
            Some(Dialog::Brief) => study.for_each(|study| draw_brief(ui, area, study)),
            Some(Dialog::Hints) => study.for_each(|study| draw_hints(ui, area, study)),
            Some(Dialog::Solution(first)) => study.for_each(|study| draw_solution(ui, area, study, first)),
            Some(Dialog::Lessons(syllabus)) => study.for_each(|study| draw_lessons(ui, area, study, syllabus)),
            Some(Dialog::Keys) => {
                let rows = keys.len().div_ceil(2);
                let mut room = ui.dialog(area, 990.0, rows as f32 * ROW + 104.0, &tr!("keys-title"));
                ui.button_at_right(&mut room.cut_bottom(30.0), &tr!("button-close"), Command::Back, Look::On);
                let width = room.width / 2.0;
                for keys in keys.chunks(rows) {
                    let mut column = room.cut_left(width);
                    let key_width = keys.iter().map(|(key, _)| STRONG.width(key)).fold(0.0, f32::max) + 2.0 * GAP;
                    for (key, meaning) in keys {
                        let mut row = column.cut_top(ROW);
                        ui.scene.label(row.cut_left(key_width), key, STRONG, "ui.accent");
                        ui.scene.label(row, meaning, BODY, "ui.ink");
                    }
                }
            }
            Some(Dialog::Which(moves)) => {
                let mut room = ui.dialog(area, 100.0 * moves.len() as f32 + 34.0, 220.0, &tr!("table-which"));
                ui.button_at_right(&mut room.cut_bottom(30.0), &tr!("button-cancel"), Command::Back, Look::Plain);
                let followed = self.session.survey().into_iter().flat_map(|survey| survey.followed());
                let followed: Vec<_> = followed.collect();
                for (index, action) in moves.iter().enumerate() {
                    let cell = room.cut_left(100.0).cut_top(116.0);
                    let (next, goal) = (
                        followed.iter().find(|(other, _)| other == action),
                        G::ends(self.session.position(), *action).1,
                    );
                    let tokens = next.into_iter().flat_map(|(_, next)| G::tokens(self.board.view, next));
                    ui.row(cell, Command::Choose(index), false);
                    for placed in tokens.filter(|placed| placed.spot == goal) {
                        G::draw_token(placed.token, Rect::around(cell.at(0.5, 0.42), 88.0, 88.0), &mut ui.scene);
                    }
                    ui.scene.centred(cell.at(0.5, 0.9), &(index + 1).to_string(), STRONG, "ui.faint");
                }
            }
            Some(Dialog::Typing(command, text, problem)) => {
                let title = if *command == Command::Opening { tr!("key-opening") } else { tr!("key-type-move") };
                let mut room = ui.dialog(area, 460.0, 190.0, &title);
                ui.field(room.cut_top(32.0), text);
                room.cut_top(GAP);
                let mut buttons = room.cut_bottom(30.0);
                ui.button_at_right(&mut buttons, &tr!("menu-play"), Command::Confirm, Look::On);
                ui.button_at_right(&mut buttons, &tr!("button-cancel"), Command::Back, Look::Plain);
                ui.scene.paragraph(room, problem.as_deref().unwrap_or_default(), BODY, "ui.fail");
            }
            Some(Dialog::Sure(command)) => {
                let mut buttons = ui.dialog(area, 420.0, 120.0, &tr!("net-sure")).cut_bottom(30.0);
                ui.button_at_right(&mut buttons, &command.label(), Command::Confirm, Look::On);
                ui.button_at_right(&mut buttons, &tr!("button-cancel"), Command::Back, Look::Plain);
            }
            Some(Dialog::Chance) => {
                let chances = self.session.chances();
                let mut room = ui.dialog(
                    area,
                    420.0,
                    chances.len().div_ceil(CHANCE_COLUMNS) as f32 * 40.0 + 108.0,
                    &tr!("key-chance"),
                );
                let width = room.width / CHANCE_COLUMNS as f32;
                for (row, chances) in chances.chunks(CHANCE_COLUMNS).enumerate() {
                    let mut line = room.cut_top(40.0);
                    for (column, action) in chances.iter().enumerate() {
                        let text = action.to_string();
                        let choice = Command::Choose(row * CHANCE_COLUMNS + column);
                        ui.button(
                            line.cut_left(width).inset(3.0),
                            text.rsplit(':').next().unwrap_or(&text),
                            choice,
                            Look::Plain,
                        );
                    }
                }
                ui.button_at_right(&mut room.cut_bottom(30.0), &tr!("button-cancel"), Command::Back, Look::Plain);
            }
            Some(Dialog::Files(files)) => {
                let (title, verb) = match files.purpose {
                    Purpose::Save if files.is_replacing => (tr!("files-save"), tr!("button-replace")),
                    Purpose::Save => (tr!("files-save"), tr!("button-save")),
                    Purpose::Load => (tr!("files-load"), tr!("button-load")),
                };
                let mut room = ui.dialog(area, 540.0, FILE_ROWS as f32 * ROW + 226.0, &title);
                ui.scene.label(room.cut_top(20.0), &tr!("files-folder", path = files.folder()), SMALL, "ui.faint");
                ui.field(room.cut_top(32.0), &files.name);
                room.cut_top(GAP);
                let mut list = room.cut_top(FILE_ROWS as f32 * ROW);
                if files.names.is_empty() {
                    ui.scene.label(list.cut_top(ROW), &tr!("files-none"), BODY, "ui.faint");
                }
                let first = (files.chosen().unwrap_or(0) + 1).saturating_sub(FILE_ROWS);
                for (index, name) in files.names.iter().enumerate().skip(first).take(FILE_ROWS) {
                    let row = list.cut_top(ROW);
                    ui.row(row, Command::Choose(index), files.chosen() == Some(index));
                    ui.scene.label(Rect::around(row.centre(), row.width - 2.0 * GAP, ROW), name, BODY, "ui.ink");
                }
                let mut buttons = room.cut_bottom(30.0);
                ui.button_at_right(&mut buttons, &verb, Command::Confirm, Look::On);
                ui.button_at_right(&mut buttons, &tr!("button-cancel"), Command::Back, Look::Plain);
                ui.scene.paragraph(room, files.problem.as_deref().unwrap_or_default(), BODY, "ui.fail");
            }
        }
    }
}
