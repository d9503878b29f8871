//! Compare a script with the reference, and blame each mistake on one rule.
//!
//! `exam` judges the answers, `inquiry` traces the wrong ones to rules, and `blame` gives the verdicts.

mod blame;
mod cause;
mod counterexample;
mod crash;
mod evidence;
mod exam;
mod examiner;
mod inquiry;
mod marking;
mod mistake;
mod report;
mod table;
mod trials;

pub use counterexample::Counterexample;
pub use marking::{Marking, in_points};
pub use mistake::{Aspect, Mistake, Wrong};
pub use report::{Report, Status};
pub use table::{RuleRow, RuleTable};
pub use trials::{Part, Question, Trials, Witness, played_positions};

use crate::game::{Random, Rule, RuleSet, Rules, Ruling};
use blame::Verdict;
use examiner::{Examiner, Transcript};
use inquiry::Inquiry;

/// Goes up whenever the cases or the blame change, so that results of two checkers are never mixed.
/// A test holds it to a digest of both.
pub const REVISION: u32 = 2;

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
        let (mut marking, mut positions): (Marking, _) = (marking.into(), vec![G::start()]);
        marking.weights.extend(game.idle_rules().iter().map(|rule| (rule, 0.0)));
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
        let mut transcript = Transcript::new();
        let glance = if observer.is_some() { self.positions.len() / GLANCE } else { 0 };
        for (index, position) in self.positions.iter().enumerate() {
            if observer.is_some_and(|observer| !observer.is_waiting()) {
                return None;
            }
            if index == glance {
                if let Some(observer) = observer {
                    observer.provisional(examiner.aside(|aside| self.report(aside, &transcript)));
                }
                // Not before, since starting more workers would delay that first verdict.
                examiner.foresee(&self.positions[glance..]);
            }
            examiner.examine(position, &mut transcript);
        }
        Some(examiner.aside(|aside| self.report(aside, &transcript)))
    }

    fn report(&self, examiner: &mut Examiner<G>, transcript: &Transcript<G>) -> Report<G> {
        let inquiry = Inquiry::hold(examiner, transcript);
        let judged = Marking { scope: self.marking.scope - self.game.idle_rules(), ..self.marking.clone() };
        let first_crash = transcript.mistakes.iter().find(|mistake| mistake.crash().is_some());
        let mut statuses = Vec::new();
        for (verdict, exhibit) in
            blame::verdicts(&inquiry.evidence, G::TABLE, &judged).into_iter().zip(&inquiry.exhibits)
        {
            statuses.push(match verdict {
                Verdict::Pass => Status::Pass,
                Verdict::Touched { by, lightest } => Status::Touched { by, lightest },
                Verdict::Blocked(by) => Status::Blocked(by),
                Verdict::Later => Status::Later,
                Verdict::Fail => {
                    let mistake = exhibit.as_ref().or(first_crash).cloned().unwrap_or_else(|| self.unanswered());
                    Status::Fail(Counterexample::of(&mistake, &self.game, examiner.rules, &self.positions))
                }
            });
        }
        let mut report = Report { statuses, error: None, marking: self.marking.clone(), has_loaded: true };
        // A crash in code for a later lesson is no news yet.
        if self.marking.scope == RuleSet::ALL || report.failures().any(|(_, case)| case.error.is_some()) {
            report.error = first_crash.and_then(Mistake::crash).map(|(error, _)| error.clone());
        }
        report.marked(&self.marking)
    }

    /// For a script that offers no move on which `apply` could be judged.
    fn unanswered(&self) -> Mistake<G> {
        let action = self.game.legal_moves(&G::start()).first().copied();
        Mistake::new(&G::start(), action, Ruling::by(Rule::FIRST), Wrong::Misses)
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
    let answers = examiner.retry(position);
    let mistake =
        answers.mistakes.iter().min_by_key(|mistake| (mistake.action != played, cause::difficulty(mistake)))?;
    let mistake = examiner.reconsider(mistake);
    Some((mistake.rule(), Counterexample::of(&mistake, game, examiner.rules, &[G::start()])))
}
