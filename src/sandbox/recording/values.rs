//! A script's value as text, and what it stands for on the board.

use std::fmt::Write;

use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map};
use serde::{Deserialize, Serialize};

use crate::sandbox::{Vocabulary, limits};
use crate::text::{harmless, shortened};

/// Arrays within arrays are followed this far. One can even hold itself, through a closure.
const DEEPEST: usize = 12;

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shown {
    pub text: String,
    /// The names of the squares, pieces, cards and nodes in it.
    pub places: Vec<String>,
    pub moves: Vec<String>,
    /// It is an array or a map.
    pub is_many: bool,
}

impl Shown {
    pub fn of(value: &Dynamic, vocabulary: &Vocabulary) -> Self {
        let mut writer = Writer { shown: Self::default(), vocabulary, width: limits::RECORDED_WIDTH };
        writer.add(value, 0);
        writer.shown
    }

    /// For comparing two values.
    pub fn whole(value: &Dynamic, vocabulary: &Vocabulary) -> Self {
        let mut writer = Writer { shown: Self::default(), vocabulary, width: limits::ANSWER_WIDTH };
        writer.add(value, 0);
        writer.shown
    }

    /// About what it takes in memory.
    pub fn bytes(&self) -> usize {
        let names = self.places.iter().chain(&self.moves);
        size_of::<Self>() + self.text.len() + names.map(|name| 2 * size_of::<String>() + name.len()).sum::<usize>()
    }
}

struct Writer<'a> {
    shown: Shown,
    vocabulary: &'a Vocabulary,
    /// About so many bytes are written.
    width: usize,
}

impl Writer<'_> {
    fn add(&mut self, value: &Dynamic, depth: usize) {
        // A closure's variable cannot be read while a method of it is running.
        let Some(value) = value.read_lock::<Dynamic>().filter(|_| depth <= DEEPEST) else {
            return self.shown.text.push('…');
        };
        if let Some(items) = value.read_lock::<Array>() {
            self.add_all(["[", "]"], items.iter().map(|item| (None, item)), depth);
        } else if let Some(map) = value.read_lock::<Map>() {
            self.add_all(["#{", "}"], map.iter().map(|(key, item)| (Some(key.as_str()), item)), depth);
        } else if let Some(text) = value.read_lock::<ImmutableString>() {
            self.add_text(&text);
        } else if let Some(host) = self.vocabulary.host_type(&value) {
            let (text, place) = (host.shows)(&value);
            self.shown.text += &text;
            match host.name {
                "State" => {}
                "Move" => self.shown.moves.push(place),
                _ => self.shown.places.push(place),
            }
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            self.shown.text +=
                &if function.is_anonymous() { "|...| ...".into() } else { harmless(&function.to_string()) };
        } else if let Ok(blob) = value.as_blob_ref() {
            let _ = write!(self.shown.text, "blob({})", blob.len());
        } else {
            // Rhai shows any other type by Rust's name for it.
            let text = format!("{:?}", *value);
            self.shown.text += if text.contains("::") { "…" } else { &text };
        }
    }

    fn add_text(&mut self, text: &str) {
        let start = &text[..text.floor_char_boundary(self.width)];
        self.shown.text += &harmless(&format!("{start:?}"));
        if start.len() < text.len() {
            let _ = write!(self.shown.text, "… ({})", text.len());
        }
        // A script may give its moves as text.
        if text.len() < 16 && self.vocabulary.types.iter().any(|host| host.name == "Move" && host.reads(text)) {
            self.shown.moves.push(text.to_lowercase());
        }
    }

    fn add_all<'a>(
        &mut self,
        [opening, closing]: [&str; 2],
        items: impl ExactSizeIterator<Item = (Option<&'a str>, &'a Dynamic)>,
        depth: usize,
    ) {
        let count = items.len();
        self.shown.is_many = true;
        self.shown.text += opening;
        for (index, (key, item)) in items.enumerate() {
            if index > 0 {
                self.shown.text += ", ";
            }
            // The count shows that it has changed, even when the change is out of sight.
            if self.shown.text.len() > self.width {
                let _ = write!(self.shown.text, "… ({count})");
                break;
            }
            if let Some(key) = key {
                let _ = write!(self.shown.text, "{}: ", shortened(key));
            }
            self.add(item, depth + 1);
        }
        self.shown.text += closing;
    }
}
