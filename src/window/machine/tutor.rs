//! A workspace's course, as a screen's tutor.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::Receiver;

use super::post::Post;
use crate::course::{Study, files};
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
        LessonCard::of(&self.study)
    }

    fn setup(&self) -> Setup {
        Setup::of_lesson(&self.study, None)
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
            Chore::PlantSlip => self.study.plant_slip(RandomState::new().hash_one(())),
            Chore::Restore => self.study.restore(),
        }
    }
}
