//! A web page as a table's platform and tutor. It has no other screens, no network and no sound.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

use super::files::PageFiles;
use super::transport::Instances;
use crate::board::Cue;
use crate::check::Marking;
use crate::game::AnyPosition;
use crate::games::AnyGame;
use crate::play::LiveRules;
use crate::play::network::{Entrance, Event, SeatRequest};
use crate::play::referee::{Job, News, Referee};
use crate::screens::Setup;
use crate::screens::nearby::Nearby;
use crate::screens::platform::{Hosting, LabNews, LabWish, Line, Listings, OwnWork, Platform, SoundLevel, Wish};
use crate::screens::tutor::{Chore, LessonCard, Tutor};
use crate::study::{Storage, Study};
use crate::text::{Invalid, decode};

const NO_SUCH_COMMAND: &str = "a page has no command that leads here";

pub struct PagePlatform {
    pub files: PageFiles,
    pub tests: Option<PathBuf>,
    /// Once the table has asked for it.
    pub referee: OnceCell<Nearby>,
}

impl Platform for PagePlatform {
    fn referee(
        &self,
        game: &AnyGame,
        _: Option<&Path>,
        _: &Marking,
        position: &AnyPosition,
    ) -> Box<dyn Line<Job, News>> {
        let start = || Nearby::new(Referee::new(LiveRules::new(game.clone(), &Instances, true), position.clone()));
        Box::new(self.referee.get_or_init(start).clone())
    }

    fn tests_path(&self, _: &AnyGame, _: Option<&Path>) -> Option<PathBuf> {
        self.tests.clone()
    }

    /// The editor is on the page already.
    fn open_editor(&self, _: &Path, _: Option<usize>) -> String {
        String::new()
    }

    fn has_file(&self, path: &Path) -> bool {
        self.files.has(path)
    }

    fn read(&self, path: &Path) -> Result<String, Invalid> {
        self.files.read(path).map(|bytes| decode(&bytes))
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Invalid> {
        self.files.write(path, text.as_bytes())
    }

    fn sound_level(&self) -> SoundLevel {
        SoundLevel::Off
    }

    fn play_sound(&self, _: Cue) {}

    fn next_sound_level(&self) -> Result<SoundLevel, Invalid> {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn own_work(&self, _: &AnyGame) -> OwnWork {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn has_course(&self) -> bool {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn open_course(&self, _: Option<&Path>) -> Result<Box<dyn Tutor>, Invalid> {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn saved_games(&self, _: &AnyGame) -> (PathBuf, Vec<String>) {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn serve(&self, _: &Wish, _: &str) -> Result<Rc<dyn Hosting>, Invalid> {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn join_lab(&self, _: LabWish) -> Receiver<LabNews> {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn list_open_games(&self, _: &str) -> Listings {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn take_seat(&self, _: &AnyGame, _: &str, _: Entrance) -> Box<dyn Line<SeatRequest, Event>> {
        unreachable!("{NO_SUCH_COMMAND}")
    }
}

/// Another lesson is another page, which a link leads to.
pub struct PageTutor {
    pub study: Study<PageFiles>,
    pub seed: Cell<u64>,
}

impl Tutor for PageTutor {
    fn card(&self) -> LessonCard {
        LessonCard::of(&self.study)
    }

    fn setup(&self) -> Setup {
        Setup::of_lesson(&self.study, Some(self.seed.get()))
    }

    fn add_hint(&mut self) -> Result<(), Invalid> {
        self.study.add_hint()
    }

    fn solution(&mut self, has_passed: bool) -> Result<Option<Vec<(bool, String)>>, Invalid> {
        Ok(self.study.ask_for_solution(has_passed)?.then(|| self.study.solution()))
    }

    fn run(&self, chore: Chore) -> Result<String, Invalid> {
        match chore {
            Chore::Reset => self.study.reset(),
            Chore::PlantSlip => self.study.plant_slip(self.seed.replace(self.seed.get() + 1)),
            Chore::Restore => self.study.restore(),
            Chore::OpenBook => unreachable!("{NO_SUCH_COMMAND}"),
        }
    }

    fn go_to(&self, _: usize) -> Result<Box<dyn Tutor>, Invalid> {
        unreachable!("{NO_SUCH_COMMAND}")
    }

    fn ticks(&self) -> Receiver<Vec<bool>> {
        channel().1
    }
}
