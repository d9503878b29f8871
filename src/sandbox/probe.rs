//! In the worker: learn what rests on each of a reference's rules, by forcing it and seeing which answers change.

use std::collections::BTreeMap;

use super::calls::Calls;
use super::case::{Case, Change, Glance};
use super::{Scripted, marks};
use crate::game::{Forcing, Forcings, Outcome, ScriptError};

/// A forced run may loop. It gets this many times the steps of the plain one, and a few more.
const FORCED_SLOWDOWN: u64 = 20;
const FORCED_STEPS: u64 = 20_000;

type Answers<M> = (Option<Outcome>, Vec<M>);

impl<G: Scripted> Calls<'_, G> {
    /// Follows the move that `pick` chooses.
    pub fn glance(&mut self, pick: u64) -> Result<Glance, ScriptError> {
        let (answers, mut telling) = marks::under(None, || self.outcome_and_moves());
        let ((outcome, moves), mut next) = (answers?, None);
        if outcome.is_none() && !moves.is_empty() {
            let (applied, more) = marks::under(None, || self.apply(moves[(pick % moves.len() as u64) as usize]));
            (next, telling) = (Some(applied?.to_string()), telling | more);
        }
        let steps = self.program.cost.total;
        // One ending may hide another, as a win on the last square hides a draw.
        if outcome.is_some() {
            self.program.budget = self.program.budget.min(FORCED_SLOWDOWN * steps + FORCED_STEPS);
            for forcing in telling.iter().filter(|forcing| !forcing.value()) {
                telling = telling | marks::under(Some(forcing), || self.outcome()).1;
            }
        }
        Ok(Glance { outcome: written(outcome), next, moves: moves.len(), telling, steps })
    }

    pub fn probe(&mut self, is_forced: bool) -> Result<Case, ScriptError> {
        let (answers, telling) = marks::under(None, || self.outcome_and_moves());
        let (outcome, moves) = answers?;
        let mut followed = Vec::new();
        // Perft plays on past a draw.
        if outcome.is_none() || (!is_forced && outcome == Some(Outcome::Draw)) {
            for &action in &moves {
                match marks::under(None, || self.apply(action)) {
                    (Ok(next), telling) => {
                        followed.push((action, next, if is_forced { telling } else { Forcings::NONE }))
                    }
                    (Err(error), _) if outcome.is_none() => return Err(error),
                    (Err(_), _) => {}
                }
            }
        }
        let mut case = Case { position: self.position.to_string(), outcome: written(outcome), ..Case::default() };
        case.moves = moves.iter().map(ToString::to_string).collect();
        case.steps = self.program.cost.total;
        self.program.budget = self.program.budget.min(FORCED_SLOWDOWN * case.steps + FORCED_STEPS);

        let mut changes = BTreeMap::new();
        let unchanged = |forcing| Change { forcing, outcome: written(outcome), moves: Vec::new(), results: Vec::new() };
        for forcing in if is_forced { telling } else { Forcings::NONE }.iter() {
            let Some((other, others)) = self.forced(forcing, &mut case.breaking, Self::outcome_and_moves) else {
                continue;
            };
            let gone = moves.iter().filter(|action| others.binary_search(action).is_err());
            let come = others.iter().filter(|action| moves.binary_search(action).is_err());
            let moves: Vec<String> = gone.chain(come).map(ToString::to_string).collect();
            if other != outcome || !moves.is_empty() {
                changes.insert(forcing, Change { outcome: written(other), moves, ..unchanged(forcing) });
            }
        }
        for (action, next, telling) in followed {
            if next != self.game.apply(self.position, action) {
                case.results.push((action.to_string(), next.to_string()));
            }
            for forcing in telling.iter() {
                let other = self.forced(forcing, &mut case.breaking, |calls| calls.apply(action));
                if let Some(other) = other.filter(|other| *other != next) {
                    let change = changes.entry(forcing).or_insert_with(|| unchanged(forcing));
                    change.results.push((action.to_string(), other.to_string()));
                }
            }
        }
        case.changes = changes.into_values().collect();
        Ok(case)
    }

    /// Nobody needs the moves of a finished game, so `legal_moves` may fail there.
    fn outcome_and_moves(&mut self) -> Result<Answers<G::Move>, ScriptError> {
        let outcome = self.outcome()?;
        let moves = self.legal_moves(None);
        Ok((outcome, if outcome.is_some() { moves.unwrap_or_default() } else { moves? }))
    }

    /// `None` if the forced run fails, which is no fault of the reference.
    fn forced<T>(
        &mut self,
        forcing: Forcing,
        breaking: &mut Forcings,
        call: impl FnOnce(&mut Self) -> Result<T, ScriptError>,
    ) -> Option<T> {
        let (result, _) = marks::under(Some(forcing), || call(self));
        if result.is_err() {
            *breaking = *breaking | forcing;
        }
        result.ok()
    }
}

fn written(outcome: Option<Outcome>) -> Option<String> {
    outcome.map(|outcome| outcome.to_string())
}
