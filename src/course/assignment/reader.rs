//! From an assignment's text to its terms.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;
use toml::Spanned;

use super::file::{self, AssignmentFile, FORMAT, Word};
use super::{Assignment, HandPart, Late, read_time};
use crate::check::Marking;
use crate::course::lessons::judge;
use crate::course::{Course, Lesson, pack};
use crate::game::{House, HouseRule, Rule, RuleSet};
use crate::games::AnyGame;
use crate::sandbox::Source;
use crate::text::{Invalid, Language, from_versioned_toml, harmless, invalid};

/// The `start` that stands for the script after the last lesson.
const FINISHED: &str = "finished";

const MOST_POINTS: f64 = 1_000_000.0;

/// Each has cases of its own.
const MOST_VARIANTS: usize = 64;

/// An assignment as it is written. Parsing one reads no other file, and runs no script.
pub struct AssignmentDraft<'a> {
    file: AssignmentFile,
    text: &'a str,
    pub language: Option<Language>,
}

impl<'a> AssignmentDraft<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Invalid> {
        let file: AssignmentFile = from_versioned_toml(text, FORMAT)?;
        let language =
            file.language.as_ref().map(|tag| Resolver::at(text, tag.span(), Language::named(tag.get_ref().trim())));
        Ok(Self { language: language.transpose()?, file, text })
    }

    /// Looks up the game and the lessons that it names, and checks its starter. `path` is where the text came from.
    pub fn resolve(self, path: &Path) -> Result<Assignment, Invalid> {
        let game = pack::game_from(&path.with_file_name(""), self.file.game.get_ref());
        let reader = Resolver { text: self.text, game: Resolver::at(self.text, self.file.game.span(), game)? };
        let game = reader.under_house_rules(&self.file)?;
        self.resolve_for(game, path)
    }

    pub fn resolve_for(self, game: AnyGame, path: &Path) -> Result<Assignment, Invalid> {
        let reader = Resolver { text: self.text, game };
        let varied = reader.varied(&self.file)?;
        let mut houses = vec![reader.game.house().clone()];
        // A handout's copy has its student's values already.
        let open = if self.file.provisional { &[][..] } else { &varied };
        for rule in open {
            houses = houses.iter().flat_map(|house| rule.values.iter().map(|value| house.with(rule, value))).collect();
        }
        let under = |house: &House| self.under(&reader, reader.game.under(house.clone()), &varied, path);
        let resolved: Vec<_> =
            if houses.len() == 1 { vec![under(&houses[0])] } else { houses.par_iter().map(under).collect() };
        // Nobody gets house rules under which the starter has done all the work.
        let variants: Vec<Assignment> = resolved.into_iter().filter_map(Result::transpose).collect::<Result<_, _>>()?;
        let first = variants.first().cloned().ok_or_else(|| invalid!("assignment-nothing-counts"))?;
        Ok(if houses.len() == 1 { first } else { Assignment { variants, ..first } })
    }

    /// `None` if no rule counts under these house rules.
    fn under(
        &self,
        reader: &Resolver,
        game: AnyGame,
        varied: &[HouseRule],
        path: &Path,
    ) -> Result<Option<Assignment>, Invalid> {
        let file = &self.file;
        let beside = |name: &String| path.with_file_name("").join(name.replace('\\', "/"));
        let folder =
            file.course.as_ref().map_or_else(|| pack::lessons(&game), |folder| Ok(Some(beside(folder.get_ref()))))?;
        let course = Course::of(&game, folder.as_deref());
        let course = Resolver::at(self.text, file.course.as_ref().map_or(file.game.span(), Spanned::span), course)?;
        let (asked, taught) = reader.asked_and_taught(file, &course)?;
        let (starter, finished_before) = reader.starter(file, &course)?;
        let variant = game.edition().filter(|edition| edition.pack.is_variant());
        let given = match &file.given {
            Some(given) => reader.rules(given)?,
            None if let Some(edition) = variant
                && starter == edition.pack.starter() =>
            {
                edition.given()?
            }
            None if variant.is_none() && starter == course.starter(game.name()) => RuleSet::EMPTY,
            None => given_by(&game, &starter, taught, finished_before)?,
        };
        let points = reader.points(file)?;
        let strength = reader.strength(file, points)?;
        let beside_tests = points - strength.unwrap_or(0.0);
        let parts = reader.parts(file, beside_tests)?;

        let mut weights = reader.weights(file, asked)?;
        weights.extend(((taught - asked) | given).iter().map(|rule| (rule, 0.0)));
        let marking = Marking {
            // What was handed out working is checked too, so that breaking it is noticed.
            scope: taught | given,
            weights,
            given,
            points: Some(((beside_tests - parts.iter().map(|part| part.points).sum::<f64>()) * 1e6).round() / 1e6),
            // A pack's handout holds its public answers, so its grade always rests on more.
            seed: file.seed.map(i64::cast_unsigned).or(game.edition().and_then(|edition| edition.pack.secret_seed())),
            breaking_costs: variant.is_some(),
            is_provisional: file.provisional,
            hides_suspects: false,
        };
        let idle = game.idle_rules()?;
        if !(marking.scope - idle).iter().any(|rule| marking.counts(rule)) {
            return Ok(None);
        }
        Ok(Some(Assignment {
            title: file.title.as_deref().map_or_else(|| game.facts().title(), harmless),
            path: path.into(),
            varied: varied.into(),
            variants: Vec::new(),
            instructions: file.instructions.as_deref().unwrap_or_default().trim().lines().map(harmless).collect(),
            language: self.language,
            game,
            asked,
            taught,
            marking,
            points,
            strength,
            parts,
            late: file.late.as_ref().map(|late| reader.late(late)).transpose()?,
            slip_cost: file
                .slip_cost
                .as_ref()
                .map(|cost| reader.percent(cost, "assignment-bad-slip-cost"))
                .transpose()?,
            starter,
            offers_hints: file.hints.unwrap_or(true),
            offers_solutions: file.solutions.unwrap_or(false),
            course: folder,
            roster: file.roster.as_ref().map(beside),
            compare: file.compare.iter().map(beside).collect(),
        }))
    }
}

/// The rules that a starter passes, of those `taught` and those that its lessons have `finished`.
fn given_by(game: &AnyGame, starter: &str, taught: RuleSet, finished: RuleSet) -> Result<RuleSet, Invalid> {
    let source = Source::from_bytes(starter.as_bytes());
    let passes = |game: &AnyGame, scope: RuleSet| judge(game, &source, scope).map(|report| report.passing());
    let given = passes(game, taught)?;
    // One that it passes only under the house rules is what those were meant to test.
    let usual = if *game.house() == House::default() || game.edition().is_some() {
        given
    } else {
        passes(&game.under(House::default()), taught)?
    };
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

    fn varied(&self, file: &AssignmentFile) -> Result<Vec<HouseRule>, Invalid> {
        let (known, mut varied) = (self.game.facts().house_rules, Vec::<HouseRule>::new());
        for word in &file.vary {
            let rule = self.word(word, |name| {
                let names: Vec<&str> = known.iter().map(|rule| rule.name).collect();
                let rule = known.iter().find(|rule| rule.name.to_lowercase() == name);
                let rule = rule.ok_or_else(|| Invalid::unknown("word-house-rule", name, &names))?;
                let is_fixed =
                    !file.provisional && file.house.keys().any(|fixed| fixed.get_ref().to_lowercase() == name);
                if is_fixed || varied.iter().any(|other| other.name == rule.name) {
                    Err(invalid!("assignment-varied-twice", name = name))
                } else if file.seed.is_none() && !file.provisional {
                    Err(invalid!("assignment-vary-no-seed"))
                } else if varied.iter().chain([rule]).map(|rule| rule.values.len()).product::<usize>() > MOST_VARIANTS {
                    Err(invalid!("assignment-too-many-variants", limit = MOST_VARIANTS))
                } else {
                    Ok(*rule)
                }
            })?;
            varied.push(rule);
        }
        // The order in which they are written must not change who gets which.
        varied.sort_by_key(|rule| rule.name);
        Ok(varied)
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
            asked = if file.course.is_some() && self.game.edition().is_none() && !own.is_empty() { own } else { all };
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

    fn strength(&self, file: &AssignmentFile, points: f64) -> Result<Option<f64>, Invalid> {
        let Some(worth) = &file.strength else { return Ok(None) };
        let has_house_rules = !file.house.is_empty() || !file.vary.is_empty();
        let complaint = if !(*worth.get_ref() > 0.0 && *worth.get_ref() < points) {
            invalid!("assignment-bad-strength", points = points)
        } else if !self.game.manners().is_game || self.game.practice().is_some() {
            invalid!("practice-no-game", game = self.game)
        } else if has_house_rules && self.game.edition().is_none() {
            // A built-in game's wrong scripts are made from the model answer, which has the usual rules.
            invalid!("assignment-strength-house")
        } else {
            return Ok(Some(*worth.get_ref()));
        };
        Self::at(self.text, worth.span(), Err(complaint))
    }

    /// From 0 to 100. `complaint` is the catalogue's key for any other number.
    fn percent(&self, percent: &Spanned<f64>, complaint: &str) -> Result<f64, Invalid> {
        match *percent.get_ref() {
            valid @ 0.0..=100.0 => Ok(valid),
            _ => Self::at(self.text, percent.span(), Err(invalid!(complaint))),
        }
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
        let percent = |percent| self.percent(percent, "assignment-bad-percent");
        let written = self.text[late.deadline.span()].trim_matches(['"', '\'']);
        Ok(Late {
            deadline: Self::at(self.text, late.deadline.span(), read_time(written))?,
            percent_a_day: percent(&late.percent_a_day)?,
            most_percent: late.most_percent.as_ref().map_or(Ok(100.0), percent)?,
            grace_minutes: late.grace_minutes,
        })
    }
}
