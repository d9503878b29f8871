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
            let is_simpler = other.is_like(mistake) && other.weight() < mistake.weight();
            other.action == action && is_related(other, mistake) && (is_simpler || is_root_of(other, mistake))
        };
        examiner.retry(&position).iter().find(shows_it).cloned()
    })
}

/// Keeps shrinking from wandering to another mistake, about a rule that had no say in this one.
fn is_related<G: Trials>(simpler: &Mistake<G>, mistake: &Mistake<G>) -> bool {
    let (ruling, rule) = (mistake.ruling, simpler.rule());
    match (&mistake.slip, &simpler.slip) {
        (Slip::Outcome(Some(_)) | Slip::Crash(..), _) => true,
        (Slip::Outcome(None), _) => (ruling.involved() | ruling.peers).contains(rule),
        (Slip::Next { .. }, _) if !G::HAS_KNOCK_ON_FAULTS => (ruling.peers | mistake.rule()).contains(rule),
        // A turn that does not pass is no reason for a piece to be in the wrong place.
        (Slip::Next { is_handover: false, .. }, Slip::Next { is_handover: true, .. }) => false,
        _ => ruling.involved().contains(rule),
    }
}

/// A move that ends in the wrong place explains a wrong idea of whether it can be made.
fn is_root_of<G: Trials>(root: &Mistake<G>, mistake: &Mistake<G>) -> bool {
    matches!((&root.slip, &mistake.slip), (Slip::Next { .. }, Slip::Allows | Slip::Misses))
        && root.action == mistake.action
        && G::STEERING.contains(&root.rule())
}
