//! The interrupter on Windows: a message that tells our window of a sideways scroll by nothing.

use std::sync::{Arc, OnceLock};

use super::Interrupt;

const WM_MOUSEHWHEEL: u32 = 0x020E;

/// What Windows knows a window by.
type Handle = usize;

#[allow(unsafe_code)]
#[link(name = "user32")]
unsafe extern "system" {
    fn FindWindowW(class: *const u16, title: *const u16) -> Handle;
    fn SetWindowTextW(window: Handle, title: *const u16) -> i32;
    fn PostMessageW(window: Handle, message: u32, first: usize, second: isize) -> i32;
}

#[derive(Default)]
pub struct Interrupter {
    window: OnceLock<Handle>,
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

#[allow(unsafe_code)]
impl Interrupt for Interrupter {
    fn attach(self: Arc<Self>, title: &str) {
        let (title, tidy) = (wide(title), wide("rulelab"));
        // SAFETY: both texts end in a zero and outlive the calls. No class means any class.
        unsafe {
            let window = *self.window.get_or_init(|| FindWindowW(std::ptr::null(), title.as_ptr()));
            SetWindowTextW(window, tidy.as_ptr());
        }
    }

    fn interrupt(&self) {
        if let Some(&window) = self.window.get() {
            // SAFETY: this message holds no pointer. If the window has gone, the call only fails.
            unsafe { PostMessageW(window, WM_MOUSEHWHEEL, 0, 0) };
        }
    }
}
