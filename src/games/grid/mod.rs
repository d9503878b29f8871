//! A board of squares for White and Black: its names, notation, pictures and dragging. Jungle, chess and packs use it.
//!
//! A [`Grid`] is a value, so its size may come from a file. A game written in Rust also gets a [`Square`] type of
//! its own size.

mod cards;
mod cell;
mod diagram;
mod layout;
mod notation;
mod side;
mod spot;
mod square;

pub use cards::Colours;
pub use cell::{Cell, Grid, Offset};
pub use diagram::{CellLook, diagram};
pub use layout::{Frame, GridLayout};
pub use notation::{read_board, write_board};
pub use side::Side;
pub use spot::{Spot, carried, rearrange};
pub use square::Square;
