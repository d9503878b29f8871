//! Arguments that several commands share.

use std::path::Path;

use clap::Args;

use super::Failure;
use crate::check::Marking;
use crate::course::Assignment;
use crate::game::{Game, History, House, RuleSet, ScriptError};
use crate::games;
use crate::sandbox::{Script, Scripted, Source};
use crate::text::{Invalid, cannot_read, invalid, tr};

// Which game, under which house rules.
#[derive(Args)]
pub struct GameOptions {
    #[arg(value_parser = games::named, help = tr!("help-game", games = games::names().join(", ")))]
    pub game: &'static str,
    #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
    pub house: Vec<String>,
}

impl GameOptions {
    pub fn house<G: Game>(&self) -> Result<House, Failure> {
        House::parse(G::HOUSE_RULES, &self.house).map_err(Failure::Call)
    }
}

/// The house rules and the marking of a whole game: the assignment's in a handout, unless others are named.
pub fn terms<G: Game>(house: &[String]) -> Result<(House, Marking), Failure> {
    match Assignment::current(G::NAME)? {
        Some(assignment) if house.is_empty() => Ok((assignment.house, assignment.marking)),
        _ => Ok((House::parse(G::HOUSE_RULES, house)?, RuleSet::ALL.into())),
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

// The number that chooses the first position. Each flag is the name of some game's `Opening`.
#[derive(Args)]
pub struct Opening {
    #[arg(long, value_name = "N", help = tr!("help-deal"))]
    deal: Option<String>,
    #[arg(long, value_name = "N", help = tr!("help-players"))]
    players: Option<String>,
    #[arg(long, value_name = "WHITE,BLACK", help = tr!("help-nations"))]
    nations: Option<String>,
}

impl Opening {
    pub fn number<G: Game>(&self) -> Result<Option<u32>, Failure> {
        let given = [("deal", &self.deal), ("players", &self.players), ("nations", &self.nations)]
            .into_iter()
            .filter_map(|(name, text)| Some((name, text.as_ref()?)));
        let read = |(name, text): (&str, &String)| match G::OPENING.filter(|opening| opening.name == name) {
            Some(opening) => opening.read(text),
            None => Err(invalid!("usage-not-for-game", flag = name, game = G::NAME)),
        };
        Ok(given.map(read).collect::<Result<Vec<u32>, _>>().map_err(Failure::Call)?.pop())
    }

    /// A match from the given position, or else from this opening.
    pub fn history<G: Game>(&self, position: Option<&str>) -> Result<History<G>, Failure> {
        match position.map(G::read_position) {
            Some(position) => {
                position.map(History::new).map_err(|why| Failure::wrong(invalid!("bad-position", why = why)))
            }
            None => Ok(History::opened(self.number::<G>()?)),
        }
    }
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
}
