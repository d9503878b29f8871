//! What the parent and its worker say to each other.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::case::{Case, Glance};
use super::marks::Marks;
use super::program::Cost;
use crate::game::{Call, Notation, ScriptError};
use crate::text::Phrase;

/// The first message. Each later one is a `Request`.
#[derive(Serialize, Deserialize)]
pub struct Load {
    pub code: String,
    /// A sketch is a few lines to try out, which need no functions.
    pub is_sketch: bool,
    /// For a pack's reference.
    pub marks: Option<Marks>,
}

/// The answer to a `Load`: what the top level printed, and what stopped it.
pub type Loaded = (Vec<Phrase>, Option<ScriptError>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WorkerRequest<Q> {
    pub question: Q,
    pub budget: u64,
    /// The wall clock's limit on each call.
    pub time: std::time::Duration,
    pub is_tracing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Answered<A> {
    pub answer: A,
    pub cost: Cost,
}

/// After an `Err` the worker is gone.
pub type Reply<A> = Result<Answered<A>, ScriptError>;

/// Positions, moves and outcomes travel as their notation.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Question {
    Survey { position: String, only: Option<Vec<String>>, plays_on: bool },
    Trace { position: String, call: Call<String> },
    Perft { position: String, depth: u32 },
    Glance { position: String, pick: u64 },
    Probe { position: String, is_forced: bool },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Survey {
        outcome: Result<Option<String>, ScriptError>,
        offers: Result<Vec<WireOffer>, ScriptError>,
        printed: Vec<Phrase>,
    },
    Trace {
        lines: Vec<usize>,
        places: BTreeSet<(usize, usize)>,
    },
    Perft(Option<u64>),
    Glance(Result<Glance, ScriptError>),
    Probe(Result<Case, ScriptError>),
}

/// A move, where it leads if it was followed, and what that printed.
pub type WireOffer = (String, Option<Result<String, ScriptError>>, Vec<Phrase>);

impl Answer {
    /// Everything that went wrong in it.
    pub fn errors(&mut self) -> Vec<&mut ScriptError> {
        let (outcome, offers) = match self {
            Answer::Survey { outcome, offers, .. } => (outcome, offers),
            Answer::Glance(Err(error)) | Answer::Probe(Err(error)) => return vec![error],
            _ => return Vec::new(),
        };
        let mut errors: Vec<_> = outcome.as_mut().err().into_iter().collect();
        match offers {
            Ok(offers) => errors.extend(offers.iter_mut().filter_map(|(_, next, _)| next.as_mut()?.as_mut().err())),
            Err(error) => errors.push(error),
        }
        errors
    }
}

/// Reads notation that this program wrote.
pub fn own<T: Notation>(text: &str) -> T {
    text.parse().expect("notation round-trips")
}
