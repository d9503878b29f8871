//! What the parent and its worker say to each other, one line of JSON a message.

use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::program::Cost;
use crate::game::ScriptError;
use crate::text::Phrase;

/// The first message. Each later one is a `Request`.
#[derive(Serialize, Deserialize)]
pub struct Load {
    pub code: String,
    pub is_sketch: bool,
}

/// The answer to a `Load`: what the top level printed, and what stopped it.
pub type Loaded = (Vec<Phrase>, Option<ScriptError>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Request<Q> {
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

/// After an `Err` the worker exits.
pub type Reply<A> = Result<Answered<A>, ScriptError>;

pub fn send(mut pipe: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line)?;
    pipe.flush()
}

pub fn receive<T: DeserializeOwned>(mut pipe: impl BufRead) -> io::Result<T> {
    let mut line = String::new();
    pipe.read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
