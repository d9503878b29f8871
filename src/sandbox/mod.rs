//! Run a script within fixed limits.
//!
//! A [`Script`] asks and a [`Guest`] answers. The [`Transport`] between them decides where that is.

mod allowance;
mod api;
mod calls;
mod case;
mod checker;
mod constants;
pub mod edits;
mod engine;
mod guest;
mod in_process;
pub mod limits;
mod marks;
mod memo;
pub mod meter;
mod names;
mod probe;
mod program;
pub mod protocol;
mod refusal;
mod script;
mod scripted;
mod source;
mod supervisor;
mod trace;
pub mod transport;
mod wording;

pub use api::{Api, Fallible, Signature, or_nothing};
pub use case::{Case, Glance};
pub use checker::Checker;
pub use guest::{GameGuest, Guest};
pub use in_process::InProcess;
pub use marks::Marks;
pub use names::Names;
pub use program::Program;
pub use script::{Script, sketch};
pub use scripted::{Perform, Scripted, signatures};
pub use source::Source;
pub use trace::CURRENT_LINE;
pub use transport::Transport;
pub use wording::stopped;
pub use wording::tokens::{Token, tokens};
