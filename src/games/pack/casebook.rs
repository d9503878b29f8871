//! The cases of a pack under one set of house rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Forcings;
use crate::games::exercises::AnsweredCall;
use crate::sandbox::Case;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Casebook {
    pub cases: Vec<Case>,
    /// The ways in which a variant's play breaks its base game's idea of a valid position.
    pub oddities: Vec<String>,
    /// The ids of the rules that no case tests.
    pub untested: Vec<String>,
    /// Some answer of a variant differs from its base game's, and rests on no marked rule.
    pub has_unmarked: bool,
    /// The ids of the rules that a variant's starter passes already.
    pub given: Vec<String>,
    /// In a sealed pack: the calls of each function exercise, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub calls: BTreeMap<String, Vec<AnsweredCall>>,
}

impl Casebook {
    /// The forcings that change an answer, or make the reference fail.
    pub fn telling(&self) -> Forcings {
        self.cases
            .iter()
            .flat_map(|case| case.changes.iter().map(|change| change.forcing).chain(case.breaking.iter()))
            .collect()
    }

    /// What answering all of them costs the reference.
    pub fn steps(&self) -> u64 {
        self.cases.iter().fold(0, |sum, case| sum.saturating_add(case.steps))
    }
}
