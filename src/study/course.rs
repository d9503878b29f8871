//! The lessons in their order, and what each is judged on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::handout::HandoutTerms;
use super::lesson::{FORMAT, Lesson, LessonFile, Words};
use crate::check::Marking;
use crate::game::{Rule, RuleSet};
use crate::games::AnyGame;
use crate::sandbox::{Source, Transport};
use crate::text::{Invalid, Language, escape_markdown, from_versioned_toml, harmless, invalid, shortened, shown, tr};

/// Finds the game that a lesson names.
type GameFinder<'a> = &'a dyn Fn(&str) -> Result<AnyGame, Invalid>;

/// The rules that a variant takes from its base game as they are.
fn inherited(game: &AnyGame) -> RuleSet {
    let facts = game.facts();
    facts.pack.map_or(RuleSet::EMPTY, |_| facts.all_rules() - facts.marked_rules() - facts.tasks())
}

/// In a folder with the lessons of two games, the second has `starter.GAME.rhai`.
pub fn starter_stem(files: &BTreeMap<PathBuf, String>, lesson: &Path, game: &AnyGame) -> String {
    let own = format!("starter.{game}");
    if files.contains_key(&lesson.with_file_name(format!("{own}.rhai"))) { own } else { "starter".into() }
}

#[derive(Default)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    /// Each game's starter, with comments in the user's language if it has those.
    pub starters: BTreeMap<&'static str, String>,
    /// Everything that it was read from, by path within its folder.
    pub files: BTreeMap<PathBuf, String>,
    pub has_solutions: bool,
    /// In a handout. The lessons are then those with a rule that counts.
    pub assignment: Option<HandoutTerms>,
}

impl Course {
    pub fn from_files(
        files: BTreeMap<PathBuf, String>,
        has_solutions: bool,
        find_game: GameFinder,
    ) -> Result<Self, Invalid> {
        let mut course = Self { files, has_solutions, ..Self::default() };
        let mut paths: Vec<PathBuf> =
            course.files.keys().filter(|path| path.extension().is_some_and(|end| end == "toml")).cloned().collect();
        // So that lesson 10 follows lesson 9.
        let number = |name: &std::ffi::OsStr| {
            name.to_string_lossy().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
        };
        paths.sort_by_key(|path| path.iter().map(|name| (number(name), name.to_owned())).collect::<Vec<_>>());
        for path in paths {
            course.add(&path, find_game).map_err(|why| invalid!("load-failed", path = shown(&path), why = why))?;
        }
        Ok(course)
    }

    /// Those of a pack's or a practice's rules that no lesson teaches make one more.
    pub fn with_the_rest_of(self, game: &AnyGame) -> Self {
        let Some(starter) = game.own_starter() else { return self };
        let mut course = self;
        let start = course.starters.entry(game.name()).or_insert(starter).clone();
        let (facts, last) = (game.facts(), course.lessons_of(game.name()).last());
        let (taught, start) = last.map_or((RuleSet::EMPTY, start), |last| (last.scope, last.solution.clone()));
        let added = facts.all_rules() - taught;
        if !added.is_empty() {
            let words = Words { title: facts.title(), goal: tr!("pack-lesson-goal"), hints: Vec::new() };
            let page = tr!(
                "pack-lesson-page",
                title = escape_markdown(&facts.title()),
                game = game,
                path = shown(&game.script_path()),
                base = facts.stem(),
                start = game.start()
            );
            course.lessons.push(Lesson {
                id: game.name().into(),
                game: game.clone(),
                rules: added.iter().map(|rule| facts.id(rule).into()).collect(),
                added,
                scope: facts.all_rules(),
                position: None,
                is_on_ramp: false,
                has_slips: false,
                translations: [Some(words), None],
                solution: start.clone(),
                start,
                translated_start: None,
                translated_solution: None,
                page: Some(page),
            });
        }
        course
    }

    fn add(&mut self, path: &Path, find_game: GameFinder) -> Result<(), Invalid> {
        let file: LessonFile = from_versioned_toml(&self.files[path], FORMAT)?;
        let game = find_game(&file.game)?;
        let is_plain_id =
            !file.id.is_empty() && file.id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        if !is_plain_id || self.find(&file.id).is_ok() {
            return Err(invalid!("lesson-bad-id", id = shortened(&file.id)));
        } else if file.en.is_none() && file.portuguese.is_none() {
            return Err(invalid!("lesson-no-words"));
        }
        let (earlier, start) = match self.lessons.iter().rfind(|lesson| lesson.game == game) {
            Some(before) => (before.scope, before.solution.clone()),
            None => {
                let stem = starter_stem(&self.files, path, &game);
                let beside = |name: String| self.files.get(&path.with_file_name(name)).cloned();
                let starter = beside(format!("{stem}.rhai")).or_else(|| game.own_starter());
                let starter = starter.ok_or_else(|| invalid!("lesson-no-starter"))?;
                let translated = beside(format!("{stem}.{}.rhai", Language::current().tag()));
                self.starters.insert(game.name(), translated.unwrap_or_else(|| starter.clone()));
                (inherited(&game), starter)
            }
        };
        let added = file
            .rules
            .iter()
            .try_fold(RuleSet::EMPTY, |added, id| Rule::named(game.facts().rules, id).map(|rule| added | rule))?;
        let position = file.position.as_ref().map(|text| game.read_position(text)).transpose();
        let position = position.map_err(|why| invalid!("bad-position", why = why))?;
        let solution = file.solution_from(&start)?;
        let translated_start = match self.lessons.iter().rfind(|lesson| lesson.game == game) {
            Some(before) => before.translated_solution.clone(),
            None => self.starters.get(game.name()).cloned(),
        };
        let translated_solution = translated_start.as_ref().and_then(|start| file.solution_from(start).ok());
        let tamed = |words: Words| Words {
            title: harmless(&words.title),
            goal: harmless(&words.goal),
            hints: words.hints.iter().map(|hint| harmless(hint)).collect(),
        };
        let (translations, page) =
            ([file.en.map(tamed), file.portuguese.map(tamed)], self.files.get(&path.with_extension("md")).cloned());
        self.lessons.push(Lesson {
            id: file.id,
            game,
            rules: file.rules,
            added,
            scope: earlier | added,
            position,
            is_on_ramp: file.on_ramp,
            has_slips: file.slips,
            translations,
            start,
            solution,
            translated_start,
            translated_solution,
            page,
        });
        Ok(())
    }

    /// The index of the lesson with this id.
    pub fn find(&self, id: &str) -> Result<usize, Invalid> {
        let ids: Vec<&str> = self.lessons.iter().map(|lesson| lesson.id.as_str()).collect();
        ids.iter()
            .position(|known| known.eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| Invalid::unknown("word-lesson", id, &ids))
    }

    pub fn lessons_of(&self, game: &'static str) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().filter(move |lesson| lesson.game.name() == game)
    }

    /// Empty for a game that has no lessons.
    pub fn starter(&self, game: &str) -> &str {
        self.starters.get(game).map_or("", String::as_str)
    }

    pub fn is_first(&self, lesson: &Lesson) -> bool {
        self.lessons_of(lesson.game.name()).next().is_some_and(|first| first.id == lesson.id)
    }

    /// The script that a student has when they reach a lesson. A handout gives no later one away.
    pub fn start_of<'a>(&'a self, lesson: &'a Lesson) -> &'a str {
        if self.is_first(lesson) || self.assignment.is_some() {
            self.starter(lesson.game.name())
        } else {
            lesson.translated_start.as_ref().unwrap_or(&lesson.start)
        }
    }

    pub fn narrowed_to(mut self, assignment: HandoutTerms) -> Result<Self, Invalid> {
        self.lessons.retain(|lesson| {
            lesson.game == assignment.game && lesson.added.iter().any(|rule| assignment.marking.counts(rule))
        });
        if self.lessons.is_empty() {
            return Err(invalid!("handout-no-lessons", game = assignment.game));
        }
        for words in self.lessons.iter_mut().flat_map(|lesson| lesson.translations.iter_mut().flatten()) {
            words.hints.retain(|_| assignment.offers_hints);
        }
        self.starters = BTreeMap::from([(assignment.game.name(), assignment.starter.clone())]);
        self.has_solutions &= assignment.offers_solutions;
        Ok(Self { assignment: Some(assignment), ..self })
    }

    /// The game, under its house rules, and the marking of a lesson's checklist.
    pub fn terms(&self, lesson: &Lesson) -> (AnyGame, Marking) {
        match &self.assignment {
            Some(assignment) => (assignment.game.clone(), assignment.marking.clone()),
            None => (lesson.game.clone(), Marking { hides_suspects: lesson.has_slips, ..lesson.scope.into() }),
        }
    }

    /// "Jungle · Lesson 2 of 7", or in a handout "Homework 1, part 2 of 3".
    pub fn place(&self, lesson: &Lesson) -> String {
        let of_game = || self.lessons_of(lesson.game.name());
        let (number, total) = (1 + of_game().take_while(|other| other.id != lesson.id).count(), of_game().count());
        match &self.assignment {
            Some(assignment) => tr!("assignment-part", title = assignment.title, number = number, total = total),
            None => tr!("lesson-number", game = lesson.game.facts().title(), number = number, total = total),
        }
    }

    pub fn is_passed(
        &self,
        lesson: &Lesson,
        source: &Source,
        transport: &'static dyn Transport,
    ) -> Result<bool, Invalid> {
        let (game, marking) = self.terms(lesson);
        Ok(game.checker(marking)?.check(transport, source)?.passed_within(lesson.scope))
    }
}
