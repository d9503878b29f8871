//! What a pack needs from outside the program: workers, a cache, and someone to tell of its progress.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use crate::game::{ErrorKind, ScriptError};
use crate::sandbox::{Case, Guest, Script, Source, Transport};
use crate::text::{Invalid, invalid, phrase};

pub trait Workshop: Sync {
    fn transport(&self) -> &'static dyn Transport;

    /// Keeps a script loaded, for any thread to ask, until the sender is dropped.
    fn keep_loaded(&self, guest: Arc<dyn Guest>, source: Source) -> Sender<Errand>;

    /// What was stored under this key by this very program, if it is still whole.
    fn recall(&self, key: &str) -> Option<String>;

    fn store(&self, key: &str, text: &str);

    /// Takes the share of a search for cases that is done, from 0 to 1, until it is dropped.
    fn progress(&self) -> Box<dyn Fn(f64)>;
}

/// Something to do with a script, or with the reason why it did not load.
pub type Errand = Box<dyn FnOnce(Result<&mut Script, ScriptError>) + Send>;

/// A pack's reference, ready to be asked.
#[derive(Clone)]
pub struct Adviser(pub Sender<Errand>);

impl Adviser {
    /// See [`Script::probe`].
    pub fn probe(&self, position: String, is_forced: bool) -> Result<Option<Case>, ScriptError> {
        let (reply, answer) = channel();
        let _ = self
            .0
            .send(Box::new(move |script| _ = reply.send(script.and_then(|script| script.probe(&position, is_forced)))));
        answer.recv().unwrap_or_else(|_| Err(ScriptError::new(ErrorKind::Host, phrase!("host-lost-worker"))))
    }
}

/// The reference's error as a fault of its pack, unless it is ours.
pub fn fault(error: ScriptError, position: Option<&str>) -> Invalid {
    if error.kind == ErrorKind::Host {
        return Invalid(error.message);
    }
    let why = error.located();
    match position {
        Some(position) => invalid!("pack-reference-fails", position = position, why = why),
        None => invalid!("pack-reference-unloaded", why = why),
    }
}
