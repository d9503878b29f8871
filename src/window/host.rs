//! What a screen can ask of the window around it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::Screen;
use super::sound::Speaker;
use super::waker::Waker;

pub enum Request {
    /// Show this screen instead of all others.
    Open(Box<dyn Screen>),
    /// Show this screen, and keep the current one for `Uncover`.
    Cover(Box<dyn Screen>),
    Uncover,
    /// After one more frame.
    Close,
    Copy(String),
    Paste,
}

#[derive(Clone)]
pub struct Host {
    pub waker: Waker,
    requests: Rc<RefCell<Vec<Request>>>,
    speaker: Rc<RefCell<Speaker>>,
}

impl Host {
    pub fn new(waker: Waker) -> Self {
        Self { waker, requests: Rc::default(), speaker: Rc::default() }
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn take_requests(&self) -> Vec<Request> {
        self.requests.take()
    }

    pub fn speaker(&self) -> RefMut<'_, Speaker> {
        self.speaker.borrow_mut()
    }
}
