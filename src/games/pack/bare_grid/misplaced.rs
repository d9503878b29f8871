//! Tell a refusal that is in the wrong place from two mistakes.
//!
//! A pawn in mud may not capture, and a script looks for the mud under the victim. It allows captures from mud, and
//! misses captures into it. Every capture that it misses touches mud, so `capture` has no mistake of its own.

use super::plan::Plan;
use super::weigh::Suspects;
use super::{BareGrid, Move, Position};
use crate::check::{Mistake, Wrong};
use crate::game::{Rule, RuleSet};

/// Fewer missed moves might all touch one terrain by chance.
const LEAST_MISSES: usize = 5;

/// The three lists have an entry for each mistake.
pub fn merge(plan: &Plan, mistakes: &[&Mistake<BareGrid>], suspects: &[Suspects], culprits: &mut [Rule]) {
    let allowed = mistakes.iter().zip(&*culprits).filter(|(mistake, _)| matches!(mistake.wrong, Wrong::Allows));
    let too_lenient: RuleSet = allowed.map(|(_, culprit)| *culprit).collect();
    for blamed in (culprits.iter().copied().collect::<RuleSet>() - too_lenient).iter() {
        let own: Vec<usize> = (0..culprits.len()).filter(|index| culprits[*index] == blamed).collect();
        // A wrong outcome only follows from the moves.
        let moves: Vec<usize> = own.iter().copied().filter(|index| mistakes[*index].action.is_some()).collect();
        let is_missed_on = |index: &usize, terrain: usize| match mistakes[*index] {
            Mistake { wrong: Wrong::Misses, action: Some(action), position, .. } => {
                touches(plan, position, *action, terrain)
            }
            _ => false,
        };
        let shares_terrain =
            (0..plan.terrain.len()).any(|terrain| moves.iter().all(|index| is_missed_on(index, terrain)));
        let has_a_say = |rule: &Rule| {
            moves.iter().all(|index| (suspects[*index].likely | suspects[*index].possible).contains(*rule))
        };
        if moves.len() >= LEAST_MISSES
            && shares_terrain
            && let Some(narrower) = (too_lenient & RuleSet::after(blamed)).iter().find(has_a_say)
        {
            for index in own {
                culprits[index] = narrower;
            }
        }
    }
}

/// Whether the move starts on, passes over or ends on that terrain.
fn touches(plan: &Plan, position: &Position, action: Move, terrain: usize) -> bool {
    let mut squares: Vec<_> = [action.origin(), action.target()].into_iter().flatten().collect();
    if let [from, to] = squares[..] {
        squares.extend(position.grid.between(from, to));
    }
    squares.into_iter().any(|square| plan.terrain_index(square) == Some(terrain))
}
