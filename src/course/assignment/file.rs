//! The text of an assignment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::course::Course;
use crate::games::AnyGame;
use crate::text::{Language, tr};

pub const FORMAT: u32 = 2;

/// A word that knows where it stands, so that an error about it can give the line.
pub type Word = Spanned<String>;

/// What an instructor writes. Handouts and autograders get a copy with everything spelt out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssignmentFile {
    pub format: Option<Spanned<u32>>,
    pub game: Word,
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub language: Option<Word>,
    pub points: Option<Spanned<f64>>,
    /// A folder of the instructor's own lessons. Like each path here, it starts from the assignment's folder.
    pub course: Option<Word>,
    #[serde(default)]
    pub lessons: Vec<Word>,
    #[serde(default)]
    pub rules: Vec<Word>,
    /// The rules that are judged together with those that count, where no course is at hand to tell.
    pub judged: Option<Vec<Word>>,
    pub start: Option<Word>,
    /// The script to start from, written out.
    pub starter: Option<String>,
    /// The rules that it passes already.
    pub given: Option<Vec<Word>>,
    /// What each small change of a repair takes from the score.
    pub slip_cost: Option<Spanned<f64>>,
    /// The points that the strength of the student's own tests is worth.
    pub strength: Option<Spanned<f64>>,
    pub hints: Option<bool>,
    pub solutions: Option<bool>,
    pub seed: Option<i64>,
    #[serde(default)]
    pub provisional: bool,
    #[serde(default)]
    pub weights: BTreeMap<Word, f64>,
    #[serde(default)]
    pub house: BTreeMap<Word, String>,
    /// The house rules that differ between students.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vary: Vec<Word>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub parts: BTreeMap<Word, f64>,
    pub late: Option<LateSettings>,
    pub roster: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub compare: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LateSettings {
    /// With quotes or without.
    pub deadline: Spanned<toml::Value>,
    pub percent_a_day: Spanned<f64>,
    pub most_percent: Option<Spanned<f64>>,
    #[serde(default)]
    pub grace_minutes: u32,
}

/// An assignment on a whole game, with a comment on each setting.
/// `argument` stands for the game in it.
pub fn template(course: &Course, game: &AnyGame, argument: &str, seed: u64) -> String {
    let lessons: Vec<_> = course.lessons_of(game.name()).collect();
    let head = format!("format = {FORMAT}\ngame = {}\n", toml::Value::from(argument));
    let Some((first, last)) = lessons.first().zip(lessons.last()) else { return head };
    let listed: String =
        lessons.iter().map(|lesson| format!("    \"{}\", # {}\n", lesson.id, lesson.rules.join(", "))).collect();
    let house = game
        .facts()
        .house_rules
        .iter()
        .map(|rule| format!("# house.{} = \"{}\" # {}", rule.name, rule.values[0], rule.values.join(", ")));
    let varied: Vec<&str> = game.facts().house_rules.iter().map(|rule| rule.name).collect();
    let settings = [
        ("title", format!("title = {}", toml::Value::from(game.facts().title()))),
        ("instructions", "# instructions = \"\"\"...\"\"\"".into()),
        ("lessons", format!("lessons = [\n{listed}]\n# rules = [\"{}\"]", first.rules[0])),
        ("course", "# course = \"my-lessons\"".into()),
        ("weights", format!("# weights = {{ {} = 2 }}", last.rules[0])),
        ("points", "points = 10".into()),
        ("slip-cost", "# slip_cost = 10".into()),
        ("strength", if game.manners().is_game && game.practice().is_none() { "# strength = 2" } else { "" }.into()),
        ("parts", "# parts = { style = 2 }".into()),
        ("late", "# late = { deadline = \"2027-03-15 23:59\", percent_a_day = 10, most_percent = 50 }".into()),
        ("start", format!("start = \"{}\"", first.id)),
        ("house", house.collect::<Vec<_>>().join("\n")),
        ("language", format!("language = \"{}\"", Language::current().tag())),
        ("help", "hints = true\nsolutions = false".into()),
        ("seed", format!("{}seed = {}", if game.edition().is_some() { "" } else { "# " }, seed >> 1)),
        ("vary", if varied.is_empty() { String::new() } else { format!("# vary = {varied:?}") }),
        ("roster", "# roster = \"roster.csv\"".into()),
        ("compare", "# compare = [\"last-year/results\"]".into()),
    ];
    let commented = settings.iter().filter(|(_, lines)| !lines.is_empty()).map(|(name, lines)| {
        format!("\n# {}\n{lines}\n", tr!(format!("assignment-about-{name}")).replace('\n', "\n# "))
    });
    [head].into_iter().chain(commented).collect()
}
