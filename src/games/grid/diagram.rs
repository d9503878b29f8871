//! The board in a terminal. It is ASCII, and loses nothing without its colours.

use anstyle::{AnsiColor, Style};

use super::cell::{Cell, Grid};
use super::side::Side;

pub struct CellLook {
    /// Its letter and its side.
    pub piece: Option<(char, Side)>,
    /// The sign of any ground that is not plain, such as `~` for water.
    pub ground: Option<(char, AnsiColor)>,
}

/// `ends` are those of a move. The notes stand to the right, one to a rank, and the rest below.
pub fn diagram(grid: Grid, ends: [Option<Cell>; 2], notes: &[String], look: impl Fn(Cell) -> CellLook) -> String {
    let (mut text, margin) = (String::new(), grid.ranks.to_string().len());
    for (line, rank) in (0..grid.ranks).rev().enumerate() {
        let cells: String = grid.row(rank).map(|cell| draw_cell(cell, look(cell), ends)).collect();
        let note = notes.get(line).map_or("", String::as_str);
        text += format!("{:>margin$} {cells}   {note}", rank + 1).trim_end();
        text.push('\n');
    }
    let letters: String = grid.row(0).map(|cell| format!("  {}", cell.file_letter())).collect();
    text += &format!("{:margin$}{letters}\n", "");
    for note in notes.iter().skip(grid.ranks as usize).filter(|note| !note.is_empty()) {
        text += &format!("{note}\n");
    }
    text
}

fn draw_cell(cell: Cell, look: CellLook, [from, to]: [Option<Cell>; 2]) -> String {
    let (left, right) = match look.ground {
        _ if from == Some(cell) => ('(', ')'),
        _ if to == Some(cell) => ('[', ']'),
        Some((sign, _)) if look.piece.is_some() => (sign, sign),
        _ => (' ', ' '),
    };
    let (letter, style) = match (look.piece, look.ground) {
        (Some((letter, Side::White)), _) => (letter, Style::new().bold().invert()),
        (Some((letter, Side::Black)), _) => (letter, Style::new().bold()),
        (None, Some((sign, colour))) => (sign, colour.on_default()),
        (None, None) => ('.', AnsiColor::Green.on_default()),
    };
    format!("{left}{style}{letter}{style:#}{right}")
}
