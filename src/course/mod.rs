//! The course: its lessons and book, and a student's workspace with the files in it.

pub mod book;
pub mod files;
mod init;
mod keeper;
mod lesson;
mod study;
pub mod theme;
mod verify;
pub mod watch;
mod workspace;

pub use init::init;
pub use keeper::Keeper;
pub use lesson::{Course, Lesson};
pub use study::Study;
pub use verify::verify;
pub use workspace::Workspace;
