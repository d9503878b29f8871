//! The likeliest kind of an expression's value. Unlike a warning it may guess, since a wrong guess costs little.

use std::cell::Cell;
use std::ops::Range;

use super::Assistant;
use super::library::LIBRARY;
use super::scopes::{Binder, Binding, OwnFunction};
use crate::sandbox::{COMPARISONS, Signature, ValueKind};

/// How many expressions one question may look into. It ends the search in a function that calls itself.
const MOST_LOOKS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Likely {
    Plain(ValueKind),
    /// One of these texts, such as the animals' names.
    Word(Vec<&'static str>),
    ArrayOf(Box<Likely>),
}

impl Likely {
    /// As signatures write the owner of a member.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Plain(ValueKind::Host(name)) => name,
            Self::Plain(ValueKind::Array) | Self::ArrayOf(_) => "Array",
            Self::Plain(ValueKind::Text) | Self::Word(_) => "Text",
            Self::Plain(ValueKind::Map) => "Map",
            Self::Plain(ValueKind::Number) => "Number",
            Self::Plain(ValueKind::Bool) => "Bool",
            Self::Plain(ValueKind::Nothing) => "()",
        }
    }

    fn array_of(item: Option<Self>) -> Self {
        item.map_or(Self::Plain(ValueKind::Array), |item| Self::ArrayOf(Box::new(item)))
    }

    fn item(self) -> Option<Self> {
        if let Self::ArrayOf(item) = self { Some(*item) } else { None }
    }
}

impl Assistant<'_> {
    /// Of the value that ends with this token.
    pub(super) fn kind_at(&self, last: usize) -> Option<Likely> {
        Guesser { script: self, looks: Cell::new(0) }.ending_at(last)
    }

    /// The game's and Rhai's. With no owner known, those of every type.
    pub(super) fn members_of(&self, owner: Option<&Likely>) -> impl Iterator<Item = Signature> {
        let belongs = move |name| owner.is_none_or(|owner| owner.name() == name);
        self.signatures().filter(move |signature| signature.owner().is_some_and(belongs))
    }

    pub(super) fn signatures(&self) -> impl Iterator<Item = Signature> {
        self.vocabulary.signatures().chain(LIBRARY)
    }

    /// The properties and methods that the word after a dot may be, or the functions that another word may call.
    pub(super) fn signatures_at(&self, index: usize) -> Vec<Signature> {
        let is_named = |signature: &Signature| signature.name() == self.code.text(index);
        if self.code.is_member(index) {
            self.members_of(self.kind_at(self.code.owner(index)).as_ref()).filter(is_named).collect()
        } else {
            self.signatures().filter(|signature| signature.owner().is_none()).filter(is_named).collect()
        }
    }

    fn type_or_family(&self, name: &str) -> Option<Likely> {
        let host = self.vocabulary.types.iter().find(|host| host.name.eq_ignore_ascii_case(name));
        let family = self.vocabulary.families.iter().find(|(family, _)| family.what == name);
        host.map(|host| Likely::Plain(ValueKind::Host(host.name)))
            .or(family.map(|(family, _)| Likely::Word(family.names.to_vec())))
    }

    pub(super) fn result_of(&self, member: Signature) -> Option<Likely> {
        let (_, id) = self.vocabulary.members.iter().find(|(known, _)| known.0 == member.0)?;
        let told = self.vocabulary.contents.iter().find(|(_, members)| members.contains(&member.head()));
        let (told, words) =
            (told.and_then(|(what, _)| self.type_or_family(what)), self.vocabulary.words_of(member.name()));
        match self.vocabulary.kind_of(*id) {
            Some(ValueKind::Array) => Some(Likely::array_of(told)),
            None if told.is_some() => told,
            Some(ValueKind::Text) | None if !words.is_empty() => Some(Likely::Word(words)),
            kind => kind.map(Likely::Plain),
        }
    }
}

struct Guesser<'a> {
    script: &'a Assistant<'a>,
    looks: Cell<usize>,
}

impl Guesser<'_> {
    fn of(&self, expression: &Range<usize>) -> Option<Likely> {
        let code = &self.script.code;
        let has =
            |symbols: &[&str]| code.outermost(expression.clone()).any(|index| symbols.contains(&code.text(index)));
        if expression.is_empty() {
            None
        } else if !has(&["if", "switch"]) && (has(&COMPARISONS) || has(&["&&", "||", "!"])) {
            Some(Likely::Plain(ValueKind::Bool))
        } else {
            // Either side of `+` is of the same kind as the sum.
            self.ending_at(expression.end - 1)
        }
    }

    fn ending_at(&self, last: usize) -> Option<Likely> {
        if self.looks.replace(self.looks.get() + 1) > MOST_LOOKS {
            return None;
        }
        let code = &self.script.code;
        let text = code.text(last);
        match (text, code.opener(last)) {
            (")", Some(bracket)) if code.token(bracket.wrapping_sub(1)).is_name() => self.named(bracket - 1),
            (")", Some(bracket)) => self.of(&(bracket + 1..last)),
            ("]", Some(bracket)) if code.ends_a_value(bracket.wrapping_sub(1)) => {
                let owner = self.ending_at(bracket - 1)?;
                let index = self.script.members_of(Some(&owner)).find(|member| member.is_index());
                index.map_or(owner.item(), |index| self.script.result_of(index))
            }
            ("]", Some(bracket)) => Some(Likely::array_of(code.items(bracket).first().and_then(|item| self.of(item)))),
            ("}", Some(brace)) if code.before(brace) == "#" => Some(Likely::Plain(ValueKind::Map)),
            ("}", Some(brace)) => self.block(brace),
            ("true" | "false", _) => Some(Likely::Plain(ValueKind::Bool)),
            _ if text.starts_with(['"', '`']) => Some(Likely::Plain(ValueKind::Text)),
            _ if text.starts_with(|c: char| c.is_ascii_digit()) => Some(Likely::Plain(ValueKind::Number)),
            _ if code.token(last).is_name() => self.named(last),
            _ => None,
        }
    }

    /// Of its last statement.
    fn block(&self, brace: usize) -> Option<Likely> {
        let (code, end) = (&self.script.code, self.script.code.closer(brace));
        let is_break = |index: &usize| code.text(*index) == ";" || (code.text(*index) == "}" && index + 1 < end);
        let start = code.outermost(brace + 1..end).filter(is_break).last().unwrap_or(brace);
        self.of(&(start + 1..end))
    }

    /// Of a variable, a property, or the result of a call.
    fn named(&self, index: usize) -> Option<Likely> {
        let (script, name) = (self.script, self.script.code.text(index));
        if let Some(variable) = script.scopes.variable(&script.code, index) {
            let known = self.bound(variable).filter(|kind| *kind != Likely::Plain(ValueKind::Nothing));
            return known.or_else(|| self.by_use(variable)).or_else(|| self.by_name(name));
        }
        if let Some(function) = script.scopes.function(&script.code, index) {
            return self.returned(function);
        }
        if !script.code.is_member(index) {
            let function = script.signatures_at(index).into_iter().next();
            return function.map_or_else(|| self.by_name(name), |function| script.result_of(function));
        }
        let owner = self.ending_at(script.code.owner(index));
        match (name, &owner) {
            ("len" | "index_of", _) => Some(Likely::Plain(ValueKind::Number)),
            ("filter", _) => owner,
            ("map" | "keys" | "values", _) => Some(Likely::array_of(None)),
            ("pop" | "shift" | "remove", Some(Likely::ArrayOf(_))) => owner?.item(),
            (_, Some(Likely::Plain(ValueKind::Map))) => self.by_name(name),
            _ => script.result_of(script.members_of(owner.as_ref()).find(|member| member.name() == name)?),
        }
    }

    fn bound(&self, variable: &Binding) -> Option<Likely> {
        let code = &self.script.code;
        match &variable.binder {
            Binder::Let(value) | Binder::Const(value) => match self.of(value) {
                Some(Likely::Plain(ValueKind::Array)) => {
                    let pushed =
                        self.uses(variable).find(|index| code.text(index + 2) == "push" && code.text(index + 3) == "(");
                    Some(Likely::array_of(pushed.and_then(|index| self.of(code.items(index + 3).first()?))))
                }
                None => {
                    let assigned = self.uses(variable).find(|index| code.text(index + 1) == "=")?;
                    self.of(&(assigned + 2..code.statement_end(assigned + 1)))
                }
                known => known,
            },
            Binder::For(items)
                if code.outermost(items.clone()).any(|index| code.text(index) == "." && code.before(index) == ".") =>
            {
                Some(Likely::Plain(ValueKind::Number))
            }
            Binder::For(items) => self.of(items)?.item(),
            // As in `squares.filter(|square| …)`.
            Binder::Closure(bar) if code.before(*bar) == "(" && code.is_member(bar.wrapping_sub(2)) => {
                self.ending_at(bar.wrapping_sub(4))?.item()
            }
            Binder::Parameter(function, place) => self.parameter(&self.script.scopes.functions[*function], *place),
            Binder::Closure(_) | Binder::Other => None,
        }
    }

    /// What rulelab passes for it, or else what the script does.
    fn parameter(&self, function: &OwnFunction, place: usize) -> Option<Likely> {
        let (code, name) = (&self.script.code, self.script.code.text(function.name));
        if let Some(required) = self.script.vocabulary.functions.iter().find(|required| required.name() == name) {
            return self.by_name(required.parameters().get(place)?);
        }
        let is_call =
            |index: &usize| code.text(*index) == name && code.text(index + 1) == "(" && !function.whole.contains(index);
        (0..code.last()).filter(is_call).find_map(|call| self.of(code.items(call + 1).get(place)?))
    }

    fn returned(&self, function: &OwnFunction) -> Option<Likely> {
        let code = &self.script.code;
        let returns = function.whole.clone().filter(|index| code.text(*index) == "return");
        let mut early = returns.filter_map(|index| self.of(&(index + 1..code.up_to(index, &[";"]))));
        self.block(function.body?).or_else(|| early.next())
    }

    fn uses(&self, variable: &Binding) -> impl Iterator<Item = usize> {
        let (code, name) = (&self.script.code, self.script.code.text(variable.name));
        variable.seen.clone().filter(move |index| code.text(*index) == name && !code.is_member(*index))
    }

    /// Whatever has an `.animal` is a piece.
    fn by_use(&self, variable: &Binding) -> Option<Likely> {
        let code = &self.script.code;
        self.uses(variable).filter(|index| code.text(index + 1) == ".").find_map(|index| {
            let mut owners =
                self.script.signatures().filter(|it| it.name() == code.text(index + 2)).map(Signature::owner);
            let first = owners.next()??;
            if owners.all(|other| other == Some(first)) { self.script.type_or_family(first) } else { None }
        })
    }

    /// `piece` and `my_piece` are pieces, `pieces` is an array of them, and `side` is what `.side` gives.
    fn by_name(&self, name: &str) -> Option<Likely> {
        let (script, word) = (self.script, name.rsplit('_').next()?);
        let told = script.vocabulary.contents.iter().find(|(_, members)| members.contains(&word));
        let property = || script.result_of(script.vocabulary.named(word).find(|member| !member.is_function())?);
        let plural = || Some(Likely::array_of(Some(script.type_or_family(word.strip_suffix('s')?)?)));
        script.type_or_family(told.map_or(word, |(what, _)| what)).or_else(property).or_else(plural)
    }
}
