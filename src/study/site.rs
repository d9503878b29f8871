//! All that a site gives its pages to work with, in one language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::handout::HandoutTerms;

/// Texts by their paths, which use `/`.
pub type TextFiles = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct SiteCourse {
    /// Without what an assignment withholds.
    pub lessons: TextFiles,
    pub has_solutions: bool,
    /// Its game is a name, and settings of house rules.
    pub handout: Option<HandoutTerms<(String, Vec<String>)>>,
    /// What `rulelab init` would write, but for the book. The student's own files lie over these.
    pub workspace: TextFiles,
    /// See [`crate::games::answers`].
    pub answers: TextFiles,
}

/// With `/` on every system.
pub fn slashed(path: &std::path::Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
