//! The desktop's transport: each script runs in a child process, where it can do no harm.

mod child;
mod lookahead;
mod pipe;
mod worker;

use std::sync::Arc;

pub use child::{OneCore, wanted_game};
pub use worker::serve;

use crate::game::ScriptError;
use crate::sandbox::protocol::Question;
use crate::sandbox::transport::{Foresight, Worker};
use crate::sandbox::{Guest, Source, Transport};
use lookahead::Lookahead;

/// For a script that has the machine to itself.
pub struct AllCores;

impl Transport for AllCores {
    fn spawn(&self, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError> {
        OneCore.spawn(guest)
    }

    fn look_ahead(
        &self,
        guest: &Arc<dyn Guest>,
        source: &Source,
        questions: &mut dyn Iterator<Item = Question>,
    ) -> Option<Box<dyn Foresight>> {
        Some(Box::new(Lookahead::start(guest, source, questions)?))
    }
}
