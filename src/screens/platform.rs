//! What screens need from outside the program. The desktop has files, threads and sockets for it.
//!
//! Whatever may take a while is a [`Line`], so that a screen never waits.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use super::tutor::Tutor;
use crate::board::Cue;
use crate::check::{Marking, Report};
use crate::game::AnyPosition;
use crate::games::{self, AnyGame};
use crate::play::network::{Entrance, Event, OpenGame, SeatRequest};
use crate::play::referee::{Job, News};
use crate::text::Invalid;

pub trait Platform {
    /// Starts a referee at this position. It is told of each save of the script, which is also checked under `marking`.
    fn referee(
        &self,
        game: &AnyGame,
        script: Option<&Path>,
        marking: &Marking,
        position: &AnyPosition,
    ) -> Box<dyn Line<Job, News>>;

    /// Where the student's tests are, or would be, if such a table has any. Its referee runs them at each save.
    fn tests_path(&self, game: &AnyGame, script: Option<&Path>) -> Option<PathBuf>;

    fn own_work(&self, game: &AnyGame) -> OwnWork;

    /// Whether the user has begun the course.
    fn has_course(&self) -> bool;

    /// Goes to the course in `folder`. With none it is the user's own, which is begun first if need be.
    fn open_course(&self, folder: Option<&Path>) -> Result<Box<dyn Tutor>, Invalid>;

    /// The folder for a game's saved matches, and the names in it, newest first.
    fn saved_games(&self, game: &AnyGame) -> (PathBuf, Vec<String>);

    /// Returns what to tell the user, whose editor may not open, or not at that line.
    fn open_editor(&self, script: &Path, line: Option<usize>) -> String;

    fn has_file(&self, path: &Path) -> bool;

    fn read(&self, path: &Path) -> Result<String, Invalid>;

    fn write(&self, path: &Path, text: &str) -> Result<(), Invalid>;

    fn serve(&self, wish: &Wish, address: &str) -> Result<Rc<dyn Hosting>, Invalid>;

    fn list_open_games(&self, address: &str) -> Listings;

    /// Dropping the line leaves the game.
    fn take_seat(&self, game: &AnyGame, address: &str, entrance: Entrance) -> Box<dyn Line<SeatRequest, Event>>;

    /// Dropping the receiver ends the wait for a timed exercise.
    fn join_lab(&self, wish: LabWish) -> Receiver<LabNews>;

    /// `None` unless the workspace is a desk in a lab.
    fn lab(&self) -> Option<LabState> {
        None
    }

    fn ask_for_help(&self, _is_wanted: bool) {}

    /// The verdict on a lesson's last save. There is none if it does not load.
    fn tell_the_lab(&self, _game: &AnyGame, _lesson: &str, _report: Option<&Report>) {}

    fn sound_level(&self) -> SoundLevel;

    fn next_sound_level(&self) -> Result<SoundLevel, Invalid>;

    fn play_sound(&self, cue: Cue);
}

/// Requests go out, and news comes back later. The platform draws the screen again when there is some.
pub trait Line<Request, News> {
    fn send(&self, request: Request);
    fn receive(&self) -> Option<News>;
}

/// A server's open games, again and again.
pub type Listings = Receiver<Result<Vec<OpenGame>, Invalid>>;

/// What the user has of their own for a game.
#[derive(Default)]
pub struct OwnWork {
    pub script: Option<PathBuf>,
    /// In a handout: the game under the assignment's house rules, and its marking.
    pub assignment: Option<(AnyGame, Marking)>,
}

#[derive(Default)]
pub struct LabState {
    /// Why work is not reaching the instructor.
    pub trouble: Option<String>,
    pub is_waiting_for_help: bool,
    /// From 1, once the lab has heard that they are.
    pub place_in_queue: Option<usize>,
}

/// The lab that the user would join, and as whom, as they have typed it.
#[derive(Clone, Default)]
pub struct LabWish {
    pub address: String,
    pub name: String,
    pub code: String,
}

/// How joining a lab goes.
pub enum LabNews {
    Admitted {
        name: String,
        code: String,
    },
    /// Why the work cannot begin yet.
    Waiting(Invalid),
    /// With the workspace that has been made.
    Ready(PathBuf),
    Refused(Invalid),
}

/// The game that the user would start across the network.
pub struct Wish {
    pub game: AnyGame,
    pub opening: Option<u32>,
    pub script: Option<PathBuf>,
}

impl Default for Wish {
    fn default() -> Self {
        Self { game: games::first(), opening: None, script: None }
    }
}

/// A server of the user's own, which serves until it is dropped.
pub trait Hosting {
    /// Where this machine itself reaches it.
    fn own_address(&self) -> String;

    /// What other players type to reach it.
    fn public_addresses(&self) -> String;

    /// The latest news of its script.
    fn take_news(&self) -> Option<String>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SoundLevel {
    #[default]
    Off,
    Effects,
    Music,
}
