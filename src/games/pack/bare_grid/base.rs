//! How cases are found for a grid game.

use std::sync::Arc;

use super::habits::GridHabits;
use super::reading::GridReading;
use super::{BareGrid, Position, traits};
use crate::game::{AnyMove, AnyPosition, Random};
use crate::games::AnyGame;
use crate::games::pack::base::{Base, Habits, Sample, Traits};
use crate::games::pack::judge::{Judge, PackOracle, Sources};
use crate::games::pack::known::Known;
use crate::sandbox::Case;
use crate::text::Invalid;

/// What the cases of one check may cost the reference, which is a little less than Jungle's do.
const STEPS: u64 = 1_100_000;

/// Those of games that go on, and those of all.
struct PlayHabits(GridHabits, GridHabits);

impl Habits for PlayHabits {
    fn allows_change(&self, _: &AnyPosition, changed: &AnyPosition) -> bool {
        self.0.allows(changed.get())
    }

    fn may_follow(&self, position: &AnyPosition) -> bool {
        self.1.keeps_what_is_never_taken(position.get())
    }
}

impl Base for BareGrid {
    fn game(&self) -> AnyGame {
        AnyGame::new(self.clone())
    }

    fn steps(&self) -> u64 {
        STEPS
    }

    fn made_positions(&self, _: u64) -> Vec<AnyPosition> {
        Vec::new()
    }

    fn changed(&self, position: &AnyPosition, random: &mut Random) -> Option<AnyPosition> {
        let mut changed = position.get::<Position>().clone();
        for _ in 0..=random.below(3) {
            self.change(&mut changed, random);
        }
        Some(AnyPosition::new(changed))
    }

    fn habits(&self, played: &[Sample]) -> Box<dyn Habits> {
        let going_on = played.iter().filter(|sample| !sample.is_over).map(|sample| sample.position.get());
        let all = played.iter().map(|sample| sample.position.get());
        Box::new(PlayHabits(GridHabits::of(going_on, self.pieces()), GridHabits::of(all, self.pieces())))
    }

    fn successors(&self, case: &Case) -> Result<Vec<(AnyMove, AnyPosition)>, Invalid> {
        Known::successors(self, case)
    }

    fn traits(&self, case: &Case) -> Result<Traits, Invalid> {
        Ok(traits::of(&Known::read(self, case)?))
    }

    fn judge(&self, sources: Sources) -> Result<Arc<dyn Judge>, Invalid> {
        let facts = sources.facts;
        PackOracle::open(self.clone(), sources, |cases| Arc::new(GridReading::new(self.clone(), facts, cases)))
    }
}

impl BareGrid {
    fn change(&self, position: &mut Position, random: &mut Random) {
        let pieces: Vec<_> = position.pieces().collect();
        let anywhere = random.pick(&position.grid.cells().collect::<Vec<_>>());
        let any_piece = random.pick(&self.pieces());
        let (square, piece) = if pieces.is_empty() { (anywhere, any_piece) } else { random.pick(&pieces) };
        let step = (random.below(5) as i8 - 2, random.below(5) as i8 - 2);
        let nearby = position.grid.shifted(square, step).unwrap_or(anywhere);
        match random.below(11) {
            0..=2 => {
                let kept = 1 + random.below(4);
                for (other, _) in &pieces {
                    if random.below(pieces.len()) > kept {
                        position.set(*other, None);
                    }
                }
            }
            3 => {
                let reach = 1 + random.below(2) as i8;
                for (other, _) in pieces {
                    let (files, ranks) = square.offset_to(other);
                    if files.abs().max(ranks.abs()) > reach {
                        position.set(other, None);
                    }
                }
            }
            4 | 5 => {
                position.set(square, None);
                position.set(random.pick(&[nearby, anywhere]), Some(piece));
            }
            9 | 10 => {
                position.set(square, position.at(anywhere));
                position.set(anywhere, Some(piece));
            }
            6 => position.set(nearby, Some(any_piece)),
            7 if !position.counters.is_empty() => {
                let index = random.below(position.counters.len());
                position.counters[index] = position.counters[index].saturating_add(random.pick(&[-1, 1]));
            }
            7 => position.set(square, None),
            _ => position.turn = position.turn.other(),
        }
    }
}
