//! How a game gives its types and functions to scripts.

use std::any::TypeId;
use std::fmt::Display;

use rhai::{Dynamic, Engine, INT, ImmutableString, NativeCallContext, RhaiNativeFunc, Variant};

use super::engine;
use super::names::Names;
use super::refusal::Fallible;
use super::signature::Signature;
use super::vocabulary::{HostType, Vocabulary};
use super::wording::type_name;
use crate::text::{Invalid, invalid};

/// The value, or `()`.
pub fn or_nothing<T: Variant + Clone>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

pub struct Api<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) vocabulary: Vocabulary,
}

impl<'a> Api<'a> {
    pub(super) fn new(engine: &'a mut Engine) -> Self {
        Self { engine, vocabulary: Vocabulary::default() }
    }

    /// Tells which properties and methods give these names, so that a misspelt one is seen before its line runs.
    pub fn names(&mut self, family: &'static Names, members: &'static [&'static str]) {
        self.vocabulary.families.push((family, members));
    }

    /// Tells an editor what is in the arrays that these members give, or what they give when it is not `()`: a type,
    /// or a family of names by its `what`. A member is written up to its round bracket, as in `State.squares_of`.
    /// A parameter of the script's own functions may be named too.
    pub fn gives(&mut self, what: &'static str, members: &'static [&'static str]) {
        self.vocabulary.contents.push((what, members));
    }

    /// Tells that a type is a handle: a change to a copy of one is not lost.
    pub fn shared(&mut self, name: &'static str) {
        self.vocabulary.shared.push(name);
    }

    /// Adds a type that prints as its notation. It can be compared with its own kind, with `()`
    /// and with whatever text `from_text` accepts; any other comparison is an error.
    pub fn kind<T: Variant + Clone + Display + PartialEq>(
        &mut self,
        name: &'static str,
        from_text: fn(&str) -> Result<T, Invalid>,
    ) {
        self.engine.register_type_with_name::<T>(name);
        let parses = Box::new(move |text: &str| from_text(text).ok().map(Dynamic::from));
        self.vocabulary.types.push(HostType {
            name,
            id: TypeId::of::<T>(),
            parses,
            shows: Box::new(|_| Default::default()),
        });
        self.shows(|value: &T| (value.to_string(), value.to_string()));
        for operator in engine::ORDERINGS {
            self.engine
                .register_fn(operator, move |context: NativeCallContext, _: &mut T, _: INT| {
                    engine::never_matches(&context, name, "i64")
                })
                .register_fn(operator, move |context: NativeCallContext, _: INT, _: T| {
                    engine::never_matches(&context, "i64", name)
                });
        }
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

    /// Has the stepper show the type that was added last by another text, or at another place, than its notation.
    pub fn shows<T: Variant + Clone>(&mut self, show: fn(&T) -> (String, String)) {
        let host = self.vocabulary.types.last_mut().expect("a type has been added");
        host.shows = Box::new(move |value| value.read_lock::<T>().map(|value| show(&value)).unwrap_or_default());
    }

    /// Has the stepper draw the shared values, by what this makes of them, and not a position.
    pub fn pictures(&mut self, picture: fn(&[&Dynamic]) -> String) {
        self.vocabulary.picture = Some(picture);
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
        self.vocabulary.members.push((signature, TypeId::of::<R>()));
    }
}
