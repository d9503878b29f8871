//! The size of a board, and the places on it.

use std::fmt;

/// So many files to the right, and ranks up.
pub type Offset = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub files: i8,
    pub ranks: i8,
}

/// A place on a grid of any size. Both count from 0, so `b1` is file 1 and rank 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell {
    pub file: i8,
    pub rank: i8,
}

impl Grid {
    pub const LARGEST: Self = Self { files: 12, ranks: 12 };

    pub const fn cell(self, file: i8, rank: i8) -> Option<Cell> {
        if 0 <= file && file < self.files && 0 <= rank && rank < self.ranks { Some(Cell { file, rank }) } else { None }
    }

    /// Reads a name such as `b1` or `B1`.
    pub fn cell_named(self, name: &[u8]) -> Option<Cell> {
        let (file, rank) = match *name {
            [file, rank @ b'1'..=b'9'] => (file, rank - b'1'),
            [file, b'1', units @ b'0'..=b'9'] => (file, 9 + units - b'0'),
            _ => return None,
        };
        self.cell(i8::try_from(file.to_ascii_lowercase().checked_sub(b'a')?).ok()?, rank as i8)
    }

    /// File by file, as their names sort.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.files).flat_map(move |file| (0..self.ranks).map(move |rank| Cell { file, rank }))
    }

    pub fn shifted(self, cell: Cell, (files, ranks): Offset) -> Option<Cell> {
        self.cell(cell.file + files, cell.rank + ranks)
    }

    /// From the lower file, or the lower rank. None unless the two share a file, a rank or a diagonal.
    pub fn between(self, one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
        let (first, last) = (one.min(other), one.max(other));
        let (files, ranks) = first.offset_to(last);
        let is_in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let next = move |cell: &Cell| self.shifted(*cell, (files.signum(), ranks.signum()));
        std::iter::successors(next(&first), next).take_while(move |cell| is_in_line && *cell != last)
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

    pub fn offset_to(self, other: Self) -> Offset {
        (other.file - self.file, other.rank - self.rank)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank + 1)
    }
}
