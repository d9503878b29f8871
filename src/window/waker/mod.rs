//! Let the window sleep, and wake it when another thread has news.
//!
//! macroquad can block until the next input event, but no other thread can interrupt that. On
//! X11 and Windows we send the window an event of our own. On macOS the loop rests between frames instead.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(15);
const IDLE_FRAME: Duration = Duration::from_millis(80);

/// How long after the last input the window counts as idle.
const PATIENCE: Duration = Duration::from_secs(3);

/// A way to interrupt a window that waits for input.
trait Interrupt: Send + Sync {
    /// Called once the window with this title exists.
    fn attach(self: Arc<Self>, title: &str);
    fn interrupt(&self);
    fn frame_ended(&self) {}
}

#[derive(Clone)]
pub struct Waker {
    window_thread: Thread,
    interrupter: Option<Arc<dyn Interrupt>>,
}

impl Default for Waker {
    fn default() -> Self {
        Self { window_thread: thread::current(), interrupter: None }
    }
}

impl Waker {
    pub fn connect() -> Self {
        let interrupter: Option<Arc<dyn Interrupt>> = cfg_select! {
            target_os = "linux" => { x11::Interrupter::connect().map(|interrupter| Arc::new(interrupter) as _) }
            windows => { Some(Arc::new(windows::Interrupter::default())) }
            _ => { None }
        };
        Self { interrupter, ..Self::default() }
    }

    pub fn can_interrupt(&self) -> bool {
        self.interrupter.is_some()
    }

    /// The title to open the window with. An interrupter finds it by this, and then tidies it.
    pub fn title(&self) -> String {
        if self.can_interrupt() { format!("rulelab {}", std::process::id()) } else { "rulelab".into() }
    }

    pub fn find_window(&self) {
        if let Some(interrupter) = &self.interrupter {
            Arc::clone(interrupter).attach(&self.title());
        }
    }

    pub fn wake(&self) {
        match &self.interrupter {
            Some(interrupter) => interrupter.interrupt(),
            None => self.window_thread.unpark(),
        }
    }

    pub fn frame_ended(&self) {
        if let Some(interrupter) = self.interrupter.as_ref() {
            interrupter.frame_ended();
        }
    }

    /// Waits until the next frame is due. Without vertical sync, nothing else would.
    pub fn rest(&self, frame_start: Instant, is_moving: bool, last_input: Instant) {
        let is_idle = !self.can_interrupt() && !is_moving && last_input.elapsed() > PATIENCE;
        thread::park_timeout(if is_idle { IDLE_FRAME } else { FRAME }.saturating_sub(frame_start.elapsed()));
    }
}
