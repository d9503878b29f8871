//! Saving and loading a match.

use std::path::{Path, PathBuf};

use super::{Dialog, DialogReply, cancel_button};
use crate::board::{AnyBoard, Input, Key};
use crate::picture::Rect;
use crate::play::record::{self, EXTENSION, has_extension};
use crate::screens::session::{Notice, Session};
use crate::screens::table::command::Command;
use crate::screens::ui::{BODY, GAP, Look, SMALL, Ui};
use crate::screens::{Host, Setup};
use crate::text::{Invalid, invalid, shown, tr};

const ROW: f32 = 23.0;
const FILE_ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Save,
    Load,
}

pub struct Files {
    purpose: Purpose,
    /// As typed: a name in the folder, or a path.
    name: String,
    /// The files in the folder, newest first.
    names: Vec<String>,
    problem: Option<String>,
    /// The user has been told that the file exists.
    is_replacing: bool,
    /// The name is ours, so typing replaces it.
    is_suggestion: bool,
    folder: PathBuf,
    /// For a name that is typed without one.
    extension: &'static str,
}

impl Files {
    /// It suggests the kind of file that other programs read, if that can hold this match.
    pub fn open(purpose: Purpose, session: &Session, host: &Host) -> Self {
        let game = session.game();
        let extension = match (game.exchange_extension(), game.export(session.history())) {
            (Some(extension), Some(Ok(_))) => extension,
            _ => EXTENSION,
        };
        let (folder, names) = host.platform.saved_games(game);
        let name = match purpose {
            Purpose::Save => (1..)
                .map(|number| format!("{}-{number}.{extension}", tr!("files-stem")))
                .find(|name| !names.contains(name)),
            Purpose::Load => names.first().cloned(),
        };
        Self {
            purpose,
            name: name.unwrap_or_default(),
            names,
            problem: None,
            is_replacing: false,
            is_suggestion: true,
            folder,
            extension,
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_suggestion) {
            self.name.clear();
        }
        change(&mut self.name);
        (self.problem, self.is_replacing) = (None, false);
    }

    fn chosen(&self) -> Option<usize> {
        self.names.iter().position(|name| *name == self.name)
    }

    fn choose(&mut self, index: usize) {
        if let Some(chosen) = self.names.get(index).cloned() {
            self.edit(|name| *name = chosen);
            self.is_suggestion = true;
        }
    }

    fn step(&mut self, rows: isize) {
        self.choose(self.chosen().map_or(0, |index| index.saturating_add_signed(rows)));
    }

    fn path(&self, host: &Host) -> Result<PathBuf, Invalid> {
        if self.name.trim().is_empty() {
            return Err(invalid!("files-no-name"));
        }
        let path = self.folder.join(self.name.trim());
        // Saving never lands on another kind of file, such as a script.
        let is_whole = has_extension(&path, EXTENSION)
            || has_extension(&path, self.extension)
            || (self.purpose == Purpose::Load && host.platform.has_file(&path));
        Ok(if is_whole { path } else { path.with_added_extension(self.extension) })
    }

    /// Returns what to tell the user.
    fn use_file(&mut self, session: &mut Session, host: &Host) -> Result<String, Invalid> {
        let path = self.path(host)?;
        if self.purpose == Purpose::Load {
            load(&path, session, host)?;
            return Ok(tr!("files-loaded", path = shown(&path)));
        }
        if host.platform.has_file(&path) && !self.is_replacing {
            self.is_replacing = true;
            return Err(invalid!("files-exists", path = shown(&path)));
        }
        host.platform.write(&path, &record::write_as(session.game(), &path, session.history())?)?;
        Ok(tr!("files-saved", path = shown(&path)))
    }
}

fn load(path: &Path, session: &mut Session, host: &Host) -> Result<(), Invalid> {
    let (game, history) = record::read_as(session.game(), path, &host.platform.read(path)?, session.history())?;
    if game.house() == session.game().house() {
        session.replace(history);
    } else {
        let (marking, script) = (session.live.marking.clone(), session.live.path.clone());
        *session = Session::new(Setup { history, marking, script, ..Setup::new(game, None, None) }, host.clone());
    }
    Ok(())
}

impl Dialog for Files {
    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, _: &dyn AnyBoard) {
        let (title, verb) = match self.purpose {
            Purpose::Save if self.is_replacing => (tr!("files-save"), tr!("button-replace")),
            Purpose::Save => (tr!("files-save"), tr!("button-save")),
            Purpose::Load => (tr!("files-load"), tr!("button-load")),
        };
        let mut room = ui.dialog(area, 540.0, FILE_ROWS as f32 * ROW + 226.0, &title);
        ui.scene.label(room.cut_top(20.0), &tr!("files-folder", path = shown(&self.folder)), SMALL, "ui.faint");
        ui.field(room.cut_top(32.0), &self.name);
        room.cut_top(GAP);
        let mut list = room.cut_top(FILE_ROWS as f32 * ROW);
        if self.names.is_empty() {
            ui.scene.label(list.cut_top(ROW), &tr!("files-none"), BODY, "ui.faint");
        }
        let first = (self.chosen().unwrap_or(0) + 1).saturating_sub(FILE_ROWS);
        for (index, name) in self.names.iter().enumerate().skip(first).take(FILE_ROWS) {
            let row = list.cut_top(ROW);
            ui.row(row, Command::Choose(index), self.chosen() == Some(index));
            ui.scene.label(Rect::around(row.centre(), row.width - 2.0 * GAP, ROW), name, BODY, "ui.ink");
        }
        let mut buttons = room.cut_bottom(30.0);
        ui.button_at_right(&mut buttons, &verb, Command::Confirm, Look::On);
        cancel_button(ui, &mut buttons);
        ui.scene.paragraph(room, self.problem.as_deref().unwrap_or_default(), BODY, "ui.fail");
    }

    fn handle(&mut self, input: Input, _: &mut Ui<Command>) -> DialogReply {
        match input {
            Input::Text(typed) => self.edit(|name| name.push(typed)),
            Input::Key(Key::Backspace) => self.edit(|name| _ = name.pop()),
            Input::Key(Key::Arrow(direction)) => self.step(direction.y as isize),
            Input::Scroll(rows) => self.step(rows),
            Input::Key(Key::Enter) => return DialogReply::Answer(None),
            _ => {}
        }
        DialogReply::Stay
    }

    /// The first click on a name chooses it, and the second uses it.
    fn answer(&mut self, item: Option<usize>, session: &mut Session, host: &Host) -> DialogReply {
        if let Some(index) = item
            && self.chosen() != item
        {
            self.choose(index);
            return DialogReply::Stay;
        }
        match self.use_file(session, host) {
            Ok(done) => {
                session.notice = Some(Notice::Plain(done));
                DialogReply::Close
            }
            Err(why) => {
                self.problem = Some(why.to_string());
                DialogReply::Stay
            }
        }
    }
}
