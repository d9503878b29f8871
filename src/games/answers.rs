//! The files that hold answers: model answers, mutants and the built-in exercises. A build for exams has none, and nor
//! has the browser's, to which a site supplies those that it may have.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::Dir;

#[cfg(feature = "answers")]
static FOLDERS: [(&str, Dir); 3] = [
    ("rules/", include_dir::include_dir!("$CARGO_MANIFEST_DIR/rules")),
    ("mutants/", include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/mutants")),
    ("exercises/", include_dir::include_dir!("$CARGO_MANIFEST_DIR/exercises")),
];
#[cfg(not(feature = "answers"))]
static FOLDERS: [(&str, Dir); 0] = [];

static SUPPLIED: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// Only the first call counts.
#[cfg(target_family = "wasm")]
pub fn supply(files: BTreeMap<String, String>) {
    SUPPLIED.get_or_init(|| files);
}

/// By a path such as `mutants/jungle.toml`.
pub fn file(path: &str) -> Option<&'static str> {
    let built_in = FOLDERS.iter().find_map(|(name, folder)| folder.get_file(path.strip_prefix(name)?)?.contents_utf8());
    built_in.or_else(|| Some(SUPPLIED.get()?.get(path)?.as_str()))
}

pub fn model_answer(game: &str) -> Option<&'static str> {
    file(&format!("rules/{game}.rhai"))
}

pub fn set_names() -> Vec<&'static str> {
    let sets = FOLDERS.iter().filter(|(name, _)| *name == "exercises/").flat_map(|(_, folder)| folder.dirs());
    sets.filter_map(|set| set.path().to_str()).collect()
}
