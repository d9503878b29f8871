//! The two sides of the games that White and Black play.

use rhai::ImmutableString;

use crate::game::Player;
use crate::sandbox::{Api, Fallible, Names};

static NAMES: Names = Names { what: "word-side", names: &["white", "black"] };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub const fn player(self) -> Player {
        Player(NAMES.names[self as usize])
    }

    pub fn from_letter(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter().eq_ignore_ascii_case(text))
    }

    pub fn letter(self) -> &'static str {
        &self.player().0[..1]
    }

    /// A piece's letter, as a capital if it is White's.
    pub fn cased(self, letter: char) -> char {
        if self == Self::White { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    }

    pub fn from_script(name: &str) -> Fallible<Self> {
        Ok(Self::ALL[NAMES.index(name)?])
    }

    pub fn register(api: &mut Api) {
        api.names(&NAMES, &["side", "turn", "opponent"]);
    }

    pub fn for_script(self) -> ImmutableString {
        NAMES.name(self as usize)
    }
}
