//! A worker's process, as its parent sees it: start it, exchange a message, and tell why it died.

use std::io::{self, BufReader, Read};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::pipe::{receive, send};
use crate::game::{ErrorKind, ScriptError};
use crate::sandbox::protocol::{Answer, Load, Loaded, Question, Reply, WorkerRequest};
use crate::sandbox::transport::Worker;
use crate::sandbox::{Guest, Transport};
use crate::text::phrase;

const WORKER: &str = "worker";

/// The identity of its game, if this process was started as a worker. Several start at each save, so they skip the command
/// line's parser, with all its help.
pub fn wanted_game() -> Option<String> {
    let mut words = std::env::args_os().skip(1);
    if words.next()? == WORKER { words.next()?.into_string().ok() } else { None }
}

/// For one of many scripts that are checked at once.
pub struct OneCore;

impl Transport for OneCore {
    fn spawn(&self, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError> {
        match ChildWorker::spawn(&guest.identity()) {
            Ok(worker) => Ok(Box::new(worker)),
            Err(error) => Err(ScriptError::new(ErrorKind::Host, phrase!("no-worker", error = error))),
        }
    }
}

struct ChildWorker {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Worker for ChildWorker {
    fn load(&mut self, load: &Load) -> Reply<Loaded> {
        self.exchange(load)
    }

    fn ask(&mut self, request: WorkerRequest<&Question>) -> Reply<Answer> {
        self.exchange(&request)
    }
}

impl ChildWorker {
    fn spawn(guest: &str) -> io::Result<Self> {
        let mut command = Command::new(own_program()?);
        command.args([WORKER, guest]);
        #[cfg(windows)]
        {
            // Even a hidden console would cost each worker a second process.
            const DETACHED_PROCESS: u32 = 0x0000_0008;
            std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    fn exchange<A: DeserializeOwned>(&mut self, message: &impl Serialize) -> Reply<A> {
        let reply = send(&mut self.input, message).and_then(|()| receive(&mut self.output));
        reply.unwrap_or_else(|_| Err(self.cause_of_death()))
    }

    /// Only an overflowing stack is the script's doing, and Rust's runtime says so as it ends the process.
    fn cause_of_death(&mut self) -> ScriptError {
        let mut last_words = String::new();
        let _ = self.child.kill();
        if let Some(mut errors) = self.child.stderr.take() {
            let _ = errors.read_to_string(&mut last_words);
        }
        if last_words.contains("overflowed its stack") {
            ScriptError::new(ErrorKind::Limit, phrase!("script-died"))
        } else {
            ScriptError::new(ErrorKind::Host, phrase!("host-lost-worker"))
        }
    }
}

impl Drop for ChildWorker {
    fn drop(&mut self) {
        // Both fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn own_program() -> io::Result<std::path::PathBuf> {
    // This link still works after an update or a rebuild has replaced the file.
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}
