//! Sorting with a comparison of the script's. Rhai's own hides whatever goes wrong in the comparison.

use std::cmp::Ordering;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rhai::{Array, Dynamic, Engine, FnPtr, NativeCallContext};

use super::printing;
use super::refusal::Fallible;
use crate::text::{invalid, phrase};

pub fn register(engine: &mut Engine) {
    engine.register_fn("sort", sort).register_fn("sort_by", sort);
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, mut items: Array, compare: FnPtr| {
            sort(context, &mut items, compare).map(|()| items)
        });
    }
}

/// The order is the one that Rhai gives, also where the comparison fails.
fn sort(context: NativeCallContext, items: &mut Array, compare: FnPtr) -> Fallible<()> {
    let order = |one: &Dynamic, other: &Dynamic| {
        let answer = compare.call_raw(&context, None, [one.clone(), other.clone()]).unwrap_or_default();
        match (answer.as_int(), answer.as_bool()) {
            (Ok(difference), _) => difference.cmp(&0),
            (_, Ok(true)) => Ordering::Less,
            (_, Ok(false)) => Ordering::Greater,
            _ => {
                printing::remark(context.call_position(), || phrase!("script-sort-failed"));
                one.type_id().cmp(&other.type_id())
            }
        }
    };
    // Rust's sort may panic on a comparison that contradicts itself.
    Ok(catch_unwind(AssertUnwindSafe(|| items.sort_by(order))).map_err(|_| invalid!("script-sort-failed"))?)
}
