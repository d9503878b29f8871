//! An assignment: which rules count and for how much, and what students start from.

mod file;

use std::ops::Range;
use std::path::Path;

use toml::Spanned;

use super::files::read_text;
use super::lesson::judge;
use super::{Course, Workspace};
use crate::check::Marking;
use crate::game::{House, Rule, RuleSet};
use crate::games::{self, with_exercise};
use crate::sandbox::Source;
use crate::text::{Invalid, Language, digest, from_toml, harmless, invalid, shown, tr};
pub use file::template;
use file::{FORMAT, File, Word};

/// The `start` that stands for the script after the last lesson.
const FINISHED: &str = "finished";

const MOST_POINTS: f64 = 1_000_000.0;

#[derive(Clone)]
pub struct Assignment {
    pub game: &'static str,
    pub title: String,
    pub language: Option<Language>,
    pub house: House,
    pub marking: Marking,
    pub starter: String,
    pub offers_hints: bool,
    pub offers_solutions: bool,
}

impl Assignment {
    /// Every rule of a game, at equal weight.
    pub fn whole(game: &str, house: &[String]) -> Result<Self, Invalid> {
        let mut whole = Self::parse(&format!("game = \"{game}\"\npoints = 100"))?;
        whole.house = House::parse(games::house_rules(whole.game), house)?;
        Ok(whole)
    }

    /// From here on the program speaks the assignment's language, unless the user named one.
    pub fn read(path: &Path) -> Result<Self, Invalid> {
        Self::parse(&read_text(path)?).map_err(|why| invalid!("load-failed", path = shown(path), why = why))
    }

    /// The one that the current workspace is a handout of, if it is on this game.
    pub fn current(game: &str) -> Result<Option<Self>, Invalid> {
        let assignment = Workspace::current().map_or(Ok(None), |workspace| workspace.assignment())?;
        Ok(assignment.filter(|assignment| assignment.game == game))
    }

    fn parse(text: &str) -> Result<Self, Invalid> {
        let file: File = from_toml(text)?;
        let reader = Reader { text, game: Reader::at(text, file.game.span(), games::named(file.game.get_ref()))? };
        if let Some(format) = file.format.as_ref().filter(|format| *format.get_ref() > FORMAT) {
            return Err(invalid!("record-newer", format = format.get_ref()));
        }
        let language = file.language.as_ref().map(|tag| reader.word(tag, Language::named)).transpose()?;
        language.inspect(|language| language.suggest());

        let course = Course::load(None)?;
        let mut settings = Vec::new();
        let mut house = House::default();
        for (name, value) in &file.house {
            settings.push(format!("{}={value}", name.get_ref()));
            house = reader.word(name, |_| House::parse(games::house_rules(reader.game), &settings))?;
        }
        let starter = reader.starter(&file, &course)?;
        let mut marking = reader.marking(&file, &course)?;
        let given = match &file.given {
            Some(given) => reader.rules(given)?,
            None if starter == course.starter(reader.game) => RuleSet::EMPTY,
            None => given_by(reader.game, &house, &starter, marking.scope)?,
        };
        marking.weights.extend(given.iter().map(|rule| (rule, 0.0)));
        if !marking.scope.iter().any(|rule| marking.counts(rule)) {
            return Err(invalid!("assignment-nothing-counts"));
        }
        Ok(Self {
            game: reader.game,
            title: file.title.as_deref().map_or_else(|| tr!(format!("{}-title", reader.game)), harmless),
            language,
            house,
            marking,
            starter,
            offers_hints: file.hints.unwrap_or(true),
            offers_solutions: file.solutions.unwrap_or(false),
        })
    }

    pub fn points(&self) -> f64 {
        self.marking.points.unwrap_or(100.0)
    }

    /// The ids of the rules that earn something, with their weights.
    pub fn counted(&self) -> Vec<(&'static str, f64)> {
        let weighed = games::rule_ids_of(self.game)
            .iter()
            .enumerate()
            .map(|(index, id)| (*id, self.marking.weight(Rule::at(index))));
        weighed.filter(|(_, weight)| *weight > 0.0).collect()
    }

    /// A digest of all that can change a grade.
    pub fn version(&self) -> String {
        let terms = serde_json::json!([
            self.game,
            self.house.settings(),
            self.counted(),
            self.marking.scope.len(),
            self.points(),
            self.marking.seed
        ]);
        digest(terms.to_string().as_bytes())
    }

    /// The students' copy, which has no seed.
    pub fn for_handout(&self) -> Self {
        let is_provisional = self.marking.is_provisional || self.marking.seed.is_some();
        Self { marking: Marking { seed: None, is_provisional, ..self.marking.clone() }, ..self.clone() }
    }

    /// The text that gives this same assignment in any build, and without checking its starter.
    pub fn spelt_out(&self) -> String {
        let word = |text: &str| Spanned::new(0..0, text.to_owned());
        let ids = games::rule_ids_of(self.game);
        let judged = || self.marking.scope.iter().map(|rule| (word(ids[rule.index()]), self.marking.weight(rule)));
        let settings = self.house.settings();
        let file = File {
            format: Some(Spanned::new(0..0, FORMAT)),
            game: word(self.game),
            title: Some(self.title.clone()),
            language: self.language.map(|language| word(language.tag())),
            points: Some(Spanned::new(0..0, self.points())),
            lessons: Vec::new(),
            rules: judged().map(|(id, _)| id).collect(),
            start: None,
            starter: Some(self.starter.clone()),
            given: Some(Vec::new()),
            hints: Some(self.offers_hints),
            solutions: Some(self.offers_solutions),
            seed: self.marking.seed.map(u64::cast_signed),
            provisional: self.marking.is_provisional,
            weights: judged().collect(),
            house: settings
                .iter()
                .filter_map(|setting| setting.split_once('='))
                .map(|(name, value)| (word(name), value.into()))
                .collect(),
        };
        toml::to_string(&file).expect("strings and numbers can be written")
    }
}

/// The rules that a starter passes. One that it passes only under the house rules is what those were meant to test.
fn given_by(game: &str, house: &House, starter: &str, scope: RuleSet) -> Result<RuleSet, Invalid> {
    let given = passes(game, house, starter, scope)?;
    let usual = if *house == House::default() { given } else { passes(game, &House::default(), starter, scope)? };
    match given.iter().find(|rule| !usual.contains(*rule)) {
        Some(rule) => Err(invalid!("assignment-passes-by-luck", rule = games::rule_ids_of(game)[rule.index()])),
        None => Ok(given),
    }
}

fn passes(game: &str, house: &House, script: &str, scope: RuleSet) -> Result<RuleSet, Invalid> {
    let source = Source::from_bytes(script.as_bytes());
    with_exercise!(game, G => judge::<G>(&source, house, scope).map(|report| report.passing()))
        .unwrap_or(Ok(RuleSet::EMPTY))
}

/// Turns an assignment's words into values, and names the line of any that is wrong.
struct Reader<'a> {
    text: &'a str,
    game: &'static str,
}

impl Reader<'_> {
    fn at<T>(text: &str, span: Range<usize>, value: Result<T, Invalid>) -> Result<T, Invalid> {
        value.map_err(|why| invalid!("at-line", line = text[..span.start].matches('\n').count() + 1, why = why))
    }

    fn word<T>(&self, word: &Word, read: impl FnOnce(&str) -> Result<T, Invalid>) -> Result<T, Invalid> {
        Self::at(self.text, word.span(), read(&word.get_ref().trim().to_lowercase()))
    }

    fn rule(&self, id: &Word) -> Result<Rule, Invalid> {
        self.word(id, |id| Rule::named(games::rule_ids_of(self.game), id))
    }

    fn rules(&self, ids: &[Word]) -> Result<RuleSet, Invalid> {
        ids.iter().try_fold(RuleSet::EMPTY, |rules, id| Ok(rules | self.rule(id)?))
    }

    fn lesson<'a>(&self, course: &'a Course, id: &Word) -> Result<&'a super::Lesson, Invalid> {
        let ids: Vec<&str> = course.lessons_of(self.game).map(|lesson| lesson.id.as_str()).collect();
        self.word(id, |id| {
            course
                .lessons_of(self.game)
                .find(|lesson| lesson.id == id)
                .ok_or_else(|| Invalid::unknown("word-lesson-of-game", id, &ids))
        })
    }

    fn starter(&self, file: &File, course: &Course) -> Result<String, Invalid> {
        let first = course.starter(self.game);
        let Some(start) = &file.start else {
            return Ok(file.starter.as_deref().unwrap_or(first).replace("\r\n", "\n"));
        };
        let (script, is_first) = if start.get_ref().eq_ignore_ascii_case(FINISHED) {
            (course.lessons_of(self.game).last().map_or(first, |last| &last.solution), false)
        } else {
            let lesson = self.lesson(course, start)?;
            (course.start_of(lesson), course.is_first(lesson))
        };
        self.word(start, |_| match () {
            _ if file.starter.is_some() => Err(invalid!("assignment-two-starts")),
            _ if !is_first && !course.has_solutions => Err(invalid!("assignment-exam-build")),
            _ => Ok(script.into()),
        })
    }

    fn marking(&self, file: &File, course: &Course) -> Result<Marking, Invalid> {
        let mut counted = self.rules(&file.rules)?;
        for id in &file.lessons {
            counted = counted | self.lesson(course, id)?.added;
        }
        let mut scopes = course.lessons_of(self.game).map(|lesson| lesson.scope);
        let all = (0..games::rule_ids_of(self.game).len()).fold(RuleSet::EMPTY, |all, index| all | Rule::at(index));
        let counted = if counted.is_empty() { all } else { counted };
        // A rule is judged together with those that the course teaches before it, since it rests on them.
        let scope = scopes.find(|scope| *scope & counted == counted).unwrap_or(all);
        let mut weights: std::collections::BTreeMap<_, _> =
            scope.iter().filter(|rule| !counted.contains(*rule)).map(|rule| (rule, 0.0)).collect();
        for (id, weight) in &file.weights {
            let rule = self.rule(id)?;
            self.word(id, |id| match () {
                _ if !counted.contains(rule) => Err(invalid!("assignment-weight-uncounted", rule = id)),
                _ if !(0.0..=MOST_POINTS).contains(weight) => {
                    Err(invalid!("assignment-bad-weight", limit = MOST_POINTS))
                }
                _ => Ok(weights.insert(rule, *weight)),
            })?;
        }
        let points = file.points.as_ref().map(|points| {
            let valid = Some(*points.get_ref()).filter(|points| *points > 0.0 && *points <= MOST_POINTS);
            Self::at(
                self.text,
                points.span(),
                valid.ok_or_else(|| invalid!("assignment-bad-points", limit = MOST_POINTS)),
            )
        });
        Ok(Marking {
            scope,
            weights,
            points: Some(points.transpose()?.unwrap_or(100.0)),
            seed: file.seed.map(i64::cast_unsigned),
            is_provisional: file.provisional,
        })
    }
}
