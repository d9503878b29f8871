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
        if self.0.send(news).is_ok() {
            self.1.wake();
        }
    }
}
