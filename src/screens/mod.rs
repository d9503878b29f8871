//! The screens. Each takes inputs and gives a scene, and asks its [`Platform`] for anything outside the program.

mod host;
#[cfg(target_family = "wasm")]
mod html;
mod lab_door;
mod lounge;
mod menu;
#[cfg(any(test, target_family = "wasm"))]
pub mod nearby;
pub mod platform;
mod session;
mod setup;
mod stepper;
mod table;
pub mod tutor;
mod ui;
mod viewer;

pub use host::{Host, Request};
pub use lounge::Lounge;
pub use menu::Menu;
pub use platform::Wish;
pub use setup::Setup;
pub use table::Table;
#[cfg(target_family = "wasm")]
pub use table::page::{PageInput, TablePage};
pub use viewer::Viewer;

use crate::board::Input;
use crate::picture::{Rect, Scene};

/// Screens lay themselves out in at least this many units, which are then scaled to the window.
pub const SMALLEST: Rect = Rect::new(0.0, 0.0, 1024.0, 600.0);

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
