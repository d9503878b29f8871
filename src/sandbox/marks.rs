//! The two functions that only a pack's reference has: `rule` and `house`.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use serde::{Deserialize, Serialize};

use super::api::Api;
use super::printing;
use super::refusal::Fallible;
use crate::game::{Forcing, Forcings, Rule};
use crate::text::{Invalid, invalid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// Each rule's id, and whether its marks may be forced. A variant's reference may mark a rule of its base.
    pub rules: Vec<(String, bool)>,
    /// Each house rule's name and value.
    pub house: Vec<(String, String)>,
}

thread_local! {
    static FORCED: Cell<Option<Forcing>> = const { Cell::new(None) };
    /// The forcings that would have changed what some mark returned.
    static TELLING: Cell<Forcings> = const { Cell::new(Forcings::NONE) };
}

impl Marks {
    pub(super) fn register(&self, api: &mut Api) {
        let marks = Rc::new(self.clone());
        let (one, other) = (Rc::clone(&marks), Rc::clone(&marks));
        api.add("rule(id)", move |id: &str| one.decide(id, true));
        api.add("rule(id, condition)", move |id: &str, condition: Dynamic| {
            other.decide(id, condition.as_bool().map_err(|_| invalid!("pack-bad-condition"))?)
        });
        api.add("house(name)", move |name: &str| marks.value(name));
    }

    fn decide(&self, id: &str, condition: bool) -> Fallible<bool> {
        let index = place_of(id, &self.rules, "word-rule")?;
        let (rule, is_listed) = (Rule::at(index), self.rules[index].1);
        if is_listed {
            TELLING.set(TELLING.get() | Forcing::new(rule, !condition));
        }
        Ok(FORCED.get().filter(|forced| forced.rule() == rule).map_or(condition, Forcing::value))
    }

    fn value(&self, name: &str) -> Fallible<ImmutableString> {
        Ok(self.house[place_of(name, &self.house, "word-house-rule")?].1.as_str().into())
    }
}

fn place_of<T>(name: &str, known: &[(String, T)], what: &str) -> Result<usize, Invalid> {
    let names = || known.iter().map(|(name, _)| name.as_str());
    names().position(|other| other == name).ok_or_else(|| Invalid::unknown(what, name, &names().collect::<Vec<_>>()))
}

/// Runs a call with one rule forced, or none.
pub fn forcing<T>(forcing: Option<Forcing>, call: impl FnOnce() -> T) -> T {
    FORCED.set(forcing);
    let result = call();
    FORCED.take();
    result
}

/// Runs some calls with one rule forced, or none. Also returns the forcings that could change their results.
pub fn under<T>(forcing: Option<Forcing>, calls: impl FnOnce() -> T) -> (T, Forcings) {
    TELLING.take();
    let result = self::forcing(forcing, calls);
    // Nobody reads what a reference prints here, and it must not pile up to the limit.
    printing::take();
    (result, TELLING.take())
}
