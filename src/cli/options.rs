//! Arguments that several commands share.

use std::path::Path;

use clap::Args;

use super::Failure;
use crate::check::Marking;
use crate::course::files::read_script;
use crate::course::{Home, pack};
use crate::game::{ErrorKind, RuleSet, ScriptError};
use crate::games::{self, AnyGame};
use crate::process::OneCore;
use crate::sandbox::{Script, Source};
use crate::text::{Invalid, invalid, tr};

// Which game, under which house rules.
#[derive(Args)]
pub struct GameOptions {
    #[arg(value_parser = pack::game, help = tr!("help-game", games = games::names(&games::playable()).join(", ")))]
    pub game: AnyGame,
    #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
    pub house: Vec<String>,
}

impl GameOptions {
    pub fn game(&self) -> Result<AnyGame, Invalid> {
        under(&self.game, &self.house)
    }
}

/// With no house rule named, a handout's pack keeps those that it has cases for.
fn under(game: &AnyGame, house: &[String]) -> Result<AnyGame, Invalid> {
    if house.is_empty() { Ok(game.clone()) } else { game.under_settings(house) }
}

/// The house rules and the marking of a whole game: the assignment's in a handout, unless others are named.
pub fn terms(home: &Home, game: &AnyGame, house: &[String]) -> Result<(AnyGame, Marking), Invalid> {
    match home.assignment(game)? {
        Some(assignment) if house.is_empty() => Ok((assignment.game, assignment.marking)),
        _ => Ok((under(game, house)?, RuleSet::ALL.into())),
    }
}

/// A FreeCell position may start with a dash, but two of them are a misspelt flag.
pub fn position(text: &str) -> Result<String, Invalid> {
    match text.starts_with("--") {
        true => {
            Err(invalid!("usage-see-help", problem = tr!("usage-unknown", argument = crate::text::shortened(text))))
        }
        false => Ok(text.into()),
    }
}

/// A script's file, read.
pub struct ScriptFile<'a> {
    pub path: &'a Path,
    pub source: Source,
}

impl<'a> ScriptFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Failure> {
        Ok(Self { path, source: read_script(path)? })
    }

    /// The outer error is ours or the machine's; the inner one is the script's.
    pub fn load(&self, game: &AnyGame) -> Result<Result<Script, ScriptError>, Failure> {
        match game.load(&OneCore, &self.source) {
            Err(error) if error.kind == ErrorKind::Host => Err(Failure::Call(Invalid(error.message))),
            loaded => Ok(loaded),
        }
    }
}
