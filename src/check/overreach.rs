//! Find a marked rule whose code runs where that rule has no say.
//!
//! A pawn in mud may not capture, and a script stops it from moving at all. The missing moves are plain steps. But
//! one statement runs on each of those, and wherever mud rightly stops a capture, and hardly ever on a step that the
//! script gets right. That is the code for mud, so the mistake is mud's.

use std::collections::{BTreeSet, HashSet};

use super::examiner::Examiner;
use super::mistake::{Function, Mistake};
use super::trials::Trials;
use crate::game::{Call, Rule, RuleSet};

/// How many calls are traced: wrong ones, a marked rule's, and the blamed rule's.
const WRONG_CALLS: usize = 8;
const MARKED_CALLS: usize = 8;
const BLAMED_CALLS: usize = 24;

/// Fewer calls than this show nothing.
const LEAST_CALLS: usize = 3;

/// A call that the script answered rightly, and the rules that it tested.
struct RightCall<'a, G: Trials> {
    position: &'a G::Position,
    call: Call<G::Move>,
    tested: RuleSet,
}

/// The marked rule to blame instead of `blamed`. `wrong` are the mistakes that were put down to it, and `flawless`
/// the positions on which the script made none at all.
pub fn overreaching<G: Trials>(
    examiner: &mut Examiner<G>,
    blamed: Rule,
    wrong: &[&Mistake<G>],
    flawless: &[&G::Position],
) -> Option<Rule> {
    let marked = (examiner.oracle().facts().marked_rules() & examiner.scope) - blamed;
    let in_function = |function: Function| wrong.iter().filter(move |mistake| mistake.function() == function);
    let function = Function::ALL.into_iter().max_by_key(|function| in_function(*function).count())?;
    let mut seen = HashSet::new();
    let wrong: Vec<_> = in_function(function).filter(|mistake| seen.insert(&mistake.position)).collect();
    if marked.is_empty() || wrong.len() < LEAST_CALLS {
        return None;
    }
    let right = right_calls(examiner, function, flawless);
    let of_rule = |rule: Rule| right.iter().filter(move |call| call.tested.contains(rule));
    if of_rule(blamed).count() < LEAST_CALLS {
        return None;
    }

    let mut suspects: Option<BTreeSet<(usize, usize)>> = None;
    for mistake in wrong.iter().step_by(wrong.len().div_ceil(WRONG_CALLS)) {
        let call = if function == Function::LegalMoves { Call::LegalMoves(None) } else { mistake.call() };
        let ran = examiner.rules.statements(&mistake.position, call);
        suspects = Some(suspects.map_or(ran.clone(), |so_far| &so_far & &ran));
    }
    let mut suspects = suspects?;
    let usual = traces(examiner, of_rule(blamed).take(BLAMED_CALLS));
    suspects.retain(|statement| 8 * usual.iter().filter(|ran| ran.contains(statement)).count() <= usual.len());

    // The code of a general rule runs for the particular ones too, so it says nothing against it.
    let must_be_rarer = function != Function::Outcome && examiner.is_marked(blamed);
    let mut rules: Vec<(usize, Rule)> = marked.iter().map(|rule| (of_rule(rule).count(), rule)).collect();
    rules.retain(|(calls, _)| {
        *calls >= LEAST_CALLS && (!must_be_rarer || *calls < of_rule(blamed).count()) && !suspects.is_empty()
    });
    rules.sort();
    rules.into_iter().map(|(_, rule)| rule).find(|rule| {
        let own = traces(examiner, of_rule(*rule).take(MARKED_CALLS));
        suspects.iter().any(|statement| 3 * own.iter().filter(|ran| ran.contains(statement)).count() >= own.len())
    })
}

fn traces<'a, G: Trials>(
    examiner: &mut Examiner<G>,
    calls: impl Iterator<Item = &'a RightCall<'a, G>>,
) -> Vec<BTreeSet<(usize, usize)>> {
    calls.map(|right| examiner.rules.statements(right.position, right.call)).collect()
}

fn right_calls<'a, G: Trials>(
    examiner: &Examiner<G>,
    function: Function,
    flawless: &[&'a G::Position],
) -> Vec<RightCall<'a, G>> {
    let mut calls = Vec::new();
    for &position in flawless {
        let Some(truth) = examiner.truths.of(position) else { continue };
        match function {
            Function::Outcome if truth.outcome.is_some() => {
                calls.push(RightCall { position, call: Call::Outcome, tested: truth.ending.rests_on });
            }
            Function::LegalMoves if truth.outcome.is_none() => {
                let rulings = truth.attempts.iter().map(|action| truth.ruling(*action));
                let tested =
                    rulings.filter(|ruling| ruling.refused_by.len() <= 1).map(|ruling| ruling.rule()).collect();
                calls.push(RightCall { position, call: Call::LegalMoves(None), tested });
            }
            Function::Apply => {
                for (action, next) in &truth.legal {
                    let tested = examiner
                        .oracle()
                        .audit(position, *action, next)
                        .iter()
                        .map(|part| part.ruling.rule())
                        .collect();
                    calls.push(RightCall { position, call: Call::Apply(*action), tested });
                }
            }
            _ => {}
        }
    }
    calls
}
