//! Get a script to load. Several edits may, as a lost brace fits in many places, and the script's answers choose.

use super::edits::{Code, Edit, loading_edits};
use super::trial::{Trier, spread};
use crate::game::{RuleSet, ScriptError};
use crate::sandbox::Checker;

/// How many edits that load are compared, and on how many positions.
const RIVALS: usize = 8;
const POSITIONS: usize = 24;

/// The edits, each of the text that the one before it left, and the text after them all. `None` if it takes more
/// than `most` edits.
pub fn mend(
    trier: &mut Trier,
    checker: &Checker,
    text: &str,
    error: &ScriptError,
    most: usize,
) -> Option<(Vec<Edit>, String)> {
    let positions: Vec<usize> = spread(&Vec::from_iter(0..trier.bench.size()), POSITIONS).collect();
    let (mut loading, mut further) = (Vec::new(), None);
    for edit in loading_edits(&Code::new(text), &checker.vocabulary, checker.functions, error.line) {
        if !trier.may_go_on() || loading.len() == RIVALS {
            break;
        }
        let edited = edit.applied_to(text);
        match trier.bench.load(&edited) {
            Ok(()) => {
                let wrong: usize = positions.iter().map(|number| trier.count_on(*number, RuleSet::ALL)).sum();
                loading.push((wrong, edit, edited));
                if wrong == 0 {
                    break;
                }
            }
            // Rhai reads from the top, and looks for the functions last.
            Err(next) if next.line.is_none_or(|line| Some(line) > error.line) || edit.is_spread => {
                if edit.rarity <= 2 && next != *error {
                    further.get_or_insert((edit, edited, next));
                }
            }
            Err(_) => {}
        }
    }
    if let Some((_, edit, edited)) = loading.into_iter().min_by_key(|(wrong, ..)| *wrong) {
        return Some((vec![edit], edited));
    }
    let (edit, edited, next) = further.filter(|_| most > 1)?;
    let (later, mended) = mend(trier, checker, &edited, &next, most - 1)?;
    Some(([edit].into_iter().chain(later).collect(), mended))
}
