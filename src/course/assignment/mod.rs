//! An assignment: which rules count and for how much, and what students start from.

mod brief;
mod file;
mod late;
mod reader;

use std::path::{Path, PathBuf};

use toml::Spanned;

use super::files::read_text;
use super::{Course, pack};
use crate::check::Marking;
use crate::game::{HouseRule, Rule, RuleSet};
use crate::games::AnyGame;
use crate::text::{Invalid, Language, digest, harmless, invalid, shown};
pub use file::template;
use file::{AssignmentFile, FORMAT, Word};
pub use late::{Late, read_time, write_time};
use reader::AssignmentDraft;

#[derive(Clone)]
pub struct Assignment {
    /// Under the assignment's house rules.
    pub game: AnyGame,
    /// The house rules that differ between students.
    pub varied: Vec<HouseRule>,
    /// Where some do: the assignment under each choice of their values. This one is the first of those.
    pub variants: Vec<Assignment>,
    pub title: String,
    /// Empty for a whole game.
    pub path: PathBuf,
    /// The instructor's own words, line by line.
    pub instructions: Vec<String>,
    pub language: Option<Language>,
    /// The rules that students are asked to write, whatever they weigh.
    pub asked: RuleSet,
    /// Those, and the rules that the course teaches before them.
    pub taught: RuleSet,
    /// Its points are those that the tests and the parts leave to the check.
    pub marking: Marking,
    /// What a full mark is worth.
    pub points: f64,
    /// The points that the strength of the student's own tests is worth.
    pub strength: Option<f64>,
    pub parts: Vec<HandPart>,
    pub late: Option<Late>,
    /// Out of 100. Without it, no script is repaired.
    pub slip_cost: Option<f64>,
    pub starter: String,
    pub offers_hints: bool,
    pub offers_solutions: bool,
    /// The folder of the instructor's own lessons.
    pub course: Option<PathBuf>,
    pub roster: Option<PathBuf>,
    /// Earlier classes, whose scripts this one's are compared with.
    pub compare: Vec<PathBuf>,
}

/// A part of the mark that a person gives, such as style.
#[derive(Clone, serde::Serialize)]
pub struct HandPart {
    pub name: String,
    pub points: f64,
}

impl Assignment {
    /// Every rule of a game, at equal weight.
    pub fn whole(game: AnyGame) -> Result<Self, Invalid> {
        let text = format!("game = \"{game}\"\npoints = 100");
        AssignmentDraft::parse(&text)?.resolve_for(game, Path::new(""))
    }

    /// From here on the program speaks the assignment's language, unless the user named one.
    pub fn read(path: &Path) -> Result<Self, Invalid> {
        let (text, failed) = (read_text(path)?, |why: Invalid| invalid!("load-failed", path = shown(path), why = why));
        let draft = AssignmentDraft::parse(&text).map_err(failed)?;
        // Before it is resolved, since the language chooses the starter's comments.
        if let Some(language) = draft.language {
            language.suggest();
        }
        draft.resolve(path).map_err(failed)
    }

    pub fn file_name(&self) -> String {
        harmless(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn lessons(&self) -> Result<Course, Invalid> {
        Course::of(&self.game, self.course.as_deref())
    }

    /// Each variant or, if there are none, itself.
    pub fn all_variants(&self) -> &[Self] {
        if self.variants.is_empty() { std::slice::from_ref(self) } else { &self.variants }
    }

    /// The variant of the student or the group that this text stands for.
    pub fn variant_for(&self, key: &str) -> &Self {
        let hexadecimal = digest(format!("{} {key}", self.marking.seed.unwrap_or(0)).as_bytes());
        let number = u32::from_str_radix(&hexadecimal[..8], 16).expect("a digest is hexadecimal");
        &self.all_variants()[number as usize % self.all_variants().len()]
    }

    /// What a score of 100 from the check is worth.
    pub fn checked_points(&self) -> f64 {
        self.marking.points.unwrap_or(self.points)
    }

    pub fn ids(&self, rules: RuleSet) -> Vec<&'static str> {
        rules.iter().map(|rule| self.game.facts().rules[rule.index()]).collect()
    }

    /// The ids of the rules that earn something in any variant, with their weights.
    pub fn counted(&self) -> Vec<(&'static str, f64)> {
        let weight = |rule| self.all_variants().iter().map(|it| it.marking.weight(rule)).fold(0.0, f64::max);
        let weighed = self.game.facts().rules.iter().enumerate().map(|(index, id)| (*id, weight(Rule::at(index))));
        weighed.filter(|(_, weight)| *weight > 0.0).collect()
    }

    /// A digest of all that can change a grade. Stored results hold it, so an assignment without parts or a
    /// deadline keeps the one that it had before there were any.
    pub fn version(&self) -> String {
        let (settings, seed) = (self.game.house().settings(), self.marking.seed);
        let mut terms =
            serde_json::json!([self.game.name(), settings, self.counted(), self.taught.len(), self.points, seed]);
        if !self.parts.is_empty() || self.late.is_some() {
            terms = serde_json::json!([terms, self.parts, self.late]);
        }
        if self.game.edition().is_some() || !self.varied.is_empty() {
            let varied: Vec<&str> = self.varied.iter().map(|rule| rule.name).collect();
            terms = serde_json::json!([terms, self.game.edition().map(|edition| edition.pack.digest()), varied]);
        }
        if let Some(cost) = self.slip_cost {
            // A repair leaves the starter's lines alone.
            terms = serde_json::json!([terms, cost, self.starter]);
        }
        if let Some(points) = self.strength {
            terms = serde_json::json!([terms, "strength", points, self.ids(self.asked)]);
        }
        digest(terms.to_string().as_bytes())
    }

    /// The students' copy, which has no seed. Its own lessons, if it has any, are in the folder `course`.
    pub fn for_handout(&self, course: &str) -> Self {
        let is_provisional = self.marking.is_provisional || self.marking.seed.is_some();
        let marking = Marking { seed: None, is_provisional, ..self.marking.clone() };
        Self { marking, variants: Vec::new(), course: self.course.as_ref().map(|_| course.into()), ..self.clone() }
    }

    /// The text that gives this same assignment in any build, and without checking its starter. It names no
    /// roster and no other class.
    pub fn spelt_out(&self) -> String {
        let word = |text: &str| Spanned::new(0..0, text.to_owned());
        let number = |number: f64| Spanned::new(0..0, number);
        let words = |rules: RuleSet| self.ids(rules).into_iter().map(word).collect::<Vec<Word>>();
        let weights = self.asked.iter().map(|rule| self.marking.weight(rule));
        let settings = self.game.house().settings();
        let file = AssignmentFile {
            format: Some(Spanned::new(0..0, FORMAT)),
            game: word(&self.game.edition().map_or(self.game.name().into(), |_| pack::sealed_name(&self.game))),
            title: Some(self.title.clone()),
            instructions: Some(self.instructions.join("\n")).filter(|text| !text.is_empty()),
            language: self.language.map(|language| word(language.tag())),
            points: Some(number(self.points)),
            course: self.course.as_ref().map(|folder| word(&folder.to_string_lossy())),
            lessons: Vec::new(),
            rules: words(self.asked),
            judged: Some(words(self.taught)),
            start: None,
            starter: Some(self.starter.clone()),
            given: Some(words(self.marking.given)),
            slip_cost: self.slip_cost.map(number),
            strength: self.strength.map(number),
            hints: Some(self.offers_hints),
            solutions: Some(self.offers_solutions),
            seed: self.marking.seed.map(u64::cast_signed),
            provisional: self.marking.is_provisional,
            weights: words(self.asked).into_iter().zip(weights).collect(),
            house: settings
                .iter()
                .filter_map(|setting| setting.split_once('='))
                .map(|(name, value)| (word(name), value.into()))
                .collect(),
            vary: self.varied.iter().map(|rule| word(rule.name)).collect(),
            parts: self.parts.iter().map(|part| (word(&part.name), part.points)).collect(),
            late: self.late.map(|late| file::LateSettings {
                deadline: Spanned::new(0..0, write_time(late.deadline).into()),
                percent_a_day: number(late.percent_a_day),
                most_percent: Some(number(late.most_percent)),
                grace_minutes: late.grace_minutes,
            }),
            roster: None,
            compare: Vec::new(),
        };
        toml::to_string(&file).expect("strings and numbers can be written")
    }
}
