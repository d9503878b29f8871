//! All that a game gives its scripts, as data: for suggestions, warnings and small edits.

use std::any::TypeId;

use rhai::{Array, Dynamic, INT, ImmutableString, Map};

use super::names::Names;
use super::signature::Signature;
use super::wording::type_name;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Nothing,
    Bool,
    Number,
    Text,
    Array,
    Map,
    /// One of the game's own, such as `Square`.
    Host(&'static str),
}

impl ValueKind {
    /// "a number".
    pub fn described(self) -> Phrase {
        type_name(match self {
            Self::Nothing => "()",
            Self::Bool => "bool",
            Self::Number => "i64",
            Self::Text => "string",
            Self::Array => "array",
            Self::Map => "map",
            Self::Host(name) => name,
        })
    }
}

/// For the stepper: gives a value as text, and the name of its place in the picture.
type Shower = Box<dyn Fn(&Dynamic) -> (String, String) + Send + Sync>;

type Parser = Box<dyn Fn(&str) -> Option<Dynamic> + Send + Sync>;

pub struct HostType {
    pub name: &'static str,
    pub id: TypeId,
    pub shows: Shower,
    pub parses: Parser,
}

impl HostType {
    /// Whether a text is the notation of one.
    pub fn reads(&self, text: &str) -> bool {
        (self.parses)(text).is_some()
    }
}

#[derive(Default)]
pub struct Vocabulary {
    /// Each with the type of its result.
    pub members: Vec<(Signature, TypeId)>,
    pub types: Vec<HostType>,
    /// Those that a script must define.
    pub functions: &'static [Signature],
    /// Each family of names, and the properties and methods that give one of them.
    pub families: Vec<(&'static Names, &'static [&'static str])>,
    /// A type, or a family of names, and the members that give one of them inside an array or in place of `()`.
    pub contents: Vec<(&'static str, &'static [&'static str])>,
    /// The types whose copies are all the same thing, so that changing one changes the others.
    pub shared: Vec<&'static str>,
    /// For an exercise: what the stepper is to draw for the shared values in its variables.
    pub picture: Option<fn(&[&Dynamic]) -> String>,
}

impl Vocabulary {
    pub fn host_type(&self, value: &Dynamic) -> Option<&HostType> {
        let id = value.type_id();
        self.types.iter().find(|host| host.id == id)
    }

    /// The value of the type with this name that a text is the notation of.
    pub fn parse(&self, name: &str, text: &str) -> Option<Dynamic> {
        (self.types.iter().find(|host| host.name == name)?.parses)(text)
    }

    pub fn signatures(&self) -> impl Iterator<Item = Signature> {
        self.members.iter().map(|(signature, _)| *signature)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|(signature, _)| signature.name())
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = Signature> {
        self.signatures().filter(move |signature| signature.name() == name)
    }

    /// What the property or the function with this name gives, if that is always of one kind.
    pub fn result_of(&self, name: &str) -> Option<ValueKind> {
        let namesakes = self.members.iter().filter(|(signature, _)| signature.name() == name && !signature.is_setter());
        let mut results = namesakes.map(|(_, result)| *result);
        let first = results.next()?;
        if results.all(|other| other == first) { self.kind_of(first) } else { None }
    }

    pub fn kind_of(&self, id: TypeId) -> Option<ValueKind> {
        let built_in = [
            (TypeId::of::<()>(), ValueKind::Nothing),
            (TypeId::of::<bool>(), ValueKind::Bool),
            (TypeId::of::<INT>(), ValueKind::Number),
            (TypeId::of::<ImmutableString>(), ValueKind::Text),
            (TypeId::of::<Array>(), ValueKind::Array),
            (TypeId::of::<Map>(), ValueKind::Map),
        ];
        let own = self.types.iter().map(|host| (host.id, ValueKind::Host(host.name)));
        built_in.into_iter().chain(own).find(|(other, _)| *other == id).map(|(_, kind)| kind)
    }

    /// The words that a property or a method can give: "white" and "black" for `turn`. Empty if it gives no name.
    pub fn words_of(&self, member: &str) -> Vec<&'static str> {
        let families = self.families.iter().filter(|(_, members)| members.contains(&member));
        families.flat_map(|(family, _)| family.names).copied().collect()
    }

    /// The words that an argument must be one of, if it is a name. A parameter is called after its family, as `side`
    /// is, or else its function is, as in `counter(name)`.
    pub fn parameter_words(&self, signature: Signature, place: usize) -> Vec<&'static str> {
        let Some(parameter) = signature.parameters().get(place).copied() else { return Vec::new() };
        if signature.is_index() {
            return self.words_of(parameter);
        }
        let subject = if parameter == "name" { signature.name().rsplit('_').next() } else { Some(parameter) };
        let family = self.families.iter().find(|(family, _)| family.what.rsplit('-').next() == subject);
        family.map_or(Vec::new(), |(family, _)| family.names.to_vec())
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.families.iter().flat_map(|(family, _)| family.names).copied()
    }

    pub fn is_shared(&self, property: &str) -> bool {
        self.named(property).any(|signature| signature.owner().is_some_and(|owner| self.shared.contains(&owner)))
    }
}
