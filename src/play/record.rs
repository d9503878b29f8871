//! The text of a saved game.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::game::{AnyMove, AnyPosition, History, Turn};
use crate::games::AnyGame;
use crate::text::{Invalid, from_versioned_toml, invalid, shortened};

const FORMAT: u32 = 1;
pub const EXTENSION: &str = "toml";

/// Far above the longest game of Ludo.
const MOST_MOVES: usize = 50_000;

/// Stands between a move and its result, where the reference would not have given that result.
const LEADS_TO: &str = "->";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    format: u32,
    game: String,
    house: Vec<String>,
    /// The deal or the number of players, if that chose the start.
    opening: Option<u32>,
    start: String,
    /// Last, so that a file cut short lacks its closing bracket.
    moves: Vec<String>,
}

/// The game up to its current position.
fn write(game: &AnyGame, history: &History) -> String {
    let moves = history.steps().map(|(before, turn)| match game.play(before, turn.action) {
        Ok(next) if next == turn.position => turn.action.to_string(),
        _ => format!("{} {LEADS_TO} {}", turn.action, turn.position),
    });
    let record = SavedGame {
        format: FORMAT,
        game: game.name().into(),
        house: game.house().settings(),
        opening: history.opening,
        start: history.position_after(0).to_string(),
        moves: moves.collect(),
    };
    toml::to_string_pretty(&record).expect("strings and numbers can be written")
}

/// The game comes back under the house rules that it was saved with.
fn read(game: &AnyGame, text: &str) -> Result<(AnyGame, History), Invalid> {
    let record: SavedGame = from_versioned_toml(text, FORMAT)?;
    if !record.game.trim().eq_ignore_ascii_case(game.name()) {
        return Err(invalid!("record-other-game", found = shortened(&record.game), game = game.name()));
    }
    let game = game.under_settings(&record.house)?;
    let mut history = History::new(game.parse_position(&record.start)?);
    let is_its_start = |number: &u32| {
        game.facts().opening.is_some_and(|known| (known.first..=known.last).contains(number))
            && game.opening(*number) == *history.position()
    };
    history.opening = record.opening.filter(is_its_start);
    Ok((game.clone(), replay(&game, history, record.moves.iter().map(String::as_str))?))
}

/// Reads a saved game, or else a plain list of moves, which is played from the start of `current`.
fn read_any(game: &AnyGame, text: &str, current: &History) -> Result<(AnyGame, History), Invalid> {
    // A promotion such as `e8=Q` has a digit before its sign, which no setting has.
    let has_setting = text.match_indices('=').any(|(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_digit()));
    if has_setting || text.contains('\0') || text.trim().is_empty() {
        return read(game, text);
    }
    let history = replay(game, current.restarted(), text.split_whitespace());
    Ok((game.clone(), history.map_err(|why| invalid!("record-list", why = why))?))
}

fn replay<'a>(
    game: &AnyGame,
    mut history: History,
    entries: impl Iterator<Item = &'a str>,
) -> Result<History, Invalid> {
    for entry in entries {
        if history.played() == MOST_MOVES {
            return Err(invalid!("record-too-long", limit = MOST_MOVES));
        }
        let (action, next) = read_entry(game, history.position(), entry).map_err(|why| {
            invalid!("record-move", number = history.played() + 1, entry = shortened(entry), why = why)
        })?;
        history.push(Turn { action, position: next, is_automatic: false });
    }
    Ok(history)
}

fn read_entry(game: &AnyGame, position: &AnyPosition, entry: &str) -> Result<(AnyMove, AnyPosition), Invalid> {
    if let Some((action, next)) = entry.split_once(LEADS_TO) {
        return Ok((game.parse_move(action)?, game.parse_position(next)?));
    }
    let action = game.read_move(position, entry)?;
    Ok((action, game.play(position, action)?))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn is_for_other_programs(game: &AnyGame, path: &Path) -> bool {
    game.exchange_extension().is_some_and(|extension| has_extension(path, extension))
}

/// The text for a file of the kind that `path` names.
pub fn write_as(game: &AnyGame, path: &Path, history: &History) -> Result<String, Invalid> {
    if is_for_other_programs(game, path)
        && let Some(text) = game.export(history)
    {
        return text;
    }
    Ok(write(game, history))
}

/// The game in a file of any kind. A plain list of moves goes on from the start of `current`.
pub fn read_as(game: &AnyGame, path: &Path, text: &str, current: &History) -> Result<(AnyGame, History), Invalid> {
    if is_for_other_programs(game, path)
        && let Some(history) = game.import(text)
    {
        return Ok((game.clone(), history?));
    }
    read_any(game, text, current)
}

#[cfg(test)]
mod tests;
