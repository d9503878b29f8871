//! The course: its lessons and book, and a student's workspace with the files in it.

pub mod assignment;
pub mod book;
mod earnings;
pub mod files;
mod init;
mod keeper;
mod lesson;
pub mod pack;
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

/// A game's model answer, unless this is a build for exams.
pub fn model_answer(game: &str) -> Option<&'static str> {
    #[cfg(feature = "answers")]
    static ANSWERS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/rules");
    #[cfg(not(feature = "answers"))]
    static ANSWERS: include_dir::Dir = include_dir::Dir::new("", &[]);
    ANSWERS.get_file(format!("{game}.rhai"))?.contents_utf8()
}
