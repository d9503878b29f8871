//! The interrupter on X11: a second connection, which sends our window a sideways scroll that it ignores.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Thread};
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt,
    EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Interrupt;

const WHEEL_LEFT: u8 = 6;
const FIRST_NUDGE: Duration = Duration::from_millis(4);
const LAST_NUDGE: Duration = Duration::from_secs(1);

pub struct Interrupter {
    connection: RustConnection,
    root: Window,
    window: OnceLock<Window>,
    nudger: OnceLock<Thread>,
    frames: AtomicU64,
}

impl Interrupter {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self { connection, root, window: OnceLock::new(), nudger: OnceLock::new(), frames: AtomicU64::new(0) })
    }

    /// Searches below `parent`, since window managers wrap a window in frames of their own.
    fn find(&self, parent: Window, title: &str) -> Option<Window> {
        let name =
            self.connection.get_property(false, parent, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 16).ok()?.reply().ok()?;
        let class =
            self.connection.get_property(false, parent, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 16).ok()?.reply().ok()?;
        if name.value == title.as_bytes() && class.value.starts_with(b"rulelab") {
            return Some(parent);
        }
        let children = self.connection.query_tree(parent).ok()?.reply().ok()?.children;
        children.into_iter().rev().find_map(|child| self.find(child, title))
    }

    /// If input arrives during a frame, miniquad reads it and then waits for one event more
    /// before it draws. This supplies events that mean nothing: soon after a frame, then rarely.
    fn nudge(&self, window: Window) {
        let mut pause = FIRST_NUDGE;
        loop {
            let frames = self.frames.load(Relaxed);
            thread::park_timeout(pause);
            if frames == self.frames.load(Relaxed) {
                self.send(window, ClientMessageEvent::new(32, window, AtomEnum::STRING, [0; 5]));
                pause = LAST_NUDGE.min(pause * 2);
            } else {
                pause = FIRST_NUDGE;
            }
        }
    }

    fn send(&self, window: Window, event: impl Into<[u8; 32]>) {
        // If the display has gone, so has the window.
        let _ = self.connection.send_event(false, window, EventMask::NO_EVENT, event);
        let _ = self.connection.flush();
    }

    fn listen(&self, window: Window) -> Result<(), ReplyError> {
        let modern_name = self.connection.intern_atom(false, b"_NET_WM_NAME")?.reply()?.atom;
        let utf8 = self.connection.intern_atom(false, b"UTF8_STRING")?.reply()?.atom;
        self.connection.change_property8(PropMode::REPLACE, window, modern_name, utf8, b"rulelab")?;
        // macroquad does not redraw a window that is uncovered, so we interrupt for that too.
        self.connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE))?;
        loop {
            self.interrupt();
            while !matches!(self.connection.wait_for_event()?, x11rb::protocol::Event::Expose(_)) {}
        }
    }
}

impl Interrupt for Interrupter {
    fn attach(self: Arc<Self>, title: &str) {
        let title = title.to_owned();
        thread::spawn(move || {
            // A search can miss the window while the window manager is moving it into a frame.
            let window = loop {
                match self.find(self.root, &title) {
                    Some(window) => break window,
                    None => thread::sleep(super::IDLE_FRAME),
                }
            };
            let interrupter = Arc::clone(&self);
            self.nudger.get_or_init(|| thread::spawn(move || interrupter.nudge(window)).thread().clone());
            self.listen(*self.window.get_or_init(|| window))
        });
    }

    fn interrupt(&self) {
        if let Some(&window) = self.window.get() {
            let scroll = ButtonPressEvent {
                response_type: BUTTON_PRESS_EVENT,
                detail: WHEEL_LEFT,
                event: window,
                ..Default::default()
            };
            self.send(window, scroll);
        }
    }

    fn frame_ended(&self) {
        self.frames.fetch_add(1, Relaxed);
        if let Some(nudger) = self.nudger.get() {
            nudger.unpark();
        }
    }
}
