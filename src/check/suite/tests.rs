//! A check's dealings with its oracle.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::*;
use crate::check::{Part, RuleTable, Truth};
use crate::game::{Follow, Game, House, Survey};
use crate::games::jungle::{Jungle, Move, Position};

/// The reference, which notes each question and gives up after so many.
struct Tiring {
    asked: Arc<Mutex<Vec<Position>>>,
    patience: usize,
}

impl Oracle<Jungle> for Tiring {
    fn truth(&self, position: &Position) -> Result<Option<Truth<Jungle>>, Invalid> {
        let mut asked = self.asked.lock().unwrap();
        asked.push(position.clone());
        if asked.len() > self.patience { Err(Invalid::plain("tired")) } else { Reference(jungle()).truth(position) }
    }

    fn facts(&self) -> Facts {
        jungle().facts()
    }

    fn table(&self) -> RuleTable {
        jungle().table()
    }

    fn idle_rules(&self) -> RuleSet {
        RuleSet::EMPTY
    }

    fn cases(&self, seed: Option<u64>) -> Vec<Position> {
        Reference(jungle()).cases(seed)
    }

    fn accepts(&self, position: &Position) -> bool {
        position.validate().is_ok()
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        jungle().audit(position, action, claimed)
    }

    fn reason(&self, position: &Position, action: Move, _: Rule) -> String {
        jungle().reason(position, action)
    }

    fn ending_reason(&self, position: &Position, _: Rule) -> String {
        jungle().ending_reason(position)
    }
}

/// Offers nothing that ends in the water, so that the check has mistakes to cut down.
struct Dry;

impl Rules<Jungle> for Dry {
    fn survey(&mut self, position: &Position, follow: Follow<Jungle>) -> Survey<Jungle> {
        let mut survey = Reference(jungle()).survey(position, follow);
        survey.offers.as_mut().unwrap().retain(|offer| !offer.action.to.is_water());
        survey
    }
}

fn jungle() -> Jungle {
    Jungle::new(&House::default())
}

fn suite(patience: usize) -> (Suite<Jungle>, Arc<Mutex<Vec<Position>>>) {
    let asked = Arc::default();
    let oracle = Arc::new(Tiring { asked: Arc::clone(&asked), patience });
    (Suite { oracle, ..Suite::new(jungle(), RuleSet::ALL) }, asked)
}

#[test]
fn the_oracle_is_asked_once_a_position_and_a_second_script_shares_the_answers() {
    let (suite, asked) = suite(usize::MAX);
    assert!(!suite.check(&mut Dry).passed());
    let first = asked.lock().unwrap().clone();
    assert!(first.len() > suite.positions.len());
    assert_eq!(first.iter().collect::<HashSet<_>>().len(), first.len());
    assert!(suite.check(&mut Reference(jungle())).passed());
    assert_eq!(asked.lock().unwrap().len(), first.len());
}

#[test]
fn an_oracle_that_fails_early_or_late_leaves_no_verdict() {
    for patience in [0, 100, suite(0).0.positions.len()] {
        assert_eq!(suite(patience).0.run(&mut Dry, None).unwrap_err(), Invalid::plain("tired"));
    }
}
