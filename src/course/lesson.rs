//! Lessons, read from the built-in `lessons/` folder or from an instructor's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::files::read_text;
use super::{Assignment, pack};
use crate::check::{Marking, Report};
use crate::game::{AnyPosition, Rule, RuleSet};
use crate::games::{self, AnyGame};
use crate::process::AllCores;
use crate::sandbox::Source;
use crate::text::{
    Invalid, Language, cannot_read, decode, escape_markdown, from_versioned_toml, harmless, invalid, shortened, shown,
    tr,
};

static BUILT_IN: Dir = include_dir!("$OUT_DIR/lessons");
const FORMAT: u32 = 1;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub title: String,
    pub goal: String,
    pub hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    from: String,
    to: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "format")]
    _format: u32,
    id: String,
    game: String,
    rules: Vec<String>,
    position: Option<String>,
    #[serde(default)]
    on_ramp: bool,
    #[serde(default)]
    slips: bool,
    en: Option<Words>,
    #[serde(rename = "pt-BR")]
    portuguese: Option<Words>,
    #[serde(default)]
    edit: Vec<Edit>,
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

/// Checks a script on some of a game's rules.
pub fn judge(game: &AnyGame, source: &Source, marking: impl Into<Marking>) -> Result<Report, Invalid> {
    game.checker(marking.into())?.check(&AllCores, source)
}

/// The rules that a variant takes from its base game as they are.
fn inherited(game: &AnyGame) -> RuleSet {
    let facts = game.facts();
    facts.pack.map_or(RuleSet::EMPTY, |_| facts.all_rules() - facts.marked_rules() - facts.tasks())
}

/// In a folder with the lessons of two games, the second has `starter.GAME.rhai`.
fn starter_stem(files: &BTreeMap<PathBuf, String>, lesson: &Path, game: &AnyGame) -> String {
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
    pub assignment: Option<Assignment>,
}

impl Course {
    /// The lessons in that folder, or the built-in ones.
    pub fn load(folder: Option<&Path>) -> Result<Self, Invalid> {
        let mut files = BTreeMap::new();
        match folder {
            None => files
                .extend(BUILT_IN.dirs().flat_map(Dir::files).map(|file| (file.path().into(), decode(file.contents())))),
            Some(folder) => {
                let list = |path: &Path| path.read_dir().map(|entries| entries.flatten().map(|entry| entry.path()));
                let parts = list(folder).map_err(|error| cannot_read(folder, &error))?;
                let is_ours = |path: &PathBuf| {
                    path.extension().is_some_and(|end| ["toml", "rhai", "md"].iter().any(|known| end == *known))
                };
                // A pack has one game, so its lessons need no folder of their own.
                let is_packs = pack::holds(folder);
                let within = |part: PathBuf| {
                    list(&part).map_or_else(|_| Vec::from_iter(is_packs.then_some(part)), Vec::from_iter)
                };
                for path in parts.flat_map(within).filter(is_ours) {
                    files.insert(path.strip_prefix(folder).unwrap_or(&path).into(), read_text(&path)?);
                }
            }
        }
        let mut course =
            Self { files, has_solutions: folder.is_some() || cfg!(feature = "answers"), ..Self::default() };
        let mut paths: Vec<PathBuf> =
            course.files.keys().filter(|path| path.extension().is_some_and(|end| end == "toml")).cloned().collect();
        // So that lesson 10 follows lesson 9.
        let number = |name: &std::ffi::OsStr| {
            name.to_string_lossy().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
        };
        paths.sort_by_key(|path| path.iter().map(|name| (number(name), name.to_owned())).collect::<Vec<_>>());
        for path in paths {
            course.add(&path, folder).map_err(|why| invalid!("load-failed", path = shown(&path), why = why))?;
        }
        if course.lessons.is_empty() { Err(invalid!("lessons-none")) } else { Ok(course) }
    }

    /// The lessons for an assignment on this game. Those of a pack's or a practice's rules that no lesson teaches make one more.
    pub fn of(game: &AnyGame, folder: Option<&Path>) -> Result<Self, Invalid> {
        let mut course =
            if game.edition().is_some() && folder.is_none() { Self::default() } else { Self::load(folder)? };
        let Some(starter) = game.own_starter() else { return Ok(course) };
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
                page: Some(page),
            });
        }
        Ok(course)
    }

    fn add(&mut self, path: &Path, folder: Option<&Path>) -> Result<(), Invalid> {
        let file: LessonFile = from_versioned_toml(&self.files[path], FORMAT)?;
        let game = games::named(&file.game)
            .or_else(|why| folder.and_then(|it| pack::beside(it, &file.game)).unwrap_or(Err(why)))?;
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
        let position = file.position.map(|text| game.read_position(&text)).transpose();
        let position = position.map_err(|why| invalid!("bad-position", why = why))?;
        let mut solution = start.clone();
        for edit in &file.edit {
            match solution.matches(&edit.from).count() {
                1 => solution = solution.replacen(&edit.from, &edit.to, 1),
                count => return Err(invalid!("lesson-bad-edit", text = shortened(&edit.from), count = count)),
            }
        }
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
            &lesson.start
        }
    }

    /// Leaves in its files only the assignment's game, and no solution or hint that is not offered.
    pub fn without_what_is_withheld(mut self, assignment: &Assignment) -> Self {
        let mut kept = BTreeMap::new();
        for (path, text) in &self.files {
            let Ok(mut lesson) = text.parse::<toml::Table>() else { continue };
            let game = lesson.get("game").and_then(toml::Value::as_str).map(games::named);
            if path.extension().is_none_or(|end| end != "toml") || game != Some(Ok(assignment.game.clone())) {
                continue;
            }
            if !assignment.offers_solutions {
                lesson.remove("edit");
            }
            for language in Language::ALL {
                if let (Some(toml::Value::Table(words)), false) =
                    (lesson.get_mut(language.tag()), assignment.offers_hints)
                {
                    words.insert("hints".into(), toml::Value::Array(Vec::new()));
                }
            }
            kept.insert(path.clone(), lesson.to_string());
            let starter = path.with_file_name(format!("{}.rhai", starter_stem(&self.files, path, &assignment.game)));
            let translations = Language::ALL.map(|language| starter.with_extension(format!("{}.rhai", language.tag())));
            for beside in [path.with_extension("md"), starter].into_iter().chain(translations) {
                kept.extend(self.files.get(&beside).map(|text| (beside, text.clone())));
            }
        }
        self.files = kept;
        self
    }

    pub fn narrowed_to(mut self, assignment: Assignment) -> Result<Self, Invalid> {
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

    pub fn is_passed(&self, lesson: &Lesson, source: &Source) -> Result<bool, Invalid> {
        let (game, marking) = self.terms(lesson);
        Ok(judge(&game, source, marking)?.passed_within(lesson.scope))
    }
}
