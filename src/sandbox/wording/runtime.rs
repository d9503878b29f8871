//! Errors that a running script meets.

use rhai::{AST, Engine, EvalAltResult, FuncInfo, Module};

use super::{at, habits, type_name};
use crate::game::{ErrorKind, ScriptError};
use crate::sandbox::{Signature, Vocabulary, limits, refusal};
use crate::text::{Phrase, harmless, nearest, phrase, shortened, with_guess};

/// Functions of Rhai's own that beginners reach for, as suggestions.
pub const COMMON: [&str; 12] =
    ["len", "push", "pop", "contains", "is_empty", "print", "abs", "min", "max", "to_string", "filter", "sort"];

/// What a script can see, for suggestions.
pub struct Context<'a> {
    pub code: &'a str,
    pub ast: &'a AST,
    pub engine: &'a Engine,
    pub vocabulary: &'a Vocabulary,
    pub constants: &'a Module,
    pub variables: &'a [String],
}

pub fn runtime(error: &EvalAltResult, context: &Context) -> ScriptError {
    use EvalAltResult::*;
    let message = match error {
        // It has no position of its own, so the line is left for a trace to find.
        _ if matches!(error.unwrap_inner(), ErrorDataRace(..)) => {
            return ScriptError::new(ErrorKind::Runtime, phrase!("script-race"));
        }
        ErrorInFunctionCall(_, _, inner, position) => {
            let inner = runtime(inner, context);
            return if inner.line.is_some() { inner } else { at(*position, inner.kind, inner.message) };
        }
        // Its position is that of the outermost call, so the line is left for a trace to find.
        ErrorStackOverflow(_) => {
            return ScriptError::new(ErrorKind::Limit, phrase!("script-recursion", limit = limits::CALL_DEPTH));
        }
        ErrorRuntime(value, _) if value.is_variant() || value.is_fnptr() || value.is_array() || value.is_map() => {
            phrase!("script-threw", found = context.type_name(value.type_name()))
        }
        ErrorRuntime(value, _) => thrown(&value.to_string()),
        ErrorVariableNotFound(name, _) => context.no_variable(name),
        ErrorFunctionNotFound(call, _) => context.no_function(call),
        ErrorDotExpr(detail, _) => context.no_property(detail),
        ErrorPropertyNotFound(name, _) => phrase!("script-no-key", name = shortened(name)),
        ErrorIndexingType(detail, _) => context.no_index(detail),
        ErrorMismatchDataType(wanted, found, _) | ErrorMismatchOutputType(wanted, found, _) => {
            let kind = context.type_name(found);
            let message = match context.engine.map_type_name(wanted) {
                "bool" => phrase!("script-condition", found = kind),
                // Rhai wants text nowhere else.
                "string" => phrase!("script-key-type", found = kind),
                wanted => phrase!("script-wrong-type", wanted = type_name(wanted), found = kind),
            };
            with_result_hint(message, &[found.as_str()])
        }
        ErrorArrayBounds(count, index, _) | ErrorStringBounds(count, index, _) => {
            phrase!("script-bounds", index = index, count = count)
        }
        ErrorFor(_) => phrase!("script-for"),
        ErrorBitFieldBounds(..) => phrase!("warn-number-index"),
        ErrorIndexNotFound(index, _) => phrase!("script-no-key", name = shortened(&index.to_string())),
        ErrorAssignmentToConstant(name, _) => phrase!("script-constant", name = name),
        ErrorNonPureMethodCallOnConstant(name, _) => phrase!("script-changes-constant", name = name),
        ErrorUnboundThis(_) => phrase!("script-this"),
        ErrorModuleNotFound(name, _) => phrase!("script-module", name = shortened(name)),
        ErrorDataTooLarge(..) => phrase!("script-memory"),
        ErrorParsing(..) => phrase!("script-bad-name"),
        ErrorArithmetic(detail, _) if detail.contains("by zero") => phrase!("script-zero"),
        ErrorArithmetic(detail, _) if detail.to_lowercase().contains("overflow") => phrase!("script-overflow"),
        ErrorArithmetic(detail, _) if detail.contains("parsing") => {
            phrase!("script-not-a-number", text = shortened(detail.split('\'').nth(1).unwrap_or_default()))
        }
        ErrorArithmetic(detail, _) if detail.contains("step") => phrase!("script-zero-step"),
        ErrorArithmetic(..) => phrase!("script-arithmetic"),
        // The rest belong to modules, custom syntax and limits that our engine does not have.
        _ => phrase!("script-other"),
    };
    at(error.position(), ErrorKind::Runtime, message)
}

/// What the host threw, or else the start of what the script did.
fn thrown(text: &str) -> Phrase {
    refusal::behind(text).unwrap_or_else(|| Phrase::Plain(harmless(&text.chars().take(600).collect::<String>())))
}

/// A `()` where a value was wanted often comes from a function that forgot its result.
fn with_result_hint(message: Phrase, types: &[&str]) -> Phrase {
    if types.contains(&"()") { phrase!("script-forgotten-result", message = message) } else { message }
}

impl Context<'_> {
    /// Some of Rhai's errors have Rust's name for a type, and some the script's.
    fn type_name(&self, name: &str) -> Phrase {
        type_name(self.engine.map_type_name(name))
    }

    fn members(&self, owner: &str) -> impl Iterator<Item = Signature> {
        self.vocabulary.signatures().filter(move |signature| signature.owner() == Some(owner))
    }

    /// The type that has this member, such as `Piece` for `side`.
    fn owner_of(&self, name: &str) -> Option<&'static str> {
        self.vocabulary.named(name).find_map(Signature::owner)
    }

    /// Each language has its own word for how many items there are.
    fn counting(&self, name: &str, owner: &str) -> Option<Phrase> {
        let wanted = match owner {
            _ if !matches!(name, "len" | "length" | "size" | "count") => return None,
            "array" | "map" => "len",
            _ if owner.to_lowercase().contains("string") => "len",
            _ if name != "size" && self.members(owner).any(|member| member.name() == "size") => "size",
            _ => return (name == "len" && owner != "()").then(|| phrase!("habit-len", owner = type_name(owner))),
        };
        Some(phrase!("habit-count", owner = type_name(owner), wanted = wanted))
    }

    fn no_variable(&self, name: &str) -> Phrase {
        if self.variables.iter().any(|variable| variable == name) {
            return phrase!("script-hidden-variable", name = name);
        }
        if let Some(advice) = habits::in_variable(name) {
            return advice;
        }
        let words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let declared = words
            .clone()
            .zip(words.skip(1))
            .filter(|(before, _)| matches!(*before, "let" | "for"))
            .map(|(_, word)| word);
        let parameters = self.ast.iter_functions().flat_map(|function| function.params);
        let known = declared.chain(parameters).chain(self.constants.iter_var().map(|(name, _)| name));
        with_guess(phrase!("script-no-variable", name = name), nearest(name, known.filter(|known| *known != name)))
    }

    /// `call` is Rhai's `name (type, type)`.
    fn no_function(&self, call: &str) -> Phrase {
        if let Some(items) = call.strip_suffix(" cannot be sorted").and_then(|rest| rest.strip_prefix("elements of ")) {
            return match items {
                "different types" => phrase!("script-sort-mixed"),
                _ => phrase!("script-sort-kind", found = self.type_name(items)),
            };
        }
        let (name, types) = call.split_once(" (").unwrap_or((call, ")"));
        let types: Vec<&str> = types[..types.len() - 1].split(", ").filter(|name| !name.is_empty()).collect();
        let given = Phrase::List(types.iter().map(|name| self.type_name(name)).collect());
        let host = self.vocabulary.named(name).next();
        let can_push =
            types.first().is_some_and(|owner| *owner == "array" || self.members(owner).any(|it| it.name() == "push"));
        let habit = match types[..] {
            [owner] => self.counting(name, owner),
            _ => None,
        };
        if !name.starts_with(char::is_alphabetic) {
            with_result_hint(phrase!("script-operator", operator = name, given = given), &types)
        } else if let Some(own) = self.ast.iter_functions().find(|own| own.name == name && !name.contains('$')) {
            let wanted = format!("{name}({})", own.params.join(", "));
            // With the right count, the first argument stood before a dot.
            if own.params.len() == types.len() && COMMON.contains(&name) {
                phrase!("script-no-dot-array", name = name, wanted = wanted)
            } else if own.params.len() == types.len() {
                phrase!("script-no-dot", wanted = wanted)
            } else {
                phrase!("script-arguments", wanted = wanted, count = types.len())
            }
        } else if let ("contains", ["map", key]) = (name, &types[..]) {
            phrase!("script-key-type", found = self.type_name(key))
        } else if name.starts_with("anon$") {
            phrase!("script-closure-arguments")
        } else if self.is_closure(name) {
            phrase!("script-call-closure", name = name)
        } else if let Some(advice) = habit.or_else(|| habits::in_call(name, &types, can_push)) {
            advice
        } else if host.is_some_and(|signature| !signature.is_function()) {
            phrase!("script-is-property", name = name)
        } else if let Some(signature) = host {
            phrase!("script-argument-types", wanted = signature.0, given = given)
        } else if self.is_built_in(name) {
            with_result_hint(phrase!("script-argument-types", wanted = name, given = given), &types)
        } else {
            let own = self.ast.iter_functions().map(|function| function.name);
            let known = own.chain(self.vocabulary.names()).chain(COMMON);
            with_guess(phrase!("script-no-function", name = name), nearest(name, known))
        }
    }

    fn is_closure(&self, name: &str) -> bool {
        let tokens = super::tokens::tokens(self.code);
        tokens.windows(3).any(|three| three[0].text == name && three[1].text == "=" && three[2].text.starts_with('|'))
    }

    fn is_built_in(&self, name: &str) -> bool {
        let namesake = |function: FuncInfo| (function.metadata.name == name).then_some(());
        !self.engine.collect_fn_metadata(None, namesake, true).is_empty()
    }

    /// `detail` is Rhai's sentence, which quotes the property first and its owner's type last.
    fn no_property(&self, detail: &str) -> Phrase {
        let quoted: Vec<&str> = detail.split('\'').skip(1).step_by(2).collect();
        let [name, owner, ..] = quoted[..] else { return phrase!("script-other") };
        let owner = self.engine.map_type_name(owner);
        let mut names: Vec<&str> =
            self.members(owner).filter(|member| !member.is_index()).map(Signature::name).collect();
        names.dedup();
        match self.members(owner).filter(|member| member.name() == name).last() {
            _ if owner == "()" => phrase!("script-property-of-nothing", name = name),
            Some(member) if member.is_function() => phrase!("script-is-function", name = name, wanted = member.0),
            Some(member) if member.0.contains(" = ") => phrase!("script-set-type", name = name, wanted = member.0),
            Some(_) => phrase!("script-read-only", name = name, owner = type_name(owner)),
            None if let Some(advice) = self.counting(name, owner) => advice,
            None if COMMON.contains(&name) && owner == "array" => {
                phrase!("script-is-function", name = name, wanted = format!("{name}(...)"))
            }
            None if names.is_empty() => {
                with_guess(phrase!("script-no-property", name = name, owner = type_name(owner)), nearest(name, COMMON))
            }
            None if let Some(other) = self.owner_of(name) => {
                phrase!("script-property-of-another", name = name, owner = type_name(owner), other = type_name(other))
            }
            None => match nearest(name, names.iter().copied()) {
                None => {
                    phrase!("script-property-list", name = name, owner = type_name(owner), names = names.join(", "))
                }
                guess => with_guess(phrase!("script-no-property", name = name, owner = type_name(owner)), guess),
            },
        }
    }

    /// `detail` is Rhai's `Owner [index type]`.
    fn no_index(&self, detail: &str) -> Phrase {
        let owner = self.engine.map_type_name(detail.split(" [").next().unwrap_or(detail));
        let forms: Vec<&str> = self.members(owner).filter(|member| member.is_index()).map(|member| member.0).collect();
        match forms.is_empty() {
            true => phrase!("script-no-index", owner = type_name(owner)),
            false => phrase!("script-index-type", wanted = forms.join("`, `")),
        }
    }
}
