//! Values that nothing uses, results that do not exist, and code that never runs.

use std::collections::BTreeSet;

use super::outline::ScriptOutline;
use super::returns::{gives_a_value, never_ends};
use super::tree::{Form, Node};
use crate::game::WarningKind::{NoEffect, NoResult, Unreachable};
use crate::sandbox::ValueKind;
use crate::text::{Phrase, phrase};

/// Rhai's functions that beginners use, and that only give a result.
const PURE: [&str; 20] = [
    "len",
    "is_empty",
    "contains",
    "index_of",
    "abs",
    "min",
    "max",
    "to_string",
    "to_upper",
    "to_lower",
    "sub_string",
    "filter",
    "extract",
    "order",
    "keys",
    "values",
    "parse_int",
    "to_int",
    "get",
    "type_of",
];

struct Flow<'a> {
    outline: &'a ScriptOutline<'a>,
    /// The script's functions that do more than give a result.
    with_effects: BTreeSet<&'a str>,
}

pub fn check(outline: &ScriptOutline) {
    let mut flow = Flow { outline, with_effects: BTreeSet::new() };
    // Helpers are written above their callers or below them, so the passes go both ways.
    let mut functions: Vec<_> = outline.functions.iter().collect();
    loop {
        let known = flow.with_effects.len();
        for function in &functions {
            if !flow.with_effects.contains(function.name.as_str())
                && function.body.all().any(|node| flow.reaches_outside(node))
            {
                flow.with_effects.insert(&function.name);
            }
        }
        if flow.with_effects.len() == known {
            break;
        }
        functions.reverse();
    }
    for function in outline.functions {
        flow.walk(&function.body, !function.name.is_empty());
    }
}

/// `for item in items { return item; }` is a way to take the first, and is left alone.
fn leaves_at_once(body: &Node) -> bool {
    let takes_the_first = matches!(&body.parts[..], [only] if only.form == Form::Return);
    never_ends(body) && !takes_the_first && body.all().all(|node| !matches!(node.form, Form::Continue | Form::Break))
}

impl Flow<'_> {
    /// Whether a function with this in it may be called for its effect.
    fn reaches_outside(&self, node: &Node) -> bool {
        match &node.form {
            Form::Throw | Form::This => true,
            Form::Assign { .. } => self.outline.is_shared(&node.parts[0]),
            Form::Call(name) | Form::Method(name)
                if ["print", "debug", "call", "for_each"].contains(&name.as_str()) =>
            {
                true
            }
            Form::Call(name) | Form::Method(name) if self.outline.foreign_name(node).is_none() => {
                self.with_effects.contains(name.as_str())
            }
            Form::Call(_) | Form::Method(_) => {
                !self.is_pure(node) && node.parts.first().is_some_and(|owner| self.outline.is_shared(owner))
            }
            _ => false,
        }
    }

    /// Whether it does nothing but give a value, whatever its parts do.
    fn is_pure(&self, node: &Node) -> bool {
        match (&node.form, self.outline.foreign_name(node)) {
            (Form::Call(_) | Form::Method(_), Some(name)) => {
                let is_the_games = self.outline.vocabulary.named(name).next().is_some();
                let changes = self.outline.is_taking(node)
                    || matches!(name, "pop" | "push" | "clear")
                    || self.outline.vocabulary.result_of(name) == Some(ValueKind::Nothing);
                (is_the_games || PURE.contains(&name)) && !changes
            }
            (Form::Call(name), None) => {
                !self.with_effects.contains(name.as_str())
                    && self.outline.own[name.as_str()].iter().all(|own| gives_a_value(self.outline, own))
            }
            (Form::Literal(_) | Form::Text(_) | Form::Map(_) | Form::Variable(_) | Form::Operator(_), _) => true,
            (Form::Property(_) | Form::Index, _) => true,
            _ => false,
        }
    }

    fn walk(&self, node: &Node, is_used: bool) {
        match &node.form {
            Form::Block => {
                for (index, statement) in node.parts.iter().enumerate() {
                    self.walk(statement, is_used && index + 1 == node.parts.len());
                }
                if let Some(pair) = node.parts.windows(2).find(|pair| never_ends(&pair[0])) {
                    self.outline.warn(pair[1].line, Unreachable, || phrase!("warn-unreachable"));
                }
            }
            Form::If | Form::Switch | Form::For(_) | Form::While => {
                let (tests, branches) = node.parts.split_at(if node.form == Form::Switch { 2 } else { 1 });
                tests.iter().for_each(|test| self.use_value(test));
                if matches!(node.form, Form::For(_)) && leaves_at_once(&node.parts[1]) {
                    self.outline.warn(node.line, Unreachable, || phrase!("warn-one-round"));
                }
                let is_choice = matches!(node.form, Form::If | Form::Switch);
                branches.iter().for_each(|branch| self.walk(branch, is_used && is_choice));
            }
            // What is tried may be there only to see whether it fails.
            Form::Try(_) => node.parts.iter().flat_map(|block| &block.parts).for_each(|it| self.walk(it, true)),
            _ => {
                if !is_used && !node.is_nothing() && node.all().all(|inner| self.is_pure(inner)) {
                    self.outline.warn(node.line, NoEffect, || self.dropped(node));
                }
                node.parts.iter().for_each(|part| self.use_value(part));
            }
        }
    }

    fn use_value(&self, node: &Node) {
        if let (true, Form::Method(name)) = (self.outline.is_in_place(node), &node.form) {
            self.outline.warn(node.line, NoResult, || phrase!("warn-in-place", name = name));
        }
        self.walk(node, true);
    }

    fn dropped(&self, node: &Node) -> Phrase {
        match &node.form {
            Form::Operator(name) if name == "==" => phrase!("warn-dropped-comparison"),
            Form::Operator(name) if ["+", "-", "*"].contains(&name.as_str()) && node.parts.len() == 2 => {
                phrase!("warn-dropped-sum", operator = name)
            }
            Form::Call(name) if self.outline.foreign_name(node).is_none() => phrase!("warn-dropped-call", name = name),
            Form::Call(name) | Form::Method(name) => phrase!("warn-dropped-result", name = name),
            _ => phrase!("warn-dropped-value"),
        }
    }
}
