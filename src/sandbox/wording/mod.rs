//! Rhai's errors, reworded for beginners.

mod braces;
mod habits;
mod runtime;
mod syntax;
pub mod tokens;

use rhai::Position;

pub use habits::{in_name, in_variable};
pub use runtime::{COMMON, Context, runtime};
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
        Stop::Clock => ScriptError::new(ErrorKind::Clock, phrase!("script-clock")),
    }
}

/// A script with no loop has spent its steps on calls.
pub fn stopped_in(code: &str, stop: Stop) -> ScriptError {
    let has_loop = || tokens::tokens(code).iter().any(|token| matches!(token.text, "while" | "loop" | "for" | "do"));
    if stop == Stop::Steps && !has_loop() {
        return ScriptError::new(ErrorKind::Limit, phrase!("script-many-calls"));
    }
    stopped(stop)
}

/// One of Rhai's type names in plain words: "a number".
pub fn type_name(name: &str) -> Phrase {
    match name {
        "()" => phrase!("type-nothing"),
        "i64" => phrase!("type-number"),
        "f64" => phrase!("type-decimal"),
        "bool" => phrase!("type-bool"),
        "char" => phrase!("type-char"),
        "array" | "blob" => phrase!("type-array"),
        "map" => phrase!("type-map"),
        "Fn" => phrase!("type-closure"),
        _ if name.to_lowercase().contains("range") => phrase!("type-range"),
        _ if name.to_lowercase().contains("string") => phrase!("type-text"),
        // Rust's name for a type that scripts have no word for, such as what `chars()` gives.
        _ if !name.chars().all(char::is_alphanumeric) => phrase!("type-unnamed"),
        _ => phrase!("type-other", name = name),
    }
}

fn at(position: Position, kind: ErrorKind, message: Phrase) -> ScriptError {
    ScriptError { kind, message, line: position.line(), column: position.position() }
}
