//! `rulelab perft`: count the sequences of moves.

use std::io::{Write, stdout};
use std::path::PathBuf;

use clap::Args;

use super::CommandResult;
use super::options::{GameOptions, Opening, ScriptFile};
use crate::game::{Reference, perft};
use crate::sandbox::Scripted;
use crate::text::tr;

/// No count this deep would ever finish, unless the game does.
const DEEPEST: i64 = 64;

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    pub table: GameOptions,
    #[command(flatten)]
    opening: Opening,
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST), help = tr!("help-depth", limit = DEEPEST))]
    depth: u32,
    #[arg(long, conflicts_with = "Opening", allow_hyphen_values = true, value_parser = super::options::position, help = tr!("help-position"))]
    position: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-script-instead"))]
    script: Option<PathBuf>,
}

impl Perft {
    pub fn run<G: Scripted>(&self) -> CommandResult {
        let game = G::new(&self.table.house::<G>()?);
        let position = self.opening.history::<G>(self.position.as_deref())?.position().clone();
        let count = match &self.script {
            None => Reference(game).perft(&position, self.depth),
            Some(path) => {
                let file = ScriptFile::read(path)?;
                let count = file.load::<G>()?.and_then(|mut script| perft(&mut script, &position, self.depth));
                count.map_err(|error| file.fail(&error))?
            }
        };
        Ok(writeln!(stdout(), "{count}")?)
    }
}
