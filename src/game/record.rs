//! The text of a saved game.

use serde::{Deserialize, Serialize};

use super::{Game, History, House};
use crate::text::{Invalid, invalid, shortened};

const FORMAT: u32 = 1;

/// Stands between a move and its result, where the reference would not have given that result.
const LEADS_TO: &str = "->";

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: u32,
    game: String,
    house: Vec<String>,
    start: String,
    /// Last, so that a file cut short lacks its closing bracket.
    moves: Vec<String>,
}

/// The game up to its current position.
pub fn write<G: Game>(house: &House, history: &History<G>) -> String {
    let game = G::new(house);
    let moves = history.steps().map(|(before, turn)| match play(&game, before, turn.action) {
        Ok(next) if next == turn.position => turn.action.to_string(),
        _ => format!("{} {LEADS_TO} {}", turn.action, turn.position),
    });
    let record = Record {
        format: FORMAT,
        game: G::NAME.into(),
        house: house.settings(),
        start: history.position_after(0).to_string(),
        moves: moves.collect(),
    };
    toml::to_string_pretty(&record).expect("strings and numbers can be written")
}

pub fn read<G: Game>(text: &str) -> Result<(House, History<G>), Invalid> {
    let damaged = |error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        invalid!("record-damaged", line = before.matches('\n').count() + 1, detail = shortened(error.message()))
    };
    let Header { format } = toml::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(invalid!("record-newer", format = format));
    }
    let record: Record = toml::from_str(text).map_err(damaged)?;
    if !record.game.trim().eq_ignore_ascii_case(G::NAME) {
        return Err(invalid!("record-other-game", found = shortened(&record.game), game = G::NAME));
    }
    let house = House::parse(G::HOUSE_RULES, &record.house)?;
    let history = replay(&G::new(&house), record.start.parse()?, record.moves.iter().map(String::as_str))?;
    Ok((house, history))
}

fn replay<'a, G: Game>(
    game: &G,
    start: G::Position,
    entries: impl Iterator<Item = &'a str>,
) -> Result<History<G>, Invalid> {
    let mut history = History::new(start);
    for entry in entries {
        let (action, next) = read_entry(game, history.position(), entry).map_err(|why| {
            invalid!("record-move", number = history.played() + 1, entry = shortened(entry), why = why)
        })?;
        history.push(action, next);
    }
    Ok(history)
}

fn read_entry<G: Game>(game: &G, position: &G::Position, entry: &str) -> Result<(G::Move, G::Position), Invalid> {
    if let Some((action, next)) = entry.split_once(LEADS_TO) {
        return Ok((action.parse()?, next.parse()?));
    }
    let action = entry.parse()?;
    Ok((action, play(game, position, action)?))
}

fn play<G: Game>(game: &G, position: &G::Position, action: G::Move) -> Result<G::Position, Invalid> {
    match game.outcome(position) {
        Some(outcome) => Err(Invalid(super::Outcome::clause(Some(outcome)))),
        None if game.ruling(position, action).is_legal() => Ok(game.apply(position, action)),
        None => Err(Invalid(game.reason(position, action))),
    }
}
