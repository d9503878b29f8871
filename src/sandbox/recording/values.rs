//! A script's value as text, and what it stands for on the board.

use std::fmt::Write;

use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map};
use serde::{Deserialize, Serialize};

use crate::sandbox::{Vocabulary, limits};
use crate::text::{harmless, shortened};

/// Arrays within arrays are followed this far. One can even hold itself, through a closure.
const DEEPEST: usize = 6;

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
        let mut shown = Self::default();
        shown.add(value, vocabulary, 0);
        shown
    }

    /// About what it takes in memory.
    pub fn bytes(&self) -> usize {
        let names = self.places.iter().chain(&self.moves);
        size_of::<Self>() + self.text.len() + names.map(|name| 2 * size_of::<String>() + name.len()).sum::<usize>()
    }

    fn add(&mut self, value: &Dynamic, vocabulary: &Vocabulary, depth: usize) {
        // A closure's variable cannot be read while a method of it is running.
        let Some(value) = value.read_lock::<Dynamic>().filter(|_| depth <= DEEPEST) else {
            return self.text.push('…');
        };
        if let Some(items) = value.read_lock::<Array>() {
            self.add_all(["[", "]"], items.iter().map(|item| (None, item)), vocabulary, depth);
        } else if let Some(map) = value.read_lock::<Map>() {
            self.add_all(["#{", "}"], map.iter().map(|(key, item)| (Some(key.as_str()), item)), vocabulary, depth);
        } else if let Some(text) = value.read_lock::<ImmutableString>() {
            self.add_text(&text, vocabulary);
        } else if let Some(host) = vocabulary.host_type(&value) {
            let (text, place) = (host.shows)(&value);
            self.text += &text;
            match host.name {
                "State" => {}
                "Move" => self.moves.push(place),
                _ => self.places.push(place),
            }
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            self.text += &if function.is_anonymous() { "|...| ...".into() } else { harmless(&function.to_string()) };
        } else if let Ok(blob) = value.as_blob_ref() {
            let _ = write!(self.text, "blob({})", blob.len());
        } else {
            // Rhai shows any other type by Rust's name for it.
            let text = format!("{:?}", *value);
            self.text += if text.contains("::") { "…" } else { &text };
        }
    }

    fn add_text(&mut self, text: &str, vocabulary: &Vocabulary) {
        let start = &text[..text.floor_char_boundary(limits::RECORDED_WIDTH)];
        self.text += &harmless(&format!("{start:?}"));
        if start.len() < text.len() {
            let _ = write!(self.text, "… ({})", text.len());
        }
        // A script may give its moves as text.
        if text.len() < 16 && vocabulary.types.iter().any(|host| host.name == "Move" && (host.reads)(text)) {
            self.moves.push(text.to_lowercase());
        }
    }

    fn add_all<'a>(
        &mut self,
        [opening, closing]: [&str; 2],
        items: impl ExactSizeIterator<Item = (Option<&'a str>, &'a Dynamic)>,
        vocabulary: &Vocabulary,
        depth: usize,
    ) {
        let count = items.len();
        self.is_many = true;
        self.text += opening;
        for (index, (key, item)) in items.enumerate() {
            if index > 0 {
                self.text += ", ";
            }
            // The count shows that it has changed, even when the change is out of sight.
            if self.text.len() > limits::RECORDED_WIDTH {
                let _ = write!(self.text, "… ({count})");
                break;
            }
            if let Some(key) = key {
                let _ = write!(self.text, "{}: ", shortened(key));
            }
            self.add(item, vocabulary, depth + 1);
        }
        self.text += closing;
    }
}
