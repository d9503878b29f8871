//! `rulelab perft`: count the sequences of moves.

use std::io::{Write, stdout};
use std::path::PathBuf;

use clap::Args;

use super::CommandResult;
use super::opening::OpeningFlags;
use super::options::{GameOptions, ScriptFile};
use crate::game::perft;
use crate::text::tr;

/// No count this deep would ever finish, unless the game does.
const DEEPEST: i64 = 64;

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    table: GameOptions,
    #[command(flatten)]
    opening: OpeningFlags,
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST), help = tr!("help-depth", limit = DEEPEST))]
    depth: u32,
    #[arg(long, conflicts_with = super::opening::GROUP, allow_hyphen_values = true, value_parser = super::options::position, help = tr!("help-position"))]
    position: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-script-instead"))]
    script: Option<PathBuf>,
}

impl Perft {
    pub fn run(&self) -> CommandResult {
        let game = self.table.game()?;
        let position = self.opening.history(&game, self.position.as_deref())?.position().clone();
        let count = match &self.script {
            None => game.perft(&position, self.depth)?,
            Some(path) => {
                let file = ScriptFile::read(path)?;
                let count =
                    file.load(&game)?.and_then(|script| perft(game.scripted(script).as_mut(), &position, self.depth));
                count.map_err(|error| file.fail(&error))?
            }
        };
        Ok(writeln!(stdout(), "{count}")?)
    }
}
