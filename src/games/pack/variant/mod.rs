//! A built-in game as the base of a variant.

mod reading;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::base::{Base, Habits, Sample, Traits};
use super::judge::{Judge, PackOracle, Sources};
use super::known::Known;
use crate::board::Playable;
use crate::game::{AnyMove, AnyPosition, Forcings, Random};
use crate::games::{AnyGame, GameVisitor, visit_built_in};
use crate::picture::View;
use crate::sandbox::Case;
use crate::text::{Invalid, Language, Phrase};
use reading::VariantReading;

/// A variant's own cases may cost this part of what its base game's do.
const EXTRA_SHARE: u64 = 5;

struct Varied<G>(G);

/// Every game that can have a variant.
pub fn bases() -> Vec<Arc<dyn Base>> {
    struct Bases(Vec<Arc<dyn Base>>);
    impl GameVisitor for Bases {
        fn visit<G: Playable>(&mut self, game: G) {
            if G::JUDGES_MOVES {
                self.0.push(Arc::new(Varied(game)));
            }
        }
    }
    let mut bases = Bases(Vec::new());
    visit_built_in(&mut bases);
    bases.0
}

/// Why the base game finds a position invalid, without the square: "the dog is in the water".
pub fn oddity(validate: impl FnOnce() -> Result<(), Invalid>) -> Option<String> {
    match Language::English.during(validate).err()?.0 {
        Phrase::Message { key, mut arguments } => {
            arguments.retain(|(name, _)| !["square", "place"].contains(&name.as_str()));
            Some(format!("{key} {arguments:?}"))
        }
        other => Some(other.to_string()),
    }
}

struct Oddities {
    game: AnyGame,
    known: BTreeSet<String>,
}

impl Habits for Oddities {
    /// One oddity can hide another, so only a valid position may be changed into an odd one.
    fn allows_change(&self, position: &AnyPosition, changed: &AnyPosition) -> bool {
        self.game.validate(changed).is_ok() || (self.game.validate(position).is_ok() && self.may_follow(changed))
    }

    fn may_follow(&self, position: &AnyPosition) -> bool {
        oddity(|| self.game.validate(position)).is_none_or(|oddity| self.known.contains(&oddity))
    }

    fn oddities(&self) -> Vec<String> {
        self.known.iter().cloned().collect()
    }
}

impl<G: Playable> Base for Varied<G> {
    fn game(&self) -> AnyGame {
        AnyGame::new(self.0.clone())
    }

    fn steps(&self) -> u64 {
        self.0.model_answer_steps() / EXTRA_SHARE
    }

    fn made_positions(&self, seed: u64) -> Vec<AnyPosition> {
        let made = self.0.positions(&mut Random::new(seed)).into_iter();
        made.filter(|position| self.0.validate(position).is_ok()).map(AnyPosition::new).collect()
    }

    /// As a person would while setting a position up.
    fn changed(&self, position: &AnyPosition, random: &mut Random) -> Option<AnyPosition> {
        let (game, position, view) = (&self.0, position.get(), View::default());
        let spots: Vec<G::Spot> = game.spots(view, position).into_iter().map(|(spot, _)| spot).collect();
        let tokens: Vec<G::Spot> = game.tokens(view, position).iter().map(|placed| placed.spot).collect();
        let changed = match random.below(8) {
            0 => game.handed_on(position),
            1 => game.adjusted(position, random.pick(&spots))?,
            _ if tokens.is_empty() => return None,
            2..=4 => game.rearranged(position, random.pick(&tokens), random.pick(&tokens))?,
            _ => game.rearranged(position, random.pick(&tokens), random.pick(&spots))?,
        };
        Some(AnyPosition::new(changed))
    }

    fn habits(&self, played: &[Sample]) -> Box<dyn Habits> {
        let game = self.game();
        let known = played.iter().filter_map(|sample| oddity(|| game.validate(&sample.position))).collect();
        Box::new(Oddities { game, known })
    }

    fn successors(&self, case: &Case) -> Result<Vec<(AnyMove, AnyPosition)>, Invalid> {
        Known::successors(&self.0, case)
    }

    /// Only what differs from the base game, whose own positions show all the rest.
    fn traits(&self, case: &Case) -> Result<Traits, Invalid> {
        let (game, known) = (&self.0, Known::read(&self.0, case)?);
        let (base, mut traits) = (Known::by_base(game, &known.position), Traits::default());
        let player = game.on_turn(&known.position).0;
        if known.outcome != base.outcome {
            let outcomes = [known.outcome, base.outcome].map(|outcome| outcome.map(|outcome| outcome.name()));
            traits.vital((known.ending(), player, outcomes));
            traits.plain(&case.position);
        }
        if known.outcome.is_some() {
            return Ok(traits);
        }
        let mut note = |question: &str, action: G::Move, forcings: Forcings| {
            let ruling = game.ruling(&known.position, action);
            traits.vital((question, forcings, player));
            traits.vital((question, forcings, ruling.rule()));
            traits.plain((question, forcings, player, action));
            traits.plain((question, forcings, ruling.involved().iter().collect::<Vec<_>>(), known.moves.len().min(3)));
        };
        for action in base.moves.iter().filter(|action| !known.offers(**action)) {
            note("forbidden", *action, known.flips(*action));
        }
        for (action, next) in &known.legal {
            if !base.offers(*action) {
                note("allowed", *action, known.flips(*action));
            } else if base.next(*action) != Some(next) {
                note("leads", *action, known.results(*action).iter().map(|(forcing, _)| *forcing).collect());
            }
        }
        // A position that only the variant has is where its rules meet the old ones.
        if game.validate(&known.position).is_err() {
            for action in game.attempts(&known.position) {
                let ruling = game.ruling(&known.position, action);
                traits.plain((player, ruling.involved().iter().collect::<Vec<_>>(), known.offers(action)));
            }
        }
        Ok(traits)
    }

    fn judge(&self, sources: Sources) -> Result<Arc<dyn Judge>, Invalid> {
        let (facts, oddities) = (sources.facts, sources.public.oddities.clone());
        PackOracle::open(self.0.clone(), sources, |cases| {
            Arc::new(VariantReading::new(self.0.clone(), facts, oddities, cases))
        })
    }
}
