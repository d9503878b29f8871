//! A whole check: the positions that a game's scripts are judged on, and the way from there to a report.

use std::sync::{Arc, OnceLock};

use super::blame::{self, Judgement};
use super::cause::difficulty;
use super::examiner::{Examiner, Transcript};
use super::inquiry::Inquiry;
use super::oracle::{Oracle, SharedTruths, Truths};
use super::{Counterexample, Marking, Mistake, Report, Status, Trials, Wrong};
use crate::game::{Facts, Reference, Rule, RuleSet, Rules, Ruling};
use crate::text::Invalid;

/// A provisional report rests on one position in this many.
const GLANCE: usize = 12;

pub struct Suite<G: Trials> {
    pub game: G,
    pub marking: Marking,
    pub(super) positions: Vec<G::Position>,
    /// How many of them, at the start, everyone can see.
    public: usize,
    pub(super) oracle: Arc<dyn Oracle<G>>,
    pub(super) truths: SharedTruths<G>,
}

/// Lets a caller see a check under way, and stop it.
pub trait Observer {
    /// Whether the report is still wanted.
    fn is_waiting(&self) -> bool;

    /// Takes an early report, which `make` gives. Its failures are real; its passes may not last.
    fn provisional(&self, _make: &mut dyn FnMut() -> Option<Report>) {}

    /// The script is wrong about these rules on the position with this number.
    fn saw_wrong(&self, _position: usize, _rules: RuleSet) {}
}

impl<G: Trials> Suite<G> {
    pub fn new(game: G, marking: impl Into<Marking>) -> Self {
        Self::with(game.clone(), Arc::new(Reference(game)), marking.into())
    }

    /// Under the oracle's rules, which need not be the game's own.
    pub fn with(game: G, oracle: Arc<dyn Oracle<G>>, mut marking: Marking) -> Self {
        marking.weights.extend(oracle.idle_rules().iter().map(|rule| (rule, 0.0)));
        let mut truths = SharedTruths::<G>::new();
        let mut unseen = |seed| {
            let mut cases = oracle.cases(seed);
            cases.retain(|position| truths.insert(position.clone(), OnceLock::new()).is_none());
            cases
        };
        let mut positions = unseen(None);
        let public = positions.len();
        if marking.seed.is_some() {
            positions.extend(unseen(marking.seed));
        }
        Self { game, marking, positions, public, oracle, truths }
    }

    pub fn facts(&self) -> Facts {
        self.oracle.facts()
    }

    /// How many sets of positions it has.
    pub fn rounds(&self) -> u64 {
        1 + u64::from(self.marking.seed.is_some())
    }

    #[cfg(test)]
    pub fn check(&self, rules: &mut dyn Rules<G>) -> Report {
        self.run(rules, None).unwrap().unwrap()
    }

    /// Returns `None` if the observer stopped waiting.
    ///
    /// # Errors
    /// If the oracle failed.
    pub fn run(&self, rules: &mut dyn Rules<G>, observer: Option<&dyn Observer>) -> Result<Option<Report>, Invalid> {
        let truths = Truths::new(self.oracle.as_ref(), &self.truths);
        let mut examiner = Examiner::new(&self.game, &truths, self.marking.scope, rules);
        let mut transcript = Transcript::new(self.facts().rules.len());
        let (mut on_public, mut wrong_on) = (None, Vec::new());
        let glance = if observer.is_some() { self.positions.len() / GLANCE } else { 0 };
        for (index, position) in self.positions.iter().enumerate() {
            if observer.is_some_and(|observer| !observer.is_waiting()) {
                return Ok(None);
            }
            if index == glance {
                if let Some(observer) = observer {
                    observer.provisional(&mut || examiner.aside(|aside| self.report(aside, &transcript, index)).ok());
                }
                // Not before, since starting more workers would delay that first verdict.
                examiner.foresee(&self.positions[glance..]);
            }
            if index == self.public {
                on_public = Some(transcript.tally.clone());
            }
            let known = transcript.mistakes.len();
            examiner.examine(position, &mut transcript);
            if transcript.mistakes.len() > known {
                wrong_on.push(index);
                if let Some(observer) = observer {
                    observer.saw_wrong(index, transcript.mistakes[known..].iter().map(Mistake::rule).collect());
                }
            }
        }
        // A handout has the public answers, so giving those back proves nothing about a pack's rules.
        if let Some(on_public) = on_public {
            transcript.tally.forget(&on_public, self.facts().marked_rules());
        }
        let report = examiner.aside(|aside| self.report(aside, &transcript, self.positions.len()))?;
        Ok(Some(Report { wrong_on, ..report }))
    }

    /// Whether a script gets every answer right. It stops at the first that is wrong.
    pub fn is_flawless<'a>(
        &self,
        rules: &mut dyn Rules<G>,
        mut doubtful: impl Iterator<Item = &'a G::Position>,
    ) -> Result<bool, Invalid> {
        let truths = Truths::new(self.oracle.as_ref(), &self.truths);
        let mut examiner = Examiner::new(&self.game, &truths, self.marking.scope, rules);
        let mut transcript = Transcript::new(self.facts().rules.len());
        if doubtful.any(|position| !examiner.retry(position).mistakes.is_empty()) {
            return Ok(false);
        }
        for position in &self.positions {
            examiner.examine(position, &mut transcript);
            if !transcript.mistakes.is_empty() {
                return Ok(false);
            }
        }
        truths.trusted().map(|()| true)
    }

    /// On the first `asked` positions.
    fn report(&self, examiner: &mut Examiner<G>, transcript: &Transcript<G>, asked: usize) -> Result<Report, Invalid> {
        let inquiry = Inquiry::hold(examiner, transcript, &self.positions[..asked]);
        let judged = Marking { scope: self.marking.scope - self.oracle.idle_rules(), ..self.marking.clone() };
        let first_crash = transcript.mistakes.iter().find(|mistake| mistake.crash().is_some());
        let mut statuses = Vec::new();
        for (verdict, exhibit) in
            blame::verdicts(&inquiry.evidence, self.oracle.table(), &judged).into_iter().zip(&inquiry.exhibits)
        {
            statuses.push(match verdict {
                Judgement::Pass => Status::Pass,
                Judgement::Touched { by, lightest } => Status::Touched { by, lightest },
                Judgement::Blocked(by) => Status::Blocked(by),
                Judgement::Later => Status::Later,
                Judgement::Fail => {
                    let mistake =
                        exhibit.as_ref().or(first_crash).cloned().unwrap_or_else(|| self.unanswered(examiner.truths));
                    Status::Fail(Box::new(Counterexample::of(&mistake, examiner, &self.positions)))
                }
            });
        }
        let mut report = Report::new(self.facts(), statuses, self.marking.clone());
        // A crash in code for a later lesson is no news yet.
        if self.marking.scope == RuleSet::ALL || report.failures().any(|(_, case)| case.error.is_some()) {
            report.error = first_crash.and_then(Mistake::crash).map(|(error, _)| error.clone());
        }
        examiner.truths.trusted()?;
        Ok(report.marked(&self.marking))
    }

    /// For a script that offers no move on which `apply` could be judged.
    fn unanswered(&self, truths: &Truths<G>) -> Mistake<G> {
        let start = self.game.start();
        let action = truths.of(&start).and_then(|truth| Some(truth.legal.first()?.0));
        Mistake::new(&start, action, Ruling::by(Rule::FIRST), Wrong::Misses)
    }
}

/// What the rules get wrong on one position, as it stands. A mistake about the `played` move comes first.
pub fn first_mistake<G: Trials>(
    game: &G,
    rules: &mut dyn Rules<G>,
    position: &G::Position,
    played: Option<G::Move>,
) -> Result<Option<(Rule, Counterexample)>, Invalid> {
    let (oracle, shared) = (Reference(game.clone()), SharedTruths::<G>::new());
    let truths = Truths::new(&oracle, &shared);
    let mut examiner = Examiner::new(game, &truths, RuleSet::ALL, rules);
    let answers = examiner.retry(position);
    let mut found = None;
    if let Some(mistake) = answers.mistakes.iter().min_by_key(|it| (it.action != played, difficulty(game, it))) {
        let mistake = examiner.reconsider(mistake);
        found = Some((mistake.rule(), Counterexample::of(&mistake, &mut examiner, &[game.start()])));
    }
    truths.trusted()?;
    Ok(found)
}

#[cfg(test)]
mod tests;
