//! Where the squares are in a picture, with the frame and the coordinates round them.

use super::cell::{Cell, Grid};
use crate::picture::{Font, Point, Rect, Scene, View};

/// Its sizes are in squares.
#[derive(Clone, Copy)]
pub struct Frame {
    pub width: f32,
    pub corner: f32,
    pub letter_size: f32,
    /// How far below the squares the files' letters are centred.
    pub letter_drop: f32,
    pub colour: &'static str,
    pub ink: &'static str,
}

pub struct GridLayout {
    grid: Grid,
    frame: Frame,
    pub squares: Rect,
    /// The width of a square.
    pub unit: f32,
    pub is_flipped: bool,
}

impl GridLayout {
    /// Unless the view is bare, the whole picture is `across` squares wide, with the board `shift` squares to the left
    /// of its middle. That leaves room for the sides' cards.
    pub fn new(grid: Grid, frame: Frame, view: View, across: f32, shift: f32) -> Self {
        let (files, ranks) = (f32::from(grid.files), f32::from(grid.ranks));
        let (across, shift) = if view.is_bare { (files + 2.0 * frame.width, 0.0) } else { (across, shift) };
        let unit = (view.area.width / across).min(view.area.height / (ranks + 2.0 * frame.width));
        let squares = Rect::around(view.area.centre() - Point::new(shift * unit, 0.0), files * unit, ranks * unit);
        Self { grid, frame, squares, unit, is_flipped: view.is_flipped }
    }

    pub fn cell(&self, Cell { file, rank }: Cell) -> Rect {
        let (column, row) =
            if self.is_flipped { (self.grid.files - 1 - file, rank) } else { (file, self.grid.ranks - 1 - rank) };
        Rect::new(
            self.squares.x + f32::from(column) * self.unit,
            self.squares.y + f32::from(row) * self.unit,
            self.unit,
            self.unit,
        )
    }

    /// The squares with their frame.
    pub fn framed(&self) -> Rect {
        self.squares.inset(-self.frame.width * self.unit)
    }

    pub fn draw_frame(&self, scene: &mut Scene) {
        let (frame, unit) = (self.frame, self.unit);
        scene.fill(self.framed(), frame.corner * unit, frame.colour);
        let style = Font::Bold.sized(frame.letter_size * unit);
        for cell in self.grid.row(0) {
            let place = Point::new(self.cell(cell).centre().x, self.squares.bottom() + frame.letter_drop * unit);
            scene.centred(place, &cell.file_letter().to_string(), style, frame.ink);
        }
        for cell in (0..self.grid.ranks).map(|rank| Cell { file: 0, rank }) {
            let place = Point::new(self.squares.x - frame.width * unit / 2.0, self.cell(cell).centre().y);
            scene.centred(place, &(cell.rank + 1).to_string(), style, frame.ink);
        }
    }
}
