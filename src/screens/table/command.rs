//! What buttons and keys can ask for.

use crate::board::{Input, Key};
use crate::game::Rule;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Menu,
    New,
    Restart,
    Undo,
    Redo,
    /// To the position after this many moves.
    GoTo(usize),
    Flip,
    Computer,
    Hint,
    MoreHints,
    /// Choose what chance would draw.
    Chance,
    /// Choose the deal.
    Opening,
    TypeMove,
    Autoplay,
    Operations,
    Rule(Rule),
    NextFailure,
    ToggleFault,
    Back,
    Keys,
    Sound,
    Save,
    Load,
    Copy,
    Paste,
    SetUp,
    Clear,
    HandOn,
    GiveUp,
    Leave,
    Book,
    Editor,
    Advice,
    Stepper,
    Tests,
    AddTest,
    Test(usize),
    EditTests,
    AskForHelp,
    Lessons,
    Lesson(usize),
    NextLesson,
    Solution,
    Reset,
    PlantSlip,
    Restore,
    /// An item of a dialog's list.
    Choose(usize),
    Confirm,
}

/// Each key that types something, its command, and the end of that command's keys in the catalogue.
const LETTERS: [(char, Command, &str); 29] = [
    ('y', Command::TypeMove, "type-move"),
    ('n', Command::New, "new"),
    ('b', Command::Restart, "restart"),
    ('u', Command::Undo, "undo"),
    ('r', Command::Redo, "redo"),
    ('f', Command::Flip, "flip"),
    ('c', Command::Computer, "computer"),
    ('i', Command::Hint, "hint"),
    ('d', Command::Chance, "chance"),
    ('g', Command::Opening, "opening"),
    ('a', Command::Autoplay, "autoplay"),
    ('o', Command::Operations, "operations"),
    ('p', Command::SetUp, "set-up"),
    ('s', Command::Save, "save"),
    ('l', Command::Load, "load"),
    ('w', Command::NextFailure, "failure"),
    ('e', Command::ToggleFault, "fault"),
    ('k', Command::Book, "book"),
    ('t', Command::Editor, "editor"),
    ('q', Command::Advice, "advice"),
    ('z', Command::Stepper, "stepper"),
    ('#', Command::Tests, "tests"),
    ('+', Command::AddTest, "add-test"),
    ('!', Command::AskForHelp, "ask-for-help"),
    ('j', Command::Lessons, "lessons"),
    ('x', Command::NextLesson, "next-lesson"),
    ('v', Command::Sound, "sound"),
    ('m', Command::Menu, "menu"),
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
            Input::Key(Key::Control('c')) => Some(Self::Copy),
            Input::Key(Key::Control('v')) => Some(Self::Paste),
            Input::Key(Key::Home) => Some(Self::GoTo(0)),
            Input::Key(Key::End) => Some(Self::GoTo(usize::MAX)),
            Input::Key(Key::Escape) => Some(Self::Back),
            _ => None,
        }
    }

    /// The text on its button.
    pub fn label(self) -> String {
        match self {
            Self::Copy => tr!("button-copy"),
            Self::GiveUp => tr!("button-give-up"),
            Self::EditTests => tr!("button-edit-tests"),
            Self::Leave => tr!("button-leave"),
            Self::Paste => tr!("button-paste"),
            Self::Clear => tr!("button-clear"),
            Self::HandOn => tr!("button-hand-on"),
            Self::Back => tr!("button-cancel"),
            Self::Confirm => tr!("button-play-from-here"),
            _ => LETTERS
                .iter()
                .find(|(_, command, _)| *command == self)
                .map(|(.., name)| tr!(format!("button-{name}")))
                .unwrap_or_default(),
        }
    }
}

/// The keys of the commands that `is_offered`, each with what it does.
pub fn key_list(is_offered: impl Fn(Command) -> bool) -> Vec<(String, String)> {
    let named = |name: &str| (tr!(format!("key-name-{name}")), tr!(format!("key-{name}")));
    let letters = LETTERS.iter().filter(|(_, command, _)| is_offered(*command));
    let letters = letters.map(|(letter, _, name)| (letter.to_uppercase().to_string(), tr!(format!("key-{name}"))));
    ["arrows", "enter", "escape", "tab", "home", "pages", "clipboard"].into_iter().map(named).chain(letters).collect()
}
