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
use crate::text::tr;

pub fn stopped(stop: Stop) -> ScriptError {
    match stop {
        Stop::Steps => ScriptError::new(ErrorKind::Limit, tr!("script-endless")),
        Stop::Memory => ScriptError::new(ErrorKind::Limit, tr!("script-memory")),
        Stop::Printing => ScriptError::new(ErrorKind::Limit, tr!("script-printing", limit = limits::PRINTED_LINES)),
        Stop::Clock => ScriptError::new(ErrorKind::Clock, tr!("script-clock", limit = limits::CALL_TIME.as_secs())),
    }
}

/// One of Rhai's type names in plain words: "a number".
pub fn type_name(name: &str) -> String {
    match name {
        "()" => tr!("type-nothing"),
        "i64" | "f64" => tr!("type-number"),
        "bool" => tr!("type-bool"),
        "char" => tr!("type-char"),
        "array" => tr!("type-array"),
        "map" => tr!("type-map"),
        _ if name.to_lowercase().contains("string") => tr!("type-text"),
        _ => tr!("type-other", name = name),
    }
}

fn at(position: Position, kind: ErrorKind, message: String) -> ScriptError {
    ScriptError { kind, message, line: position.line(), column: position.position() }
}
