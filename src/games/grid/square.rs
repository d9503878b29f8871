//! A square of one game's board. `Square<8, 8>` is chess's, and cannot be mixed up with Jungle's `Square<7, 9>`.

use std::fmt;

use super::cell::{Cell, Grid, Offset};

/// Numbered file by file, so that squares sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<const FILES: i8, const RANKS: i8>(u8);

impl<const FILES: i8, const RANKS: i8> Square<FILES, RANKS> {
    pub const GRID: Grid = Grid { files: FILES, ranks: RANKS };
    pub const COUNT: usize = FILES as usize * RANKS as usize;

    /// Both count from 0.
    pub const fn new(file: i8, rank: i8) -> Option<Self> {
        if Self::GRID.cell(file, rank).is_some() { Some(Self::at(file, rank)) } else { None }
    }

    /// For a file and a rank that are known to be on the board.
    pub const fn at(file: i8, rank: i8) -> Self {
        Self((file * RANKS + rank) as u8)
    }

    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::GRID.cell_named(name).map(Self::from)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The squares whose bits are set, by index.
    pub fn among(mut bits: u64) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let square = (bits != 0).then(|| Self(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            square
        })
    }

    pub const fn index(self) -> usize {
        // The remainder changes nothing, but it spares each table a bounds check.
        self.0 as usize % Self::COUNT.next_power_of_two()
    }

    pub const fn file(self) -> i8 {
        (self.0 / RANKS as u8) as i8
    }

    pub const fn rank(self) -> i8 {
        (self.0 % RANKS as u8) as i8
    }

    pub const fn cell(self) -> Cell {
        Cell { file: self.file(), rank: self.rank() }
    }

    pub const fn shifted(self, (files, ranks): Offset) -> Option<Self> {
        Self::new(self.file() + files, self.rank() + ranks)
    }

    /// The squares met by repeating a step, up to the edge.
    pub fn line(self, step: Offset) -> impl Iterator<Item = Self> {
        std::iter::successors(self.shifted(step), move |square| square.shifted(step))
    }

    pub fn offset_to(self, other: Self) -> Offset {
        (other.file() - self.file(), other.rank() - self.rank())
    }
}

/// For a cell of its own grid.
impl<const FILES: i8, const RANKS: i8> From<Cell> for Square<FILES, RANKS> {
    fn from(cell: Cell) -> Self {
        Self::at(cell.file, cell.rank)
    }
}

impl<const FILES: i8, const RANKS: i8> fmt::Display for Square<FILES, RANKS> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cell().fmt(f)
    }
}
