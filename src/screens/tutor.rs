//! A student's place in the course, as a screen sees it.

use std::sync::mpsc::Receiver;

use super::setup::Setup;
use crate::game::RuleSet;
use crate::study::{Storage, Study};
use crate::text::Invalid;

/// Whoever keeps the student's progress. It stands at one lesson.
pub trait Tutor {
    fn card(&self) -> LessonCard;

    /// The lesson's game, script and position.
    fn setup(&self) -> Setup;

    fn add_hint(&mut self) -> Result<(), Invalid>;

    /// Each line, with whether this lesson wrote it. `None` if the student has to ask once more.
    fn solution(&mut self, has_passed: bool) -> Result<Option<Vec<(bool, String)>>, Invalid>;

    fn go_to(&self, index: usize) -> Result<Box<dyn Tutor>, Invalid>;

    /// For each lesson, whether the script passes it. That comes when all have been checked.
    fn ticks(&self) -> Receiver<Vec<bool>>;

    /// Returns what to tell the student.
    fn run(&self, chore: Chore) -> Result<String, Invalid>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chore {
    OpenBook,
    Reset,
    PlantSlip,
    Restore,
}

#[derive(Clone)]
pub struct LessonCard {
    /// The id and the title of every lesson.
    pub lessons: Vec<(String, String)>,
    /// Of this one.
    pub index: usize,
    /// "Jungle · Lesson 2 of 7".
    pub place: String,
    pub goal: String,
    /// What to say when the last lesson passes.
    pub farewell: String,
    /// The rules that it adds, and those with the ones of earlier lessons.
    pub added: RuleSet,
    pub scope: RuleSet,
    /// Those that have been asked for.
    pub hints: Vec<String>,
    pub has_more_hints: bool,
    /// The index of the lesson that someone who can program skips to.
    pub after_on_ramp: Option<usize>,
    pub offers_slips: bool,
    pub has_solutions: bool,
    /// A handout's title, and its house rules and instructions if it has any.
    pub brief: Option<(String, String)>,
}

impl LessonCard {
    pub fn of(study: &Study<impl Storage>) -> Self {
        let course = &study.course;
        let brief = course.assignment.as_ref().map(|it| (it.title.clone(), it.brief.join("\n")));
        Self {
            lessons: course.lessons.iter().map(|lesson| (lesson.id.clone(), lesson.words().title.clone())).collect(),
            index: study.index,
            place: course.place(study.lesson()),
            goal: study.goal(),
            farewell: study.farewell(),
            added: study.lesson().added,
            scope: study.lesson().scope,
            hints: study.hints().to_vec(),
            has_more_hints: study.has_more_hints(),
            after_on_ramp: study.after_on_ramp(),
            offers_slips: study.offers_slips(),
            has_solutions: course.has_solutions,
            brief: brief.filter(|(_, text)| !text.is_empty()),
        }
    }

    pub fn id(&self) -> &str {
        &self.lessons[self.index].0
    }

    pub fn title(&self) -> &str {
        &self.lessons[self.index].1
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.lessons.len()
    }

    pub fn offers_hints(&self) -> bool {
        self.has_more_hints || !self.hints.is_empty()
    }
}
