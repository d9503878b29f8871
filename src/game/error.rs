//! What stopped a script, and what is doubtful in one.

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ErrorKind {
    /// The file is not a script with the right functions.
    Syntax,
    Runtime,
    /// One call went past a limit that is the same on every machine.
    Limit,
    /// The calls of one check together went past their limit.
    Exhausted,
    /// Only the wall clock stopped it, so another machine might not have.
    Clock,
    /// We or the machine failed, which says nothing about the script.
    Host,
}

impl ErrorKind {
    /// The name in JSON reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Runtime => "runtime",
            Self::Limit | Self::Exhausted | Self::Clock | Self::Host => "limit",
        }
    }

    /// Whether a check must stop asking the script.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Exhausted | Self::Clock | Self::Host)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptError {
    pub kind: ErrorKind,
    pub message: Phrase,
    /// Counted from 1, like `column`, which is in characters.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl ScriptError {
    pub fn new(kind: ErrorKind, message: Phrase) -> Self {
        Self { kind, message, line: None, column: None }
    }

    /// The message, after its line if it has one.
    pub fn located(&self) -> Phrase {
        self.line.map_or(self.message.clone(), |line| phrase!("at-line", line = line, why = self.message))
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({"kind": self.kind.name(), "message": self.message.to_string(), "line": self.line})
    }
}

/// A line that can hardly be what its author meant, whether or not the script passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub line: usize,
    /// Where one word is at fault, and not the line as a whole.
    pub column: Option<usize>,
    pub kind: WarningKind,
    pub message: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    UnknownName,
    HiddenVariable,
    LostChange,
    NoEffect,
    NoResult,
    NeverEqual,
    NumberIndex,
    Unreachable,
    NoReturn,
    Habit,
}

impl Warning {
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({"line": self.line, "id": self.kind, "message": self.message.to_string()})
    }
}
