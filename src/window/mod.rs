//! The window. Only `shell`, `desktop` and `waker` touch the screen; the rest is plain data in, scene out.

mod board;
mod collector;
mod desktop;
mod games;
mod host;
mod input;
mod lounge;
mod menu;
mod motion;
mod referee;
mod session;
mod shell;
mod sound;
mod table;
mod ui;
mod viewer;
mod waker;

pub use desktop::{has_display, has_own_console};
pub use games::Playable;
pub use host::{Host, Request};
pub use lounge::{Lounge, Wish};
pub use menu::Menu;
pub use session::Setup;
pub use shell::{NoDisplay, open};
pub use sound::Speaker;
pub use table::{Table, open_lesson, read_saved};
pub use viewer::Viewer;

use crate::picture::{Rect, Scene};
use input::Input;

/// Something that fills the window.
pub trait Screen {
    fn handle(&mut self, input: Input);

    /// Takes the clipboard's text, which it asked the host for.
    fn paste(&mut self, text: &str);

    /// Tells the user of a problem that is not the screen's own, or that it is over.
    fn warn(&mut self, problem: Option<String>);

    /// Lets time pass and takes in news. Returns whether anything is still moving.
    fn advance(&mut self, seconds: f32) -> bool;

    fn draw(&mut self, area: Rect) -> Scene;

    /// What is on show, for `--journal`.
    fn describe(&self) -> serde_json::Value;
}
