//! The desktop as the screens' platform.

mod lab;
mod network;
mod post;
mod referee;
mod tester;
mod tutor;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

pub use network::serve;

use super::sound::Speaker;
use super::waker::Waker;
use crate::board::Cue;
use crate::check::{Marking, Report};
use crate::course::{Home, Plan, Study, Workspace, files, init, theme};
use crate::game::AnyPosition;
use crate::games::AnyGame;
use crate::games::practice::{self, Activity};
use crate::lab::client::Attendance;
use crate::lab::link::LabLink;
use crate::lab::locked;
use crate::picture::Theme;
use crate::play::network::{Entrance, Event, SeatRequest};
use crate::play::referee::{Job, News};
use crate::screens::platform::{
    Hosting, LabNews, LabState, LabWish, Line, Listings, OwnWork, Platform, SoundLevel, Wish,
};
use crate::screens::tutor::Tutor;
use crate::text::Invalid;
use post::Post;

pub struct Machine {
    pub waker: Waker,
    home: RefCell<Home>,
    themes: RefCell<ThemeWatch>,
    speaker: RefCell<Speaker>,
    lab: RefCell<Option<Arc<Mutex<LabLink>>>>,
}

/// Dropping it ends the watch.
struct ThemeWatch {
    post: Arc<Post<Result<Theme, Invalid>>>,
    saves: Receiver<Result<Theme, Invalid>>,
}

impl ThemeWatch {
    fn new(waker: &Waker) -> Self {
        let (post, saves) = Post::open(waker);
        Self { post: Arc::new(post), saves }
    }

    fn start(&self, folder: PathBuf) {
        theme::watch(folder, &self.post, Post::send);
    }
}

impl Machine {
    pub fn new(waker: Waker, theme_folder: Option<PathBuf>) -> Self {
        let (home, themes) = (Home::current(), ThemeWatch::new(&waker));
        themes.start(theme_folder.unwrap_or_else(|| home.folder("rules")));
        Self { waker, home: home.into(), themes: themes.into(), speaker: RefCell::default(), lab: RefCell::default() }
    }

    /// The theme, if it has been saved since this was last asked.
    pub fn new_theme(&self) -> Option<Result<Theme, Invalid>> {
        self.themes.borrow().saves.try_iter().last()
    }

    pub fn tutor(&self, study: Study) -> Box<dyn Tutor> {
        let (waker, mut lab) = (self.waker.clone(), self.lab.borrow_mut());
        if lab.is_none() {
            *lab = match Attendance::of(&study.workspace) {
                Ok(attendance) => attendance.map(|it| LabLink::open(it, study.workspace.clone(), move || waker.wake())),
                Err(why) => Some(Arc::new(LabLink::broken(&why).into())),
            };
        }
        // "Continue the course" must not lead the next person at this desk into someone's lab.
        if lab.is_none() {
            study.workspace.remember();
        }
        Box::new(tutor::StudyTutor { study, waker: self.waker.clone() })
    }

    fn workspace(&self) -> Option<Workspace> {
        self.home.borrow().0.clone().or_else(Workspace::remembered)
    }
}

impl Platform for Machine {
    fn referee(
        &self,
        game: &AnyGame,
        script: Option<&Path>,
        marking: &Marking,
        position: &AnyPosition,
    ) -> Box<dyn Line<Job, News>> {
        let tests = self.tests_path(game, script);
        Box::new(referee::Threads::start(game, (script, tests), marking, position, &self.waker))
    }

    fn tests_path(&self, game: &AnyGame, script: Option<&Path>) -> Option<PathBuf> {
        match (game.activity(), script?) {
            (Some(Activity::Tests), script) => Some(script.into()),
            (None, _) if game.manners().is_game => Some(self.home.borrow().folder(practice::tests_path(game))),
            _ => None,
        }
    }

    fn own_work(&self, game: &AnyGame) -> OwnWork {
        let home = self.home.borrow();
        let assignment = home.assignment(game).ok().flatten();
        OwnWork { script: home.script(game), assignment: assignment.map(|it| (it.game, it.marking)) }
    }

    fn has_course(&self) -> bool {
        self.workspace().is_some()
    }

    fn open_course(&self, folder: Option<&Path>) -> Result<Box<dyn Tutor>, Invalid> {
        let chosen = folder.map(|root| Workspace { root: root.into() }).or_else(|| self.workspace());
        let workspace = chosen.map_or_else(|| init(&Workspace::usual_folder(), Plan::Usual), Ok)?;
        let study = Study::open(workspace.clone())?;
        // From here on, scripts, themes, saved games and a lab are looked for in it.
        if self.home.replace(Home(Some(workspace))).0.is_none() || folder.is_some() {
            self.lab.take();
            let themes = ThemeWatch::new(&self.waker);
            themes.post.send(Ok(Theme::default()));
            themes.start(self.home.borrow().folder("rules"));
            self.themes.replace(themes);
        }
        Ok(self.tutor(study))
    }

    fn saved_games(&self, game: &AnyGame) -> (PathBuf, Vec<String>) {
        let folder = self.home.borrow().folder("saves").join(game.name());
        let mut dated = Vec::new();
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            if let (Ok(date), Ok(name)) =
                (entry.metadata().and_then(|it| it.modified()), entry.file_name().into_string())
                && !name.starts_with('.')
            {
                dated.push((Reverse(date), name));
            }
        }
        dated.sort();
        (folder, dated.into_iter().map(|(_, name)| name).collect())
    }

    fn open_editor(&self, script: &Path, line: Option<usize>) -> String {
        files::show_in_editor(script, line)
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path) -> Result<String, Invalid> {
        files::read_text(path)
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Invalid> {
        files::write_whole(path, text)
    }

    fn serve(&self, wish: &Wish, address: &str) -> Result<Rc<dyn Hosting>, Invalid> {
        serve(wish, address)
    }

    fn list_open_games(&self, address: &str) -> Listings {
        network::keep_listing(address.into(), self.waker.clone())
    }

    fn take_seat(&self, game: &AnyGame, address: &str, entrance: Entrance) -> Box<dyn Line<SeatRequest, Event>> {
        Box::new(network::SeatLine::open(game, address, entrance, &self.waker))
    }

    fn join_lab(&self, wish: LabWish) -> Receiver<LabNews> {
        lab::join(wish, &self.waker)
    }

    fn lab(&self) -> Option<LabState> {
        let link = self.lab.borrow().clone()?;
        let link = locked(&link);
        let is_waiting_for_help = link.wants_help.unwrap_or(link.place_in_queue.is_some());
        let place_in_queue = link.place_in_queue.filter(|_| is_waiting_for_help);
        Some(LabState { trouble: link.trouble.clone(), is_waiting_for_help, place_in_queue })
    }

    fn ask_for_help(&self, is_wanted: bool) {
        if let Some(link) = &*self.lab.borrow() {
            locked(link).wants_help = Some(is_wanted);
        }
    }

    fn tell_the_lab(&self, game: &AnyGame, lesson: &str, report: Option<&Report>) {
        if let Some(link) = &*self.lab.borrow() {
            locked(link).checked(game.name(), lesson, report);
        }
    }

    fn sound_level(&self) -> SoundLevel {
        self.speaker.borrow().level
    }

    fn next_sound_level(&self) -> Result<SoundLevel, Invalid> {
        self.speaker.borrow_mut().cycle()
    }

    fn play_sound(&self, cue: Cue) {
        self.speaker.borrow_mut().play(cue);
    }
}
