//! Words: the message catalogue, the language, and text that comes from users.

mod catalogue;
mod change;
mod paths;
mod phrase;
mod plain;
mod translated;

pub use catalogue::{Language, message};
pub use change::Change;
pub use paths::{cannot_read, shown};
pub(crate) use phrase::phrase;
pub use phrase::{Argument, Phrase, PlainArgument};
pub use plain::{
    capitalised, decode, digest, escape_markdown, escape_markup, fields, harmless, is_integer, nearest, prose,
    shortened, unaccented, wrapped,
};

pub use translated::Translated;

/// The catalogue's message in the current language: `tr!("no-file", path = path.display())`.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate(&$key, &[$((stringify!($name), &&$value)),*])
    };
}
pub(crate) use tr;

/// The work of [`tr!`], kept here so that it is compiled once and not at each of its uses.
pub fn translate(key: &str, arguments: &[(&str, &dyn std::fmt::Display)]) -> String {
    message(key, &arguments.iter().map(|(name, value)| (*name, value.to_string())).collect::<Vec<_>>())
}

/// Why some input was refused. It is translated when it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid(pub Phrase);

/// An [`Invalid`] from the catalogue, with the arguments of [`phrase!`].
macro_rules! invalid {
    ($($message:tt)*) => { $crate::text::Invalid($crate::text::phrase!($($message)*)) };
}
pub(crate) use invalid;

impl Invalid {
    /// For words that are not ours to translate, such as the system's.
    pub fn plain(text: impl ToString) -> Self {
        Self(Phrase::Plain(text.to_string()))
    }

    pub fn as_argument(&self) -> Argument<'_> {
        self.0.as_argument()
    }

    /// `word` is none of `choices`. `what` is the catalogue's key for the kind of word.
    pub fn unknown(what: &str, word: &str, choices: &[&str]) -> Self {
        let (what, shown) = (phrase!(what), shortened(word));
        match nearest(word, choices.iter().copied()) {
            Some(guess) => invalid!("unknown-guess", what = what, word = shown, guess = guess),
            None if choices.is_empty() => invalid!("unknown-none", what = what, word = shown),
            None => invalid!("unknown-list", what = what, word = shown, choices = choices.join(", ")),
        }
    }
}

/// The message, and then "Did you mean ...?" if there is a guess.
pub fn with_guess(message: Phrase, guess: Option<&str>) -> Phrase {
    match guess {
        Some(guess) => phrase!("with-guess", message = message, guess = guess),
        None => message,
    }
}

pub fn from_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        // Serde writes: unknown field `this`, expected one of `that`, `other`.
        let names: Vec<&str> = error.message().split('`').skip(1).step_by(2).collect();
        match names.split_first() {
            Some((name, known)) if error.message().starts_with("unknown field") => {
                invalid!("at-line", line = line, why = Invalid::unknown("word-setting", name, known))
            }
            _ => invalid!("toml-damaged", line = line, detail = shortened(error.message())),
        }
    })
}

/// Reads a stored file, unless its `format` is above the `newest` that this release knows. That is looked at first,
/// since a later format may have fields that would read as mistakes.
pub fn from_versioned_toml<T: serde::de::DeserializeOwned>(text: &str, newest: u32) -> Result<T, Invalid> {
    #[derive(serde::Deserialize)]
    struct Header {
        format: Option<u32>,
    }
    match from_toml::<Header>(text)?.format {
        Some(format) if format > newest => Err(invalid!("record-newer", format = format)),
        _ => from_toml(text),
    }
}

/// A number as the current language writes it.
pub fn number(number: f64) -> String {
    Language::current().number(number)
}

impl std::fmt::Display for Invalid {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Invalid {}
