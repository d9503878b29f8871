//! What the parent and its worker say to each other.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::case::{Case, Glance};
use super::limits;
use super::marks::Marks;
use super::recording::Recording;
use crate::game::{Call, Notation, ScriptError, Warning};
use crate::text::Phrase;

/// The first message. Each later one is a `Request`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub code: String,
    /// A sketch is a few lines to try out, which need no functions.
    pub is_sketch: bool,
    /// The top level is followed line by line, to find where it stops.
    pub is_tracing: bool,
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
    pub time: Duration,
    pub is_tracing: bool,
}

impl<Q> WorkerRequest<Q> {
    /// Within the limits of one call, and not traced.
    pub fn usual(question: Q) -> Self {
        Self { question, budget: limits::CALL_STEPS, time: limits::CALL_TIME, is_tracing: false }
    }
}

/// Steps taken since this was last reset.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cost {
    pub total: u64,
    /// By the longest call that ended by itself.
    pub longest: u64,
    /// By calls that were stopped.
    pub wasted: u64,
    pub time: Duration,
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
    Survey {
        position: String,
        only: Option<Vec<String>>,
        plays_on: bool,
    },
    Trace {
        position: String,
        call: Call<String>,
    },
    Perft {
        position: String,
        depth: u32,
    },
    Glance {
        position: String,
        pick: u64,
    },
    Probe {
        position: String,
        is_forced: bool,
    },
    Call {
        position: String,
        call: Call<String>,
    },
    /// Of another script than the worker's own: a call or, with none, its top level.
    Record {
        load: Load,
        call: Option<(String, Call<String>)>,
        /// The recording ends before this line runs.
        last_line: Option<usize>,
    },
    /// About another script than the worker's own.
    Warnings(Load),
    /// Takes another script in place of its own, if that loads. It is much quicker than a new worker.
    Reload(Load),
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
    Warnings(Result<Vec<Warning>, ScriptError>),
    Called(Result<Vec<String>, ScriptError>),
    Recorded(Recording),
    Reloaded(Option<ScriptError>),
}

/// A move, where it leads if it was followed, and what that printed.
pub type WireOffer = (String, Option<Result<String, ScriptError>>, Vec<Phrase>);

impl Answer {
    /// Everything that went wrong in it.
    pub fn errors(&mut self) -> Vec<&mut ScriptError> {
        let (outcome, offers) = match self {
            Answer::Survey { outcome, offers, .. } => (outcome, offers),
            Answer::Glance(Err(error)) | Answer::Called(Err(error)) | Answer::Probe(Err(error)) => return vec![error],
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
