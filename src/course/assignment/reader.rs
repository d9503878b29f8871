//! From an assignment's text to its terms.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;

use super::file::{self, AssignmentFile, FORMAT, Word};
use super::{Assignment, HandPart, Late, read_time};
use crate::check::Marking;
use crate::course::lesson::judge;
use crate::course::{Course, Lesson};
use crate::game::{House, Rule, RuleSet};
use crate::games::{self, AnyGame};
use crate::sandbox::Source;
use crate::text::{Invalid, Language, from_versioned_toml, harmless, invalid};

/// The `start` that stands for the script after the last lesson.
const FINISHED: &str = "finished";

const MOST_POINTS: f64 = 1_000_000.0;

/// An assignment as it is written. Parsing one reads no other file, and runs no script.
pub struct AssignmentDraft<'a> {
    file: AssignmentFile,
    reader: Resolver<'a>,
    pub language: Option<Language>,
}

impl<'a> AssignmentDraft<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Invalid> {
        let file: AssignmentFile = from_versioned_toml(text, FORMAT)?;
        let reader = Resolver { text, game: Resolver::at(text, file.game.span(), games::named(file.game.get_ref()))? };
        let language = file.language.as_ref().map(|tag| reader.word(tag, Language::named)).transpose()?;
        Ok(Self { file, reader, language })
    }

    /// Looks up the lessons that it names, and checks its starter. `path` is where the text came from.
    pub fn resolve(self, path: &Path) -> Result<Assignment, Invalid> {
        let Self { file, reader, language } = self;
        let beside = |name: &String| path.with_file_name("").join(name.replace('\\', "/"));
        let folder = file.course.as_ref().map(|folder| beside(folder.get_ref()));
        let course = Resolver::at(
            reader.text,
            file.course.as_ref().map_or(0..0, Spanned::span),
            Course::load(folder.as_deref()),
        )?;
        let game = reader.under_house_rules(&file)?;
        let (asked, taught) = reader.asked_and_taught(&file, &course)?;
        let (starter, finished_before) = reader.starter(&file, &course)?;
        let given = match &file.given {
            Some(given) => reader.rules(given)?,
            None if starter == course.starter(game.name()) => RuleSet::EMPTY,
            None => given_by(&game, &starter, taught, finished_before)?,
        };
        let points = reader.points(&file)?;
        let parts = reader.parts(&file, points)?;

        let mut weights = reader.weights(&file, asked)?;
        weights.extend(((taught - asked) | given).iter().map(|rule| (rule, 0.0)));
        let marking = Marking {
            // What was handed out working is checked too, so that breaking it is noticed.
            scope: taught | given,
            weights,
            given,
            points: Some(((points - parts.iter().map(|part| part.points).sum::<f64>()) * 1e6).round() / 1e6),
            seed: file.seed.map(i64::cast_unsigned),
            is_provisional: file.provisional,
        };
        let idle = game.idle_rules();
        if !(marking.scope - idle).iter().any(|rule| marking.counts(rule)) {
            return Err(invalid!("assignment-nothing-counts"));
        }
        Ok(Assignment {
            title: file.title.as_deref().map_or_else(|| game.facts().title(), harmless),
            file_name: harmless(&path.file_name().unwrap_or_default().to_string_lossy()),
            instructions: file.instructions.as_deref().unwrap_or_default().trim().lines().map(harmless).collect(),
            language,
            game,
            asked,
            taught,
            marking,
            points,
            parts,
            late: file.late.as_ref().map(|late| reader.late(late)).transpose()?,
            starter,
            offers_hints: file.hints.unwrap_or(true),
            offers_solutions: file.solutions.unwrap_or(false),
            course: folder,
            roster: file.roster.as_ref().map(beside),
            compare: file.compare.iter().map(beside).collect(),
        })
    }
}

/// The rules that a starter passes, of those `taught` and those that its lessons have `finished`.
fn given_by(game: &AnyGame, starter: &str, taught: RuleSet, finished: RuleSet) -> Result<RuleSet, Invalid> {
    let source = Source::from_bytes(starter.as_bytes());
    let passes = |game: &AnyGame, scope: RuleSet| judge(game, &source, scope).map(|report| report.passing());
    let given = passes(game, taught)?;
    // One that it passes only under the house rules is what those were meant to test.
    let usual = if *game.house() == House::default() { given } else { passes(&game.under(House::default()), taught)? };
    if let Some(rule) = (given - usual).first() {
        return Err(invalid!("assignment-passes-by-luck", rule = game.facts().id(rule)));
    }
    if (finished - taught).is_empty() { Ok(given) } else { Ok(given | (passes(game, finished | taught)? - taught)) }
}

/// Turns an assignment's words into values, and names the line of any that is wrong.
struct Resolver<'a> {
    text: &'a str,
    game: AnyGame,
}

impl Resolver<'_> {
    fn at<T>(text: &str, span: Range<usize>, value: Result<T, Invalid>) -> Result<T, Invalid> {
        value.map_err(|why| invalid!("at-line", line = text[..span.start].matches('\n').count() + 1, why = why))
    }

    fn word<T>(&self, word: &Word, read: impl FnOnce(&str) -> Result<T, Invalid>) -> Result<T, Invalid> {
        Self::at(self.text, word.span(), read(&word.get_ref().trim().to_lowercase()))
    }

    fn rule(&self, id: &Word) -> Result<Rule, Invalid> {
        self.word(id, |id| Rule::named(self.game.facts().rules, id))
    }

    fn rules(&self, ids: &[Word]) -> Result<RuleSet, Invalid> {
        ids.iter().try_fold(RuleSet::EMPTY, |rules, id| Ok(rules | self.rule(id)?))
    }

    fn lesson<'a>(&self, course: &'a Course, id: &Word) -> Result<&'a Lesson, Invalid> {
        let ids: Vec<&str> = course.lessons_of(self.game.name()).map(|lesson| lesson.id.as_str()).collect();
        self.word(id, |id| {
            course
                .lessons_of(self.game.name())
                .find(|lesson| lesson.id.eq_ignore_ascii_case(id))
                .ok_or_else(|| Invalid::unknown("word-lesson-of-game", id, &ids))
        })
    }

    fn under_house_rules(&self, file: &AssignmentFile) -> Result<AnyGame, Invalid> {
        let (mut settings, mut game) = (Vec::new(), self.game.clone());
        for (name, value) in &file.house {
            settings.push(format!("{}={value}", name.get_ref()));
            game = self.word(name, |_| self.game.under_settings(&settings))?;
        }
        Ok(game)
    }

    /// The script to start from, and the rules of the lessons that it has behind it.
    fn starter(&self, file: &AssignmentFile, course: &Course) -> Result<(String, RuleSet), Invalid> {
        let first = course.starter(self.game.name());
        let Some(start) = &file.start else {
            return Ok((file.starter.as_deref().unwrap_or(first).replace("\r\n", "\n"), RuleSet::EMPTY));
        };
        let (script, finished) = if start.get_ref().eq_ignore_ascii_case(FINISHED) {
            course
                .lessons_of(self.game.name())
                .last()
                .map_or((first, RuleSet::EMPTY), |last| (&last.solution, last.scope))
        } else {
            let lesson = self.lesson(course, start)?;
            (course.start_of(lesson), lesson.scope - lesson.added)
        };
        self.word(start, |_| {
            if file.starter.is_some() {
                Err(invalid!("assignment-two-starts"))
            } else if !finished.is_empty() && !course.has_solutions {
                Err(invalid!("assignment-exam-build"))
            } else {
                Ok((script.into(), finished))
            }
        })
    }

    fn asked_and_taught(&self, file: &AssignmentFile, course: &Course) -> Result<(RuleSet, RuleSet), Invalid> {
        let all = RuleSet::of(self.game.facts().rules);
        let mut asked = self.rules(&file.rules)?;
        for id in &file.lessons {
            asked = asked | self.lesson(course, id)?.added;
        }
        if asked.is_empty() {
            let own: RuleSet = course.lessons_of(self.game.name()).map(|lesson| lesson.added).collect();
            asked = if file.course.is_some() && !own.is_empty() { own } else { all };
        }
        if let Some(judged) = &file.judged {
            return Ok((asked, asked | self.rules(judged)?));
        }
        // A rule is judged together with those that the course teaches before it, since it rests on them.
        let mut scopes = course.lessons_of(self.game.name()).map(|lesson| lesson.scope);
        Ok((asked, scopes.find(|scope| (asked - *scope).is_empty()).unwrap_or(all)))
    }

    fn weights(&self, file: &AssignmentFile, asked: RuleSet) -> Result<BTreeMap<Rule, f64>, Invalid> {
        let mut weights = BTreeMap::new();
        for (id, weight) in &file.weights {
            let rule = self.rule(id)?;
            self.word(id, |id| {
                if !asked.contains(rule) {
                    Err(invalid!("assignment-weight-uncounted", rule = id))
                } else if !(0.0..=MOST_POINTS).contains(weight) {
                    Err(invalid!("assignment-bad-weight", limit = MOST_POINTS))
                } else {
                    Ok(())
                }
            })?;
            weights.insert(rule, *weight);
        }
        Ok(weights)
    }

    fn points(&self, file: &AssignmentFile) -> Result<f64, Invalid> {
        let Some(points) = &file.points else { return Ok(100.0) };
        if *points.get_ref() > 0.0 && *points.get_ref() <= MOST_POINTS {
            return Ok(*points.get_ref());
        }
        Self::at(self.text, points.span(), Err(invalid!("assignment-bad-points", limit = MOST_POINTS)))
    }

    /// In the order of the file.
    fn parts(&self, file: &AssignmentFile, points: f64) -> Result<Vec<HandPart>, Invalid> {
        let mut named: Vec<(&Word, &f64)> = file.parts.iter().collect();
        named.sort_by_key(|(name, _)| name.span().start);
        let (mut parts, mut left) = (Vec::new(), points);
        for (name, worth) in named {
            left -= worth;
            if !(*worth > 0.0 && left > 1e-6) {
                return self.word(name, |_| Err(invalid!("assignment-bad-part", points = points)));
            }
            parts.push(HandPart { name: harmless(name.get_ref().trim()), points: *worth });
        }
        Ok(parts)
    }

    fn late(&self, late: &file::LateSettings) -> Result<Late, Invalid> {
        let percent = |percent: &Spanned<f64>| match *percent.get_ref() {
            valid @ 0.0..=100.0 => Ok(valid),
            _ => Self::at(self.text, percent.span(), Err(invalid!("assignment-bad-percent"))),
        };
        let written = self.text[late.deadline.span()].trim_matches(['"', '\'']);
        Ok(Late {
            deadline: Self::at(self.text, late.deadline.span(), read_time(written))?,
            percent_a_day: percent(&late.percent_a_day)?,
            most_percent: late.most_percent.as_ref().map_or(Ok(100.0), percent)?,
            grace_minutes: late.grace_minutes,
        })
    }
}
