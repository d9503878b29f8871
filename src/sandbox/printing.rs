//! What a script prints, and our own remarks among it.

use std::cell::{Cell, RefCell};

use rhai::Position;

use super::limits;
use super::meter::{self, Stop};
use crate::text::{Phrase, harmless, phrase};

#[derive(Default)]
struct Printed {
    kept: Vec<Phrase>,
    left_out: usize,
    /// The calls of `print`.
    count: usize,
    remarks: usize,
}

thread_local! {
    static PRINTED: RefCell<Printed> = RefCell::default();
    static KEPT_LINES: Cell<usize> = const { Cell::new(limits::KEPT_LINES) };
}

/// For a sketch, whose printing is all that it is run for.
pub fn keep_all(is_keeping_all: bool) {
    KEPT_LINES.set(if is_keeping_all { limits::PRINTED_LINES } else { limits::KEPT_LINES });
}

/// What the script has printed since the last time this was asked.
pub fn take() -> Vec<Phrase> {
    let Printed { mut kept, left_out, .. } = PRINTED.take();
    if left_out > 0 {
        kept.push(phrase!("script-more-lines", count = left_out));
    }
    kept
}

/// It goes up whenever there is something new to show.
pub fn count() -> usize {
    PRINTED.with_borrow(|printed| printed.count + printed.remarks)
}

pub fn print(text: &str) {
    PRINTED.with_borrow_mut(|printed| {
        printed.count += 1;
        if printed.count > limits::PRINTED_LINES {
            return meter::stop(Stop::Printing);
        }
        for line in text.split('\n') {
            if printed.kept.len() < KEPT_LINES.get() {
                printed.kept.push(Phrase::Plain(meter::free_of_charge(|| fit_to_show(line))));
            } else {
                printed.left_out += 1;
            }
        }
    });
}

fn fit_to_show(line: &str) -> String {
    let line = line.strip_suffix('\r').unwrap_or(line);
    let end = line.char_indices().nth(limits::PRINTED_WIDTH).map_or(line.len(), |(end, _)| end);
    let cells: Vec<String> = line[..end].split('\t').map(harmless).collect();
    cells.join("\t") + if end < line.len() { "…" } else { "" }
}

/// Tells of a slip that Rhai lets pass. It is no error, since a script may be right in spite of it.
pub fn remark(at: Position, message: impl FnOnce() -> Phrase) {
    PRINTED.with_borrow_mut(|printed| {
        printed.remarks += 1;
        if printed.remarks <= limits::REMARKS {
            let remark = meter::free_of_charge(|| match at.line() {
                Some(line) => phrase!("script-remark", why = phrase!("at-line", line = line, why = message())),
                None => phrase!("script-remark", why = message()),
            });
            if !printed.kept.contains(&remark) {
                printed.kept.push(remark);
            }
        }
    });
}
