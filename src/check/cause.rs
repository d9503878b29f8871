//! Trace a wrong answer to its cause: the simplest case that shows the same mistake.
//!
//! A script that cannot step left cannot capture to the left either. Take the victim away and the
//! move is still missing, so the mistake is about `step`.

use super::examiner::Examiner;
use super::mistake::{Mistake, Wrong};
use super::trials::{FollowUp, Trials};
use crate::game::{Rule, RuleSet};

/// How many times a mistake may be put down to another. Castling can rest on the king's safety, that
/// on how a queen attacks, and that on the rook's lines.
const DEEPEST: usize = 4;

/// Lower is easier to understand.
pub fn difficulty<G: Trials>(game: &G, mistake: &Mistake<G>) -> (u32, usize) {
    let rules = mistake.crash().map_or(mistake.ruling.involved(), |(_, occasion)| occasion.in_play());
    (rules.len(), game.size(&mistake.position))
}

/// The rule among those `known` to fail that accounts for a mistake. A move that breaks two rules may be allowed by either.
pub fn known_culprit<G: Trials>(mistake: &Mistake<G>, known: RuleSet) -> Option<Rule> {
    let refusers = mistake.ruling.refused_by;
    let suspects = if refusers.len() > 1 { refusers | mistake.rule() } else { mistake.rule().into() };
    (suspects & known).first()
}

pub struct Cause<G: Trials> {
    pub mistake: Mistake<G>,
    /// Another rule would explain it as well, and neither is known to fail.
    pub is_guess: bool,
}

/// The search ends early at a mistake about a rule that is `known` to fail.
pub fn cause<G: Trials>(examiner: &mut Examiner<G>, mut mistake: Mistake<G>, known: RuleSet) -> Cause<G> {
    let is_known = |mistake: &Mistake<G>| known_culprit(mistake, known).is_some();
    for _ in 0..DEEPEST {
        if is_known(&mistake) {
            break;
        }
        // A few questions cost less than shrinking does.
        if let Some(deeper) = groundwork(examiner, &mistake, is_known) {
            return Cause { mistake: deeper, is_guess: false };
        }
        mistake = shrink(examiner, mistake, is_known);
        if is_known(&mistake) {
            break;
        }
        match groundwork(examiner, &mistake, |_| true) {
            Some(deeper) => mistake = deeper,
            None => return undistracted(examiner, mistake, known),
        }
    }
    Cause { mistake, is_guess: false }
}

fn undistracted<G: Trials>(examiner: &mut Examiner<G>, mut mistake: Mistake<G>, known: RuleSet) -> Cause<G> {
    let game = examiner.game;
    let mut rules = if examiner.is_marked(mistake.rule()) { Vec::new() } else { game.distraction(&mistake, examiner) };
    rules.retain(|rule| examiner.scope.contains(*rule));
    if let Some(rule) = rules.iter().find(|rule| known.contains(**rule)).or(rules.first()) {
        mistake.ruling = mistake.ruling.about(*rule);
    }
    let suspects = RuleSet::from(&rules[..]);
    Cause { mistake, is_guess: suspects.len() > 1 && (suspects & known).is_empty() }
}

/// The first wrong answer, of another kind or about another rule, to the questions that this one depends on.
pub fn groundwork<G: Trials>(
    examiner: &mut Examiner<G>,
    mistake: &Mistake<G>,
    is_wanted: impl Fn(&Mistake<G>) -> bool,
) -> Option<Mistake<G>> {
    for question in examiner.game.groundwork(mistake) {
        let (FollowUp::Moves(position) | FollowUp::Allows(position, _) | FollowUp::Leads(position, ..)) = &question;
        let answers_it = |other: &&Mistake<G>| match question {
            FollowUp::Moves(_) => other.is_about_offer(),
            FollowUp::Allows(_, action) => other.is_about_offer() && other.action == Some(action),
            FollowUp::Leads(_, action, aspect) => other.aspect() == Some(aspect) && other.action == Some(action),
        };
        for other in examiner.retry(position).mistakes.iter().filter(answers_it) {
            let other = examiner.reconsider(other);
            let is_deeper = other.rule() != mistake.rule() || (other.aspect().is_some() && mistake.is_about_offer());
            if is_deeper && is_wanted(&other) {
                return Some(other);
            }
        }
    }
    None
}

/// Simplifies `mistake` until nothing simpler shows it, or until `is_enough` says so.
pub fn shrink<G: Trials>(
    examiner: &mut Examiner<G>,
    mut mistake: Mistake<G>,
    is_enough: impl Fn(&Mistake<G>) -> bool,
) -> Mistake<G> {
    while !is_enough(&mistake)
        && let Some(simpler) = simpler(examiner, &mistake, &is_enough)
    {
        mistake = simpler;
    }
    mistake
}

/// The same mistake, about the same rule, on the smallest board that the oracle is sure of.
pub fn cut_down<G: Trials>(examiner: &mut Examiner<G>, mistake: Mistake<G>) -> Mistake<G> {
    let game = examiner.game;
    for (position, action) in game.simpler(&mistake.position, mistake.action) {
        if game.size(&position) >= game.size(&mistake.position) || examiner.oracle().is_guessing(&position) {
            continue;
        }
        for other in &examiner.retry(&position).mistakes {
            if other.action == action && other.is_like(&mistake) && other.rule() == mistake.rule() {
                return cut_down(examiner, other.clone());
            }
        }
    }
    mistake
}

fn simpler<G: Trials>(
    examiner: &mut Examiner<G>,
    mistake: &Mistake<G>,
    is_enough: impl Fn(&Mistake<G>) -> bool,
) -> Option<Mistake<G>> {
    for (position, action) in examiner.game.simpler(&mistake.position, mistake.action) {
        for other in &examiner.retry(&position).mistakes {
            if other.action == action && other.is_like(mistake) {
                let other = examiner.reconsider(other);
                let is_easier = difficulty(examiner.game, &other) < difficulty(examiner.game, mistake);
                // The base game cannot say which of its rules a variant's own move rests on.
                if (is_related(&other, mistake) && is_easier)
                    || (examiner.is_marked(mistake.rule()) && is_enough(&other))
                {
                    return Some(other);
                }
            }
        }
    }
    None
}

/// Keeps shrinking from wandering to another mistake, about a rule that had no say in this one.
fn is_related<G: Trials>(simpler: &Mistake<G>, mistake: &Mistake<G>) -> bool {
    match mistake.wrong {
        Wrong::Crash(..) => true,
        Wrong::Outcome(_) => simpler.rule() == mistake.rule(),
        _ => mistake.ruling.involved().contains(simpler.rule()),
    }
}
