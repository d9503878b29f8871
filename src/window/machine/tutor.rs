//! A workspace's course, as a screen's tutor.

use std::sync::mpsc::Receiver;

use super::post::Post;
use crate::course::{Study, files};
use crate::game::History;
use crate::screens::Setup;
use crate::screens::tutor::{Chore, LessonCard, Tutor};
use crate::text::Invalid;
use crate::window::waker::Waker;

#[derive(Clone)]
pub struct StudyTutor {
    pub study: Study,
    pub waker: Waker,
}

impl Tutor for StudyTutor {
    fn card(&self) -> LessonCard {
        let (study, course) = (&self.study, &self.study.course);
        let brief = course.assignment.as_ref().map(|it| (it.title.clone(), it.brief().join("\n")));
        LessonCard {
            lessons: course.lessons.iter().map(|lesson| (lesson.id.clone(), lesson.words().title.clone())).collect(),
            index: study.index,
            place: study.place(),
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

    fn setup(&self) -> Setup {
        let (game, marking) = self.study.course.terms(self.study.lesson());
        let mut setup = Setup { script: Some(self.study.script()), marking, ..Setup::new(game, None, None) };
        if let Some(position) = &self.study.lesson().position {
            setup.history = History::new(position.clone());
        }
        setup
    }

    fn add_hint(&mut self) -> Result<(), Invalid> {
        self.study.add_hint()
    }

    fn solution(&mut self, has_passed: bool) -> Result<Option<Vec<(bool, String)>>, Invalid> {
        Ok(self.study.ask_for_solution(has_passed)?.then(|| self.study.solution()))
    }

    fn go_to(&self, index: usize) -> Result<Box<dyn Tutor>, Invalid> {
        let mut next = self.clone();
        next.study.go_to(index)?;
        Ok(Box::new(next))
    }

    fn ticks(&self) -> Receiver<Vec<bool>> {
        let ((post, ticks), study) = (Post::open(&self.waker), self.study.clone());
        std::thread::spawn(move || {
            if let Ok(done) = study.done() {
                post.send(done);
            }
        });
        ticks
    }

    fn run(&self, chore: Chore) -> Result<String, Invalid> {
        match chore {
            Chore::OpenBook => Ok(files::show_in_browser(&self.study.page()?)),
            Chore::Reset => self.study.reset(),
            Chore::PlantSlip => self.study.plant_slip(),
            Chore::Restore => self.study.restore(),
        }
    }
}
