//! Compare a script with the reference, and blame each mistake on one rule.

mod blame;
mod exam;
mod line;
mod marking;
mod mistake;
mod report;
mod shrink;
mod tally;
mod trials;

pub use marking::{Marking, in_points};
pub use report::{Counterexample, Report, Status};
pub use trials::{Part, Trials, played_positions};

use crate::game::{Random, Rule, RuleSet, Rules};
use exam::Examiner;
use mistake::Mistake;
use tally::Tally;

/// Changing it changes which positions students and graders see.
const SEED: u64 = 1;

/// A provisional report rests on one position in this many.
const GLANCE: usize = 12;

/// The positions that a game's scripts are judged on.
pub struct Suite<G: Trials> {
    game: G,
    pub marking: Marking,
    positions: Vec<G::Position>,
}

/// Lets a caller see a check under way, and stop it.
pub trait Observer<G: Trials> {
    /// Whether the report is still wanted.
    fn is_waiting(&self) -> bool;

    /// Takes an early report. Its failures are real; its passes may not last.
    fn provisional(&self, report: Report<G>);
}

impl<G: Trials> Suite<G> {
    pub fn new(game: G, marking: impl Into<Marking>) -> Self {
        let (marking, mut positions): (Marking, _) = (marking.into(), vec![G::start()]);
        for seed in [SEED].into_iter().chain(marking.seed) {
            let mut random = Random::new(seed);
            let mut made = game.positions(&mut random);
            // Shuffled, a check that is cut short has still met every rule.
            random.shuffle(&mut made);
            positions.extend(made);
        }
        let mut seen = std::collections::HashSet::new();
        positions.retain(|position| G::validate(position).is_ok() && seen.insert(position.clone()));
        Self { game, marking, positions }
    }

    /// How many sets of positions it has.
    pub fn rounds(&self) -> u64 {
        1 + u64::from(self.marking.seed.is_some())
    }

    pub fn check(&self, rules: &mut dyn Rules<G>) -> Report<G> {
        self.run(rules, None).expect("nobody can cancel it")
    }

    /// Returns `None` if the observer stopped waiting.
    pub fn run(&self, rules: &mut dyn Rules<G>, observer: Option<&dyn Observer<G>>) -> Option<Report<G>> {
        let mut examiner = Examiner::new(&self.game, self.marking.scope, rules);
        let mut tally = Tally::new::<G>();
        let mut mistakes = Vec::new();
        for (index, position) in self.positions.iter().enumerate() {
            if let Some(observer) = observer {
                if !observer.is_waiting() {
                    return None;
                }
                if index == self.positions.len() / GLANCE {
                    observer.provisional(self.report(&mut examiner, &tally, &mistakes));
                }
            }
            mistakes.extend(examiner.examine(position, &mut tally));
        }
        Some(self.report(&mut examiner, &tally, &mistakes))
    }

    fn report(&self, examiner: &mut Examiner<G>, tally: &Tally, mistakes: &[Mistake<G>]) -> Report<G> {
        let is_cut_short = examiner.has_given_up();
        let report = examiner.aside(|aside| blame::report(aside, tally, mistakes, &self.positions, is_cut_short));
        report.marked(&self.marking)
    }
}

/// What the rules get wrong on one position, as it stands. A mistake about the `played` move comes first.
pub fn first_mistake<G: Trials>(
    game: &G,
    rules: &mut dyn Rules<G>,
    position: &G::Position,
    played: Option<G::Move>,
) -> Option<(Rule, Counterexample<G>)> {
    let mut examiner = Examiner::new(game, RuleSet::ALL, rules);
    let mistakes = examiner.retry(position);
    let mistake = mistakes.iter().min_by_key(|mistake| (mistake.action != played, mistake.weight()))?;
    Some((mistake.rule(), blame::counterexample(&mut examiner, mistake, &[G::start()])))
}
