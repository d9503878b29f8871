//! A Rhai engine with no way out, and strict where Rhai is lax.

use std::rc::Rc;

use rhai::module_resolvers::DummyModuleResolver;
use rhai::packages::{Package, StandardPackage};
use rhai::{
    Dynamic, Engine, FLOAT, FnPtr, INT, ImmutableString, Module, NativeCallContext, OptimizationLevel, Variant,
};

use super::refusal::Fallible;
use super::wording::type_name;
use super::{limits, meter, names, printing, sorting};
use crate::text::{invalid, phrase};

pub const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

thread_local! {
    /// Making it is most of a worker's start, so a script's two engines share one.
    static STANDARD: Rc<Module> = StandardPackage::new().as_shared_module();
}

pub fn new(own_words: &Rc<[String]>) -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .register_global_module(STANDARD.with(Rc::clone))
        .set_module_resolver(DummyModuleResolver)
        .disable_symbol("eval")
        .disable_symbol("import")
        .register_fn("sleep", |_: INT| no_sleep())
        .register_fn("sleep", |_: FLOAT| no_sleep())
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::EXPRESSION_DEPTH, limits::EXPRESSION_DEPTH)
        .set_fail_on_invalid_map_property(true)
        // Once full, Rhai's store of strings is searched for each new one, in time that no step counts.
        .set_max_strings_interned(0)
        // The optimiser would run script code outside the meter, and move lines.
        .set_optimization_level(OptimizationLevel::None)
        .on_progress(|_| meter::tick().then_some(Dynamic::UNIT))
        .on_print(printing::print)
        .on_debug(|text, _, _| printing::print(text));
    make_comparisons_strict(&mut engine, own_words);
    sorting::register(&mut engine);
    for printer in ["to_string", "to_debug"] {
        // Rhai would show a closure by a name that it has made up.
        engine.register_fn(
            printer,
            |function: &mut FnPtr| {
                if function.is_anonymous() { "|...| ...".into() } else { function.to_string() }
            },
        );
    }
    engine
}

fn no_sleep() -> Fallible<()> {
    Err(invalid!("script-sleep").into())
}

fn make_comparisons_strict(engine: &mut Engine, own_words: &Rc<[String]>) {
    // With fast operators, Rhai never looks at the functions below.
    engine.set_fast_operators(false);
    for (operator, wanted) in [("==", true), ("!=", false)] {
        let own_words = Rc::clone(own_words);
        engine.register_fn(operator, move |one: ImmutableString, other: ImmutableString| -> Fallible<bool> {
            Ok(names::are_equal(&one, &other, &own_words)? == wanted)
        });
        engine.register_fn(operator, move |context: NativeCallContext, _: INT, text: ImmutableString| {
            equals_a_number(&context, &text) == wanted
        });
        engine.register_fn(operator, move |context: NativeCallContext, text: ImmutableString, _: INT| {
            equals_a_number(&context, &text) == wanted
        });
    }
    for operator in ORDERINGS {
        forbid::<INT, ()>(engine, operator, "i64", "()");
        forbid::<INT, ImmutableString>(engine, operator, "i64", "string");
    }
}

/// Never. Comparing a number with a word such as "none" is a way to ask which of the two a value is, but "1" is a slip.
fn equals_a_number(context: &NativeCallContext, text: &str) -> bool {
    text.parse::<INT>().is_ok() && never_matches(context, "i64", "string")
}

/// Rhai's answer to a comparison of these two types, with a remark.
pub fn never_matches(context: &NativeCallContext, one: &str, other: &str) -> bool {
    let message = || phrase!("script-compare", one = type_name(one), other = type_name(other));
    printing::remark(context.call_position(), message);
    false
}

fn forbid<A: Variant + Clone, B: Variant + Clone>(
    engine: &mut Engine,
    operator: &str,
    one: &'static str,
    other: &'static str,
) {
    let refuse = |one, other| -> Fallible<bool> {
        Err(invalid!("script-compare", one = type_name(one), other = type_name(other)).into())
    };
    engine.register_fn(operator, move |_: A, _: B| refuse(one, other));
    engine.register_fn(operator, move |_: B, _: A| refuse(other, one));
}
