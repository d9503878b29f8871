//! A match as PGN, in the export format that other programs read.

use super::record::numbered;
use crate::game::{Game, History, Outcome};
use crate::games::chess::{Chess, Side, san};
use crate::text::{Invalid, invalid, wrapped};

const LINE_LENGTH: usize = 79;

/// Fails for a match that has left the rules of chess, as under a faulty script.
pub fn write(history: &History<Chess>) -> Result<String, Invalid> {
    let (start, mut words) = (history.position_after(0), Vec::new());
    start.validate().map_err(|_| invalid!("pgn-unwritable", number = 1))?;
    for (index, (before, turn)) in history.steps().enumerate() {
        if !before.moves().contains(&turn.action) || before.after(turn.action) != turn.position {
            return Err(invalid!("pgn-unwritable", number = index + 1));
        }
        let text = san::write(before, turn.action);
        words.push(if index == 0 || before.turn == Side::White { numbered(before, &text) } else { text });
    }
    let result = match Chess.outcome(history.position()) {
        Some(Outcome::Winner(winner)) if winner == Side::White.player() => "1-0",
        Some(Outcome::Winner(_)) => "0-1",
        None if !history.is_threefold(|position| Chess.essence(position)) => "*",
        _ => "1/2-1/2",
    };
    let roster =
        [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];
    let fen = start.to_string();
    let set_up = if *start == Chess.start() { Vec::new() } else { vec![("SetUp", "1"), ("FEN", &fen)] };
    let tags = roster.into_iter().chain([("Result", result)]).chain(set_up);
    let header: Vec<String> = tags.map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
    words.push(result.into());
    Ok(format!("{}\n\n{}\n\n", header.join("\n"), wrapped(&words.join(" "), LINE_LENGTH).join("\n")))
}
