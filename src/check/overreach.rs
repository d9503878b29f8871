//! Find a marked rule whose code runs where that rule has no say.
//!
//! A pawn in mud may not capture, and a script stops it from moving at all. The missing moves are plain steps. But
//! one piece of code runs on each of those, and wherever mud stops a capture, and seldom on a step that the script
//! gets right. That is the code for mud, so the mistake is mud's.

use std::collections::{BTreeSet, HashSet};

use super::examiner::Examiner;
use super::mistake::{Function, Mistake, Wrong};
use super::trials::Trials;
use crate::game::{Call, Outcome, Rule, RuleSet};

/// How many calls are traced: wrong ones, a marked rule's, and the blamed rule's.
const WRONG_CALLS: usize = 12;
const MARKED_CALLS: usize = 12;
const BLAMED_CALLS: usize = 30;

/// `apply` costs little, and most of its calls are too plain to tell anything.
const BLAMED_MOVES: usize = 200;

/// Fewer calls than this show nothing.
const LEAST_CALLS: usize = 3;

/// Percentages of calls.
const HARDLY_EVER: usize = 12;
const SELDOM: usize = 33;
const MOSTLY: usize = 66;

/// The line and the column of a piece of code.
type Place = (usize, usize);

/// What is known of a script that seems to break the rule `blamed`.
pub struct Charge<'a, G: Trials> {
    pub blamed: Rule,
    /// The mistakes that were put down to it.
    pub wrong: &'a [&'a Mistake<G>],
    /// Each position of the check, and whether the script got all of it right.
    pub positions: &'a [(&'a G::Position, bool)],
    /// The other rules that are known to fail.
    pub failing: RuleSet,
}

/// A call of the check.
struct Asked<'a, G: Trials> {
    position: &'a G::Position,
    call: Call<G::Move>,
    /// The rules that it tests, and those of them that refuse a move and that allow one.
    tested: RuleSet,
    refusing: RuleSet,
    allowing: RuleSet,
    is_draw: bool,
    /// The script made no mistake at all on that position.
    is_right: bool,
}

/// The places that each of some calls ran.
struct Traces(Vec<BTreeSet<Place>>);

impl Traces {
    /// Of at most so many of the calls, spread evenly.
    fn of<'a, G: Trials>(
        examiner: &mut Examiner<G>,
        calls: impl Iterator<Item = &'a Asked<'a, G>>,
        most: usize,
    ) -> Self {
        let calls: Vec<_> = calls.collect();
        let chosen = calls.iter().step_by((calls.len() / most).max(1)).take(most);
        Self(chosen.map(|asked| examiner.rules.places(asked.position, asked.call)).collect())
    }

    /// The percentage of them that ran it. `None` if they are too few.
    fn share(&self, place: Place, least: usize) -> Option<usize> {
        (self.0.len() >= least).then(|| 100 * self.0.iter().filter(|ran| ran.contains(&place)).count() / self.0.len())
    }
}

/// The marked rule that gives most of these very answers when it is forced. It cannot give all where a forced run stops.
pub fn imitating<G: Trials>(examiner: &Examiner<G>, charge: &Charge<G>) -> Option<Rule> {
    let oracle = examiner.oracle();
    let rules: Vec<Rule> =
        charge.wrong.iter().filter_map(|mistake| oracle.overruling(mistake, charge.blamed)).collect();
    let gives_most = |rule: &Rule| 4 * rules.iter().filter(|other| *other == rule).count() > 3 * charge.wrong.len();
    let candidates = if examiner.is_marked(charge.blamed) { RuleSet::EMPTY } else { examiner.scope };
    candidates.iter().find(gives_most)
}

/// The marked rule whose code runs in the wrong calls, and seldom in the right ones.

pub fn overreaching<G: Trials>(examiner: &mut Examiner<G>, charge: &Charge<G>) -> Option<Rule> {
    let (blamed, marked) = (charge.blamed, examiner.oracle().facts().marked_rules() & examiner.scope);
    let (function, wrong) = commonest(charge.wrong)?;
    let all_are = |is_so: fn(&Wrong<G>) -> bool| wrong.iter().all(|mistake| is_so(&mistake.wrong));
    let (allows, misses) = (all_are(|it| matches!(it, Wrong::Allows)), all_are(|it| matches!(it, Wrong::Misses)));
    // To overlook an ending is to do too little. And a move that only a mark refuses needs no other explanation.
    if (wrong.len() < LEAST_CALLS && function != Function::Outcome)
        || wrong.iter().any(|mistake| matches!(mistake.wrong, Wrong::Outcome(None)))
        || (allows && marked.contains(blamed))
    {
        return None;
    }
    let asked = calls(examiner, function, charge.positions);
    let of_rule = |rule: Rule| asked.iter().filter(move |call| call.tested.contains(rule));
    let is_wrong = |call: &&Asked<G>| wrong.iter().any(|it| it.position == *call.position && it.call() == call.call);
    let wrong_moves: Vec<RuleSet> = match function {
        Function::Apply => {
            asked.iter().filter(|call| !call.is_right).filter(is_wrong).map(|call| call.tested - marked).collect()
        }
        _ => Vec::new(),
    };
    // Only calls like the wrong ones show which code is out of the ordinary there.
    let is_alike = |call: &Asked<G>| match function {
        Function::LegalMoves if allows => call.refusing.contains(blamed),
        Function::LegalMoves if misses => call.allowing.contains(blamed),
        Function::Apply => wrong_moves.contains(&(call.tested - marked)),
        _ => true,
    };
    let mut in_all_wrong = run_by_all(examiner, &wrong, function)?;
    // A student writes a marked rule's code, and is not handed it.
    in_all_wrong.retain(|(line, _)| !examiner.oracle().hands_out(examiner.rules.line(*line).unwrap_or_default()));

    // The code of a general rule runs for the particular ones too, so it says nothing against it.
    let must_be_rarer = function != Function::Outcome && marked.contains(blamed);
    let claims_draw = all_are(|it| matches!(it, Wrong::Outcome(Some(Outcome::Draw))));
    let mut rules: Vec<Rule> = (marked - blamed).iter().collect();
    rules.retain(|rule| of_rule(*rule).any(|call| call.is_draw == claims_draw));
    rules.retain(|rule| !must_be_rarer || of_rule(*rule).count() < of_rule(blamed).count());
    rules.retain(|rule| wrong.len() >= LEAST_CALLS || charge.failing.contains(*rule));
    if function == Function::LegalMoves {
        // Only a rule that allows moves can add one, and only one that refuses them can take one away.
        rules.retain(|&rule| !allows || of_rule(rule).any(|call| call.allowing.contains(rule)));
        rules.retain(|&rule| !misses || of_rule(rule).any(|call| call.refusing.contains(rule)));
        // A whole list of moves runs too much code to show that two mistakes are one, which would raise the mark.
        rules.retain(|rule| !charge.failing.contains(*rule));
    }
    rules.sort_by_key(|rule| of_rule(*rule).count());
    rules.into_iter().find(|&rule| {
        let is_move = function == Function::Apply;
        let usual =
            of_rule(blamed).filter(|call| call.is_right && is_alike(call) && !(is_move && call.tested.contains(rule)));
        let usual = Traces::of(examiner, usual, if is_move { BLAMED_MOVES } else { BLAMED_CALLS });
        let right = Traces::of(examiner, of_rule(rule).filter(|call| call.is_right), MARKED_CALLS);
        let all = Traces::of(examiner, of_rule(rule), MARKED_CALLS);

        in_all_wrong.iter().any(|&place| {
            let Some(usually) = usual.share(place, LEAST_CALLS) else { return false };
            let (when_right, always) =
                (right.share(place, LEAST_CALLS).unwrap_or(0), all.share(place, MARKED_CALLS) == Some(100));
            if is_move {
                let shares_it = charge.failing.contains(rule) && all.share(place, LEAST_CALLS) > Some(0);
                return usually == 0 && (when_right >= MOSTLY || shares_it);
            }
            (usually <= HARDLY_EVER && when_right >= MOSTLY) || (usually <= SELDOM && always)
        })
    })
}

/// The function that goes wrong most often, and one of its mistakes for each position.
fn commonest<'a, G: Trials>(mistakes: &[&'a Mistake<G>]) -> Option<(Function, Vec<&'a Mistake<G>>)> {
    let in_function = |function: Function| mistakes.iter().copied().filter(move |it| it.function() == function);
    let function = Function::ALL.into_iter().max_by_key(|function| in_function(*function).count())?;
    let mut seen = HashSet::new();
    Some((function, in_function(function).filter(|mistake| seen.insert(&mistake.position)).collect()))
}

fn run_by_all<G: Trials>(
    examiner: &mut Examiner<G>,
    wrong: &[&Mistake<G>],
    function: Function,
) -> Option<BTreeSet<Place>> {
    let run = |mistake: &&Mistake<G>| {
        let call = if function == Function::LegalMoves { Call::LegalMoves(None) } else { mistake.call() };
        examiner.rules.places(&mistake.position, call)
    };
    wrong.iter().step_by(wrong.len().div_ceil(WRONG_CALLS)).map(run).reduce(|so_far, ran| &so_far & &ran)
}

fn calls<'a, G: Trials>(
    examiner: &Examiner<G>,
    function: Function,
    positions: &[(&'a G::Position, bool)],
) -> Vec<Asked<'a, G>> {
    let mut calls = Vec::new();
    for &(position, is_right) in positions {
        let Some(truth) = examiner.truths.of(position) else { continue };
        let is_draw = truth.outcome == Some(Outcome::Draw);
        let mut note = |call, allowing: RuleSet, refusing: RuleSet| {
            calls.push(Asked { position, call, tested: allowing | refusing, allowing, refusing, is_draw, is_right });
        };
        match function {
            Function::Outcome if truth.outcome.is_some() => {
                note(Call::Outcome, truth.ending.rule().into(), RuleSet::EMPTY)
            }
            Function::LegalMoves if truth.outcome.is_none() => {
                let rulings: Vec<_> = truth.attempts.iter().map(|action| truth.ruling(*action)).collect();
                let refused_by =
                    |count| rulings.iter().filter(|it| it.refused_by.len() == count).map(|it| it.rule()).collect();
                note(Call::LegalMoves(None), refused_by(0), refused_by(1));
            }
            Function::Apply => {
                for (action, next) in &truth.legal {
                    let parts = examiner.oracle().audit(position, *action, next);
                    note(Call::Apply(*action), parts.iter().map(|part| part.ruling.rule()).collect(), RuleSet::EMPTY);
                }
            }
            _ => {}
        }
    }
    calls
}
