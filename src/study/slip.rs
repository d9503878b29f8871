//! A fresh debugging exercise: a lesson's solution, with one of the slips that beginners make.

use super::lesson::Lesson;
use crate::game::Random;
use crate::mend::edits::{self, Code, EditKind};
use crate::sandbox::{Source, Transport};
use crate::text::{Invalid, invalid};

/// Returns the student's script, `now`, with the functions that the lesson changes written anew, and a slip in one of
/// them. It loads, and fails the lesson.
pub fn plant(lesson: &Lesson, now: &str, seed: u64, transport: &'static dyn Transport) -> Result<String, Invalid> {
    let (solution, mut own) = (Code::new(&lesson.solution), Vec::new());
    for function in solution.functions() {
        let text = solution.text_of(function.whole);
        if !lesson.start.contains(text) {
            own.push((function.name, text));
        }
    }
    let mut slips = Vec::new();
    for (name, text) in &own {
        // A name or a line in the wrong place mostly reads as nonsense, which nobody would have written.
        let likely =
            edits::slips(text).into_iter().filter(|slip| !matches!(slip.kind, EditKind::Name | EditKind::Order));
        slips.extend(likely.map(|slip| (*name, slip.applied_to(text))));
    }
    Random::new(seed).shuffle(&mut slips);

    let checker = lesson.game.checker(lesson.scope.into())?;
    let check = |script: &str| checker.check(transport, &Source::from_text(script));
    let mut mended = own.iter().try_fold(now.to_owned(), |script, (name, text)| with_function(&script, name, text));
    // The slip must be all that is wrong.
    if !mended.as_deref().map_or(Ok(false), |script| check(script).map(|report| report.passed()))? {
        mended = None;
    }
    for (name, text) in slips {
        let Some(script) = with_function(mended.as_deref().unwrap_or(&lesson.solution), name, &text) else { continue };
        let report = check(&script)?;
        if script != now && report.has_loaded && !report.passed_within(lesson.added) {
            return Ok(script);
        }
    }
    Err(invalid!("slip-none", lesson = lesson.id))
}

/// `None` if the script has no function of that name to replace.
fn with_function(script: &str, name: &str, text: &str) -> Option<String> {
    let code = Code::new(script);
    let bytes = code.bytes(code.functions().into_iter().find(|function| function.name == name)?.whole);
    Some([&script[..bytes.start], text, &script[bytes.end..]].concat())
}
