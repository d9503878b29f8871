//! The text of a saved game.

use serde::{Deserialize, Serialize};

use super::{Game, History, House, Turn};
use crate::text::{Invalid, from_versioned_toml, invalid, shortened};

const FORMAT: u32 = 1;

/// Far above the longest game of Ludo.
const MOST_MOVES: usize = 50_000;

/// Stands between a move and its result, where the reference would not have given that result.
const LEADS_TO: &str = "->";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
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
        opening: history.opening,
        start: history.position_after(0).to_string(),
        moves: moves.collect(),
    };
    toml::to_string_pretty(&record).expect("strings and numbers can be written")
}

pub fn read<G: Game>(text: &str) -> Result<(House, History<G>), Invalid> {
    let record: Record = from_versioned_toml(text, FORMAT)?;
    if !record.game.trim().eq_ignore_ascii_case(G::NAME) {
        return Err(invalid!("record-other-game", found = shortened(&record.game), game = G::NAME));
    }
    let house = House::parse(G::HOUSE_RULES, &record.house)?;
    let mut history = History::new(record.start.parse()?);
    let is_its_start = |number: &u32| {
        G::OPENING.is_some_and(|known| (known.first..=known.last).contains(number))
            && G::opening(*number) == *history.position()
    };
    history.opening = record.opening.filter(is_its_start);
    Ok((house.clone(), replay(&G::new(&house), history, record.moves.iter().map(String::as_str))?))
}

/// Reads a saved game, or else a plain list of moves, which is played from the start of `current`.
pub fn read_any<G: Game>(text: &str, house: &House, current: &History<G>) -> Result<(House, History<G>), Invalid> {
    // A promotion such as `e8=Q` has a digit before its sign, which no setting has.
    let has_setting = text.match_indices('=').any(|(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_digit()));
    if has_setting || text.contains('\0') || text.trim().is_empty() {
        return read(text);
    }
    let history = replay(&G::new(house), current.restarted(), text.split_whitespace());
    Ok((house.clone(), history.map_err(|why| invalid!("record-list", why = why))?))
}

fn replay<'a, G: Game>(
    game: &G,
    mut history: History<G>,
    entries: impl Iterator<Item = &'a str>,
) -> Result<History<G>, Invalid> {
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

fn read_entry<G: Game>(game: &G, position: &G::Position, entry: &str) -> Result<(G::Move, G::Position), Invalid> {
    if let Some((action, next)) = entry.split_once(LEADS_TO) {
        return Ok((action.parse()?, next.parse()?));
    }
    let action = game.read_move(position, entry)?;
    Ok((action, play(game, position, action)?))
}

fn play<G: Game>(game: &G, position: &G::Position, action: G::Move) -> Result<G::Position, Invalid> {
    match game.outcome(position) {
        Some(outcome) => Err(Invalid::plain(super::Outcome::clause(Some(outcome)))),
        None if game.ruling(position, action).is_legal() => Ok(game.apply(position, action)),
        None => Err(Invalid::plain(game.reason(position, action))),
    }
}
