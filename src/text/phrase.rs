//! Words that are not yet in any language: a key of the catalogue, and its arguments.
//!
//! A worker finds an error and sends a [`Phrase`]. Whoever prints it gets the user's language.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::catalogue::message;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phrase {
    Message {
        key: String,
        arguments: Vec<(String, Phrase)>,
    },
    /// The same in every language, such as a number or what a script printed.
    Plain(String),
    /// With commas between them.
    List(Vec<Phrase>),
}

/// A [`Phrase`] from the catalogue: `phrase!("script-no-key", name = "rank")`. An argument may be a phrase too.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "a phrase has a method of this name, which comes first")]
        use $crate::text::PlainArgument as _;
        $crate::text::Phrase::Message {
            key: $key.to_string(),
            arguments: vec![$((stringify!($name).into(), $value.to_argument())),*],
        }
    }};
}
pub(crate) use phrase;

impl Phrase {
    pub fn to_argument(&self) -> Self {
        self.clone()
    }
}

pub trait PlainArgument: Display {
    fn to_argument(&self) -> Phrase {
        Phrase::Plain(self.to_string())
    }
}

impl<T: Display + ?Sized> PlainArgument for T {}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Message { key, arguments } => {
                let arguments: Vec<_> = arguments.iter().map(|(name, value)| (&name[..], value.to_string())).collect();
                f.write_str(&message(key, &arguments))
            }
            Self::Plain(text) => f.write_str(text),
            Self::List(items) => f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::text::{Invalid, Language, invalid};

    #[test]
    fn an_error_made_once_reads_in_each_language_down_to_its_arguments() {
        let error = invalid!("at-line", line = 3, why = Invalid::unknown("word-game", "lodo", &["ludo"]));
        let [english, portuguese] = Language::ALL.map(|language| language.during(|| error.to_string()));
        assert!(english.starts_with("Line 3") && english.contains("game"), "{english}");
        assert!(portuguese.starts_with("Linha 3") && portuguese.contains("jogo"), "{portuguese}");
    }
}
