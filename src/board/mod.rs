//! A game's board on a screen: what pointing at it means, and how its pieces move.

mod dialect;
mod input;
mod marks;
mod motion;
mod playable;
mod pointing;
mod sight;

pub use dialect::Dialect;
pub use input::{Input, Key};
pub use marks::{Mark, draw_mark, mark_last_move};
pub use motion::Motion;
pub use playable::{Cue, Exchange, Manners, Playable};
pub use pointing::{AnyBoard, Board, Intent};
pub use sight::Sight;
