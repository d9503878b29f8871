//! Find the simplest case that shows a mistake.

use super::Trials;
use super::exam::Examiner;
use super::mistake::{Mistake, Slip};

/// Simplifies `mistake` until nothing simpler shows it, or until `is_enough` says so.
pub fn shrink<G: Trials>(
    examiner: &mut Examiner<G>,
    mut mistake: Mistake<G>,
    is_enough: impl Fn(&Mistake<G>) -> bool,
) -> Mistake<G> {
    while !is_enough(&mistake)
        && let Some(simpler) = step(examiner, &mistake)
    {
        mistake = simpler;
    }
    mistake
}

fn step<G: Trials>(examiner: &mut Examiner<G>, mistake: &Mistake<G>) -> Option<Mistake<G>> {
    let candidates = examiner.game.simpler(&mistake.position, mistake.action);
    candidates.into_iter().filter(|(position, _)| G::validate(position).is_ok()).find_map(|(position, action)| {
        let shows_it = |other: &&Mistake<G>| {
            other.action == action
                && other.is_like(mistake)
                && other.weight() < mistake.weight()
                && is_related(other, mistake)
        };
        examiner.retry(&position).iter().find(shows_it).cloned()
    })
}

/// Keeps shrinking from wandering to another mistake, about a rule that had no say in this one.
fn is_related<G: Trials>(simpler: &Mistake<G>, mistake: &Mistake<G>) -> bool {
    matches!(mistake.slip, Slip::Outcome(_) | Slip::Crash(..)) || mistake.ruling.involved().contains(simpler.rule())
}
