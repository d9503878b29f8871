//! Play a recorded game through a student's rules.

use super::Record;
use crate::check::{Counterexample, first_mistake};
use crate::game::{Rule, Rules};
use crate::games::chess::Chess;
use crate::text::Invalid;

/// The number of plies after which the rules differ from the reference, and how.
pub fn first_difference(
    record: &Record,
    rules: &mut dyn Rules<Chess>,
) -> Result<Option<(usize, Rule, Counterexample)>, Invalid> {
    for (plies, index) in record.line_from(0).enumerate() {
        let node = &record.nodes[index];
        let played = node.next.and_then(|next| record.nodes[next].action);
        if let Some((rule, case)) = first_mistake(&Chess, rules, &node.position, played)? {
            return Ok(Some((plies, rule, case)));
        }
    }
    Ok(None)
}
