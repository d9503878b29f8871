//! What kind of value an expression has, where the text alone shows it.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::ScriptOutline;
use super::tree::{Definition, Form, Node};
use crate::sandbox::{COMPARISONS, ValueKind};

/// Within one function.
pub struct ValueKinds<'a> {
    outline: &'a ScriptOutline<'a>,
    /// The kind and the value of each variable that is made once and never assigned to.
    settled: BTreeMap<&'a str, (Option<ValueKind>, &'a Node)>,
}

impl<'a> ValueKinds<'a> {
    pub fn new(outline: &'a ScriptOutline<'a>, function: &'a Definition) -> Self {
        let mut unsettled: BTreeSet<&str> = function.parameters.iter().map(String::as_str).collect();
        let mut declared = BTreeSet::new();
        for node in function.body.all() {
            match &node.form {
                Form::Let { name, .. } if !declared.insert(name) => _ = unsettled.insert(name),
                Form::For(names) | Form::Capture(names) => unsettled.extend(names.iter().map(String::as_str)),
                // Counting leaves a number a number.
                Form::Assign { is_plain: false } if node.parts[1].form == Form::Literal(Some(ValueKind::Number)) => {}
                Form::Method(_) if !outline.is_in_place(node) => {}
                Form::Assign { .. } | Form::Method(_) if let Form::Variable(name) = &node.parts[0].form => {
                    unsettled.insert(name);
                }
                _ => {}
            }
        }
        let mut kinds = Self { outline, settled: BTreeMap::new() };
        for node in function.body.all() {
            if let Form::Let { name, .. } = &node.form
                && !unsettled.contains(name.as_str())
            {
                kinds.settled.insert(name, (kinds.of(&node.parts[0]), kinds.source(&node.parts[0])));
            }
        }
        kinds
    }

    /// The expression itself or, for a variable that never changes, the one that gave it its value.
    pub fn source(&self, node: &'a Node) -> &'a Node {
        match &node.form {
            Form::Variable(name) if let Some((_, value)) = self.settled.get(name.as_str()) => value,
            _ => node,
        }
    }

    pub fn of(&self, node: &Node) -> Option<ValueKind> {
        match &node.form {
            Form::Literal(kind) => *kind,
            Form::Text(_) => Some(ValueKind::Text),
            Form::Map(_) => Some(ValueKind::Map),
            Form::Variable(name) => self.settled.get(name.as_str())?.0,
            Form::Operator(name)
                if COMPARISONS.contains(&name.as_str()) || ["&&", "||", "!"].contains(&name.as_str()) =>
            {
                Some(ValueKind::Bool)
            }
            Form::Operator(name) if ["+", "-", "*", "/", "%", "**"].contains(&name.as_str()) => {
                node.parts.iter().all(|part| self.of(part) == Some(ValueKind::Number)).then_some(ValueKind::Number)
            }
            _ => match self.outline.foreign_name(node)? {
                "len" | "abs" | "parse_int" | "index_of" => Some(ValueKind::Number),
                "contains" | "is_empty" => Some(ValueKind::Bool),
                "to_string" => Some(ValueKind::Text),
                name => self.outline.vocabulary.result_of(name),
            },
        }
    }
}
