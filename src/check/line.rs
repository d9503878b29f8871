//! Point at the line of the script that is most likely responsible for a mistake.

use std::collections::HashSet;

use super::Trials;
use super::exam::{Examiner, rules_in_play};
use super::mistake::Mistake;
use crate::game::{Call, Rule, RuleSet};

/// How many positions show which lines run anyway.
const SAMPLE: usize = 16;

/// For a wrong move, the last line that ran only because the rule was in play. Failing that, the
/// line that gave the answer.
pub fn suspect<G: Trials>(examiner: &mut Examiner<G>, mistake: &Mistake<G>, suite: &[G::Position]) -> Option<usize> {
    let call = mistake.call();
    let lines = examiner.rules.trace(&mistake.position, call);
    if matches!(call, Call::LegalMoves(_)) && mistake.rule() != Rule::FIRST {
        for absent in [mistake.rule().into(), mistake.ruling.involved()] {
            let usual = lines_without(examiner, absent, suite);
            if let Some(line) = lines.iter().rfind(|line| !usual.is_empty() && !usual.contains(line)) {
                return Some(*line);
            }
        }
    }
    lines.last().copied()
}

/// The lines that run where, the first rule aside, none of `absent` is in play.
fn lines_without<G: Trials>(examiner: &mut Examiner<G>, absent: RuleSet, suite: &[G::Position]) -> HashSet<usize> {
    let game = examiner.game;
    let is_unaffected = |position: &&G::Position| {
        game.outcome(position).is_none() && (rules_in_play(game, position) & absent).last() <= Some(Rule::FIRST)
    };
    let sample = suite.iter().filter(is_unaffected).take(SAMPLE);
    sample.flat_map(|position| examiner.rules.trace(position, Call::LegalMoves(None))).collect()
}
