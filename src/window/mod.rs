//! The window on a desktop: macroquad around the screens, and the files, threads and sockets that they ask for.

mod collector;
mod desktop;
mod machine;
mod shell;
mod sound;
mod waker;

pub use desktop::{has_display, has_own_console};
pub use machine::serve;
pub use shell::{NoDisplay, open, open_lesson};
pub use sound::Speaker;
