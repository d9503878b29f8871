//! `rulelab run`: try out a few lines of Rhai.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::CommandResult;
use super::options::ScriptFile;
use crate::sandbox::{self, Scripted};
use crate::text::{invalid, tr};

#[derive(Args)]
pub struct Run {
    #[arg(help = tr!("help-run-file"))]
    file: PathBuf,
    #[arg(long, value_parser = crate::games::named, default_value = crate::games::names()[0], hide_default_value = true, help = tr!("help-run-game"))]
    pub game: &'static str,
}

impl Run {
    pub fn run<G: Scripted>(&self) -> CommandResult {
        let file = ScriptFile::read(&self.file)?;
        let (printed, error) =
            sandbox::sketch::<G>(&file.source).map_err(|error| invalid!("no-worker", error = error))?;
        printed.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?;
        error.map_or(Ok(()), |error| Err(file.fail(&error)))
    }
}
