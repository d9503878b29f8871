//! Run a script where it can do no harm: in a child process, within fixed limits.
//!
//! [`Script`] is the parent's side, and [`serve`] the worker's.

mod allowance;
mod answers;
mod api;
mod calls;
mod child;
mod constants;
mod engine;
mod limits;
mod lookahead;
mod memo;
mod meter;
mod names;
mod process;
mod program;
mod protocol;
mod refusal;
mod script;
mod source;
mod trace;
mod wording;
mod worker;

pub use answers::{GameGuest, Perform, Scripted, signatures};
pub use api::{Api, Fallible, Signature, or_nothing};
pub use names::Names;
pub use program::Program;
pub use script::{Script, examine, examine_on_one_core, sketch};
pub use source::Source;
pub use wording::tokens::{Token, tokens};
pub use worker::serve;
