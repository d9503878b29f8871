//! What each system has where macroquad needs no help. macOS needs none.

#![allow(dead_code, reason = "each system replaces some of these")]

#[derive(Default)]
pub struct Clipboard {}

impl Clipboard {
    pub fn set(&mut self, text: &str) {
        macroquad::miniquad::window::clipboard_set(text);
    }
}

/// The system puts accents on letters itself.
pub enum DeadKeys {}

impl DeadKeys {
    pub fn connect() -> Option<Self> {
        None
    }

    pub fn next_press(&mut self) -> Option<char> {
        match *self {}
    }
}

/// `None` where windows are measured in points, and so have the right size already.
pub fn screen_size() -> Option<(f32, f32)> {
    None
}

pub fn has_own_console() -> bool {
    false
}

pub fn close_own_console() {}
