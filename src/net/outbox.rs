//! The lines on their way to one client. Adding one never waits for the network.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::locked;

/// With this much unsent, the client's own commands wait.
const BUSY_BYTES: usize = 16 << 10;
/// With this much, it is dropped.
const MOST_BYTES: usize = 256 << 10;

#[derive(Default)]
struct Queue {
    text: String,
    is_closed: bool,
}

pub struct Outbox {
    pub uid: u64,
    pub stream: TcpStream,
    /// The id of the game that its commands act on.
    pub current: AtomicU32,
    /// It has asked to be told of every change.
    pub is_following: AtomicBool,
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Outbox {
    pub fn new(uid: u64, stream: TcpStream) -> Self {
        let (current, is_following, queue, changed) = Default::default();
        Self { uid, stream, current, is_following, queue, changed }
    }

    pub fn send(&self, lines: &str) {
        let mut queue = locked(&self.queue);
        if queue.text.len() > MOST_BYTES {
            queue.is_closed = true;
            let _ = self.stream.shutdown(Shutdown::Both);
        } else if !queue.is_closed {
            queue.text.extend([lines, "\n"]);
        }
        self.changed.notify_all();
    }

    /// What has been sent so far is still delivered.
    pub fn close(&self) {
        locked(&self.queue).is_closed = true;
        self.changed.notify_all();
    }

    fn when(&self, is_ready: impl Fn(&str) -> bool) -> MutexGuard<'_, Queue> {
        let waited = self.changed.wait_while(locked(&self.queue), |queue| !queue.is_closed && !is_ready(&queue.text));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the client to catch up. Returns whether it is still there.
    pub fn has_room(&self) -> bool {
        !self.when(|text| text.len() < BUSY_BYTES).is_closed
    }

    /// Writes until it is closed, or the client stops reading.
    pub fn deliver(&self) {
        loop {
            let text = std::mem::take(&mut self.when(|text| !text.is_empty()).text);
            self.changed.notify_all();
            if text.is_empty() || (&self.stream).write_all(text.as_bytes()).is_err() {
                break;
            }
        }
        self.close();
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}
