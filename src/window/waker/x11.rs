//! The doorbell on X11: a second connection, which sends our window a key that does not exist.

use std::sync::{Arc, OnceLock};

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KEY_PRESS_EVENT, KeyPressEvent, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Doorbell;

pub struct Bell {
    connection: RustConnection,
    root: Window,
    window: OnceLock<Window>,
}

impl Bell {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self { connection, root, window: OnceLock::new() })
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

    fn listen(&self, window: Window) -> Result<(), ReplyError> {
        let modern_name = self.connection.intern_atom(false, b"_NET_WM_NAME")?.reply()?.atom;
        let utf8 = self.connection.intern_atom(false, b"UTF8_STRING")?.reply()?.atom;
        self.connection.change_property8(PropMode::REPLACE, window, modern_name, utf8, b"rulelab")?;
        // macroquad does not redraw a window that is uncovered, so we ring for that too.
        self.connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE))?;
        loop {
            self.ring();
            while !matches!(self.connection.wait_for_event()?, x11rb::protocol::Event::Expose(_)) {}
        }
    }
}

impl Doorbell for Bell {
    fn attach(self: Arc<Self>, title: &str) {
        let title = title.to_owned();
        std::thread::spawn(move || {
            // A search can miss the window while the window manager is moving it into a frame.
            let window = loop {
                match self.find(self.root, &title) {
                    Some(window) => break window,
                    None => std::thread::sleep(super::IDLE_FRAME),
                }
            };
            self.listen(*self.window.get_or_init(|| window))
        });
    }

    fn ring(&self) {
        if let Some(&window) = self.window.get() {
            let no_key = KeyPressEvent { response_type: KEY_PRESS_EVENT, event: window, ..Default::default() };
            // If the display has gone, so has the window.
            let _ = self.connection.send_event(false, window, EventMask::NO_EVENT, no_key);
            let _ = self.connection.flush();
        }
    }
}
