//! What X11 needs beyond macroquad: a clipboard that other programs can read, and dead keys.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KeyButMask, KeyPressEvent, Window,
};
use x11rb::rust_connection::RustConnection;

pub use super::plain::{close_own_console, has_own_console};

/// macroquad's own does not say which kinds of data it has, and GNOME's programs paste nothing without that.
/// What was copied lasts as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn set(&mut self, text: &str) {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        if let Some(clipboard) = &mut self.0 {
            // If this fails the display has gone, and the window with it.
            let _ = clipboard.set_text(text);
        }
    }
}

/// macroquad reports a dead key as a key with no meaning, so a second connection hears the same presses.
pub struct DeadKeys {
    connection: RustConnection,
    is_listening: bool,
}

impl DeadKeys {
    pub fn connect() -> Option<Self> {
        Some(Self { connection: x11rb::connect(None).ok()?.0, is_listening: false })
    }

    /// To be called once for each press that macroquad reports. Returns a dead key's combining mark.
    pub fn next_press(&mut self) -> Option<char> {
        // The answer comes after every press that has happened so far.
        let focus = self.connection.get_input_focus().ok()?.reply().ok()?.focus;
        if !self.is_listening && self.is_ours(focus)? {
            let presses = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
            self.is_listening = self.connection.change_window_attributes(focus, &presses).ok()?.check().is_ok();
        }
        loop {
            if let Event::KeyPress(press) = self.connection.poll_for_event().ok()?? {
                return combining_mark(self.symbol(press)?);
            }
        }
    }

    fn is_ours(&self, window: Window) -> Option<bool> {
        let class = self.connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 16).ok()?;
        Some(class.reply().ok()?.value.starts_with(b"rulelab"))
    }

    fn symbol(&self, press: KeyPressEvent) -> Option<u32> {
        // A key's symbols come in pairs, without Shift and with: the first layout's, the second's, then AltGr's.
        let is_second_layout = u16::from(press.state) & 0x6000 != 0;
        let pair = if press.state.contains(KeyButMask::MOD5) { 2 } else { usize::from(is_second_layout) };
        let symbols = self.connection.get_keyboard_mapping(press.detail, 1).ok()?.reply().ok()?.keysyms;
        symbols.get(2 * pair + usize::from(press.state.contains(KeyButMask::SHIFT))).copied()
    }
}

/// The symbols are `dead_grave` and its like, from X11's `keysymdef.h`.
fn combining_mark(symbol: u32) -> Option<char> {
    match symbol {
        0xfe50 => Some('\u{300}'),
        0xfe51 => Some('\u{301}'),
        0xfe52 => Some('\u{302}'),
        0xfe53 => Some('\u{303}'),
        0xfe57 => Some('\u{308}'),
        0xfe5b => Some('\u{327}'),
        _ => None,
    }
}

pub fn screen_size() -> Option<(f32, f32)> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = connection.setup().roots.get(screen)?;
    Some((screen.width_in_pixels.into(), screen.height_in_pixels.into()))
}
