//! From macroquad's events to our inputs, whatever the system and the keyboard.

use std::ops::RangeInclusive;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use unicode_normalization::char::compose;

use super::desktop::DeadKeys;
use crate::board::{Input, Key};
use crate::picture::Point;

/// macOS sends the arrows, Home, F1 and the like as these characters too.
const FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// Collects events in order. Polling the mouse once a frame would misplace a quick click.
pub struct Collector {
    pub inputs: Vec<Input>,
    pub scale: f32,
    /// Whether a key's code tells its letter, as on X11. On Windows and macOS it tells only the key's place, so
    /// that a German keyboard's Z has the code of Y.
    codes_follow_layout: bool,
    dead_keys: Option<DeadKeys>,
    /// The combining mark of the dead key that was pressed last, until a letter takes it.
    accent: Option<char>,
}

impl Collector {
    pub fn new(dead_keys: Option<DeadKeys>) -> Self {
        Self { inputs: Vec::new(), scale: 1.0, codes_follow_layout: cfg!(target_os = "linux"), dead_keys, accent: None }
    }

    fn shortcut(&mut self, letter: char, modifiers: KeyMods) {
        let letter = letter.to_ascii_lowercase();
        self.inputs.push(Input::Key(Key::Control(if letter == 'z' && modifiers.shift { 'y' } else { letter })));
    }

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
        let accent = self.accent.take();
        if is_command(modifiers) {
            // Windows sends Ctrl+A as 1, Ctrl+B as 2, and so on.
            let letter = if character.is_ascii_control() { char::from(character as u8 + b'@') } else { character };
            if letter.is_ascii_alphabetic() && !self.codes_follow_layout {
                self.shortcut(letter, modifiers);
            }
        } else if !character.is_control() && !FUNCTION_KEYS.contains(&character) && modifiers.ctrl == modifiers.alt {
            self.inputs.push(Input::Text(accent.map_or(character, |accent| accented(character, accent))));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        self.accent = self.dead_keys.as_mut().and_then(DeadKeys::next_press).or(self.accent);
        // The codes of the letter keys are their capitals in ASCII.
        let is_letter = (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(code as u16));
        if is_letter && is_command(modifiers) && self.codes_follow_layout {
            return self.shortcut(char::from(code as u8), modifiers);
        }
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
            _ => return,
        }));
    }
}

/// Windows reports AltGr, which types `?` on many Brazilian keyboards, as Ctrl with Alt.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// What a key types after a dead one.
fn accented(character: char, accent: char) -> char {
    match (character, accent) {
        (' ', '\u{300}') => '`',
        (' ', '\u{301}') => '\'',
        (' ', '\u{302}') => '^',
        (' ', '\u{303}') => '~',
        (' ', '\u{308}') => '"',
        // This is how Brazilians type a cedilla on a keyboard that lacks one.
        ('c', '\u{301}') => 'ç',
        ('C', '\u{301}') => 'Ç',
        _ => compose(character, accent).unwrap_or(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    fn pressed(codes_follow_layout: bool, code: KeyCode, character: char, modifiers: KeyMods) -> Vec<Input> {
        let mut collector = Collector { codes_follow_layout, ..Collector::new(None) };
        collector.key_down_event(code, modifiers, false);
        collector.char_event(character, modifiers, false);
        collector.inputs
    }

    #[test]
    fn a_shortcut_goes_by_its_letter_and_not_by_its_place() {
        let undo = [Input::Key(Key::Control('z'))];
        // A German keyboard on Windows and on macOS, then any on X11, a Russian one too.
        assert_eq!(pressed(false, KeyCode::Y, '\u{1a}', CTRL), undo);
        assert_eq!(pressed(false, KeyCode::Y, 'z', KeyMods { logo: true, ..PLAIN }), undo);
        assert_eq!(pressed(true, KeyCode::Z, 'z', CTRL), undo);
        assert_eq!(pressed(true, KeyCode::Z, 'я', CTRL), undo);
        assert_eq!(
            pressed(false, KeyCode::Y, '\u{1a}', KeyMods { shift: true, ..CTRL }),
            [Input::Key(Key::Control('y'))]
        );
    }

    #[test]
    fn alt_gr_types_and_an_arrow_on_macos_does_not() {
        assert_eq!(pressed(false, KeyCode::W, '?', KeyMods { alt: true, ..CTRL }), [Input::Text('?')]);
        assert_eq!(pressed(false, KeyCode::Up, '\u{f700}', PLAIN), [Input::Key(Key::Arrow(Point::new(0.0, -1.0)))]);
    }

    #[test]
    fn a_dead_key_goes_on_the_next_letter_if_it_can() {
        let typed = [('a', '\u{303}'), ('E', '\u{302}'), ('c', '\u{301}'), (' ', '\u{303}'), ('1', '\u{303}')];
        assert_eq!(typed.map(|(character, accent)| accented(character, accent)), ['ã', 'Ê', 'ç', '~', '1']);
    }
}
