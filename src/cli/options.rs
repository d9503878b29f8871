//! Arguments that several commands share.

use std::io::Write;
use std::path::Path;

use clap::Args;

use super::{Failure, report};
use crate::course::files::cannot_read;
use crate::game::{Game, House, ScriptError};
use crate::games;
use crate::sandbox::{Script, Scripted, Source};
use crate::text::{Invalid, Language, invalid, tr};

// Which game, under which house rules.
#[derive(Args)]
pub struct Table {
    #[arg(value_parser = game, help = tr!("help-game", games = games::names().join(", ")))]
    pub game: &'static str,
    #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
    house: Vec<String>,
}

impl Table {
    pub fn house<G: Game>(&self) -> Result<House, Failure> {
        House::parse(G::HOUSE_RULES, &self.house).map_err(Failure::Call)
    }
}

fn game(name: &str) -> Result<&'static str, Invalid> {
    let names = games::names();
    names
        .iter()
        .copied()
        .find(|known| known.eq_ignore_ascii_case(name))
        .ok_or_else(|| Invalid::unknown("word-game", name, &names))
}

pub fn language(tag: &str) -> Result<Language, Invalid> {
    Language::from_tag(tag).ok_or_else(|| Invalid::unknown("word-language", tag, &Language::ALL.map(Language::tag)))
}

/// The given position, or the start.
pub fn position<G: Game>(text: Option<&str>) -> Result<G::Position, Failure> {
    let read = |text| G::read_position(text).map_err(|why| Failure::wrong(invalid!("bad-position", why = why)));
    text.map_or_else(|| Ok(G::start()), read)
}

/// A script's file, read.
pub struct ScriptFile<'a> {
    pub path: &'a Path,
    pub source: Source,
}

impl<'a> ScriptFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Failure> {
        let source = Source::read(path).map_err(|error| Failure::Call(cannot_read(path, &error)))?;
        Ok(Self { path, source })
    }

    pub fn load<G: Scripted>(&self) -> Result<Result<Script<G>, ScriptError>, Failure> {
        Script::load(&self.source).map_err(|error| Failure::Call(invalid!("no-worker", error = error)))
    }

    /// Shows the error on standard error.
    pub fn fail(&self, error: &ScriptError) -> Failure {
        let shown = writeln!(anstream::stderr(), "{}", report::script_error(self, error));
        shown.map_or_else(Failure::Io, |()| Failure::Wrong(None))
    }
}
