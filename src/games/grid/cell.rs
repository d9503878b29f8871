//! The size of a board, and the places on it.

use std::fmt;

/// So many files to the right, and ranks up.
pub type Offset = (i8, i8);

/// At most nine of each, so that a rank or a run of empty squares is one digit.
#[derive(Clone, Copy)]
pub struct Grid {
    pub files: i8,
    pub ranks: i8,
}

/// A place on a grid of any size. Both count from 0, so `b1` is file 1 and rank 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub file: i8,
    pub rank: i8,
}

impl Grid {
    pub const fn cell(self, file: i8, rank: i8) -> Option<Cell> {
        if 0 <= file && file < self.files && 0 <= rank && rank < self.ranks { Some(Cell { file, rank }) } else { None }
    }

    /// Reads a name such as `b1` or `B1`.
    pub fn cell_named(self, name: &[u8]) -> Option<Cell> {
        match *name {
            [file @ (b'a'..=b'i' | b'A'..=b'I'), rank @ b'1'..=b'9'] => {
                self.cell((file.to_ascii_lowercase() - b'a') as i8, (rank - b'1') as i8)
            }
            _ => None,
        }
    }

    /// The cells of one rank, from the left.
    pub fn row(self, rank: i8) -> impl Iterator<Item = Cell> {
        (0..self.files).map(move |file| Cell { file, rank })
    }
}

impl Cell {
    pub fn file_letter(self) -> char {
        (b'a' + self.file as u8) as char
    }

    pub fn rank_digit(self) -> char {
        (b'1' + self.rank as u8) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}
