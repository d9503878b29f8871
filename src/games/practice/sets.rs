//! The sets of function exercises that the lessons use. Each is a pack in `exercises/`.

use std::sync::Arc;

use include_dir::Dir;

use crate::check::PUBLIC_SEED;
use crate::game::Rule;
use crate::games::exercises::{self, AnsweredCall, Drawing, Drills};
use crate::games::pack::Manifest;
use crate::sandbox::{InProcess, Source};
use crate::text::Invalid;

/// Their references are answers, which a build for exams leaves out.
#[cfg(feature = "answers")]
static FOLDER: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/exercises");
#[cfg(not(feature = "answers"))]
static FOLDER: Dir = Dir::new("", &[]);

pub fn set_names() -> Vec<&'static str> {
    FOLDER.dirs().filter_map(|set| set.path().to_str()).collect()
}

pub struct ExerciseSet {
    pub manifest: Manifest,
    reference: Source,
    drills: Drills,
}

impl ExerciseSet {
    pub fn named(name: &str) -> Option<Self> {
        let file = |file: &str| FOLDER.get_file(format!("{name}/{file}"))?.contents_utf8();
        let manifest = Manifest::of_exercises(file("game.toml")?).expect("each built-in set is sound");
        let reference = Source::from_bytes(file("reference.rhai")?.as_bytes()).in_company(exercises::company());
        Some(Self { manifest, reference, drills: Drills::default() })
    }

    pub fn calls(&self, rule: Rule, seed: Option<u64>) -> Result<Arc<Vec<AnsweredCall>>, Invalid> {
        self.drills.get(rule, seed, || {
            let (game, Manifest { facts, examples, .. }) = (&self.manifest.base.game(), &self.manifest);
            // It is our own script, so it needs no process to guard it.
            let mut reference = game.load(&InProcess, &self.reference).map_err(|error| Invalid(error.message))?;
            let positions = game.sample_positions(seed.unwrap_or(PUBLIC_SEED))?;
            Drawing { game, facts: *facts, examples, positions, seed }.answered(rule, &mut reference)
        })
    }
}
