//! Files, as messages speak of them.

use std::io;
use std::path::Path;

use super::{Invalid, harmless, invalid};

/// A path for a message.
pub fn shown(path: &Path) -> String {
    harmless(&path.display().to_string())
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Invalid {
    match error.kind() {
        io::ErrorKind::NotFound => invalid!("file-missing", path = shown(path)),
        _ => invalid!("file-unreadable", path = shown(path), error = error),
    }
}
