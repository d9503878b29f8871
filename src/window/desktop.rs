//! What differs between one desktop and another.

use macroquad::miniquad::conf::Icon;

use crate::picture::{Art, Theme};

const ICON: Art = Art { name: "ui.icon", svg: include_str!("../../assets/art/icon.svg") };

pub fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
        Theme::default().picture(ICON, side, side)?.take().try_into().ok()
    }
    Some(Icon { small: pixels(16)?, medium: pixels(32)?, big: pixels(64)? })
}

/// Only on Linux can there be a session without one.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || super::waker::Waker::connect().can_interrupt()
}

/// Closes the console that Windows opens for a program that is double-clicked. A shell's stays.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn close_own_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    let mut processes = [0; 2];
    // SAFETY: it writes at most `room` ids, and there is room for two.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1 {
        FreeConsole();
    }
}

#[cfg(not(windows))]
pub fn close_own_console() {}
