//! The sets of function exercises that the lessons use. Each is a pack in `exercises/`.

use std::sync::Arc;

use crate::check::PUBLIC_SEED;
use crate::game::Rule;
use crate::games::answers;
use crate::games::exercises::{self, AnsweredCall, Drawing, Drills};
use crate::games::pack::Manifest;
use crate::sandbox::{InProcess, Source};
use crate::text::{Invalid, invalid};

pub struct ExerciseSet {
    pub manifest: Manifest,
    drills: Drills,
}

impl ExerciseSet {
    pub fn named(name: &str) -> Option<Self> {
        let manifest = Manifest::of_exercises(answers::file(&format!("exercises/{name}/game.toml"))?);
        Some(Self { manifest: manifest.expect("each built-in set is sound"), drills: Drills::default() })
    }

    fn path(&self, file: &str) -> String {
        format!("exercises/{}/{file}", self.manifest.facts.name)
    }

    fn path_of_calls(&self, rule: Rule) -> String {
        self.path(&format!("{}.json", self.manifest.facts.id(rule)))
    }

    pub fn calls(&self, rule: Rule, seed: Option<u64>) -> Result<Arc<Vec<AnsweredCall>>, Invalid> {
        self.drills.get(rule, seed, || {
            let Some(reference) = answers::file(&self.path("reference.rhai")) else {
                let sealed = answers::file(&self.path_of_calls(rule)).and_then(|text| serde_json::from_str(text).ok());
                return sealed.ok_or_else(|| invalid!("pack-damaged"));
            };
            let (game, Manifest { facts, examples, .. }) = (&self.manifest.base.game(), &self.manifest);
            let reference = Source::from_bytes(reference.as_bytes()).in_company(exercises::company());
            // It is our own script, so it needs no process to guard it.
            let mut reference = game.load(&InProcess, &reference).map_err(|error| Invalid(error.message))?;
            let positions = game.sample_positions(seed.unwrap_or(PUBLIC_SEED))?;
            Drawing { game, facts: *facts, examples, positions, seed }.answered(rule, &mut reference)
        })
    }

    pub fn sealed(&self) -> Result<Vec<(String, String)>, Invalid> {
        let file = |rule| Ok((self.path_of_calls(rule), serde_json::json!(*self.calls(rule, None)?).to_string()));
        self.manifest.facts.tasks().iter().map(file).collect()
    }
}
