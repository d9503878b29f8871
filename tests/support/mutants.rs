//! The mistakes of `assets/mutants/` and `tests/packs/`.

use serde::Deserialize;

use super::read;

#[derive(Deserialize)]
struct Mutants {
    mutant: Vec<Mutant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mutant {
    pub name: String,
    pub rule: String,
    pub subtle: bool,
    edits: Vec<(String, String)>,
}

pub fn mutants(game: &str) -> Vec<Mutant> {
    toml::from_str::<Mutants>(&read(&format!("assets/mutants/{game}.toml"))).unwrap().mutant
}

pub fn pack_mutants(name: &str) -> Vec<Mutant> {
    toml::from_str::<Mutants>(&read(&format!("tests/packs/{name}.toml"))).unwrap().mutant
}

impl Mutant {
    #[track_caller]
    pub fn of(&self, script: String) -> String {
        self.try_on(script).unwrap_or_else(|| panic!("{} has nothing to edit", self.name))
    }

    /// `None` if another mistake has taken its place.
    pub fn try_on(&self, script: String) -> Option<String> {
        self.edits
            .iter()
            .try_fold(script, |script, (from, to)| script.contains(from).then(|| script.replacen(from, to, 1)))
    }
}
