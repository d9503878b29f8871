//! A scene of shapes and labels, and how it becomes pixels or SVG.

mod board;
mod font;
mod geometry;
mod illustration;
mod raster;
mod scene;
mod svg;
mod theme;

pub use board::{Landmarks, Pictured, Placed, View, draw_position};
pub use font::{Font, Type};
pub use geometry::{Point, Rect};
pub use illustration::illustration;
pub use raster::Raster;
pub use scene::{Art, Item, Paint, Scene};
pub use svg::{svg, svg_around, svg_element};
pub use theme::{Theme, colour, is_drawing};
