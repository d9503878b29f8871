//! What the parent and its worker say to each other.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::case::{Case, Glance};
use super::company::{Company, Role};
use super::limits;
use super::marks::Marks;
use super::recording::{Recording, Shown};
use crate::game::{Call, FunctionCall, Notation, ScriptError, Warning};
use crate::text::Phrase;

/// The first message. Each later one is a `Request`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub code: String,
    /// A sketch is a few lines to try out, which need no functions.
    pub is_sketch: bool,
    /// The top level is followed line by line, to find where it stops.
    pub is_tracing: bool,
    /// For a pack's reference.
    pub marks: Option<Marks>,
    /// For a script that calls the game's rules, and need not define them.
    pub company: Option<Company>,
}

impl Load {
    pub fn top_level_steps(&self) -> u64 {
        match &self.company {
            // Or a test file could work out there what its tests have no steps for.
            Some(Company { role: Role::Tests, .. }) => 4 * limits::TEST_STEPS,
            _ if self.is_sketch => limits::SKETCH_STEPS,
            _ => limits::CALL_STEPS,
        }
    }
}

/// One call to answer or to record.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum WireCall {
    /// With its position.
    Rules(String, Call<String>),
    Function(FunctionCall),
}

/// What came of a [`FunctionCall`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Evaluation {
    pub value: Result<Shown, ScriptError>,
    /// If the value is an array: the text of each item.
    pub items: Option<Vec<String>>,
    pub printed: Vec<Phrase>,
    pub steps: u64,
    /// Known only of a traced call.
    pub has_recursed: bool,
    /// Where the function is defined. `None` if the script lacks it.
    pub line: Option<usize>,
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
    Call(WireCall),
    /// It stops after the first call that meets a limit.
    Evaluate(Vec<FunctionCall>),
    /// Of another script than the worker's own: a call or, with none, its top level.
    Record {
        load: Load,
        call: Option<WireCall>,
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
    Evaluated(Vec<Evaluation>),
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
            Answer::Evaluated(all) => return all.iter_mut().filter_map(|it| it.value.as_mut().err()).collect(),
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
