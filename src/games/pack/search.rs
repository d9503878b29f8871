//! From a reference to its cases: explore, probe the likeliest positions, and keep those that show the most.

use std::collections::{BTreeMap, HashMap};

use super::base::{Base, Habits};
use super::boundary::boundaries;
use super::casebook::Casebook;
use super::explore::{Explorer, TRIP};
use super::select::{Candidate, select};
use super::workshop::fault;
use crate::game::{AnyPosition, ErrorKind, Forcings};
use crate::sandbox::{Case, Script};
use crate::text::Invalid;

/// The steps for playing games, and as many again for changing their positions.
const EXPLORING: u64 = 14_000_000;

/// A reference that takes more steps a position than this gets more cases, up to `MOST_STRETCH` times the cost.
const USUAL_STEPS: u64 = 6_000;
const MOST_STRETCH: u64 = 4;

/// The positions that are probed cost this many times those that are kept.
const CHOICE: u64 = 3;
const LEAST_PROBING: u64 = 4_000_000;

/// How many endings of each kind get cases that stop just short of them.
const NEAR_MISSES: usize = 16;

#[derive(Clone, Copy)]
pub struct Effort {
    pub seed: u64,
    /// Only one in so many of the base game's own positions is taken.
    pub thinning: usize,
    /// And only this part of the steps.
    pub haste: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// It is kept in any event.
    Required,
    /// With its index.
    Sighting(usize),
    Boundary,
}

struct Search<'a> {
    base: &'a dyn Base,
    explorer: Explorer<'a>,
    habits: Box<dyn Habits>,
    probed: Vec<(Case, Origin)>,
    places: HashMap<String, usize>,
}

pub fn find_cases(
    base: &dyn Base,
    reference: &mut Script,
    examples: &[AnyPosition],
    effort: Effort,
    progress: &dyn Fn(f64),
) -> Result<Casebook, Invalid> {
    let (mut explorer, start) = (Explorer::new(base, reference, effort.seed), base.game().start());
    explorer.play(&start, true)?;
    let stretch = (explorer.spent / explorer.sightings.len() as u64 / USUAL_STEPS).clamp(1, MOST_STRETCH);
    let exploring = EXPLORING / effort.haste;
    for example in examples {
        explorer.play(example, false)?;
    }
    while explorer.spent < exploring {
        progress(0.2 * explorer.spent as f64 / exploring as f64);
        let start = explorer.any_start();
        explorer.play(&start, true)?;
    }

    let made: Vec<AnyPosition> = base.made_positions(effort.seed).into_iter().step_by(effort.thinning).collect();
    let (habits, played) = (explorer.habits(), explorer.spent);
    while explorer.spent < played + exploring {
        progress(0.2 + 0.2 * (explorer.spent - played) as f64 / exploring as f64);
        explorer.try_a_change(habits.as_ref(), &made)?;
    }

    let mut search = Search { base, explorer, habits, probed: Vec::new(), places: HashMap::new() };
    for position in [&start].into_iter().chain(examples) {
        search.probe(position, Origin::Required, true)?;
    }
    let budget = base.steps() * if made.is_empty() { stretch } else { 1 } / effort.haste;
    let share = if made.is_empty() { 0.55 } else { 0.15 };
    search
        .probe_sightings((CHOICE * budget).max(LEAST_PROBING / effort.haste), &|done| progress(0.4 + share * done))?;
    let has_own_endings = search.has_own_endings();
    for (index, position) in made.iter().enumerate() {
        progress(0.55 + 0.25 * index as f64 / made.len() as f64);
        search.probe_made(position, has_own_endings)?;
    }
    search.probe_boundaries(exploring, &|done| progress(0.8 + 0.15 * done))?;
    search.conclude(budget)
}

fn cost(steps: u64, moves: usize) -> u64 {
    TRIP + steps + 30 * moves as u64
}

impl Search<'_> {
    /// The case's place among the probed. `None` if it is left out, as only one that is not `is_real` can be.
    fn probe(&mut self, position: &AnyPosition, origin: Origin, is_real: bool) -> Result<Option<usize>, Invalid> {
        let text = position.to_string();
        if let Some(place) = self.places.get(&text) {
            return Ok(Some(*place));
        }
        let case = match self.explorer.reference.probe(position, true) {
            Ok(Some(case)) => case,
            Err(error) if is_real || origin == Origin::Required || error.kind == ErrorKind::Host => {
                return Err(fault(error, Some(&text)));
            }
            _ => return Ok(None),
        };
        let is_going_on = case.outcome.is_none();
        if !is_real && is_going_on && !self.base.successors(&case)?.iter().all(|(_, next)| self.habits.may_follow(next))
        {
            return Ok(None);
        }
        self.places.insert(text, self.probed.len());
        self.probed.push((case, origin));
        Ok(Some(self.probed.len() - 1))
    }

    fn probe_sighting(&mut self, index: usize) -> Result<Option<usize>, Invalid> {
        let sighting = &self.explorer.sightings[index];
        self.probe(&sighting.position.clone(), Origin::Sighting(index), sighting.is_played)
    }

    /// Takes one of each kind in turn, and mostly small ones.
    fn probe_sightings(&mut self, budget: u64, progress: &dyn Fn(f64)) -> Result<(), Invalid> {
        let (mut kinds, mut spent): (Vec<Vec<usize>>, u64) = (self.explorer.kinds.values().cloned().collect(), 0);
        kinds.sort_by_key(Vec::len);
        let cost_of = |search: &Self, index: usize| {
            let glance = &search.explorer.sightings[index].glance;
            cost(glance.steps, 3 * glance.moves)
        };
        while spent < budget && !kinds.is_empty() {
            for kind in &mut kinds {
                let [one, other] = [(); 2].map(|()| self.explorer.random.below(kind.len()));
                let index =
                    kind.swap_remove(if cost_of(self, kind[one]) <= cost_of(self, kind[other]) { one } else { other });
                spent += cost_of(self, index);
                self.probe_sighting(index)?;
                progress((spent as f64 / budget as f64).min(1.0));
                if spent > 2 * budget {
                    break;
                }
            }
            kinds.retain(|kind| !kind.is_empty());
        }
        Ok(())
    }

    /// Whether some game has ended otherwise than the base game would.
    fn has_own_endings(&self) -> bool {
        let mut ended = self.explorer.sightings.iter().filter(|sighting| sighting.glance.outcome.is_some());
        ended.any(|sighting| sighting.glance.outcome != self.explorer.base_outcome(&sighting.position))
    }

    /// A position of the base game's, unless the variant's own endings would have kept it from arising.
    fn probe_made(&mut self, position: &AnyPosition, has_own_endings: bool) -> Result<(), Invalid> {
        if has_own_endings && self.explorer.is_overdue(position)? {
            return Ok(());
        }
        if let Some(place) = self.probe(position, Origin::Required, false)? {
            self.probed[place].1 = Origin::Required;
        }
        Ok(())
    }

    /// Keeps the positions on which a variant's rule has only just stopped applying.
    fn probe_boundaries(&mut self, budget: u64, progress: &dyn Fn(f64)) -> Result<(), Invalid> {
        let cases = self.probed.iter().map(|(case, _)| case);
        let found = boundaries(self.base, &mut self.explorer, self.habits.as_ref(), cases, budget, progress)?;
        for (position, is_beyond) in found {
            if !self.explorer.is_overdue(&position)?
                && let Some(place) = self.probe(&position, Origin::Boundary, false)?
                && is_beyond
            {
                self.probed[place].1 = Origin::Required;
            }
        }
        Ok(())
    }

    fn conclude(mut self, budget: u64) -> Result<Casebook, Invalid> {
        let mut candidates = Vec::new();
        for (case, origin) in &self.probed {
            let cost = cost(case.steps, case.moves.len());
            candidates.push(Candidate {
                traits: self.base.traits(case)?,
                cost,
                is_required: *origin == Origin::Required,
            });
        }
        let mut chosen = select(candidates, budget);
        self.explorer.random.shuffle(&mut chosen);
        chosen.extend(self.near_misses(&chosen)?);
        chosen.sort_unstable();
        chosen.dedup();
        // The start comes first. Shuffled, a check that is cut short has still met every rule.
        let after_start = chosen.len().min(1);
        self.explorer.random.shuffle(&mut chosen[after_start..]);
        let cases = chosen.into_iter().map(|place| std::mem::take(&mut self.probed[place].0)).collect();
        Ok(Casebook { cases, oddities: self.habits.oddities(), ..Casebook::default() })
    }

    /// For some endings: the position before it, and one that another move leads to from there.
    fn near_misses(&mut self, chosen: &[usize]) -> Result<Vec<usize>, Invalid> {
        let (mut places, mut taken) = (Vec::new(), BTreeMap::<Forcings, usize>::new());
        for place in chosen {
            let (case, Origin::Sighting(index)) = &self.probed[*place] else { continue };
            let Some(parent) = self.explorer.sightings[*index].parent else { continue };
            let (ending, times) = (case.ending(), taken.entry(case.ending()).or_default());
            if case.outcome.is_none() || *times == NEAR_MISSES {
                continue;
            }
            *times += 1;
            let sibling =
                self.explorer.sightings.iter().position(|it| it.parent == Some(parent) && it.glance.outcome.is_none());
            for index in [parent].into_iter().chain(sibling) {
                if let Some(near) = self.probe_sighting(index)? {
                    self.probed[near].0.near_ending = ending;
                    places.push(near);
                }
            }
        }
        Ok(places)
    }
}
