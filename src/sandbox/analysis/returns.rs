//! Functions that can reach their end with nothing to return.

use std::collections::BTreeSet;

use super::kinds::ValueKinds;
use super::outline::ScriptOutline;
use super::tree::{Definition, Form, Node};
use crate::game::WarningKind::NoReturn;
use crate::sandbox::ValueKind;
use crate::text::phrase;

/// The checker needs a result from these, and takes nothing for an answer from those.
const NEED_A_RESULT: [&str; 2] = ["legal_moves", "apply"];
const MAY_GIVE_NOTHING: [&str; 3] = ["outcome", "pop", "peek"];

/// The ways out of a function.
#[derive(Default)]
struct Exits<'a> {
    values: Vec<&'a Node>,
    has_bare_end: bool,
}

pub fn check(outline: &ScriptOutline) {
    let (used, tested) = uses_of_results(outline);
    for function in outline.functions.iter().filter(|function| !function.name.is_empty() && !function.is_closure()) {
        let (name, exits) = (function.name.as_str(), Exits::of(outline, function));
        let bare_return = function.body.all().find(|node| node.form == Form::Return && node.parts.is_empty());
        if let Some(bare) = bare_return.filter(|_| NEED_A_RESULT.contains(&name)) {
            outline.warn(bare.line, NoReturn, || phrase!("warn-bare-return", name = name));
        }
        if !exits.has_bare_end || covers_a_family(outline, function) || MAY_GIVE_NOTHING.contains(&name) {
            continue;
        }
        let kinds = ValueKinds::new(outline, function);
        let answers_yes_or_no = exits.values.iter().any(|value| kinds.of(value) == Some(ValueKind::Bool));
        if NEED_A_RESULT.contains(&name) || answers_yes_or_no || (used.contains(name) && !tested.contains(name)) {
            let key = if exits.values.is_empty() { "warn-no-return" } else { "warn-some-return" };
            outline.warn(function.last_line, NoReturn, || phrase!(key, name = name));
        }
    }
}

/// `if side == "white" { 1 } else if side == "black" { -1 }` leaves no other case.
fn covers_a_family(outline: &ScriptOutline, function: &Definition) -> bool {
    let mut tested = BTreeSet::new();
    for node in
        function.body.all().filter(|node| node.form == Form::If && node.parts[0].form == Form::Operator("==".into()))
    {
        if let Form::Text(word) = &node.parts[0].parts[1].form {
            tested.insert(word.as_str());
        }
    }
    let is_covered = |names: &[&str]| !names.is_empty() && names.iter().all(|name| tested.contains(name));
    !NEED_A_RESULT.contains(&function.name.as_str())
        && outline.vocabulary.families.iter().any(|(family, _)| is_covered(family.names))
}

/// The functions whose result is used, and those whose callers are ready for nothing.
fn uses_of_results<'a>(outline: &ScriptOutline<'a>) -> (BTreeSet<&'a str>, BTreeSet<&'a str>) {
    let (mut used, mut tested) = (BTreeSet::new(), BTreeSet::new());
    let called = |node: &'a Node| if let Form::Call(name) = &node.form { Some(name.as_str()) } else { None };
    for function in outline.functions {
        let (mut tested_variables, mut stored) = (BTreeSet::new(), Vec::new());
        for node in function.body.all() {
            let values = match &node.form {
                Form::Block | Form::Return | Form::Try(_) => &[],
                Form::If | Form::Switch | Form::For(_) | Form::While => &node.parts[..1],
                _ => &node.parts[..],
            };
            used.extend(values.iter().filter_map(called));
            match &node.form {
                Form::Operator(name)
                    if name == "??"
                        || values
                            .iter()
                            .any(|it| it.is_nothing() || matches!(it.form, Form::Text(_)) && name.ends_with('=')) =>
                {
                    tested.extend(values.iter().filter_map(called));
                    for value in values {
                        if let Form::Variable(name) = &value.form {
                            tested_variables.insert(name);
                        }
                    }
                }
                Form::Let { name, .. } => stored.extend(called(&values[0]).map(|call| (name, call))),
                Form::Assign { .. } if let Form::Variable(name) = &values[0].form => {
                    stored.extend(called(&values[1]).map(|call| (name, call)));
                }
                _ => {}
            }
        }
        tested.extend(stored.into_iter().filter(|(name, _)| tested_variables.contains(name)).map(|(_, call)| call));
    }
    (used, tested)
}

pub fn gives_a_value(outline: &ScriptOutline, function: &Definition) -> bool {
    !Exits::of(outline, function).values.is_empty()
}

/// Whether what follows it in its block can never run.
pub fn never_ends(node: &Node) -> bool {
    match node.form {
        Form::Return | Form::Throw | Form::Break | Form::Continue => true,
        Form::Block => node.parts.iter().any(never_ends),
        Form::If => node.parts[1..].iter().all(never_ends),
        _ => false,
    }
}

impl<'a> Exits<'a> {
    fn of(outline: &ScriptOutline, function: &'a Definition) -> Self {
        let mut exits = Self::default();
        for node in function.body.all().filter(|node| node.form == Form::Return) {
            exits.values.extend(node.parts.first().filter(|value| !value.is_nothing()));
        }
        exits.end_with(outline, &function.body);
        exits
    }

    fn end_with(&mut self, outline: &ScriptOutline, last: &'a Node) {
        match &last.form {
            _ if never_ends(last) || last.is_nothing() => {}
            Form::Block => match last.parts.last() {
                Some(inner) => self.end_with(outline, inner),
                None => self.has_bare_end = true,
            },
            Form::If => last.parts[1..].iter().for_each(|branch| self.end_with(outline, branch)),
            Form::Switch => last.parts[2..].iter().for_each(|branch| self.end_with(outline, branch)),
            // These are mostly left by a `return` inside them.
            Form::Try(_) => {}
            Form::While if last.parts[0].is_nothing() => {}
            Form::For(_) | Form::While if last.all().any(|it| it.form == Form::Break && !it.parts.is_empty()) => {
                self.values.push(last);
            }
            Form::For(_) | Form::While | Form::Let { .. } | Form::Assign { .. } => self.has_bare_end = true,
            Form::Call(name) if name == "print" => self.has_bare_end = true,
            _ if outline.is_in_place(last) => self.has_bare_end = true,
            _ => self.values.push(last),
        }
    }
}
