//! The course: its lessons and book, and a student's workspace with the files in it.

pub mod assignment;
pub mod book;
mod earnings;
pub mod files;
mod init;
mod keeper;
mod lesson;
pub mod pack;
mod slip;
mod study;
pub mod theme;
mod verify;
pub mod watch;
mod workspace;

pub use assignment::Assignment;
pub use earnings::Earnings;
pub use init::{Plan, init};
pub use keeper::Keeper;
pub use lesson::{Course, Lesson};
pub use study::Study;
pub use verify::verify;
pub use workspace::{Home, Workspace};
