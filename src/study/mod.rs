//! A student's way through the course. The window, the terminal and the browser all go through this.

mod course;
mod handout;
mod keeper;
mod lesson;
pub mod site;
mod slip;
mod storage;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::House;
use crate::text::{Invalid, decode, from_toml, harmless, invalid, shown, tr};
pub use course::{Course, starter_stem};
pub use handout::HandoutTerms;
pub use keeper::Keeper;
pub use lesson::Lesson;
pub use storage::{Storage, starting_files};

const FORMAT: u32 = 1;

/// What cannot be worked out from the scripts.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedProgress {
    format: u32,
    lesson: String,
    asked_for_solution: BTreeSet<String>,
    /// How many of each lesson's hints have been shown.
    hints: BTreeMap<String, usize>,
}

impl SavedProgress {
    const FILE: &str = "progress.toml";

    fn read(workspace: &impl Storage) -> Result<Self, Invalid> {
        from_toml(&decode(&workspace.read(&workspace.private(Self::FILE))?))
    }
}

#[derive(Clone)]
pub struct Study<S> {
    pub workspace: S,
    pub course: Arc<Course>,
    /// Of the current lesson.
    pub index: usize,
    progress: SavedProgress,
}

impl<S: Storage> Study<S> {
    /// At the lesson with this index, whichever was last open.
    pub fn at(workspace: S, course: Arc<Course>, index: usize) -> Self {
        Self { progress: SavedProgress::read(&workspace).unwrap_or_default(), workspace, course, index }
    }

    pub fn resume(workspace: S, course: Course) -> Result<Self, Invalid> {
        let mut study = Self::at(workspace, course.into(), 0);
        study.index = match study.course.find(&study.progress.lesson) {
            Ok(index) => index,
            // With no record, as in a copy that left out hidden folders, the scripts tell.
            Err(_) => study.first_to_do()?,
        };
        Ok(study)
    }

    /// It passes over a part that the student skipped, and one that the workspace is older than.
    fn first_to_do(&self) -> Result<usize, Invalid> {
        let (lessons, done) = (&self.course.lessons, self.done()?);
        let has_skipped = lessons.iter().zip(&done).any(|(lesson, is_done)| *is_done && !lesson.is_on_ramp);
        let is_passed_over = |index: usize| done[index] || (has_skipped && lessons[index].is_on_ramp);
        let to_do = || (0..lessons.len()).filter(|index| !is_passed_over(*index));
        let has_script = |index: &usize| self.workspace.has(&self.workspace.script(&lessons[*index].game));
        Ok(to_do().find(has_script).or(to_do().next()).unwrap_or(lessons.len() - 1))
    }

    /// The lesson that was last open, or else the first. Unlike `resume`, it runs no script.
    pub fn last_lesson<'a>(workspace: &S, course: &'a Course) -> &'a Lesson {
        let progress = SavedProgress::read(workspace).unwrap_or_default();
        &course.lessons[course.find(&progress.lesson).unwrap_or(0)]
    }

    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    pub fn script(&self) -> PathBuf {
        self.workspace.script(&self.lesson().game)
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.course.lessons.len()
    }

    /// Where someone who can program goes from the on-ramp.
    pub fn after_on_ramp(&self) -> Option<usize> {
        let later = self.course.lessons[self.index..].iter().position(|lesson| !lesson.is_on_ramp)?;
        (later > 0).then_some(self.index + later)
    }

    pub fn heading(&self) -> String {
        format!("{}. {}", self.course.place(self.lesson()), self.lesson().words().title)
    }

    /// What the lesson asks for, after a warning if a house rule may say otherwise. The card has no room for the rule.
    pub fn goal(&self) -> String {
        let goal = &self.lesson().words().goal;
        let has_house_rules =
            self.course.assignment.as_ref().is_some_and(|assignment| *assignment.game.house() != House::default());
        if has_house_rules { tr!("brief-goal", goal = goal) } else { goal.clone() }
    }

    /// What to say when the last lesson passes.
    pub fn farewell(&self) -> String {
        match self.course.assignment {
            Some(_) => tr!("assignment-done", path = shown(&self.script())),
            None => tr!("lesson-course-done"),
        }
    }

    /// For each lesson, whether the script passes it.
    pub fn done(&self) -> Result<Vec<bool>, Invalid> {
        let mut passed = BTreeSet::new();
        for first in self.course.lessons.iter().filter(|lesson| self.course.is_first(lesson)) {
            let (game, starter) = (&first.game, self.course.starter(first.game.name()));
            let Some(source) =
                self.workspace.source(&self.workspace.script(game)).ok().filter(|source| source.text() != starter)
            else {
                continue;
            };
            // Each lesson includes those before it, so the first that fails ends the search.
            for lesson in self.course.lessons_of(game.name()) {
                if !self.course.is_passed(lesson, &source, self.workspace.transport())? {
                    break;
                }
                passed.insert(&lesson.id);
            }
        }
        Ok(self.course.lessons.iter().map(|lesson| passed.contains(&lesson.id)).collect())
    }

    pub fn go_to(&mut self, index: usize) -> Result<(), Invalid> {
        self.index = index;
        let game = &self.lesson().game;
        // A workspace may be older than this part of the course, and a variant's starter is not there from the start.
        if game.practice().is_some() {
            self.workspace.add_script(game, self.course.start_of(self.lesson()))?;
        }
        self.record(|progress, lesson| progress.lesson = lesson)
    }

    /// Makes one change to the progress as it is stored, since another window may have moved on meanwhile.
    /// `change` also gets the id of this one's lesson.
    fn record<T>(&mut self, change: impl FnOnce(&mut SavedProgress, String) -> T) -> Result<T, Invalid> {
        if let Ok(saved) = SavedProgress::read(&self.workspace) {
            self.progress = saved;
        }
        let lesson = self.lesson().id.clone();
        if self.course.find(&self.progress.lesson).is_err() {
            self.progress.lesson = lesson.clone();
        }
        self.progress.format = FORMAT;
        let result = change(&mut self.progress, lesson);
        let text = toml::to_string(&self.progress).expect("strings and numbers can be written");
        self.workspace.write(&self.workspace.private(SavedProgress::FILE), text.as_bytes())?;
        Ok(result)
    }

    /// The hints that have been asked for.
    pub fn hints(&self) -> &[String] {
        let all = &self.lesson().words().hints;
        &all[..self.progress.hints.get(&self.lesson().id).map_or(0, |count| all.len().min(*count))]
    }

    pub fn has_more_hints(&self) -> bool {
        self.hints().len() < self.lesson().words().hints.len()
    }

    pub fn offers_hints(&self) -> bool {
        !self.lesson().words().hints.is_empty()
    }

    pub fn add_hint(&mut self) -> Result<(), Invalid> {
        if !self.offers_hints() {
            return Err(invalid!("hints-withheld"));
        }
        let wanted = self.hints().len() + 1;
        self.record(|progress, lesson| {
            let shown = progress.hints.entry(lesson).or_default();
            *shown = wanted.max(*shown);
        })
    }

    /// Whether the solution may be shown: after a pass, or at the second time of asking.
    pub fn ask_for_solution(&mut self, has_passed: bool) -> Result<bool, Invalid> {
        if !self.course.has_solutions {
            return Err(invalid!("solutions-withheld"));
        }
        let is_first_time = self.record(|progress, lesson| progress.asked_for_solution.insert(lesson))?;
        Ok(has_passed || !is_first_time)
    }

    /// The solution, each line with whether this lesson wrote it.
    pub fn solution(&self) -> Vec<(bool, String)> {
        let mut lines = Vec::new();
        for change in diff::lines(self.lesson().start.trim_end(), self.lesson().solution.trim_end()) {
            match change {
                diff::Result::Left(_) => {}
                diff::Result::Both(_, line) => lines.push((false, harmless(line.trim_end()))),
                diff::Result::Right(line) => lines.push((true, harmless(line.trim_end()))),
            }
        }
        lines
    }

    /// Sets the script to the lesson's start. Returns what to tell the student.
    pub fn reset(&self) -> Result<String, Invalid> {
        let copy = self.keeper().replace(self.course.start_of(self.lesson()).as_bytes())?;
        Ok(with_copy(tr!("reset-done", path = shown(&self.script()), lesson = self.lesson().id), copy))
    }

    pub fn offers_slips(&self) -> bool {
        // Such a script is the solution but for one line.
        self.lesson().has_slips && self.course.has_solutions
    }

    /// Sets the script to the lesson's solution with a new slip in it.
    pub fn plant_slip(&self, seed: u64) -> Result<String, Invalid> {
        if !self.offers_slips() {
            return Err(invalid!("slip-none", lesson = self.lesson().id));
        }
        let now = self.workspace.source(&self.script()).map(|source| source.text().to_owned()).unwrap_or_default();
        let script = slip::plant(self.lesson(), &now, seed, self.workspace.transport())?;
        Ok(with_copy(tr!("slip-done", path = shown(&self.script())), self.keeper().replace(script.as_bytes())?))
    }

    pub fn restore(&self) -> Result<String, Invalid> {
        Ok(with_copy(tr!("restore-done", path = shown(&self.script())), self.keeper().restore()?))
    }

    fn keeper(&self) -> Keeper<S> {
        Keeper::new(&self.workspace, &self.lesson().game)
    }
}

fn with_copy(done: String, copy: Option<PathBuf>) -> String {
    copy.map_or(done.clone(), |copy| format!("{done} {}", tr!("copy-kept", path = shown(&copy))))
}
