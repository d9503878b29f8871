//! Play a recorded game through a student's rules.

use super::Record;
use crate::check::{Counterexample, first_mistake};
use crate::game::{Rule, Rules};
use crate::games::chess::Chess;

/// The number of plies after which the rules differ from the reference, and how.
pub fn first_difference(record: &Record, rules: &mut dyn Rules<Chess>) -> Option<(usize, Rule, Counterexample<Chess>)> {
    record.line_from(0).enumerate().find_map(|(plies, index)| {
        let node = &record.nodes[index];
        let played = node.next.and_then(|next| record.nodes[next].action);
        first_mistake(&Chess, rules, &node.position, played).map(|(rule, case)| (plies, rule, case))
    })
}
