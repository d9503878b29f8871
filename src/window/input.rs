//! What the user does, in the scene's coordinates.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::picture::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Point(Point),
    Press(Point),
    Release(Point),
    /// Rows to scroll towards the end.
    Scroll(isize),
    Key(Key),
    Text(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// The direction, as a step of length 1.
    Arrow(Point),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Help,
    Control(char),
}

/// Collects events in order. Polling the mouse once a frame would misplace a quick click.
pub struct Collector {
    pub inputs: Vec<Input>,
    pub scale: f32,
}

impl Collector {
    /// Drops a release since the last press. macroquad also reports one whenever the pointer
    /// enters the window, which on X11 it does at the start of each drag.
    pub fn forget_release(&mut self) {
        let last = self.inputs.iter().rposition(|input| matches!(input, Input::Press(_) | Input::Release(_)));
        if let Some(index) = last.filter(|index| matches!(self.inputs[*index], Input::Release(_))) {
            self.inputs.remove(index);
        }
    }

    fn mouse(&mut self, input: fn(Point) -> Input, x: f32, y: f32) {
        self.inputs.push(input(Point::new(x / self.scale, y / self.scale)));
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(Input::Point, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Input::Press, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.forget_release();
            self.mouse(Input::Release, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Platforms disagree on the size of a notch, so only its direction counts.
        if y != 0.0 {
            self.inputs.push(Input::Scroll(-y.signum() as isize));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _: bool) {
        // Windows reports AltGr, which types `?` on many Brazilian keyboards, as Ctrl with Alt.
        if !character.is_control() && !modifiers.logo && modifiers.ctrl == modifiers.alt {
            self.inputs.push(Input::Text(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        let is_command = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        self.inputs.push(Input::Key(match code {
            KeyCode::Up => Key::Arrow(Point::new(0.0, -1.0)),
            KeyCode::Down => Key::Arrow(Point::new(0.0, 1.0)),
            KeyCode::Left => Key::Arrow(Point::new(-1.0, 0.0)),
            KeyCode::Right => Key::Arrow(Point::new(1.0, 0.0)),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::F1 => Key::Help,
            KeyCode::Z if is_command && modifiers.shift => Key::Control('y'),
            // The codes of the letter keys are their capitals in ASCII.
            _ if is_command && (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(code as u16)) => {
                Key::Control((code as u8 as char).to_ascii_lowercase())
            }
            _ => return,
        }));
    }
}
