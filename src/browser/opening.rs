//! What a page is about, from the files of its site.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use serde::Deserialize;
use serde_json::{Value, json};

use super::files::PageFiles;
use super::transport::Instances;
use crate::check::Marking;
use crate::game::RuleSet;
use crate::games::pack::{Errand, Pack, Workshop};
use crate::games::practice::{self, Activity};
use crate::games::{self, AnyGame, answers};
use crate::sandbox::{Guest, Source, Transport};
use crate::study::site::{SiteCourse, TextFiles, slashed};
use crate::study::{Course, Storage, Study};
use crate::text::{Invalid, Language};

#[derive(Deserialize)]
pub struct PageOpening {
    language: String,
    course: SiteCourse,
    /// The calls of its set of exercises, if it has one.
    calls: TextFiles,
    files: TextFiles,
    /// A page of the book has neither.
    lesson: Option<String>,
    game: Option<String>,
    seed: u64,
}

pub struct PageSubject {
    pub files: PageFiles,
    pub study: Option<Study<PageFiles>>,
    pub game: AnyGame,
    pub marking: Marking,
    pub seed: u64,
}

impl PageOpening {
    pub fn open(self) -> Result<PageSubject, Invalid> {
        Language::named(&self.language)?.choose();
        let SiteCourse { lessons, has_solutions, handout, workspace, answers: mut supplied } = self.course;
        supplied.extend(self.calls);
        answers::supply(supplied);
        for (path, sealed) in workspace.iter().filter(|(path, _)| path.ends_with(".pack")) {
            games::register(Pack::unseal(sealed, path.into(), &NoWorkshop)?.into_game()?)?;
        }
        let lessons = lessons.into_iter().map(|(path, text)| (path.into(), text)).collect();
        let mut course = Course::from_files(lessons, has_solutions, &games::named)?;
        if let Some(terms) = handout {
            let game = games::named(&terms.game.0)?.under_settings(&terms.game.1)?;
            course = course.with_the_rest_of(&game).narrowed_to(terms.on(game))?;
        }
        let (files, seed) = (PageFiles::new(workspace, self.files), self.seed);
        let Some(id) = self.lesson else {
            let game = self.game.map_or(Ok(games::first()), |name| games::named(&name))?;
            return Ok(PageSubject { files, study: None, game, marking: RuleSet::ALL.into(), seed });
        };
        let index = course.find(&id)?;
        let (game, marking) = course.terms(&course.lessons[index]);
        Ok(PageSubject { study: Some(Study::at(files.clone(), course.into(), index)), files, game, marking, seed })
    }
}

impl PageSubject {
    pub fn script(&self) -> PathBuf {
        self.files.script(&self.game)
    }

    pub fn tests(&self) -> Option<PathBuf> {
        match self.game.activity() {
            Some(Activity::Tests) => Some(self.script()),
            None if self.game.manners().is_game => Some(practice::tests_path(&self.game)),
            _ => None,
        }
    }

    /// Each file that the page edits, with its text. One that is not there yet has its starter.
    pub fn describe(&self) -> Value {
        let of_lesson = self.study.as_ref().map(|study| study.course.start_of(study.lesson()).to_owned());
        let mut editable = vec![(self.script(), of_lesson.or_else(|| self.game.own_starter()).unwrap_or_default())];
        editable.extend(
            self.tests().filter(|tests| *tests != self.script()).map(|tests| (tests, practice::tests_starter())),
        );
        let file = |(path, starter): (PathBuf, String)| {
            let text = self.files.text(&path).unwrap_or(starter);
            json!({"path": slashed(&path), "text": text})
        };
        json!({"files": editable.into_iter().map(file).collect::<Vec<_>>(), "sources": super::SOURCES})
    }
}

/// A sealed pack has no reference to run, and no cases to look for.
struct NoWorkshop;

impl Workshop for NoWorkshop {
    fn transport(&self) -> &'static dyn Transport {
        &Instances
    }

    fn keep_loaded(&self, _: Arc<dyn Guest>, _: Source) -> Sender<Errand> {
        channel().0
    }

    fn recall(&self, _: &str) -> Option<String> {
        None
    }

    fn store(&self, _: &str, _: &str) {}

    fn progress(&self) -> Box<dyn Fn(f64)> {
        Box::new(|_| {})
    }
}
