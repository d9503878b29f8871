//! The flags that choose a first position, such as `--deal`. Each game names its own.

use clap::{Arg, ArgGroup, ArgMatches, Args, Command, FromArgMatches};

use super::Failure;
use crate::game::History;
use crate::games::{self, AnyGame};
use crate::text::{Invalid, invalid, tr};

/// The id of them all together, for a flag that conflicts with any.
pub const GROUP: &str = "opening";

/// The name and the text of each that was given.
pub struct OpeningFlags(Vec<(&'static str, String)>);

fn flags() -> Vec<(&'static str, Arg)> {
    let mut flags: Vec<(&str, Arg)> = Vec::new();
    for game in games::all() {
        let Some(opening) = game.facts().opening else { continue };
        if flags.iter().any(|(name, _)| *name == opening.name) {
            continue;
        }
        let seats: Vec<String> = game.players(&game.start()).iter().map(|player| player.0.to_uppercase()).collect();
        let value = if opening.roles.is_empty() { "N".into() } else { seats.join(",") };
        let flag = Arg::new(opening.name).long(opening.name).value_name(value).group(GROUP);
        flags.push((opening.name, flag.help(tr!(format!("help-{}", opening.name)))));
    }
    flags
}

impl Args for OpeningFlags {
    fn augment_args(command: Command) -> Command {
        command.group(ArgGroup::new(GROUP).multiple(true)).args(flags().into_iter().map(|(_, flag)| flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OpeningFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |(name, _)| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(flags().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl OpeningFlags {
    pub fn number(&self, game: &AnyGame) -> Result<Option<u32>, Invalid> {
        let mut number = None;
        for (name, text) in &self.0 {
            match game.facts().opening {
                Some(opening) if opening.name == *name => number = Some(opening.read(text)?),
                _ => return Err(invalid!("usage-not-for-game", flag = name, game = game)),
            }
        }
        Ok(number)
    }

    /// A match from the given position, or else from this opening.
    pub fn history(&self, game: &AnyGame, position: Option<&str>) -> Result<History, Failure> {
        match position.map(|text| game.read_position(text)) {
            Some(Ok(position)) => Ok(History::new(position)),
            Some(Err(why)) => Err(Failure::wrong(invalid!("bad-position", why = why))),
            None => Ok(game.opened(self.number(game)?)),
        }
    }
}
