//! A Rhai engine with no way out, and strict where Rhai is lax.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::module_resolvers::DummyModuleResolver;
use rhai::packages::{Package, StandardPackage};
use rhai::{Dynamic, Engine, FLOAT, INT, ImmutableString, Module, OptimizationLevel, Variant};

use super::api::Fallible;
use super::meter::{self, Stop};
use super::wording::type_name;
use super::{limits, names};
use crate::text::{Phrase, invalid, phrase, shortened};

#[derive(Default)]
struct Printed {
    kept: Vec<Phrase>,
    count: usize,
}

thread_local! {
    static PRINTED: RefCell<Printed> = RefCell::default();
    /// Making it is most of a worker's start, so a script's two engines share one.
    static STANDARD: Rc<Module> = StandardPackage::new().as_shared_module();
}

/// What the script has printed since the last time this was asked.
pub fn take_printed() -> Vec<Phrase> {
    let Printed { mut kept, count } = PRINTED.take();
    if count > kept.len() {
        kept.push(phrase!("script-more-lines", count = count - kept.len()));
    }
    kept
}

pub fn printed_count() -> usize {
    PRINTED.with_borrow(|printed| printed.count)
}

fn print(text: &str) {
    PRINTED.with_borrow_mut(|printed| {
        printed.count += 1;
        if printed.count <= limits::KEPT_LINES {
            printed.kept.push(Phrase::Plain(shortened(text)));
        } else if printed.count > limits::PRINTED_LINES {
            meter::stop(Stop::Printing);
        }
    });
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
        .on_print(print)
        .on_debug(|text, _, _| print(text));
    make_comparisons_strict(&mut engine, own_words);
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
    }
    for operator in ["<", "<=", ">", ">="] {
        forbid::<INT, ()>(engine, operator, "i64", "()");
        forbid::<INT, ImmutableString>(engine, operator, "i64", "string");
    }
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
