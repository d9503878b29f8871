//! Run a script within fixed limits.
//!
//! A [`Script`] asks and a [`Guest`] answers. The [`Transport`] between them decides where that is.

mod allowance;
mod analysis;
mod api;
mod calls;
mod case;
mod checker;
mod company;
mod constants;
mod engine;
mod evaluate;
mod guest;
mod in_process;
pub mod limits;
mod marks;
mod memo;
pub mod meter;
mod names;
mod partnership;
mod printing;
mod probe;
mod program;
pub mod protocol;
pub mod recording;
mod refusal;
mod script;
mod scripted;
mod signature;
mod sorting;
mod source;
mod supervisor;
mod trace;
pub mod transport;
mod vocabulary;
mod wording;
mod workbench;

pub use api::{Api, or_nothing};
pub use case::{Case, Glance};
pub use checker::{Checker, Task};
pub use company::{Company, Partner, Role};
pub use guest::{DressedGuest, GameGuest, Guest};
pub use in_process::InProcess;
pub use marks::Marks;
pub use names::Names;
pub use program::Program;
#[cfg(target_family = "wasm")]
pub use program::panicked;
pub use refusal::Fallible;
pub use script::{Script, proofread, record, sketch, warnings};
pub use scripted::{Perform, Scripted};
pub use signature::Signature;
pub use source::Source;
pub use trace::current_line;
#[cfg(target_family = "wasm")]
pub use trace::forget_line;
pub use transport::Transport;
pub use vocabulary::{ValueKind, Vocabulary};
pub use wording::tokens::{COMPARISONS, KEYWORDS, Token, tokens};
pub use wording::{COMMON, stopped};
pub use workbench::Workbench;
