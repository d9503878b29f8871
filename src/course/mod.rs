//! The course: its lessons and book, and a student's workspace with the files in it.

pub mod assignment;
pub mod book;
mod earnings;
pub mod files;
mod history;
mod init;
mod lessons;
pub mod pack;
pub mod site;
mod templates;
pub mod theme;
mod verify;
pub mod watch;
mod workspace;

pub use crate::study::{Course, Lesson};
pub use assignment::Assignment;
pub use earnings::Earnings;
pub use init::{Plan, init};
pub use templates::templates;
pub use verify::verify;
pub use workspace::{Home, Workspace};

pub type Study = crate::study::Study<Workspace>;
pub type Keeper = crate::study::Keeper<Workspace>;
