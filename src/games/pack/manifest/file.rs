//! `game.toml` as it is written, and complaints about it that give the line.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::text::{Invalid, Language, Translated, harmless, invalid, phrase, shortened};

const LONGEST_NAME: usize = 32;
const LONGEST_TEXT: usize = 2_000;

pub type Word = Spanned<String>;

/// One string, or a table with one for each language.
pub type Text = Spanned<Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ManifestFile {
    #[serde(rename = "format")]
    pub _format: Option<u32>,
    pub name: Word,
    pub title: Option<Text>,
    pub base: Word,
    pub board: Option<Spanned<BoardTable>>,
    #[serde(default)]
    pub house: BTreeMap<Word, Vec<Spanned<Value>>>,
    #[serde(default)]
    pub rule: Vec<RuleTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardTable {
    pub start: Word,
    pub pieces: BTreeMap<Word, Word>,
    #[serde(default)]
    pub terrain: BTreeMap<Word, Vec<Word>>,
    #[serde(default)]
    pub counters: Vec<Word>,
    #[serde(default)]
    pub art: BTreeMap<Word, Word>,
    #[serde(default)]
    pub colours: BTreeMap<Word, Word>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleTable {
    pub id: Word,
    pub title: Option<Text>,
    pub text: Text,
    /// By a house rule and its value.
    #[serde(default)]
    pub when: BTreeMap<Word, BTreeMap<Word, Text>>,
    #[serde(default)]
    pub examples: Vec<Word>,
    /// These four are for a function exercise.
    pub function: Option<Word>,
    #[serde(default)]
    pub arguments: BTreeMap<Word, Value>,
    #[serde(default)]
    pub recursive: bool,
    #[serde(default)]
    pub any_order: bool,
}

/// A table's entries in the order of the file.
pub fn in_order<T>(table: &BTreeMap<Word, T>) -> Vec<(&Word, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// The file's text, in which a value's line is looked up.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a str);

impl Lines<'_> {
    pub fn at<T>(self, place: &Spanned<T>, why: Invalid) -> Invalid {
        invalid!("at-line", line = self.0[..place.span().start].matches('\n').count() + 1, why = why)
    }

    /// Refuses the item after the first `limit`. `what` is the catalogue's key for the items.
    pub fn at_most<'a, T: 'a>(
        self,
        limit: usize,
        what: &str,
        items: impl IntoIterator<Item = &'a Spanned<T>>,
    ) -> Result<(), Invalid> {
        match items.into_iter().nth(limit) {
            Some(extra) => Err(self.at(extra, invalid!("pack-too-many", what = phrase!(what), limit = limit))),
            None => Ok(()),
        }
    }

    /// A name that people type, and that files and columns are called by. It must differ from those `taken`.
    pub fn name<T>(self, place: &Spanned<T>, name: &str, taken: &[&str]) -> Result<&'static str, Invalid> {
        let is_plain = |letter: char| letter.is_alphanumeric() || letter == '-' || letter == '_';
        let is_short = (1..=LONGEST_NAME).contains(&name.chars().count());
        if !is_short || !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) {
            Err(self.at(place, invalid!("pack-bad-name", name = shortened(name), limit = LONGEST_NAME)))
        } else if taken.iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            Err(self.at(place, invalid!("pack-name-twice", name = name)))
        } else {
            Ok(crate::games::pack::lasting(name))
        }
    }

    pub fn text(self, text: &Text) -> Result<Translated, Invalid> {
        let mut translations = [None, None];
        let entries = match text.get_ref() {
            Value::Table(table) => table.iter().map(|(tag, value)| (Language::named(tag), value)).collect(),
            one => vec![(Ok(Language::English), one)],
        };
        for (language, value) in entries {
            let words = value.as_str().map(|words| words.split_whitespace().collect::<Vec<_>>().join(" "));
            let words = words.filter(|words| (1..=LONGEST_TEXT).contains(&words.chars().count()));
            let words = words.ok_or_else(|| self.at(text, invalid!("pack-bad-text", limit = LONGEST_TEXT)))?;
            translations[language.map_err(|why| self.at(text, why))? as usize] = Some(harmless(&words));
        }
        if translations == [None, None] {
            return Err(self.at(text, invalid!("pack-bad-text", limit = LONGEST_TEXT)));
        }
        Ok(Translated(translations))
    }
}
