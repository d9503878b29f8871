//! What each kind of warning needs to know of the whole script, and the warnings so far.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::tree::{Definition, Form, Node};
use crate::game::{Warning, WarningKind};
use crate::sandbox::{Token, ValueKind, Vocabulary, tokens};
use crate::text::Phrase;

/// More would not be read.
const MOST_WARNINGS: usize = 20;

/// Rhai's methods that change their owner and give nothing.
const IN_PLACE: [&str; 21] = [
    "push",
    "append",
    "insert",
    "clear",
    "truncate",
    "chop",
    "reverse",
    "splice",
    "dedup",
    "sort",
    "sort_by",
    "sort_desc",
    "pad",
    "set",
    "trim",
    "make_upper",
    "make_lower",
    "crop",
    "replace",
    "mixin",
    "fill_with",
];

/// Those that change their owner and give a part of it.
const TAKING: [&str; 5] = ["pop", "shift", "remove", "drain", "retain"];

pub struct ScriptOutline<'a> {
    pub tokens: Vec<Token<'a>>,
    pub functions: &'a [Definition],
    pub vocabulary: &'a Vocabulary,
    /// The script's own functions, by name.
    pub own: BTreeMap<&'a str, Vec<&'a Definition>>,
    /// The words that a map may have for keys. After a dot, these need not be the game's properties.
    pub keys: BTreeSet<&'a str>,
    pub has_maps: bool,
    /// The texts that are written out, and those of them that are more than compared.
    pub texts: BTreeSet<&'a str>,
    pub own_words: BTreeSet<&'a str>,
    words: BTreeSet<&'a str>,
    found: RefCell<Vec<Warning>>,
}

impl<'a> ScriptOutline<'a> {
    pub fn new(code: &'a str, functions: &'a [Definition], vocabulary: &'a Vocabulary) -> Self {
        let (mut own, mut keys, mut has_maps) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new(), false);
        for function in functions {
            own.entry(function.name.as_str()).or_default().push(function);
        }
        for node in functions.iter().flat_map(|function| function.body.all()) {
            match &node.form {
                Form::Map(names) => {
                    has_maps = true;
                    keys.extend(names.iter().map(String::as_str));
                }
                Form::Try(Some(_)) => has_maps = true,
                Form::Call(name) if name == "parse_json" => has_maps = true,
                Form::Method(name)
                    if name == "set"
                        && let Some(Form::Text(key)) = node.parts.get(1).map(|it| &it.form) =>
                {
                    keys.insert(key.as_str());
                }
                Form::Index if let Form::Text(key) = &node.parts[1].form => _ = keys.insert(key),
                _ => {}
            }
        }
        // A map also gains a key by being assigned to.
        for node in functions.iter().flat_map(|function| function.body.all()) {
            if has_maps
                && matches!(node.form, Form::Assign { .. })
                && let Form::Property(key) = &node.parts[0].form
                && !vocabulary.named(key).any(|member| member.is_setter())
            {
                keys.insert(key);
            }
        }
        let (mut texts, mut own_words) = (BTreeSet::new(), BTreeSet::new());
        for node in functions.iter().flat_map(|function| function.body.all()) {
            for part in &node.parts {
                if let Form::Text(text) = &part.form {
                    texts.insert(text.as_str());
                    own_words.extend((!matches!(node.form, Form::Operator(_))).then_some(text.as_str()));
                }
            }
        }
        let tokens = tokens(code);
        let words = tokens.iter().map(|token| token.text).collect();
        Self { tokens, functions, vocabulary, own, keys, has_maps, texts, own_words, words, found: RefCell::default() }
    }

    pub fn nodes(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.functions.iter().flat_map(|function| function.body.all())
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// The name of a property, a method or a function that is the game's or Rhai's, and not the script's.
    pub fn foreign_name<'n>(&self, node: &'n Node) -> Option<&'n str> {
        match &node.form {
            Form::Property(name) if !self.keys.contains(name.as_str()) => Some(name),
            Form::Call(name) if !self.own.contains_key(name.as_str()) => Some(name),
            Form::Method(name) if !self.keys.contains(name.as_str()) && !self.takes_this(name, node) => Some(name),
            _ => None,
        }
    }

    fn takes_this(&self, name: &str, call: &Node) -> bool {
        self.own.get(name).into_iter().flatten().any(|own| own.parameters.len() + 1 == call.parts.len())
    }

    /// Whether it is a call such as `list.sort()`, which changes its owner and gives nothing.
    pub fn is_in_place(&self, node: &Node) -> bool {
        let gives_nothing =
            |name| IN_PLACE.contains(&name) || self.vocabulary.result_of(name) == Some(ValueKind::Nothing);
        matches!(node.form, Form::Method(_)) && self.foreign_name(node).is_some_and(gives_nothing)
    }

    /// Whether it is a call such as `list.pop()`.
    pub fn is_taking(&self, node: &Node) -> bool {
        matches!(node.form, Form::Method(_)) && self.foreign_name(node).is_some_and(|name| TAKING.contains(&name))
    }

    /// Whether changing this changes something that others hold too, as `stack.items` does.
    pub fn is_shared(&self, target: &Node) -> bool {
        target.path().any(|node| match &node.form {
            Form::Property(name) => self.vocabulary.is_shared(name),
            form => *form == Form::This,
        })
    }

    /// The message is made only if there is room for it, since finding a suggestion takes time.
    pub fn warn(&self, line: usize, kind: WarningKind, message: impl FnOnce() -> Phrase) {
        self.warn_at((line, 0), kind, message);
    }

    /// About the word at this line and column.
    pub fn warn_at(&self, (line, column): (usize, usize), kind: WarningKind, message: impl FnOnce() -> Phrase) {
        let mut found = self.found.borrow_mut();
        if found.len() < MOST_WARNINGS && line > 0 && !found.iter().any(|known| known.line == line) {
            found.push(Warning { line, column: (column > 0).then_some(column), kind, message: message() });
        }
    }

    /// At most one for each line.
    pub fn into_warnings(self) -> Vec<Warning> {
        let mut warnings = self.found.into_inner();
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }
}
