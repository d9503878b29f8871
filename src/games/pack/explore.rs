//! Find positions for a pack's cases: by play, from its examples, and by changing the positions that were reached.

use std::collections::{BTreeMap, HashMap};

use super::base::{Base, Habits, Sample};
use super::workshop::fault;
use crate::game::{AnyPosition, ErrorKind, Follow, Forcings, Random, RuleSet, ScriptError};
use crate::games::AnyGame;
use crate::sandbox::{Glance, Script};
use crate::text::Invalid;

/// What asking a question costs, in steps, besides the script's own.
pub const TRIP: u64 = 500;

const LONGEST_GAME: usize = 300;

/// How far a changed position is played on. Endings are only ever reached by a move, so that they are real ones.
const LONGEST_SEQUEL: usize = 10;

/// How often one game takes back its last move, to find another ending or to go on for longer.
const TAKE_BACKS: usize = 6;

pub struct Sighting {
    pub position: AnyPosition,
    pub glance: Glance,
    /// The index of the one that a move led here from.
    pub parent: Option<usize>,
    /// It comes from the start or from an example by legal moves alone.
    pub is_played: bool,
}

/// Its outcome, the marks that it meets, and its flavour.
type SightingKind = (Option<String>, Forcings, (bool, RuleSet, RuleSet));

pub struct Explorer<'a> {
    base: &'a dyn Base,
    game: AnyGame,
    pub reference: &'a mut Script,
    pub random: Random,
    pub sightings: Vec<Sighting>,
    indexes: HashMap<String, usize>,
    /// A rare kind gets as much attention as a common one.
    pub kinds: BTreeMap<SightingKind, Vec<usize>>,
    pub spent: u64,
}

impl<'a> Explorer<'a> {
    pub fn new(base: &'a dyn Base, reference: &'a mut Script, seed: u64) -> Self {
        let (sightings, indexes, kinds) = Default::default();
        Self { base, game: base.game(), reference, random: Random::new(seed), sightings, indexes, kinds, spent: 0 }
    }

    fn glance(&mut self, position: &AnyPosition) -> Result<Glance, ScriptError> {
        let glance = self.reference.glance(position, self.random.number());
        self.spent += TRIP + glance.as_ref().map_or(crate::sandbox::limits::CALL_STEPS / 20, |glance| glance.steps);
        glance
    }

    /// Plays at random from a position that can occur, so the reference has to bear all that follows.
    pub fn play(&mut self, start: &AnyPosition, is_whole_game: bool) -> Result<(), Invalid> {
        let length = if is_whole_game { LONGEST_GAME } else { LONGEST_SEQUEL };
        self.walk(start, length, None).map_err(|(position, error)| fault(error, Some(&position.to_string())))
    }

    pub fn any_start(&mut self) -> AnyPosition {
        let choices = self.game.facts().opening.map(|it| (it.first, it.drawn_up_to.unwrap_or(it.last) + 1 - it.first));
        let number = choices.map(|(first, count)| first + self.random.below(count as usize) as u32);
        self.game.opened(number).position().clone()
    }

    pub fn habits(&self) -> Box<dyn Habits> {
        let sample = |it: &Sighting| Sample { position: it.position.clone(), is_over: it.glance.outcome.is_some() };
        self.base.habits(&self.sightings.iter().map(sample).collect::<Vec<_>>())
    }

    /// Changes a sighted position, or one of those `made`, and plays on from there.
    pub fn try_a_change(&mut self, habits: &dyn Habits, made: &[AnyPosition]) -> Result<(), Invalid> {
        self.spent += TRIP;
        let position = if !made.is_empty() && self.random.below(2) == 0 {
            made[self.random.below(made.len())].clone()
        } else {
            let Some(kind) = self.kinds.values().nth(self.random.below(self.kinds.len())) else { return Ok(()) };
            let index = self.random.pick(kind);
            // An ending is changed a move before it happens.
            let sighting = &self.sightings[index];
            let index = if sighting.glance.outcome.is_some() { sighting.parent.unwrap_or(index) } else { index };
            self.sightings[index].position.clone()
        };
        let Some(changed) = self.base.changed(&position, &mut self.random) else { return Ok(()) };
        if self.indexes.contains_key(&changed.to_string())
            || !habits.allows_change(&position, &changed)
            || self.is_overdue(&changed)?
        {
            return Ok(());
        }
        let length = self.random.pick(&[1, 1, 3, LONGEST_SEQUEL]);
        match self.walk(&changed, length, Some(habits)) {
            Err((_, error)) if error.kind == ErrorKind::Host => Err(Invalid(error.message)),
            // It may be a position that the game never has, which the reference need not bear.
            _ => Ok(()),
        }
    }

    /// Whether the game should have ended a move ago, as when the player on turn already has four in a row. Some right
    /// scripts look only at the last mover, and others at both.
    pub fn is_overdue(&mut self, position: &AnyPosition) -> Result<bool, Invalid> {
        let earlier = self.game.handed_on(position);
        if earlier == *position {
            return Ok(false);
        }
        match self.glance(&earlier) {
            Ok(Glance { outcome: Some(outcome), .. }) => Ok(Some(outcome) != self.base_outcome(&earlier)),
            Err(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message)),
            _ => Ok(false),
        }
    }

    pub fn base_outcome(&self, position: &AnyPosition) -> Option<String> {
        let outcome = self.game.reference().survey(position, Follow::Only(&[])).outcome.ok()?;
        outcome.map(|outcome| outcome.to_string())
    }

    /// With `habits`, the start is made up.
    fn walk(
        &mut self,
        start: &AnyPosition,
        length: usize,
        habits: Option<&dyn Habits>,
    ) -> Result<(), (AnyPosition, ScriptError)> {
        let (mut position, mut line, mut take_backs) = (start.clone(), Vec::<usize>::new(), 0);
        for _ in 0..length {
            let glance = self.glance(&position).map_err(|error| (position.clone(), error))?;
            if habits.is_some() && line.is_empty() && glance.outcome.is_some() {
                break;
            }
            let next = glance.next.as_deref().map(|text| self.game.parse_position(text).expect("notation round-trips"));
            let index =
                self.note(Sighting { position, glance, parent: line.last().copied(), is_played: habits.is_none() });
            position = match next {
                Some(next) if habits.is_some_and(|habits| !habits.may_follow(&next)) => break,
                Some(next) => {
                    line.push(index);
                    next
                }
                None => match line.pop() {
                    Some(last) if take_backs < TAKE_BACKS => {
                        take_backs += 1;
                        self.sightings[last].position.clone()
                    }
                    _ => break,
                },
            };
        }
        Ok(())
    }

    fn note(&mut self, sighting: Sighting) -> usize {
        *self.indexes.entry(sighting.position.to_string()).or_insert_with(|| {
            let kind =
                (sighting.glance.outcome.clone(), sighting.glance.telling, self.base.flavour(&sighting.position));
            self.kinds.entry(kind).or_default().push(self.sightings.len());
            self.sightings.push(sighting);
            self.sightings.len() - 1
        })
    }
}
