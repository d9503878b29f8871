//! `rulelab play`: open the window on one game.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::options::{GameOptions, Opening, ScriptFile};
use super::{CommandResult, Failure};
use crate::course::files;
use crate::course::{Study, Workspace};
use crate::games;
use crate::text::{invalid, shown, tr};
use crate::window::{self, Host, Menu, Playable, Screen, Setup};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub table: GameOptions,
    #[command(flatten)]
    opening: Opening,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, conflicts_with = "script", help = tr!("help-reference"))]
    reference: bool,
    #[arg(long, conflicts_with = "Opening", allow_hyphen_values = true, value_parser = super::options::position, help = tr!("help-position"))]
    position: Option<String>,
    #[arg(long, value_name = "MOVE", help = tr!("help-show"))]
    show: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-load"))]
    load: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("help-seed"))]
    seed: Option<u64>,
}

impl Play {
    pub fn run<G: Playable>(&self, journal: bool) -> CommandResult {
        let (house, marking) = super::options::terms::<G>(&self.table.house)?;
        let mut setup = Setup { marking, ..Setup::<G>::new(house, self.opening.number::<G>()?, self.seed) };
        if self.position.is_some() || self.load.is_some() {
            setup.history = self.opening.history(self.position.as_deref())?;
        }
        if let Some(path) = &self.load {
            let text = files::read_text(path).map_err(Failure::Call)?;
            let loaded = window::read_saved(path, &text, &setup.house, &setup.history);
            (setup.house, setup.history) =
                loaded.map_err(|why| Failure::wrong(invalid!("load-failed", path = shown(path), why = why)))?;
        }
        if !self.reference {
            setup.script = self.script.clone().or_else(|| files::default_script(G::NAME));
        }
        setup.script.as_deref().map(ScriptFile::read).transpose()?;
        setup.shown = self
            .show
            .as_deref()
            .map(|text| G::new(&setup.house).read_move(setup.history.position(), text))
            .transpose()?;

        let folder = setup.script.as_deref().and_then(Path::parent).map(Path::to_owned);
        open(&format!("check {}", G::NAME), folder, journal, |host| {
            let rules = setup
                .script
                .as_deref()
                .map_or_else(|| tr!("play-built-in"), |path| tr!("play-script", path = shown(path)));
            let _ = writeln!(std::io::stderr(), "{rules}");
            Box::new(window::Table::new(setup, host))
        })
    }
}

/// The current lesson in a workspace, and the menu elsewhere.
pub fn open_home(journal: bool) -> CommandResult {
    let Some(workspace) = Workspace::current() else {
        return open(&format!("check {}", games::names()[0]), None, journal, |host| Box::new(Menu::new(host, None)));
    };
    let study = Study::open(workspace)?;
    open("check", None, journal, |host| {
        study.workspace.remember();
        window::open_lesson(study, host)
    })
}

pub fn flash() -> CommandResult {
    open("doctor", None, false, |host| {
        host.ask(window::Request::Close);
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
    window::open(first, scripts.unwrap_or_else(files::scripts_folder), journal)
        .map_err(|window::NoDisplay| Failure::Call(invalid!("no-display", command = instead)))
}
