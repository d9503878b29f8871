//! A student's files: finding them, watching them, and writing them safely.

pub mod files;
pub mod theme;
pub mod watch;
