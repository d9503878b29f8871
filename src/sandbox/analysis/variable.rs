//! All that happened to one variable, and whether that is worth a warning.

use super::outline::ScriptOutline;
use crate::game::WarningKind::{HiddenVariable, LostChange};
use crate::text::phrase;

#[derive(Clone, Copy, PartialEq)]
pub enum Provenance {
    Parameter,
    Loop,
    /// As in `let turn = state.turn`.
    Copy,
    /// As in `let total = 0`.
    Literal,
    Fresh,
    /// Its changes may be seen elsewhere.
    Outside,
}

/// What calling the variable's function can be good for.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Result,
    Effect,
    None,
}

/// Times are ticks of a clock that goes through the function's text.
pub struct Variable<'a> {
    pub name: &'a str,
    pub origin: Provenance,
    pub line: usize,
    pub declared: usize,
    pub last_read: Option<usize>,
    /// Each change's line, and the time after which a read would see it. In a loop that is the loop's start.
    pub changes: Vec<(usize, usize)>,
    /// The line and the time of the last `pop` whose value is used.
    pub taken_from: Option<(usize, usize)>,
    /// The place in scope of the variable that it is a copy of, or of a part of.
    pub copied_from: Option<usize>,
    pub hides_another: bool,
    /// It is in the test of a `while` that is being read.
    pub steers_a_loop: bool,
}

impl<'a> Variable<'a> {
    pub fn new(name: &'a str, origin: Provenance, line: usize, declared: usize) -> Self {
        let (last_read, changes, taken_from, copied_from, hides_another, steers_a_loop) = Default::default();
        Self { name, origin, line, declared, last_read, changes, taken_from, copied_from, hides_another, steers_a_loop }
    }

    pub fn judge(&self, outline: &ScriptOutline, purpose: Use, original_is_changed: bool) {
        let name = self.name;
        if self.hides_another && self.last_read.is_none() {
            return outline.warn(self.line, HiddenVariable, || phrase!("warn-hidden", name = name));
        }
        let Some(line) = self.lost_change(purpose, original_is_changed) else { return };
        match self.origin {
            Provenance::Parameter => outline.warn(line, LostChange, || phrase!("warn-lost-parameter", name = name)),
            Provenance::Loop => outline.warn(line, LostChange, || phrase!("warn-lost-loop", name = name)),
            Provenance::Copy => outline.warn(line, LostChange, || phrase!("warn-lost-copy", name = name)),
            // A counter that nothing reads is harmless.
            Provenance::Literal | Provenance::Fresh | Provenance::Outside => {}
        }
    }

    fn lost_change(&self, purpose: Use, original_is_changed: bool) -> Option<usize> {
        if self.origin == Provenance::Parameter && purpose == Use::None {
            return self.changes.first().map(|(line, _)| *line);
        }
        // Popping a copy is a way to look under the top, unless the card is then put on the original.
        if let Some((line, time)) = self.taken_from
            && original_is_changed
            && self.last_read == Some(time)
        {
            return Some(line);
        }
        let unseen = self.changes.iter().position(|(_, after)| self.last_read < Some(*after))?;
        // To make a move, test it and take it back is needless with a copy, but right.
        let is_undoing = unseen > 0 && purpose == Use::Result;
        (!is_undoing).then(|| self.changes[unseen].0)
    }
}
