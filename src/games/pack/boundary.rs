//! Find where a variant's rule stops applying, so that each of its conditions takes a turn at being the only one
//! that fails.
//!
//! Say that a capture brings a piece out of the yard. Start from such a capture, and keep changing the position for
//! as long as it does. A change after which it is the same capture, and brings no piece, has emptied the yard or
//! taken the start.

use std::collections::BTreeMap;

use super::base::{Base, Habits};
use super::explore::{Explorer, TRIP};
use crate::game::{AnyMove, AnyPosition, ErrorKind, Forcings};
use crate::sandbox::Case;
use crate::text::Invalid;

/// The changes that are tried from one case.
const WALK: usize = 60;

/// For the moves that the same forcings decide: how many positions are kept beyond the boundary, and within it.
const KEPT: usize = 60;

/// Each position comes with whether it is beyond the boundary.
pub fn boundaries<'a>(
    base: &dyn Base,
    explorer: &mut Explorer,
    habits: &dyn Habits,
    cases: impl Iterator<Item = &'a Case>,
    budget: u64,
    progress: &dyn Fn(f64),
) -> Result<Vec<(AnyPosition, bool)>, Invalid> {
    let (game, mut starts) = (base.game(), BTreeMap::<Forcings, Vec<(&str, AnyMove)>>::new());
    for case in cases {
        for (action, forcings) in base.differing(case)? {
            starts.entry(forcings).or_default().push((&case.position, action));
        }
    }
    let (mut found, mut spent) = (Vec::new(), 0);
    for (done, starts) in (1..).zip(starts.values()).map(|(done, own)| (done as f64 / starts.len() as f64, own)) {
        let (mut within, mut beyond) = (Vec::new(), Vec::new());
        while (spent as f64) < done * budget as f64 {
            progress(spent as f64 / budget as f64);
            let (text, action) = explorer.random.pick(starts);
            let mut position = game.parse_position(text)?;
            let (circumstances, mut has_crossed) = (base.circumstances(&position, action), false);
            for _ in 0..WALK {
                spent += TRIP / 5;
                let Some(changed) = base.changed(&position, &mut explorer.random) else { continue };
                if changed == position
                    || !habits.allows_change(&position, &changed)
                    || base.circumstances(&changed, action) != circumstances
                {
                    continue;
                }
                let case = match explorer.reference.probe(&changed, false) {
                    Ok(Some(case)) => case,
                    Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
                    _ => break,
                };
                spent += TRIP + case.steps;
                if base.differing(&case)?.iter().any(|(other, _)| *other == action) {
                    position = changed;
                } else if case.outcome.is_none() && !has_crossed {
                    // About two from each walk, or a few walks would supply them all.
                    has_crossed = explorer.random.below(2) == 0;
                    beyond.push(changed);
                }
            }
            within.push(position);
        }
        for (mut positions, is_beyond) in [(within, false), (beyond, true)] {
            explorer.random.shuffle(&mut positions);
            found.extend(positions.into_iter().take(KEPT).map(|position| (position, is_beyond)));
        }
    }
    Ok(found)
}
