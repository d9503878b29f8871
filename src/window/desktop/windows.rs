//! What Windows needs beyond macroquad: its console, and the size of its screen.

#![allow(unsafe_code)]

pub use super::plain::{Clipboard, DeadKeys};

const SM_CXSCREEN: i32 = 0;
const SM_CYSCREEN: i32 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    safe fn FreeConsole() -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetSystemMetrics(index: i32) -> i32;
}

/// In the screen's own pixels, once macroquad has told Windows that we know of scaling.
pub fn screen_size() -> Option<(f32, f32)> {
    Some((GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32))
}

/// Whether Windows opened a console for us alone, as it does at a double-click. That one closes when we end.
pub fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: it writes at most `room` ids, and there is room for two.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

pub fn close_own_console() {
    if has_own_console() {
        FreeConsole();
    }
}
