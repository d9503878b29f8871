//! A referee on the screen's own thread. It does its work when it is next listened to.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::platform::Line;
use crate::play::referee::{Job, News, Referee};

#[derive(Clone)]
pub struct Nearby {
    referee: Rc<RefCell<Referee>>,
    jobs: Rc<RefCell<Vec<Job>>>,
    news: Rc<RefCell<VecDeque<News>>>,
}

impl Nearby {
    pub fn new(referee: Referee) -> Self {
        Self { referee: Rc::new(referee.into()), jobs: Rc::default(), news: Rc::default() }
    }

    /// Adds news that has come from elsewhere.
    pub fn tell(&self, news: News) {
        self.news.borrow_mut().push_back(news);
    }
}

impl Line<Job, News> for Nearby {
    fn send(&self, job: Job) {
        self.jobs.borrow_mut().push(job);
    }

    fn receive(&self) -> Option<News> {
        self.referee.borrow_mut().work(self.jobs.take(), &|news| self.tell(news));
        self.news.borrow_mut().pop_front()
    }
}
