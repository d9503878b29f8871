//! Saving and loading games from the window.

use std::path::Path;

use super::Table;
use super::dialog::Dialog;
use super::files::{EXTENSION, Files, Purpose, has_extension};
use crate::course::files::{read_text, write_whole};
use crate::game::{History, House, record};
use crate::text::{Invalid, invalid, shown, tr};
use crate::window::Playable;
use crate::window::games::Exchange;
use crate::window::session::{Notice, Session, Setup};

fn exchange<G: Playable>(path: &Path) -> Option<Exchange<G>> {
    G::EXCHANGE.filter(|exchange| has_extension(path, exchange.extension))
}

/// The game in a file of any kind. A plain list of moves goes on from the start of `current`.
pub fn read_saved<G: Playable>(
    path: &Path,
    text: &str,
    house: &House,
    current: &History<G>,
) -> Result<(House, History<G>), Invalid> {
    match exchange::<G>(path) {
        Some(exchange) => Ok((house.clone(), (exchange.read)(text)?)),
        None => record::read_any(text, house, current),
    }
}

impl<G: Playable> Table<G> {
    /// It suggests the file that other programs read, if that can hold this match.
    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let exchange = G::EXCHANGE.filter(|exchange| (exchange.write)(self.session.history()).is_ok());
        let folder = crate::course::files::home().join("saves").join(G::NAME);
        let files = Files::open(purpose, folder, exchange.map_or(EXTENSION, |exchange| exchange.extension));
        self.dialog = Some(Dialog::Files(files));
    }

    /// Saves or loads the file that the dialog names, and closes it unless there is a problem.
    pub(super) fn use_file(&mut self) {
        let Some(Dialog::Files(mut files)) = self.dialog.take() else { return };
        let done = files.path().and_then(|path| match files.purpose {
            Purpose::Save if path.exists() && !std::mem::replace(&mut files.is_replacing, true) => {
                Err(invalid!("files-exists", path = shown(&path)))
            }
            Purpose::Save => self.save(&path).map(|()| tr!("files-saved", path = shown(&path))),
            Purpose::Load => self.load(&path).map(|()| tr!("files-loaded", path = shown(&path))),
        });
        match done {
            Ok(text) => self.session.notice = Some(Notice::Plain(text)),
            Err(why) => {
                files.problem = Some(why.to_string());
                self.dialog = Some(Dialog::Files(files));
            }
        }
    }

    fn save(&self, path: &Path) -> Result<(), Invalid> {
        match exchange::<G>(path) {
            Some(exchange) => write_whole(path, (exchange.write)(self.session.history())?),
            None => write_whole(path, record::write(&self.session.house, self.session.history())),
        }
    }

    fn load(&mut self, path: &Path) -> Result<(), Invalid> {
        let (house, history) = read_saved(path, &read_text(path)?, &self.session.house, self.session.history())?;
        if house == self.session.house {
            self.session.replace(history);
        } else {
            let setup = Setup {
                history,
                marking: self.session.live.marking.clone(),
                script: self.session.live.path.clone(),
                ..Setup::new(house, None, None)
            };
            self.session = Session::new(setup, self.host.clone());
        }
        Ok(())
    }
}
