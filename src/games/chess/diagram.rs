//! The board in a terminal. It is ASCII, and loses nothing without its colours.

use anstyle::{AnsiColor, Style};

use super::{Castling, Position, Side, Square, Squares};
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
    let cell = |square: Square| {
        let sign = ground.iter().find(|(squares, _)| squares.contains(square)).map(|(_, sign)| *sign);
        let beside_piece = if position.at(square).is_some() { sign } else { None };
        let (left, right) = match beside_piece {
            _ if ends[0] == Some(square) => ('(', ')'),
            _ if ends[1] == Some(square) => ('[', ']'),
            sign => (sign.unwrap_or(' '), sign.unwrap_or(' ')),
        };
        let (letter, style) = match position.at(square) {
            Some(piece) if piece.side == Side::White => (piece.letter(), Style::new().bold().invert()),
            Some(piece) => (piece.letter(), Style::new().bold()),
            None => (sign.unwrap_or('.'), if sign.is_some() { AnsiColor::Cyan } else { AnsiColor::Green }.on_default()),
        };
        format!("{left}{style}{letter}{style:#}{right}")
    };
    notes.extend(ends[1].map(|_| tr!("legend-move")));
    notes.resize(8, String::new());
    let row = |(rank, note): (i8, String)| {
        let cells: String = (0..8).map(|file| cell(Square::at(file, rank))).collect();
        format!("{}\n", format!("{} {cells}   {note}", rank + 1).trim_end())
    };
    (0..8).rev().zip(notes).map(row).chain(["   a  b  c  d  e  f  g  h\n".into()]).collect()
}
