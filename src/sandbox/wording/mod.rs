//! Rhai's errors, reworded for beginners.

mod braces;
mod habits;
mod runtime;
mod syntax;
pub mod tokens;

use rhai::Position;

pub use runtime::{Context, runtime};
pub use syntax::syntax;

use super::limits;
use super::meter::Stop;
use crate::game::{ErrorKind, ScriptError};
use crate::text::{Phrase, phrase};

pub fn stopped(stop: Stop) -> ScriptError {
    match stop {
        Stop::Steps => ScriptError::new(ErrorKind::Limit, phrase!("script-endless")),
        Stop::Memory => ScriptError::new(ErrorKind::Limit, phrase!("script-memory")),
        Stop::Printing => ScriptError::new(ErrorKind::Limit, phrase!("script-printing", limit = limits::PRINTED_LINES)),
        Stop::Clock => ScriptError::new(ErrorKind::Clock, phrase!("script-clock", limit = limits::CALL_TIME.as_secs())),
    }
}

/// One of Rhai's type names in plain words: "a number".
pub fn type_name(name: &str) -> Phrase {
    match name {
        "()" => phrase!("type-nothing"),
        "i64" | "f64" => phrase!("type-number"),
        "bool" => phrase!("type-bool"),
        "char" => phrase!("type-char"),
        "array" => phrase!("type-array"),
        "map" => phrase!("type-map"),
        _ if name.to_lowercase().contains("string") => phrase!("type-text"),
        _ => phrase!("type-other", name = name),
    }
}

fn at(position: Position, kind: ErrorKind, message: Phrase) -> ScriptError {
    ScriptError { kind, message, line: position.line(), column: position.position() }
}
