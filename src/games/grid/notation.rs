//! A board as text: the ranks from the top, with `/` between them. In `r2K`, two squares are empty between `r` and `K`.

use std::fmt::{self, Write};

use super::cell::{Cell, Grid};
use crate::text::{Invalid, invalid, shortened};

pub fn write_board(grid: Grid, f: &mut fmt::Formatter, letter_at: impl Fn(Cell) -> Option<char>) -> fmt::Result {
    for rank in (0..grid.ranks).rev() {
        let mut gap = 0;
        for cell in grid.row(rank) {
            let letter = letter_at(cell);
            gap += u8::from(letter.is_none());
            if gap > 0 && (letter.is_some() || cell.file == grid.files - 1) {
                write!(f, "{gap}")?;
                gap = 0;
            }
            if let Some(letter) = letter {
                f.write_char(letter)?;
            }
        }
        if rank > 0 {
            f.write_char('/')?;
        }
    }
    Ok(())
}

/// Calls `put` with each piece. The complaints are the `game`'s own, since they give its size and letters.
pub fn read_board<Piece>(
    grid: Grid,
    game: &str,
    text: &str,
    piece_of: impl Fn(char) -> Option<Piece>,
    mut put: impl FnMut(Cell, Piece),
) -> Result<(), Invalid> {
    let count = text.split('/').count();
    if count != grid.ranks as usize {
        return Err(invalid!(format!("{game}-bad-ranks"), count = count));
    }
    for (rank, row) in (0..grid.ranks).rev().zip(text.split('/')) {
        let wrong_length = || invalid!(format!("{game}-bad-rank"), rank = rank + 1, text = shortened(row));
        let mut file = 0;
        let mut letters = row.chars().filter(|letter| !letter.is_whitespace()).peekable();
        while let Some(letter) = letters.next() {
            let cell = grid.cell(file, rank).ok_or_else(wrong_length)?;
            if let '1'..='9' = letter {
                // Only a wide board has a run of ten or more.
                let units = letters.next_if(|units| letter == '1' && grid.files > 9 && units.is_ascii_digit());
                file += units.map_or(letter as u8 - b'0', |units| 10 + units as u8 - b'0') as i8;
            } else if let Some(piece) = piece_of(letter) {
                put(cell, piece);
                file += 1;
            } else {
                return Err(invalid!(format!("{game}-bad-letter"), text = shortened(&letter.to_string())));
            }
        }
        if file != grid.files {
            return Err(wrong_length());
        }
    }
    Ok(())
}
