//! How a game gives its types and functions to scripts.

use std::fmt::Display;

use rhai::{Dynamic, Engine, EvalAltResult, ImmutableString, NativeCallContext, RhaiNativeFunc, Variant};

use super::wording::type_name;
use crate::text::{Invalid, invalid};

/// The result of a host function that can refuse its arguments.
pub type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// The value, or `()`.
pub fn or_nothing<T: Variant + Clone>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

/// Something that a script can use, written as the book shows it: `Square.next(direction)`.
#[derive(Clone, Copy)]
pub struct Signature(pub &'static str);

impl Signature {
    /// The type that it belongs to, unless it is a free function.
    pub fn owner(self) -> Option<&'static str> {
        self.0.find(['.', '[']).map(|end| &self.0[..end])
    }

    pub fn name(self) -> &'static str {
        let rest = self.0.split_once('.').map_or(self.0, |(_, rest)| rest);
        rest.split(['(', ' ']).next().unwrap_or(rest)
    }

    pub fn is_setter(self) -> bool {
        self.0.contains('=')
    }

    /// What it does, from the catalogue.
    pub fn meaning(self, game: &str) -> String {
        let spelt_out = self.0.replace('=', "set");
        let words: Vec<&str> =
            spelt_out.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
        crate::text::tr!(format!("api-{game}-{}", words.join("-")))
    }

    pub fn is_index(self) -> bool {
        self.owner().is_some_and(|owner| self.0[owner.len()..].starts_with('['))
    }

    pub fn is_function(self) -> bool {
        self.0.ends_with(')') && !self.is_setter()
    }
}

pub struct Api<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) signatures: Vec<Signature>,
}

impl Api<'_> {
    /// Adds a type that prints as its notation. It can be compared with its own kind, with `()`
    /// and with whatever text `from_text` accepts; any other comparison is an error.
    pub fn kind<T: Variant + Clone + Display + PartialEq>(
        &mut self,
        name: &str,
        from_text: fn(&str) -> Result<T, Invalid>,
    ) {
        self.engine.register_type_with_name::<T>(name);
        for printer in ["to_string", "to_debug"] {
            self.engine.register_fn(printer, |value: &mut T| value.to_string());
        }
        for (operator, wanted) in [("==", true), ("!=", false)] {
            let compare = move |context: NativeCallContext, one: &T, other: Dynamic| -> Fallible<bool> {
                let is_equal = if let Some(other) = other.read_lock::<T>() {
                    *one == *other
                } else if let Some(text) = other.read_lock::<ImmutableString>() {
                    *one == from_text(&text)?
                } else if other.is_unit() {
                    false
                } else {
                    let name = |name| type_name(context.engine().map_type_name(name));
                    return Err(invalid!(
                        "script-compare",
                        one = name(std::any::type_name::<T>()),
                        other = name(other.type_name())
                    )
                    .into());
                };
                Ok(is_equal == wanted)
            };
            self.engine
                .register_fn(operator, move |one: &mut T, other: T| (*one == other) == wanted)
                .register_fn(operator, move |_: &mut T, (): ()| !wanted)
                .register_fn(operator, move |context: NativeCallContext, one: &mut T, other: Dynamic| {
                    compare(context, one, other)
                })
                .register_fn(operator, move |context: NativeCallContext, other: Dynamic, one: T| {
                    compare(context, &one, other)
                });
        }
    }

    /// Adds a property (`Square.rank`), its setter (`State.turn = side`), an index
    /// (`State[square]`), its setter, a method (`Square.next(direction)`) or a free function.
    pub fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        let signature = Signature(signature);
        let access = if signature.is_setter() { "set" } else { "get" };
        let name = if signature.is_function() {
            signature.name().into()
        } else if signature.is_index() {
            format!("index${access}$")
        } else {
            format!("{access}${}", signature.name())
        };
        self.engine.register_fn(name, function);
        self.signatures.push(signature);
    }
}
