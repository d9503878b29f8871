//! A platform with nothing outside the program: files are in a map, and the referee answers when it is next heard.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

use crate::board::Cue;
use crate::check::Marking;
use crate::game::AnyPosition;
use crate::games::AnyGame;
use crate::play::LiveRules;
use crate::play::network::{Entrance, Event, SeatRequest};
use crate::play::referee::{Job, News, Referee};
use crate::sandbox::{InProcess, Source};
use crate::screens::nearby::Nearby;
use crate::screens::platform::{Hosting, LabNews, LabWish, Line, Listings, OwnWork, Platform, SoundLevel, Wish};
use crate::screens::tutor::Tutor;
use crate::text::{Invalid, invalid};

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<PathBuf, String>>);

impl Platform for Memory {
    fn referee(
        &self,
        game: &AnyGame,
        script: Option<&Path>,
        _: &Marking,
        position: &AnyPosition,
    ) -> Box<dyn Line<Job, News>> {
        let referee = Referee::new(LiveRules::new(game.clone(), &InProcess, script.is_some()), position.clone());
        let load = script.map(|path| Job::Load(self.read(path).map(|text| Source::from_text(&text))));
        let nearby = Nearby::new(referee);
        load.into_iter().for_each(|job| nearby.send(job));
        Box::new(nearby)
    }

    fn tests_path(&self, game: &AnyGame, script: Option<&Path>) -> Option<PathBuf> {
        script.map(|_| crate::games::practice::tests_path(game))
    }

    fn own_work(&self, _: &AnyGame) -> OwnWork {
        OwnWork::default()
    }

    fn has_course(&self) -> bool {
        false
    }

    fn open_course(&self, _: Option<&Path>) -> Result<Box<dyn Tutor>, Invalid> {
        Err(invalid!("no-workspace"))
    }

    fn saved_games(&self, _: &AnyGame) -> (PathBuf, Vec<String>) {
        (PathBuf::new(), self.0.borrow().keys().map(|path| path.display().to_string()).collect())
    }

    fn open_editor(&self, script: &Path, line: Option<usize>) -> String {
        format!("{} {line:?}", script.display())
    }

    fn has_file(&self, path: &Path) -> bool {
        self.0.borrow().contains_key(path)
    }

    fn read(&self, path: &Path) -> Result<String, Invalid> {
        self.0.borrow().get(path).cloned().ok_or_else(|| invalid!("file-missing", path = path.display()))
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Invalid> {
        self.0.borrow_mut().insert(path.into(), text.into());
        Ok(())
    }

    fn serve(&self, _: &Wish, address: &str) -> Result<Rc<dyn Hosting>, Invalid> {
        Err(invalid!("serve-in-use", address = address))
    }

    fn join_lab(&self, _: LabWish) -> Receiver<LabNews> {
        channel().1
    }

    fn list_open_games(&self, _: &str) -> Listings {
        channel().1
    }

    fn take_seat(&self, _: &AnyGame, _: &str, _: Entrance) -> Box<dyn Line<SeatRequest, Event>> {
        unreachable!("no game is listed")
    }

    fn sound_level(&self) -> SoundLevel {
        SoundLevel::Off
    }

    fn next_sound_level(&self) -> Result<SoundLevel, Invalid> {
        Err(invalid!("sound-no-device"))
    }

    fn play_sound(&self, _: Cue) {}
}
