//! Follow each variable from its `let` to its last use: changes that are lost, and names that hide or do not exist.

use super::outline::ScriptOutline;
use super::returns::gives_a_value;
use super::tree::{Definition, Form, Node};
use super::variable::{Provenance, Use, Variable};
use crate::game::WarningKind::{HiddenVariable, LostChange, UnknownName};
use crate::sandbox::wording::in_variable;
use crate::text::{Phrase, nearest, phrase, with_guess};

struct Walker<'a> {
    outline: &'a ScriptOutline<'a>,
    in_scope: Vec<Variable<'a>>,
    /// Where the innermost block's variables start among those.
    block_start: usize,
    /// The variables whose blocks have ended.
    ended: Vec<&'a str>,
    clock: usize,
    loop_starts: Vec<usize>,
    purpose: Use,
    constants: &'a [&'a str],
    /// `f!()` runs in its caller's scope, so any name may be there.
    knows_all_names: bool,
}

pub fn check(outline: &ScriptOutline) {
    let mut constants = Vec::new();
    for node in &outline.functions[0].body.parts {
        if let Form::Let { name, is_constant: true } = &node.form {
            constants.push(name.as_str());
        }
    }
    let shares_scope = outline
        .tokens
        .windows(3)
        .any(|three| outline.own.contains_key(three[0].text) && three[1].text == "!" && three[2].text == "(");
    for function in outline.functions {
        let mut walker = Walker {
            outline,
            in_scope: Vec::new(),
            block_start: 0,
            ended: Vec::new(),
            clock: 0,
            loop_starts: Vec::new(),
            purpose: purpose(outline, function),
            constants: &constants,
            knows_all_names: !shares_scope,
        };
        if function.name.is_empty() {
            walker.declare("state", Provenance::Outside, 0);
        }
        for name in &function.parameters {
            walker.declare(name, if function.is_closure() { Provenance::Outside } else { Provenance::Parameter }, 0);
        }
        walker.statements(&function.body, function.name.is_empty());
        walker.leave(0);
    }
}

fn purpose(outline: &ScriptOutline, function: &Definition) -> Use {
    let may_act = |node: &Node| match &node.form {
        Form::Call(name) => outline.own.contains_key(name.as_str()) || matches!(name.as_str(), "print" | "debug"),
        form => *form == Form::Throw || outline.is_shared(node),
    };
    if gives_a_value(outline, function) {
        Use::Result
    } else if function.body.all().any(may_act) {
        Use::Effect
    } else {
        Use::None
    }
}

impl<'a> Walker<'a> {
    fn walk(&mut self, node: &'a Node) {
        self.clock += 1;
        match &node.form {
            Form::Variable(name) => self.read(name, node),
            Form::Capture(names) => {
                for name in names {
                    if let Some(variable) = self.find(name) {
                        variable.origin = Provenance::Outside;
                    }
                }
            }
            Form::Let { name, .. } => {
                self.walk(&node.parts[0]);
                self.declare_with_let(name, node);
            }
            Form::Assign { .. } => {
                self.walk(&node.parts[1]);
                self.change(&node.parts[0], node.line, true);
            }
            Form::Method(_) if self.outline.is_in_place(node) => {
                node.parts[1..].iter().for_each(|argument| self.walk(argument));
                self.change(&node.parts[0], node.line, false);
            }
            Form::Method(_)
                if self.outline.is_taking(node)
                    && let Form::Variable(name) = &node.parts[0].form =>
            {
                node.parts.iter().for_each(|part| self.walk(part));
                if let Some(variable) = self.find(name) {
                    variable.taken_from = variable.last_read.map(|time| (node.line, time));
                }
            }
            Form::Block => self.block(node, &[], Provenance::Fresh, false),
            Form::For(names) => {
                self.walk(&node.parts[0]);
                self.loop_starts.push(self.clock);
                self.block(&node.parts[1], names, Provenance::Loop, true);
                self.loop_starts.pop();
            }
            Form::While => {
                self.loop_starts.push(self.clock);
                self.walk(&node.parts[0]);
                self.note_steering(node, true);
                self.block(&node.parts[1], &[], Provenance::Fresh, true);
                self.note_steering(node, false);
                self.loop_starts.pop();
            }
            Form::Try(caught) => {
                self.walk(&node.parts[0]);
                self.block(&node.parts[1], caught.as_slice(), Provenance::Outside, false);
            }
            _ => node.parts.iter().for_each(|part| self.walk(part)),
        }
    }

    /// A loop drops the value of its last statement too.
    fn block(&mut self, block: &'a Node, names: &'a [String], origin: Provenance, is_loop: bool) {
        let outer_start = std::mem::replace(&mut self.block_start, self.in_scope.len());
        names.iter().for_each(|name| self.declare(name, origin, block.line));
        self.statements(block, is_loop);
        self.leave(self.block_start);
        self.block_start = outer_start;
    }

    fn statements(&mut self, block: &'a Node, drops_the_last: bool) {
        for (index, statement) in block.parts.iter().enumerate() {
            if self.outline.is_taking(statement) && (drops_the_last || index + 1 < block.parts.len()) {
                statement.parts[1..].iter().for_each(|argument| self.walk(argument));
                self.change(&statement.parts[0], statement.line, false);
            } else {
                self.walk(statement);
            }
        }
    }

    /// Marks the variables of a loop's test that nothing in the loop assigns to.
    fn note_steering(&mut self, the_loop: &Node, is_steering: bool) {
        let assigns = |node: &Node, to: &Form| matches!(node.form, Form::Assign { .. }) && node.parts[0].form == *to;
        for node in the_loop.parts[0].all() {
            if let Form::Variable(name) = &node.form
                && let Some(variable) = self.find(name)
            {
                variable.steers_a_loop = is_steering && !the_loop.all().any(|other| assigns(other, &node.form));
            }
        }
    }

    fn find(&mut self, name: &str) -> Option<&mut Variable<'a>> {
        self.in_scope.iter_mut().rfind(|variable| variable.name == name)
    }

    fn declare(&mut self, name: &'a str, origin: Provenance, line: usize) {
        self.clock += 1;
        self.in_scope.push(Variable::new(name, origin, line, self.clock));
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.in_scope.iter().rposition(|variable| variable.name == name)
    }

    fn declare_with_let(&mut self, name: &'a str, node: &Node) {
        let (value, itself) = (&node.parts[0], Form::Variable(name.into()));
        let hidden = self.place_of(name).filter(|index| *index < self.block_start).map(|index| &self.in_scope[index]);
        // As in `let total = total + n`, in a loop.
        let counts_on = |outer: &Variable| {
            outer.origin == Provenance::Literal
                && self.loop_starts.last() >= Some(&outer.declared)
                && value.all().any(|it| it.form == itself)
        };
        if hidden.is_some_and(|outer| outer.steers_a_loop || counts_on(outer)) {
            self.outline.warn(node.line, HiddenVariable, || phrase!("warn-hidden", name = name));
        }
        let (hides_another, root) = (hidden.is_some(), value.path().last().map(|root| &root.form));
        let (origin, copied_from) = match (&value.form, root) {
            (Form::Literal(_) | Form::Text(_), _) => (Provenance::Literal, None),
            (_, Some(Form::Variable(original))) => (Provenance::Copy, self.place_of(original)),
            _ => (Provenance::Fresh, None),
        };
        self.clock += 1;
        self.in_scope.push(Variable {
            hides_another,
            copied_from,
            ..Variable::new(name, origin, node.line, self.clock)
        });
    }

    fn read(&mut self, name: &str, node: &Node) {
        let now = self.clock;
        if let Some(variable) = self.find(name) {
            variable.last_read = Some(now);
        } else if self.knows_all_names && !self.constants.contains(&name) && !self.outline.own.contains_key(name) {
            self.outline.warn_at(node.place(), UnknownName, || self.no_variable(name));
        }
    }

    fn no_variable(&self, name: &str) -> Phrase {
        let declares_it = |node: &Node| matches!(&node.form, Form::Let { name: other, .. } if other == name);
        if self.outline.functions[0].body.parts.iter().any(declares_it) {
            return phrase!("script-hidden-variable", name = name);
        }
        if self.ended.contains(&name) {
            return phrase!("warn-out-of-scope", name = name);
        }
        let known = self.in_scope.iter().map(|variable| variable.name).chain(self.constants.iter().copied());
        in_variable(name)
            .unwrap_or_else(|| with_guess(phrase!("script-no-variable", name = name), nearest(name, known)))
    }

    /// `target` is assigned to, or is the owner of a method that changes it.
    fn change(&mut self, target: &'a Node, line: usize, is_assigned: bool) {
        let root = target.path().last().expect("a path has its start");
        let (Form::Variable(name), false) = (&root.form, self.outline.is_shared(target)) else {
            return self.walk(target);
        };
        for node in target.path().filter(|node| node.form == Form::Index) {
            self.walk(&node.parts[1]);
        }
        // Assigning to such a property itself is an error, which says so.
        for node in target.path().skip(usize::from(is_assigned)) {
            if let Some(property) = self.outline.foreign_name(node)
                && self.outline.vocabulary.named(property).count() == 1
            {
                self.outline.warn(line, LostChange, || phrase!("warn-lost-property", name = property));
            }
        }
        self.clock += 1;
        let Some(index) = self.place_of(name) else {
            return self.read(name, root);
        };
        let variable = &mut self.in_scope[index];
        let seen_after = self.loop_starts.iter().copied().find(|start| *start >= variable.declared);
        variable.changes.push((line, seen_after.unwrap_or(self.clock)));
    }

    /// The variables from this one on go out of scope.
    fn leave(&mut self, first: usize) {
        for variable in &self.in_scope[first..] {
            let original_is_changed =
                variable.copied_from.is_some_and(|index| !self.in_scope[index].changes.is_empty());
            variable.judge(self.outline, self.purpose, original_is_changed);
        }
        self.ended.extend(self.in_scope.drain(first..).map(|variable| variable.name));
    }
}
