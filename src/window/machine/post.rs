//! News on its way from another thread to a screen.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::window::waker::Waker;

pub struct Post<T>(Sender<T>, Waker);

impl<T> Post<T> {
    pub fn open(waker: &Waker) -> (Self, Receiver<T>) {
        let (sender, receiver) = channel();
        (Self(sender, waker.clone()), receiver)
    }

    pub fn send(&self, news: T) {
        self.offer(news);
    }

    /// Returns whether the screen still listens.
    pub fn offer(&self, news: T) -> bool {
        let is_heard = self.0.send(news).is_ok();
        if is_heard {
            self.1.wake();
        }
        is_heard
    }
}
