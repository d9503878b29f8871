//! Jungle in a terminal.

use anstyle::AnsiColor;

use super::{Move, Position, Square};
use crate::games::grid::{CellLook, diagram};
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

    let ends = [action.map(|action| action.from.cell()), action.map(|action| action.to.cell())];
    diagram(Square::GRID, ends, &notes, |cell| CellLook {
        piece: position.at(cell.into()).map(|piece| (piece.letter(), piece.side)),
        ground: ground(cell.into()),
    })
}

fn ground(square: Square) -> Option<(char, AnsiColor)> {
    if square.is_water() {
        Some(('~', AnsiColor::Cyan))
    } else if square.den_owner().is_some() {
        Some(('@', AnsiColor::Magenta))
    } else if square.trap_owner().is_some() {
        Some(('#', AnsiColor::Red))
    } else {
        None
    }
}
