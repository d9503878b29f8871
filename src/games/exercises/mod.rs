//! Function exercises: one small function of a script, compared with the reference's on many calls.

mod drawing;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

pub use drawing::{Drawing, on_the_board};

use super::AnyGame;
use crate::check::Marking;
use crate::game::{Facts, FunctionCall, House, Rule};
use crate::sandbox::{Checker, Company, Partner, Role};
use crate::text::Invalid;
use task::FunctionTask;

/// A call, and what the reference makes of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct AnsweredCall {
    pub call: FunctionCall,
    /// As text, with its items in order if they may come in any.
    pub answer: String,
    pub steps: u64,
    /// How much there is to look at on its board.
    pub size: usize,
}

type Drill = Arc<Vec<AnsweredCall>>;

/// The calls of each exercise, by its rule and a seed, once they have been drawn.
#[derive(Default)]
pub struct Drills(Mutex<HashMap<(Rule, Option<u64>), Drill>>);

impl Drills {
    pub fn get(
        &self,
        rule: Rule,
        seed: Option<u64>,
        draw: impl FnOnce() -> Result<Vec<AnsweredCall>, Invalid>,
    ) -> Result<Drill, Invalid> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(drill) = known().get(&(rule, seed)) {
            return Ok(Arc::clone(drill));
        }
        let drill = Arc::new(draw()?);
        known().insert((rule, seed), Arc::clone(&drill));
        Ok(drill)
    }
}

/// For a script that has only exercises in it.
pub fn company() -> Company {
    Company { role: Role::Functions, rules: Partner::BuiltIn(Vec::new()), is_pack: false }
}

/// Gives a checker the exercises that are in scope. `calls` gives the public ones, or those that a seed adds.
pub fn add_to(
    mut checker: Checker,
    base: &AnyGame,
    facts: Facts,
    marking: &Marking,
    calls: impl Fn(Rule, Option<u64>) -> Result<Drill, Invalid>,
) -> Result<Checker, Invalid> {
    for rule in (marking.scope & facts.tasks()).iter() {
        let Some(exercise) = facts.exercise(rule) else { continue };
        let mut all = calls(rule, None)?.to_vec();
        if marking.seed.is_some() {
            all.extend(calls(rule, marking.seed)?.iter().cloned());
        }
        all.sort_by_key(|answered| (answered.size, answered.steps, answered.call.sum_of_numbers()));
        checker.add_task(
            rule,
            marking.weight(rule),
            Box::new(FunctionTask { game: base.clone(), exercise, calls: all }),
        );
    }
    Ok(checker)
}

/// A starter with each function, and nothing in it.
pub fn stubs(facts: Facts) -> String {
    let stub = |rule| {
        Some(format!("// {}\nfn {} {{\n}}\n", facts.rule_text(rule, &House::default()), facts.exercise(rule)?.heading))
    };
    facts.tasks().iter().filter_map(stub).collect::<Vec<_>>().join("\n")
}
