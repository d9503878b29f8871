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
    /// The rules that it tests: those that refuse a move, and the others.
    refusing: RuleSet,
    allowing: RuleSet,
    is_draw: bool,
    /// The script made no mistake at all on that position.
    is_right: bool,
}

impl<G: Trials> Asked<'_, G> {
    fn tested(&self) -> RuleSet {
        self.allowing | self.refusing
    }
}

/// The places that each of some calls ran.
struct Traces(Vec<BTreeSet<Place>>);

impl Traces {
    /// Of at most so many of the calls, spread evenly.
    fn of<'a, 'b: 'a, G: Trials>(
        examiner: &mut Examiner<G>,
        calls: impl Iterator<Item = &'a Asked<'b, G>>,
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
    let marked = examiner.oracle().facts().marked_rules() & examiner.scope;
    let (function, wrong) = commonest(charge.wrong)?;
    let mut hearing = Hearing { charge, marked, function, wrong, asked: Vec::new() };
    if !hearing.is_worthwhile() {
        return None;
    }
    hearing.asked = calls(examiner, function, charge.positions);
    let mut places = run_by_all(examiner, &hearing.wrong, function)?;
    // A student writes a marked rule's code, and is not handed it.
    places.retain(|(line, _)| !examiner.oracle().hands_out(examiner.rules.line(*line).unwrap_or_default()));

    let mut rules: Vec<Rule> = (marked - charge.blamed).iter().filter(|rule| hearing.could_be(*rule)).collect();
    rules.sort_by_key(|rule| hearing.testing(*rule).count());
    let usual = hearing.right_and_alike();
    rules.into_iter().find(|rule| hearing.owns_one(examiner, *rule, &places, &usual))
}

/// A charge, narrowed to one function of the script.
struct Hearing<'a, G: Trials> {
    charge: &'a Charge<'a, G>,
    marked: RuleSet,
    function: Function,
    wrong: Vec<&'a Mistake<G>>,
    asked: Vec<Asked<'a, G>>,
}

impl<'a, G: Trials> Hearing<'a, G> {
    fn testing(&self, rule: Rule) -> impl Iterator<Item = &Asked<'a, G>> {
        self.asked.iter().filter(move |call| call.tested().contains(rule))
    }

    fn only_adds_moves(&self) -> bool {
        self.wrong.iter().all(|mistake| matches!(mistake.wrong, Wrong::Allows))
    }

    fn only_misses_moves(&self) -> bool {
        self.wrong.iter().all(|mistake| matches!(mistake.wrong, Wrong::Misses))
    }

    fn is_worthwhile(&self) -> bool {
        match self.function {
            // To overlook an ending is to do too little, and not too much.
            Function::Outcome => !self.wrong.iter().any(|mistake| matches!(mistake.wrong, Wrong::Outcome(None))),
            // A move that only a mark refuses needs no other explanation.
            _ if self.only_adds_moves() && self.marked.contains(self.charge.blamed) => false,
            _ => self.wrong.len() >= LEAST_CALLS,
        }
    }

    fn could_be(&self, rule: Rule) -> bool {
        let (blamed, is_failing) = (self.charge.blamed, self.charge.failing.contains(rule));
        // The code of a general rule runs for the particular ones too, so it says nothing against it.
        let is_narrower = !self.marked.contains(blamed) || self.testing(rule).count() < self.testing(blamed).count();
        match self.function {
            Function::Outcome => {
                let claims_draw = self.wrong.iter().all(|it| matches!(it.wrong, Wrong::Outcome(Some(Outcome::Draw))));
                self.testing(rule).any(|call| call.is_draw == claims_draw)
                    && (is_failing || self.wrong.len() >= LEAST_CALLS)
            }
            Function::Apply => is_narrower,
            // A whole list of moves runs too much code to show that two mistakes are one, which would raise the mark.
            Function::LegalMoves => {
                is_narrower && !is_failing && self.testing(rule).any(|call| self.goes_the_same_way(call, rule))
            }
        }
    }

    /// Only a rule that allows moves can add one, and only one that refuses them can take one away.
    fn goes_the_same_way(&self, call: &Asked<G>, rule: Rule) -> bool {
        (call.allowing.contains(rule) || !self.only_adds_moves())
            && (call.refusing.contains(rule) || !self.only_misses_moves())
    }

    /// The blamed rule's right calls that are like the wrong ones. Only those show which code is out of the ordinary.
    fn right_and_alike(&self) -> Vec<&Asked<'a, G>> {
        let is_wrong = |call: &&Asked<G>| {
            !call.is_right && self.wrong.iter().any(|it| it.position == *call.position && it.call() == call.call)
        };
        let wrong_moves: Vec<RuleSet> =
            self.asked.iter().filter(is_wrong).map(|call| call.tested() - self.marked).collect();
        let (blamed, adds, misses) = (self.charge.blamed, self.only_adds_moves(), self.only_misses_moves());
        let is_alike = |call: &&Asked<G>| match self.function {
            Function::LegalMoves if adds => call.refusing.contains(blamed),
            Function::LegalMoves if misses => call.allowing.contains(blamed),
            Function::Apply => wrong_moves.contains(&(call.tested() - self.marked)),
            _ => true,
        };
        self.testing(blamed).filter(|call| call.is_right).filter(is_alike).collect()
    }

    /// Whether one of the places runs for this rule, and not in the `usual` calls.
    fn owns_one(
        &self,
        examiner: &mut Examiner<G>,
        rule: Rule,
        places: &BTreeSet<Place>,
        usual: &[&Asked<'a, G>],
    ) -> bool {
        let is_move = self.function == Function::Apply;
        let usual = usual.iter().copied().filter(|call| !(is_move && call.tested().contains(rule)));
        let usual = Traces::of(examiner, usual, if is_move { BLAMED_MOVES } else { BLAMED_CALLS });
        let right = Traces::of(examiner, self.testing(rule).filter(|call| call.is_right), MARKED_CALLS);
        let all = Traces::of(examiner, self.testing(rule), MARKED_CALLS);
        places.iter().any(|&place| {
            let Some(usually) = usual.share(place, LEAST_CALLS) else { return false };
            let runs_mostly = right.share(place, LEAST_CALLS) >= Some(MOSTLY);
            if is_move {
                let fails_with_it = self.charge.failing.contains(rule) && all.share(place, LEAST_CALLS) > Some(0);
                usually == 0 && (runs_mostly || fails_with_it)
            } else {
                let runs_always = all.share(place, MARKED_CALLS) == Some(100);
                (usually <= HARDLY_EVER && runs_mostly) || (usually <= SELDOM && runs_always)
            }
        })
    }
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
            calls.push(Asked { position, call, allowing, refusing, is_draw, is_right });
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
