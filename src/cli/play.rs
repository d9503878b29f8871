//! `rulelab play`: open the window on one game.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::options::{self, ScriptFile, Table};
use super::{Failure, Outcome};
use crate::course::files::{self, shown};
use crate::game::{History, House, record};
use crate::games::jungle::Jungle;
use crate::text::{invalid, tr};
use crate::window::{self, Playable, Setup};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub table: Table,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, conflicts_with = "script", help = tr!("help-reference"))]
    reference: bool,
    #[arg(long, help = tr!("help-position"))]
    position: Option<String>,
    #[arg(long, value_name = "MOVE", help = tr!("help-show"))]
    show: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "house"], help = tr!("help-load"))]
    load: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("help-seed"))]
    seed: Option<u64>,
}

impl Play {
    pub fn run<G: Playable>(&self, journal: bool) -> Outcome {
        let (house, history) = match &self.load {
            Some(path) => {
                let text = files::read_text(path).map_err(Failure::Call)?;
                record::read(&text)
                    .map_err(|why| Failure::wrong(invalid!("load-failed", path = shown(path), why = why)))?
            }
            None => (self.table.house::<G>()?, History::new(options::position::<G>(self.position.as_deref())?)),
        };
        let script = self.script.clone().or_else(|| files::default_script(G::NAME).filter(|_| !self.reference));
        script.as_deref().map(ScriptFile::read).transpose()?;
        let shown = self.show.as_deref().map(str::parse).transpose().map_err(Failure::Call)?;
        open(Setup::<G> { house, history, script, shown, seed: self.seed }, journal)
    }
}

pub fn open_default(journal: bool) -> Outcome {
    use crate::game::Game;
    let script = files::default_script(Jungle::NAME);
    open(
        Setup::<Jungle> {
            house: House::default(),
            history: History::new(Jungle::start()),
            script,
            shown: None,
            seed: None,
        },
        journal,
    )
}

fn open<G: Playable>(setup: Setup<G>, journal: bool) -> Outcome {
    let rules =
        setup.script.as_deref().map_or_else(|| tr!("play-built-in"), |path| tr!("play-script", path = shown(path)));
    let announce = move || drop(writeln!(std::io::stderr(), "{rules}"));
    window::open(
        move |waker| {
            announce();
            Box::new(window::Table::new(setup, waker))
        },
        journal,
    )
    .map_err(|window::NoDisplay| Failure::Call(invalid!("no-display", game = G::NAME)))
}
