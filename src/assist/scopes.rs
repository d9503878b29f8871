//! The script's own names, and where each can be seen. Places here are indices of tokens.

use std::ops::Range;

use super::brackets::Bracketed;

pub struct OwnFunction {
    pub name: usize,
    pub parameters: Vec<usize>,
    /// From `fn` to just after its last brace.
    pub whole: Range<usize>,
    /// Its opening brace, once that has been typed.
    pub body: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Binder {
    /// With the expression that gives its value.
    Let(Range<usize>),
    Const(Range<usize>),
    /// Which function's, and which of its parameters.
    Parameter(usize, usize),
    /// With the expression that it goes through.
    For(Range<usize>),
    /// The first parameter of a closure, with the bar before it.
    Closure(usize),
    Other,
}

pub struct Binding {
    pub name: usize,
    pub binder: Binder,
    pub seen: Range<usize>,
    /// Functions see the top level's constants, but not its variables.
    pub is_in_function: bool,
}

#[derive(Default)]
pub struct Scopes {
    pub functions: Vec<OwnFunction>,
    /// In the order of the text.
    pub bindings: Vec<Binding>,
}

impl Scopes {
    pub fn new(code: &Bracketed) -> Self {
        let (mut scopes, mut closing_bar) = (Self::default(), 0);
        for index in 0..code.last() {
            match code.text(index) {
                "fn" if code.token(index + 1).is_name() => scopes.read_function(code, index),
                "let" | "const" => scopes.read_let(code, index),
                "for" => scopes.read_for(code, index),
                "catch" if code.text(index + 4) == "{" => {
                    scopes.bind(code, index + 2, Binder::Other, index + 4..code.closer(index + 4) + 1);
                }
                "|" if index > closing_bar && !code.ends_a_value(index - 1) => {
                    closing_bar = scopes.read_closure(code, index);
                }
                _ => {}
            }
        }
        scopes
    }

    fn bind(&mut self, code: &Bracketed, name: usize, binder: Binder, seen: Range<usize>) {
        if code.token(name).is_name() {
            let is_in_function = self.function_around(name).is_some();
            self.bindings.push(Binding { name, binder, seen, is_in_function });
        }
    }

    fn read_function(&mut self, code: &Bracketed, start: usize) {
        let (mut parameters, mut after) = (Vec::new(), start + 2);
        if code.text(after) == "(" {
            parameters = code.items(after).into_iter().map(|item| item.start).collect();
            after = code.closer(after) + 1;
        }
        let body = (code.text(after) == "{").then_some(after);
        let end = body.map_or(after - 1, |brace| code.closer(brace));
        // A body that is never closed goes on to the next function.
        let whole = start..if code.text(end) == "fn" { end } else { end + 1 };
        let function = self.functions.len();
        self.functions.push(OwnFunction {
            name: start + 1,
            parameters: parameters.clone(),
            whole: whole.clone(),
            body,
        });
        for (place, name) in parameters.into_iter().enumerate() {
            self.bind(code, name, Binder::Parameter(function, place), whole.clone());
        }
    }

    fn read_let(&mut self, code: &Bracketed, start: usize) {
        let end = code.statement_end(start + 1);
        let (value, is_constant) = ((start + 3).min(end)..end, code.text(start) == "const");
        let is_everywhere = is_constant && code.opener(start).is_none();
        let seen = if is_everywhere { 0 } else { end + usize::from(code.text(end) == ";") }..code.end_around(start) + 1;
        self.bind(code, start + 1, if is_constant { Binder::Const(value) } else { Binder::Let(value) }, seen);
    }

    fn read_for(&mut self, code: &Bracketed, start: usize) {
        let brace = code.up_to(start + 1, &["{", ";", "for"]);
        if code.text(brace) == "{" {
            let (items, seen) = (code.up_to(start + 1, &["in", "{"]) + 1..brace, brace..code.closer(brace) + 1);
            let has_counter = code.text(start + 1) == "(";
            self.bind(code, start + 1 + usize::from(has_counter), Binder::For(items), seen.clone());
            if has_counter && code.text(start + 3) == "," {
                self.bind(code, start + 4, Binder::Other, seen);
            }
        }
    }

    /// Returns the bar that ends its parameters.
    fn read_closure(&mut self, code: &Bracketed, bar: usize) -> usize {
        let mut end = bar + 1;
        while code.token(end).is_name() || code.text(end) == "," {
            end += 1;
        }
        if code.text(end) == "|" {
            let seen = end..code.up_to(end, &[",", ";"]) + 1;
            for name in bar + 1..end {
                self.bind(code, name, if name == bar + 1 { Binder::Closure(bar) } else { Binder::Other }, seen.clone());
            }
        }
        end
    }

    pub fn function_around(&self, index: usize) -> Option<&OwnFunction> {
        let earlier = &self.functions[..self.functions.partition_point(|function| function.whole.start <= index)];
        earlier.last().filter(|function| function.whole.contains(&index))
    }

    /// The innermost first.
    pub fn seen_from(&self, index: usize) -> impl Iterator<Item = &Binding> {
        let is_in_function = self.function_around(index).is_some();
        let is_seen = move |binding: &&Binding| binding.name == index || binding.seen.contains(&index);
        let near = self.bindings.iter().rev().filter(move |binding| binding.is_in_function == is_in_function);
        let constants = self
            .bindings
            .iter()
            .filter(move |binding| is_in_function && binding.seen.start == 0 && !binding.is_in_function);
        near.chain(constants).filter(is_seen)
    }

    /// The variable that a word stands for, or declares.
    pub fn variable(&self, code: &Bracketed, index: usize) -> Option<&Binding> {
        let is_key = code.text(index + 1) == ":" && matches!(code.before(index), "{" | ",");
        if is_key || code.is_member(index) || code.text(index + 1) == "(" {
            return None;
        }
        self.seen_from(index).find(|binding| code.text(binding.name) == code.text(index))
    }

    /// The function that a word calls, declares or points to. Of namesakes, the one with as many parameters.
    pub fn function(&self, code: &Bracketed, index: usize) -> Option<&OwnFunction> {
        let mut namesakes = self.functions.iter().filter(|function| code.text(function.name) == code.text(index));
        if code.text(index + 1) != "(" {
            let is_pointer = !code.is_member(index) && code.text(index + 1) != ":";
            return namesakes.next().filter(|_| is_pointer && self.variable(code, index).is_none());
        }
        let count = code.items(index + 1).len();
        if code.is_member(index) {
            let has_this = |function: &OwnFunction| function.whole.clone().any(|inner| code.text(inner) == "this");
            return namesakes.find(|function| function.parameters.len() == count && has_this(function));
        }
        namesakes.min_by_key(|function| (function.name != index, function.parameters.len() != count))
    }
}
