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
        $crate::text::Phrase::new(&$key, &[$((stringify!($name), $value.as_argument())),*])
    }};
}
pub(crate) use phrase;

pub enum Argument<'a> {
    Phrase(&'a Phrase),
    Plain(&'a dyn Display),
}

impl Phrase {
    pub fn new(key: &str, arguments: &[(&str, Argument)]) -> Self {
        let own = |(name, argument): &(&str, Argument)| match argument {
            Argument::Phrase(phrase) => (name.to_string(), (*phrase).clone()),
            Argument::Plain(value) => (name.to_string(), Self::Plain(value.to_string())),
        };
        Self::Message { key: key.into(), arguments: arguments.iter().map(own).collect() }
    }

    pub fn as_argument(&self) -> Argument<'_> {
        Argument::Phrase(self)
    }
}

pub trait PlainArgument: Display + Sized {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Plain(self)
    }
}

impl<T: Display> PlainArgument for T {}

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
