//! A scene of shapes and labels, and how it becomes pixels.

mod board;
mod font;
mod geometry;
mod raster;
mod scene;
mod theme;

pub use board::{Pictured, Placed, View, draw_position};
pub use font::{Font, Type};
pub use geometry::{Point, Rect};
pub use raster::Raster;
pub use scene::{Art, Item, Paint, Scene};
pub use theme::Theme;
