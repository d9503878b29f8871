//! The board in a terminal. It is ASCII, and loses nothing without its colours.

use anstyle::{AnsiColor, Style};

use super::{Move, Position, Side, Square};
use crate::text::tr;

pub fn draw(position: &Position, action: Option<Move>) -> String {
    let animal = |piece: super::Piece| piece.animal.noun().rsplit(' ').next().map(String::from).unwrap_or_default();
    let mut notes: Vec<String> = position
        .pieces()
        .map(|(square, piece)| {
            tr!(
                "jungle-legend-piece",
                letter = piece.letter(),
                animal = animal(piece),
                side = piece.side.player().0,
                square = square
            )
        })
        .collect();
    if notes.len() > 5 {
        notes = vec![tr!("jungle-legend-sides")];
    }
    notes.insert(0, position.turn.player().to_move());
    notes.extend([String::new(), tr!("jungle-legend-ground")]);
    notes.extend(action.map(|_| tr!("legend-move")));

    let mut text = String::new();
    for (rank, note) in (0..Square::RANKS).rev().zip(notes.iter().map(String::as_str).chain(std::iter::repeat(""))) {
        let cells: String = (0..Square::FILES)
            .filter_map(|file| Square::new(file, rank))
            .map(|square| cell(position, square, action))
            .collect();
        text += format!("{} {cells}   {note}", rank + 1).trim_end();
        text.push('\n');
    }
    text + "   a  b  c  d  e  f  g\n"
}

fn cell(position: &Position, square: Square, action: Option<Move>) -> String {
    let (ground, colour) = match () {
        _ if square.is_water() => ('~', AnsiColor::Cyan),
        _ if square.den_owner().is_some() => ('@', AnsiColor::Magenta),
        _ if square.trap_owner().is_some() => ('#', AnsiColor::Red),
        _ => ('.', AnsiColor::Green),
    };
    let (left, right) = match action {
        Some(action) if action.from == square => ('(', ')'),
        Some(action) if action.to == square => ('[', ']'),
        _ if square.is_plain() || position.at(square).is_none() => (' ', ' '),
        _ => (ground, ground),
    };
    let (letter, style) = match position.at(square) {
        Some(piece) if piece.side == Side::White => (piece.letter(), Style::new().bold().invert()),
        Some(piece) => (piece.letter(), Style::new().bold()),
        None => (ground, colour.on_default()),
    };
    format!("{left}{style}{letter}{style:#}{right}")
}
