//! A student's files in a browser. The page stores each change that it is told of.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::transport::Instances;
use crate::sandbox::Transport;
use crate::study::Storage;
use crate::study::site::{TextFiles, slashed};
use crate::text::{Invalid, decode, invalid, shown};

#[derive(Clone)]
pub struct PageFiles {
    /// As they are handed out.
    pub given: Rc<TextFiles>,
    own: Rc<RefCell<TextFiles>>,
    /// In order, since the page was last told.
    written: Rc<RefCell<Vec<(String, String)>>>,
}

impl PageFiles {
    pub fn new(given: TextFiles, own: TextFiles) -> Self {
        Self { given: given.into(), own: Rc::new(own.into()), written: Rc::default() }
    }

    pub fn text(&self, path: &Path) -> Option<String> {
        self.own.borrow().get(&slashed(path)).or(self.given.get(&slashed(path))).cloned()
    }

    pub fn all(&self) -> TextFiles {
        (*self.given).clone().into_iter().chain(self.own.borrow().clone()).collect()
    }

    /// For a change that the page has made itself.
    pub fn changed(&self, path: String, text: String) {
        self.own.borrow_mut().insert(path, text);
    }

    pub fn take_written(&self) -> Vec<(String, String)> {
        self.written.take()
    }
}

impl Storage for PageFiles {
    fn root(&self) -> &Path {
        Path::new("")
    }

    fn has(&self, path: &Path) -> bool {
        self.text(path).is_some()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Invalid> {
        self.text(path).map(String::into_bytes).ok_or_else(|| invalid!("file-missing", path = shown(path)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Invalid> {
        let text = decode(contents);
        if self.text(path).as_ref() != Some(&text) {
            self.written.borrow_mut().push((slashed(path), text.clone()));
            self.changed(slashed(path), text);
        }
        Ok(())
    }

    fn transport(&self) -> &'static dyn Transport {
        &Instances
    }
}
