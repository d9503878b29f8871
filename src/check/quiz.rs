//! A few of a suite's questions, put to one script after another.

use super::examiner::Examiner;
use super::oracle::Truths;
use super::{Suite, Trials};
use crate::game::{AnyMove, Call, Rule, Rules};

pub struct WrongAnswer {
    /// The rule that the right answer rests on, which need not be the one at fault.
    pub rule: Rule,
    pub call: Call<AnyMove>,
    pub action: Option<AnyMove>,
    pub is_crash: bool,
}

pub struct Quiz<'a, G: Trials> {
    pub suite: &'a Suite<G>,
    truths: Truths<'a, G>,
}

impl<'a, G: Trials> Quiz<'a, G> {
    pub fn new(suite: &'a Suite<G>) -> Self {
        Self { suite, truths: Truths::new(suite.oracle.as_ref(), &suite.truths) }
    }

    pub fn positions(&self) -> &[G::Position] {
        &self.suite.positions
    }

    pub fn legal_moves(&self, position: &G::Position) -> Vec<G::Move> {
        self.truths.of(position).map_or(Vec::new(), |truth| truth.legal.iter().map(|(action, _)| *action).collect())
    }

    pub fn ask(&self, rules: &mut dyn Rules<G>, position: &G::Position) -> Vec<WrongAnswer> {
        let mut examiner = Examiner::new(&self.suite.game, &self.truths, self.suite.marking.scope, rules);
        let mut wrong = Vec::new();
        for mistake in examiner.mistakes_on(position) {
            wrong.push(WrongAnswer {
                rule: mistake.rule(),
                call: mistake.failing_call(),
                action: mistake.action.map(AnyMove::new),
                is_crash: mistake.crash().is_some(),
            });
        }
        wrong
    }
}
