//! `rulelab run`: try out a few lines of Rhai.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::options::ScriptFile;
use super::{CommandResult, Failure, course, report, trace};
use crate::course::{Workspace, pack};
use crate::game::ErrorKind;
use crate::games::{self, AnyGame};
use crate::play::playback::Playback;
use crate::process::OneCore;
use crate::sandbox;
use crate::text::{Invalid, tr};

#[derive(Args)]
pub struct Run {
    #[arg(help = tr!("help-run-file"))]
    file: PathBuf,
    #[arg(long, value_parser = pack::game, help = tr!("help-run-game"))]
    game: Option<AnyGame>,
    #[arg(long, help = tr!("help-run-trace"))]
    trace: bool,
    #[arg(long, requires = "trace", help = tr!("help-json"))]
    json: bool,
}

impl Run {
    pub fn run(&self) -> CommandResult {
        let file = ScriptFile::read(&self.file)?;
        if self.trace {
            let playback = Playback::of_sketch(&self.game()?, &OneCore, file.source.clone());
            return trace::show(&playback, 0..playback.recording.steps.len(), &file, self.json);
        }
        let guest = self.game()?.guest();
        let (printed, error) = sandbox::sketch(&OneCore, &guest, &file.source);
        printed.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?;
        for warning in sandbox::warnings(&OneCore, &guest, &file.source) {
            if error.as_ref().is_none_or(|error| error.line != Some(warning.line)) {
                writeln!(anstream::stderr(), "{}\n", report::warning(&file, &warning))?;
            }
        }
        match error {
            None => Ok(()),
            Some(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message).into()),
            Some(error) => Err(file.fail(&error)),
        }
    }

    /// In a workspace, that of the current lesson.
    fn game(&self) -> Result<AnyGame, Failure> {
        match &self.game {
            Some(game) => Ok(game.clone()),
            None if Workspace::current().is_none() => Ok(games::first()),
            None => course::study().map(|study| study.course.terms(study.lesson()).0),
        }
    }
}
