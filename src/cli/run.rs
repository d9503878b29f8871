//! `rulelab run`: try out a few lines of Rhai.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::CommandResult;
use super::options::ScriptFile;
use crate::course::pack;
use crate::game::ErrorKind;
use crate::games::{self, AnyGame};
use crate::process::OneCore;
use crate::sandbox;
use crate::text::{Invalid, tr};

#[derive(Args)]
pub struct Run {
    #[arg(help = tr!("help-run-file"))]
    file: PathBuf,
    #[arg(long, value_parser = pack::game, default_value = games::first().name(), hide_default_value = true, help = tr!("help-run-game"))]
    game: AnyGame,
}

impl Run {
    pub fn run(&self) -> CommandResult {
        let file = ScriptFile::read(&self.file)?;
        let (printed, error) = sandbox::sketch(&OneCore, &self.game.guest(), &file.source);
        printed.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?;
        match error {
            None => Ok(()),
            Some(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message).into()),
            Some(error) => Err(file.fail(&error)),
        }
    }
}
