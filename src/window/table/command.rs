//! What buttons and keys can ask for.

use crate::game::Rule;
use crate::text::tr;
use crate::window::input::{Input, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    New,
    Undo,
    Redo,
    /// To the position after this many moves.
    GoTo(usize),
    Flip,
    Computer,
    Rule(Rule),
    NextFailure,
    ToggleFault,
    Back,
    Keys,
    Save,
    Load,
    /// A row of a dialog's list.
    Choose(usize),
    Confirm,
}

/// Each letter key, its command, and the end of that command's keys in the catalogue.
const LETTERS: [(char, Command, &str); 10] = [
    ('n', Command::New, "new"),
    ('u', Command::Undo, "undo"),
    ('r', Command::Redo, "redo"),
    ('f', Command::Flip, "flip"),
    ('c', Command::Computer, "computer"),
    ('s', Command::Save, "save"),
    ('l', Command::Load, "load"),
    ('w', Command::NextFailure, "failure"),
    ('e', Command::ToggleFault, "fault"),
    ('h', Command::Keys, "keys"),
];

impl Command {
    pub fn for_key(input: Input) -> Option<Self> {
        match input {
            Input::Text('?') | Input::Key(Key::Help) => Some(Self::Keys),
            Input::Text(typed) => {
                LETTERS.iter().find(|(letter, ..)| letter.eq_ignore_ascii_case(&typed)).map(|(_, command, _)| *command)
            }
            Input::Key(Key::Control('z')) => Some(Self::Undo),
            Input::Key(Key::Control('y')) => Some(Self::Redo),
            Input::Key(Key::Control('s')) => Some(Self::Save),
            Input::Key(Key::Control('o')) => Some(Self::Load),
            Input::Key(Key::Home) => Some(Self::GoTo(0)),
            Input::Key(Key::End) => Some(Self::GoTo(usize::MAX)),
            Input::Key(Key::Escape) => Some(Self::Back),
            _ => None,
        }
    }

    /// The text on its button.
    pub fn label(self) -> String {
        LETTERS
            .iter()
            .find(|(_, command, _)| *command == self)
            .map(|(.., name)| tr!(format!("button-{name}")))
            .unwrap_or_default()
    }
}

/// The keys, each with what it does.
pub fn key_list() -> Vec<(String, String)> {
    let named = |name: &str| (tr!(format!("key-name-{name}")), tr!(format!("key-{name}")));
    let letters =
        LETTERS.iter().map(|(letter, _, name)| (letter.to_uppercase().to_string(), tr!(format!("key-{name}"))));
    ["arrows", "enter", "escape", "tab", "home", "pages"].into_iter().map(named).chain(letters).collect()
}
