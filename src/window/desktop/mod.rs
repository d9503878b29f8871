//! What differs between one desktop and another.

mod plain;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

cfg_select! {
    target_os = "linux" => { use x11 as system; }
    windows => { use windows as system; }
    _ => { use plain as system; }
}

use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window;

use crate::picture::{Art, Theme};
pub use system::{Clipboard, DeadKeys, close_own_console, has_own_console};

const ICON: Art = Art { name: "ui.icon", svg: include_str!("../../../assets/art/icon.svg") };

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

/// How much of the screen a window takes at most, which leaves room for its title and a panel.
const MOST_OF_THE_SCREEN: f32 = 0.9;

/// X11 and Windows open a window in the screen's own pixels, so at 200% it has half the size that was asked for.
pub fn grow_with_the_desktops_scale() {
    let Some(screen) = system::screen_size() else { return };
    let (width, height) = window::screen_size();
    let room = MOST_OF_THE_SCREEN * (screen.0 / width).min(screen.1 / height);
    let scale = window::dpi_scale().min(room);
    if scale > 1.0 {
        window::set_window_size((width * scale) as u32, (height * scale) as u32);
    }
}
