//! Chess in a terminal.

use anstyle::AnsiColor;

use super::{Castling, Position, Square, Squares};
use crate::games::grid::{CellLook, diagram};
use crate::text::tr;

/// The state that is not on the board.
pub fn notes(position: &Position) -> Vec<String> {
    let rights: String = Castling::all().filter(|each| position.has_right(*each)).map(Castling::letter).collect();
    let mut notes = vec![position.turn.player().to_move(), tr!("chess-legend-sides")];
    notes.extend((!rights.is_empty()).then(|| tr!("chess-legend-rights", rights = rights)));
    notes.extend(position.en_passant.map(|square| tr!("chess-legend-en-passant", square = square)));
    notes.push(tr!("chess-legend-counters", clock = position.clock, number = position.number));
    notes
}

/// `ends` are those of a move, and `ground` gives some squares a sign.
pub fn draw(
    position: &Position,
    ends: [Option<Square>; 2],
    ground: &[(Squares, char)],
    mut notes: Vec<String>,
) -> String {
    notes.extend(ends[1].map(|_| tr!("legend-move")));
    diagram(Square::GRID, ends.map(|end| end.map(Square::cell)), &notes, |cell| CellLook {
        piece: position.at(cell.into()).map(|piece| (piece.letter(), piece.side)),
        ground: ground
            .iter()
            .find(|(squares, _)| squares.contains(cell.into()))
            .map(|(_, sign)| (*sign, AnsiColor::Cyan)),
    })
}
