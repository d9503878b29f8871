//! `rulelab play`: open the window on one game.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::opening::OpeningFlags;
use super::options::{GameOptions, ScriptFile};
use super::{CommandResult, Failure};
use crate::course::files;
use crate::course::{Home, Study, Workspace};
use crate::game::RuleSet;
use crate::games;
use crate::games::practice::{self, Activity, Practice};
use crate::play::record;
use crate::screens::{Host, Menu, Request, Screen, Setup, Table};
use crate::text::{invalid, shown, tr};
use crate::window;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    table: GameOptions,
    #[command(flatten)]
    opening: OpeningFlags,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, conflicts_with = "script", help = tr!("help-reference"))]
    reference: bool,
    #[arg(long, conflicts_with = "reference", help = tr!("help-play-bot"))]
    bot: bool,
    #[arg(long, conflicts_with = super::opening::GROUP, allow_hyphen_values = true, value_parser = super::options::position, help = tr!("help-position"))]
    position: Option<String>,
    #[arg(long, value_name = "MOVE", help = tr!("help-show"))]
    show: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-load"))]
    load: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("help-seed"))]
    seed: Option<u64>,
}

impl Play {
    pub fn run(&self, journal: bool) -> CommandResult {
        let home = Home::current();
        let (mut game, mut marking) = super::options::terms(&home, &self.table.game, &self.table.house)?;
        if self.bot {
            (game, marking) = (Practice::on(&practice::played_game(&game)?, Activity::Bot)?, RuleSet::ALL.into());
        }
        let mut setup = Setup { marking, ..Setup::new(game.clone(), self.opening.number(&game)?, self.seed) };
        if self.position.is_some() || self.load.is_some() {
            setup.history = self.opening.history(&game, self.position.as_deref())?;
        }
        if let Some(path) = &self.load {
            let loaded = record::read_as(&game, path, &files::read_text(path)?, &setup.history);
            (setup.game, setup.history) =
                loaded.map_err(|why| Failure::wrong(invalid!("load-failed", path = shown(path), why = why)))?;
        }
        if !self.reference {
            setup.script = self.script.clone().or_else(|| home.script(&game));
        }
        match &setup.script {
            Some(path) => drop(ScriptFile::read(path)?),
            None if game.practice().is_some() => {
                return Err(invalid!("check-no-script", path = shown(&game.script_path())).into());
            }
            None => {}
        }
        if let Some(text) = &self.show {
            setup.shown = Some(setup.game.read_move(setup.history.position(), text)?);
        }

        let folder = setup.script.as_deref().and_then(Path::parent).map(Path::to_owned);
        open(&format!("check {}", game.argument()), folder, journal, |host| {
            let rules = setup
                .script
                .as_deref()
                .map_or_else(|| setup.game.facts().reference_title(), |path| tr!("play-script", path = shown(path)));
            let _ = writeln!(std::io::stderr(), "{rules}");
            Box::new(Table::new(setup, host))
        })
    }
}

/// The current lesson in a workspace, and the menu elsewhere.
pub fn open_home(journal: bool) -> CommandResult {
    let Some(workspace) = Workspace::current() else {
        return open(&format!("check {}", games::first()), None, journal, |host| Box::new(Menu::new(host, None)));
    };
    let study = Study::open(workspace)?;
    window::open_lesson(study, journal).map_err(|no_display| without_display(no_display, "check"))
}

pub fn flash() -> CommandResult {
    open("doctor", None, false, |host| {
        host.ask(Request::Close);
        Box::new(Menu::new(host, None))
    })
}

/// The theme is looked for beside the scripts. `instead` is the command for a machine with no display.
pub fn open(
    instead: &str,
    scripts: Option<PathBuf>,
    journal: bool,
    first: impl FnOnce(Host) -> Box<dyn Screen> + 'static,
) -> CommandResult {
    window::open(first, scripts, journal).map_err(|no_display| without_display(no_display, instead))
}

fn without_display(_: window::NoDisplay, instead: &str) -> Failure {
    Failure::Call(invalid!("no-display", command = instead))
}
