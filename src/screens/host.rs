//! What a screen can ask of the window around it.

use std::cell::RefCell;
use std::rc::Rc;

use super::Screen;
use super::platform::Platform;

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
    pub platform: Rc<dyn Platform>,
    requests: Rc<RefCell<Vec<Request>>>,
}

impl Host {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self { platform, requests: Rc::default() }
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn take_requests(&self) -> Vec<Request> {
        self.requests.take()
    }
}
