//! How a host function refuses its arguments.
//!
//! A script can catch the refusal and read it, so what is thrown is text, and English on every machine.
//! The phrase behind it is kept for the student, in case nothing catches it.

use std::cell::RefCell;

use rhai::EvalAltResult;

use super::meter;
use crate::text::{Invalid, Language, Phrase};

/// The result of a host function that can refuse its arguments.
pub type Fallible<T> = Result<T, Box<EvalAltResult>>;

thread_local! {
    static LATEST: RefCell<Option<(String, Phrase)>> = const { RefCell::new(None) };
}

impl From<Invalid> for Box<EvalAltResult> {
    fn from(Invalid(phrase): Invalid) -> Self {
        // Most workers never need the catalogue, so it is read only now.
        meter::uncounted(|| Language::English.prepare());
        meter::free_of_charge(|| {
            let english = Language::English.during(|| phrase.to_string());
            LATEST.set(Some((english.clone(), phrase)));
            english.into()
        })
    }
}

/// `None` if it was not the host that threw this.
pub fn behind(thrown: &str) -> Option<Phrase> {
    let (english, phrase) = LATEST.take()?;
    (english == thrown).then_some(phrase)
}
