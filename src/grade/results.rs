//! What a run leaves in `results.json`, so that the next can go on from it.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::entry::RESULTS;
use super::row::Row;
use super::work::Work;
use crate::check::REVISION;
use crate::course::Assignment;
use crate::text::{Invalid, Language, cannot_read, digest, invalid, shown};

mod format_1;

const FORMAT: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Results {
    format: u32,
    pub checker: String,
    /// The assignment's version.
    pub assignment: String,
    /// `None` in results of format 1, as are the other options here.
    owner: Option<Owner>,
    pub points: Option<f64>,
    /// A digest of all that the verdicts depend on, their words included.
    verdict_terms: Option<String>,
    /// A digest of where the class's download was.
    pub source: Option<String>,
    /// The platforms' own sheets, as they were given.
    pub worksheet: Option<String>,
    pub gradebook: Option<String>,
    pub works: Vec<Work>,
    pub rows: Vec<Row>,
    /// The digest of each file that the run wrote, by its path.
    pub written: Option<BTreeMap<String, String>>,
}

/// The assignment that a folder of results belongs to.
#[derive(Clone, Serialize, Deserialize)]
struct Owner {
    game: String,
    title: String,
    file_name: String,
    /// The rules that it asks for, then its house rules.
    task: Vec<String>,
}

impl Owner {
    fn of(assignment: &Assignment) -> Self {
        let asked = assignment.ids(assignment.asked).into_iter().map(String::from);
        Self {
            game: assignment.game.name().into(),
            title: assignment.title.clone(),
            file_name: assignment.file_name(),
            task: asked.chain(assignment.game.house().settings()).collect(),
        }
    }
}

impl Results {
    pub fn new(assignment: &Assignment, has_suspects: bool) -> Self {
        let checker = format!("rulelab {} r{REVISION}", env!("CARGO_PKG_VERSION"));
        let pack = assignment.game.edition().map_or("", |edition| edition.pack.digest());
        let verdict_terms =
            format!("{checker} {has_suspects} {} {}{pack}", Language::current().tag(), assignment.spelt_out());
        Self {
            format: FORMAT,
            checker,
            assignment: format!("sha256:{}", &assignment.version()[..12]),
            owner: Some(Owner::of(assignment)),
            points: Some(assignment.points),
            verdict_terms: Some(digest(verdict_terms.as_bytes())),
            source: None,
            worksheet: None,
            gradebook: None,
            works: Vec::new(),
            rows: Vec::new(),
            written: None,
        }
    }

    /// `None` if the folder has none.
    pub fn load(folder: &Path) -> Result<Option<Self>, Invalid> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let path = folder.join(RESULTS);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = std::fs::read(&path).map_err(|error| cannot_read(&path, &error))?;
        let damaged = |_| invalid!("grade-damaged-results", path = shown(&path));
        match serde_json::from_slice::<Versioned>(&bytes).map_err(damaged)?.format {
            1 => format_1::read(&bytes).map(Some).map_err(damaged),
            FORMAT => serde_json::from_slice(&bytes).map(Some).map_err(damaged),
            format => {
                Err(invalid!("load-failed", path = shown(&path), why = invalid!("record-newer", format = format)))
            }
        }
    }

    /// Whether these are results of the same assignment, perhaps with its weights, its title or its file's name
    /// changed. Two of those at once, or another task, are more likely the next assignment.
    pub fn is_of_the_same_assignment(&self, now: &Self) -> bool {
        let has_same_terms = self.assignment == now.assignment;
        let (Some(was), Some(is)) = (&self.owner, &now.owner) else { return has_same_terms };
        // A whole game has no file, and its title follows the language.
        let has_same_title = was.title == is.title || is.file_name.is_empty();
        let agreements = [has_same_terms, has_same_title, was.file_name == is.file_name];
        (&was.game, &was.task) == (&is.game, &is.task) && agreements.into_iter().filter(|agrees| *agrees).count() >= 2
    }

    pub fn game(&self) -> Option<&str> {
        self.owner.as_ref().map(|owner| owner.game.as_str())
    }

    pub fn title(&self) -> Option<&str> {
        self.owner.as_ref().map(|owner| owner.title.as_str())
    }

    /// Whether checking a script again would give the very verdict that it has in `earlier`.
    pub fn checks_as(&self, earlier: &Self) -> bool {
        self.verdict_terms == earlier.verdict_terms
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it holds only text and numbers")
    }
}
