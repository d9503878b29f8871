//! Comparisons, and branches of a `switch`, that can never match.

use super::kinds::ValueKinds;
use super::outline::ScriptOutline;
use super::tree::{Form, Node};
use crate::game::WarningKind::{NeverEqual, NumberIndex};
use crate::sandbox::COMPARISONS;
use crate::sandbox::ValueKind::{self, Bool, Host, Nothing, Number, Text};
use crate::text::{nearest, phrase, shortened};

pub fn check(outline: &ScriptOutline) {
    // Only then may a value that looks like a square really be text.
    let makes_text = outline.has_word("to_string") || outline.tokens.iter().any(|token| token.text.starts_with('`'));
    for function in outline.functions {
        let kinds = ValueKinds::new(outline, function);
        for node in function.body.all() {
            match (&node.form, &node.parts[..]) {
                (Form::Operator(name), [one, other]) if COMPARISONS.contains(&name.as_str()) => {
                    for (value, with) in [(one, other), (other, one)] {
                        if let Form::Text(text) = &with.form {
                            compare_with_text(outline, &kinds, value, text, with.place());
                        }
                    }
                    if outline.foreign_name(kinds.source(one)) == Some("index_of") && other.is_nothing() {
                        outline.warn(node.line, NeverEqual, || phrase!("warn-not-found"));
                    }
                    if let (Some(one), Some(other)) = (kinds.of(one), kinds.of(other)) {
                        compare_kinds(outline, one, other, node.line);
                    }
                }
                (Form::Operator(name), sides) if name == "||" && has_two_texts(sides, "!=") => {
                    outline.warn(node.line, NeverEqual, || phrase!("warn-always-true"));
                }
                (Form::Operator(name), sides) if name == "&&" && has_two_texts(sides, "==") => {
                    outline.warn(node.line, NeverEqual, || phrase!("warn-never-both"));
                }
                (Form::Switch, [value, ..]) => switch(outline, &kinds, node, value, makes_text),
                (Form::Index, [owner, _]) if kinds.of(owner) == Some(Number) => {
                    outline.warn(node.line, NumberIndex, || phrase!("warn-number-index"));
                }
                _ => {}
            }
        }
    }
}

/// Whether two clauses in a row compare the same value with different texts, by this operator.
fn has_two_texts(clauses: &[Node], operator: &str) -> bool {
    clauses.windows(2).any(|pair| match (&pair[0].parts[..], &pair[1].parts[..]) {
        ([value, Node { form: Form::Text(one), .. }], [again, Node { form: Form::Text(other), .. }]) => {
            pair.iter().all(|clause| clause.form == Form::Operator(operator.into()))
                && value.is_same_place(again)
                && one != other
        }
        _ => false,
    })
}

fn compare_kinds(outline: &ScriptOutline, one: ValueKind, other: ValueKind, line: usize) {
    match (one, other) {
        _ if one == other => {}
        // A needless test for nothing does no harm, and a square may be compared with its name.
        (Nothing, _) | (_, Nothing) | (Host(_), Text) | (Text, Host(_)) => {}
        _ => outline
            .warn(line, NeverEqual, || phrase!("script-compare", one = one.described(), other = other.described())),
    }
}

fn compare_with_text<'a>(
    outline: &ScriptOutline,
    kinds: &ValueKinds<'a>,
    value: &'a Node,
    text: &str,
    place: (usize, usize),
) {
    let quoted = shortened(text);
    let is_bare = match kinds.of(value) {
        Some(Number) => text.parse::<i64>().is_ok(),
        Some(Bool) => text.parse::<bool>().is_ok(),
        _ => false,
    };
    if is_bare {
        return outline.warn_at(place, NeverEqual, || phrase!("warn-quoted", text = quoted));
    }
    let member = outline.foreign_name(kinds.source(value)).unwrap_or_default();
    let words = outline.vocabulary.words_of(member);
    if !words.is_empty() && !words.contains(&text) && !text.is_empty() {
        outline.warn_at(place, NeverEqual, || match nearest(text, words.iter().copied()) {
            Some(word) => phrase!("warn-word", text = quoted, word = word),
            None => phrase!("warn-words", text = quoted, name = member, words = words.join(", ")),
        });
    } else if let Some(word) = outline.vocabulary.words().find(|word| *word != text && word.eq_ignore_ascii_case(text))
    {
        // A script that writes it so elsewhere may have words of its own.
        if !outline.has_word("to_upper") && !outline.own_words.contains(text) {
            outline.warn_at(place, NeverEqual, || phrase!("warn-word", text = quoted, word = word));
        }
    }
}

fn switch<'a>(outline: &ScriptOutline, kinds: &ValueKinds<'a>, node: &Node, value: &'a Node, makes_text: bool) {
    let cases = text_cases(outline, node);
    let is_notation = |text: &str| {
        outline.vocabulary.words().all(|word| word != text)
            && outline.vocabulary.types.iter().any(|host| host.reads(text))
    };
    let is_no_text = match kinds.of(value) {
        Some(kind) => kind != Text,
        // What stands on a square is a piece, and not its name.
        None if let (Form::Index, [owner, _]) = (&kinds.source(value).form, &kinds.source(value).parts[..]) => {
            owner.form == Form::Variable("state".into())
        }
        None => {
            let is_plain = matches!(kinds.source(value).form, Form::Variable(_) | Form::Property(_));
            is_plain && !makes_text && cases.iter().all(|(text, _)| is_notation(text) && !outline.texts.contains(text))
        }
    };
    if is_no_text && !cases.is_empty() {
        return outline.warn(node.line, NeverEqual, || phrase!("warn-switch"));
    }
    for (text, place) in cases {
        compare_with_text(outline, kinds, value, text, place);
    }
}

/// The texts before the arrows of a `switch`, with their places. Rhai's tree keeps only their hashes.
fn text_cases<'a>(outline: &ScriptOutline<'a>, switch: &Node) -> Vec<(&'a str, (usize, usize))> {
    let start = outline.tokens.partition_point(|token| (token.line, token.column) < (switch.line, switch.column));
    let (mut depth, mut cases) = (0, Vec::new());
    for three in outline.tokens[start..].windows(3) {
        match three[1].text {
            "{" => depth += 1,
            "}" if depth <= 1 => break,
            "}" => depth -= 1,
            text if depth == 1 && matches!(three[0].text, "{" | "}" | "," | "|") => {
                let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                if let (Some(inner), "=>" | "|" | "if") = (inner, three[2].text) {
                    cases.push((inner, (three[1].line, three[1].column)));
                }
            }
            _ => {}
        }
    }
    cases
}
