//! Functions and properties that do not exist, on lines that may not have run yet.

use std::collections::BTreeSet;

use rhai::{Engine, FuncInfo};

use super::outline::ScriptOutline;
use super::tree::{Form, Node};
use crate::game::WarningKind::UnknownName;
use crate::sandbox::wording::{COMMON, in_name};
use crate::text::{Phrase, nearest, phrase, shortened, with_guess};

/// Functions that are part of Rhai's evaluator.
const KEYWORDS: [&str; 9] =
    ["print", "debug", "type_of", "Fn", "call", "curry", "is_def_var", "is_def_fn", "is_shared"];

/// Looking for the nearest name is slow, so a huge script has only so many looked up, among so many keys.
const MOST_LOOKUPS: usize = 100;
const MOST_KEYS: usize = 200;

pub fn check(outline: &ScriptOutline, engine: &Engine) {
    let name_of = |function: FuncInfo| Some(function.metadata.name.to_string());
    let known: BTreeSet<String> = engine.collect_fn_metadata(None, name_of, true).into_iter().collect();
    let is_function = |name: &str| known.contains(name) || KEYWORDS.contains(&name);
    let is_property = |name: &str| known.contains(&format!("get${name}"));
    let words: BTreeSet<&str> = outline.vocabulary.words().collect();
    let mut lookups = 0;
    for node in outline.nodes() {
        check_words(outline, node);
        match &node.form {
            Form::Call(name) if !is_function(name) => match outline.own.get(name.as_str()) {
                Some(namesakes) if namesakes.iter().any(|own| own.parameters.len() == node.parts.len()) => {}
                Some(namesakes) => outline.warn_at(node.place(), UnknownName, || {
                    let wanted = format!("{name}({})", namesakes[0].parameters.join(", "));
                    phrase!("script-arguments", wanted = wanted, count = node.parts.len())
                }),
                None => outline.warn_at(node.place(), UnknownName, || no_function(outline, name)),
            },
            Form::Method(name) if outline.foreign_name(node).is_some() && !is_function(name) => {
                outline.warn_at(node.place(), UnknownName, || match outline.own.get(name.as_str()) {
                    Some(own) => phrase!("script-no-dot", wanted = format!("{name}({})", own[0].parameters.join(", "))),
                    None if is_property(name) => phrase!("script-is-property", name = name),
                    None => no_function(outline, name),
                });
            }
            Form::Property(name) if outline.foreign_name(node).is_some() && !is_property(name) => {
                // `powers[piece.animal] = 1` makes a key that is written nowhere.
                lookups += 1;
                let is_near = || lookups <= MOST_LOOKUPS && name.len() > 2 && nearest_property(outline, name).is_some();
                if !outline.has_maps || (!words.contains(name.as_str()) && is_near()) {
                    outline.warn_at(node.place(), UnknownName, || no_property(outline, name));
                }
            }
            _ => {}
        }
    }
}

/// A text that is given to the game where only one of its names will do, as in `state.turn = "whte"`.
fn check_words(outline: &ScriptOutline, node: &Node) {
    let vocabulary = outline.vocabulary;
    for (place, part) in node.parts.iter().enumerate() {
        let Form::Text(text) = &part.form else { continue };
        let (name, words) = match (&node.form, outline.foreign_name(node), outline.foreign_name(&node.parts[0])) {
            (Form::Assign { is_plain: true }, _, Some(property)) if !outline.has_maps => {
                (property, vocabulary.words_of(property))
            }
            (Form::Call(_) | Form::Method(_), Some(function), _) => {
                let Some(place) = place.checked_sub(usize::from(matches!(node.form, Form::Method(_)))) else {
                    continue;
                };
                (function, vocabulary.named(function).flat_map(|it| vocabulary.parameter_words(it, place)).collect())
            }
            _ => continue,
        };
        if !words.is_empty() && !words.contains(&text.as_str()) {
            outline.warn_at(part.place(), UnknownName, || {
                let message =
                    phrase!("warn-no-such-word", text = shortened(text), name = name, words = words.join(", "));
                with_guess(message, nearest(text, words.iter().copied()))
            });
        }
    }
}

fn no_function(outline: &ScriptOutline, name: &str) -> Phrase {
    let is_variable = |node: &Node| matches!(&node.form, Form::Let { name: declared, .. } if declared == name);
    let is_parameter = outline.functions.iter().any(|function| function.parameters.iter().any(|it| it == name));
    if is_parameter || outline.nodes().any(is_variable) {
        return phrase!("script-call-closure", name = name);
    }
    let known = outline.own.keys().copied().chain(outline.vocabulary.names()).chain(COMMON);
    in_name(name).unwrap_or_else(|| with_guess(phrase!("script-no-function", name = name), nearest(name, known)))
}

fn no_property(outline: &ScriptOutline, name: &str) -> Phrase {
    if let Some(method) = outline.vocabulary.named(name).next() {
        return phrase!("script-is-function", name = name, wanted = method.0);
    }
    if matches!(name, "length" | "size") {
        return phrase!("habit-instead", found = format!(".{name}"), wanted = ".len()");
    }
    with_guess(phrase!("warn-no-property", name = name), nearest_property(outline, name))
}

fn nearest_property<'a>(outline: &ScriptOutline<'a>, name: &str) -> Option<&'a str> {
    nearest(name, outline.keys.iter().copied().take(MOST_KEYS).chain(outline.vocabulary.names()))
}
