//! Recorded chess games: reading PGN, writing it, and finding the way through a game.

mod cursor;
mod lexer;
mod picker;
mod reader;
mod record;
#[cfg(test)]
mod tests;
mod trial;
mod writer;

pub use cursor::{AUTOPLAY_SECONDS, Cursor, Step};
pub use picker::Picker;
pub use reader::{Reader, first_game};
pub use record::{Node, Problem, Record};
pub use trial::first_difference;
pub use writer::write;
