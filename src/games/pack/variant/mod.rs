//! A built-in game as the base of a variant.

mod reading;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::base::{Base, Habits, Sample, Traits};
use super::judge::{Judge, PackOracle, Sources};
use super::known::Known;
use crate::board::Playable;
use crate::game::{AnyMove, AnyPosition, Forcings, Random, RuleSet, Ruling};
use crate::games::{AnyGame, GameVisitor, visit_built_in};
use crate::picture::{Rect, View};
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

/// How each move differs from the base game's, and the forcings that change that.
fn differing<G: Playable>(game: &G, known: &Known<G>) -> Vec<(&'static str, G::Move, Forcings)> {
    let (base, mut differing) = (Known::by_base(game, &known.position), Vec::new());
    for action in base.moves.iter().filter(|action| known.outcome.is_none() && !known.offers(**action)) {
        differing.push(("forbidden", *action, known.flips(*action)));
    }
    for (action, next) in &known.legal {
        if !base.offers(*action) {
            differing.push(("allowed", *action, known.flips(*action)));
        } else if base.next(*action) != Some(next) {
            differing.push(("leads", *action, known.results(*action).iter().map(|(forcing, _)| *forcing).collect()));
        }
    }
    differing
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
        let (game, position) = (&self.0, position.get());
        let view = View { area: Rect::new(0.0, 0.0, 900.0, 600.0), ..View::default() };
        let mut spots = game.spots(view, position);
        let tokens: Vec<(G::Spot, Rect)> =
            game.tokens(view, position).iter().map(|placed| (placed.spot, placed.rect)).collect();
        let changed = match random.below(10) {
            0 => game.handed_on(position),
            1 => game.adjusted(position, random.pick(&spots).0)?,
            _ if tokens.is_empty() => return None,
            2..=4 => game.rearranged(position, random.pick(&tokens).0, random.pick(&tokens).0)?,
            5..=6 => game.rearranged(position, random.pick(&tokens).0, random.pick(&spots).0)?,
            _ => {
                // Pieces matter most to their neighbours.
                let centre = random.pick(&tokens).1.centre();
                spots.sort_by_key(|(_, rect)| (rect.centre() - centre).length() as u32);
                game.rearranged(position, random.pick(&tokens).0, random.pick(&spots[..spots.len().min(9)]).0)?
            }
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

    /// Whether it is odd, and the rules behind the move that meets the most.
    fn flavour(&self, position: &AnyPosition) -> (bool, RuleSet, RuleSet) {
        let rulings = self.0.attempts(position.get()).into_iter().map(|action| self.0.ruling(position.get(), action));
        let richest = rulings.max_by_key(|ruling| ruling.involved().len()).unwrap_or_default();
        (self.0.validate(position.get()).is_err(), richest.involved(), richest.refused_by)
    }

    fn differing(&self, case: &Case) -> Result<Vec<(AnyMove, Forcings)>, Invalid> {
        let differing = differing(&self.0, &Known::read(&self.0, case)?).into_iter();
        Ok(differing.map(|(_, action, forcings)| (AnyMove::new(action), forcings)).collect())
    }

    fn circumstances(&self, position: &AnyPosition, action: AnyMove) -> Vec<Ruling> {
        let (position, action) = (position.get(), action.get());
        let mut rulings = vec![self.0.ruling(position, action)];
        if rulings[0].is_legal() {
            rulings
                .extend(self.0.audit(position, action, &self.0.apply(position, action)).iter().map(|part| part.ruling));
        }
        rulings
    }

    /// Only what differs from the base game, whose own positions show all the rest.
    fn traits(&self, case: &Case) -> Result<Traits, Invalid> {
        let (game, known) = (&self.0, Known::read(&self.0, case)?);
        let (usual, mut traits) = (game.outcome(&known.position), Traits::default());
        let player = game.on_turn(&known.position).0;
        if known.outcome != usual {
            let outcomes = [known.outcome, usual].map(|outcome| outcome.map(|outcome| outcome.name()));
            traits.vital((known.ending(), player, outcomes));
            traits.plain(&case.position);
        }
        if known.outcome.is_some() {
            return Ok(traits);
        }
        for (question, action, forcings) in differing(game, &known) {
            let ruling = game.ruling(&known.position, action);
            traits.vital((question, forcings, player));
            traits.vital((question, forcings, ruling.rule()));
            traits.plain((question, forcings, player, action));
            traits.plain((question, forcings, ruling.involved(), known.moves.len().min(3)));
        }
        // A position that only the variant has is where its rules meet the old ones.
        if game.validate(&known.position).is_err() {
            for action in game.attempts(&known.position) {
                let ruling = game.ruling(&known.position, action);
                traits.vital((ruling.involved(), ruling.refused_by, known.offers(action)));
                traits.plain((player, ruling.involved(), ruling.refused_by, known.offers(action)));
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
