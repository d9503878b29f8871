//! One lesson, and its file.

use serde::Deserialize;

use crate::game::{AnyPosition, RuleSet};
use crate::games::AnyGame;
use crate::text::{Invalid, Language, invalid, shortened};

pub const FORMAT: u32 = 1;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub title: String,
    pub goal: String,
    pub hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SolutionEdit {
    from: String,
    to: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonFile {
    #[serde(rename = "format")]
    _format: u32,
    pub id: String,
    pub game: String,
    pub rules: Vec<String>,
    pub position: Option<String>,
    #[serde(default)]
    pub on_ramp: bool,
    #[serde(default)]
    pub slips: bool,
    pub en: Option<Words>,
    #[serde(rename = "pt-BR")]
    pub portuguese: Option<Words>,
    #[serde(default)]
    edit: Vec<SolutionEdit>,
}

impl LessonFile {
    pub fn solution_from(&self, start: &str) -> Result<String, Invalid> {
        let mut solution = start.to_owned();
        for edit in &self.edit {
            match solution.matches(&edit.from).count() {
                1 => solution = solution.replacen(&edit.from, &edit.to, 1),
                count => return Err(invalid!("lesson-bad-edit", text = shortened(&edit.from), count = count)),
            }
        }
        Ok(solution)
    }
}

pub struct Lesson {
    pub id: String,
    pub game: AnyGame,
    /// The ids that it adds.
    pub rules: Vec<String>,
    pub added: RuleSet,
    /// Those, and the rules of the game's earlier lessons.
    pub scope: RuleSet,
    pub position: Option<AnyPosition>,
    /// Someone who can program skips it.
    pub is_on_ramp: bool,
    /// The student may ask for a fresh slip in the functions that it changes.
    pub has_slips: bool,
    /// By language, with at least one.
    pub translations: [Option<Words>; 2],
    /// The script before and after it.
    pub start: String,
    pub solution: String,
    /// The same with comments in the user's language, for as long as the edits fit the translated starter.
    pub translated_start: Option<String>,
    pub translated_solution: Option<String>,
    /// Its page, if that is beside it and not in the book.
    pub page: Option<String>,
}

impl Lesson {
    /// In the user's language, if it has that.
    pub fn words(&self) -> &Words {
        let preferred = self.translations[Language::current() as usize].as_ref();
        preferred.or(self.translations.iter().flatten().next()).expect("a lesson has words")
    }
}
