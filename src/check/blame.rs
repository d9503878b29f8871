//! Turn many wrong answers into one verdict a rule.
//!
//! A wrong answer is blamed on the rule of the simplest case that shows it. A script that cannot
//! step left cannot capture to the left either; take the victim away and the move is still
//! missing, so `step` fails and `capture` is judged on the other cases.

use super::exam::{Examiner, rules_in_play};
use super::mistake::{Mistake, Slip};
use super::shrink::shrink;
use super::tally::Tally;
use super::{Counterexample, Report, Status, Trials, line};
use crate::game::{ErrorKind, Follow, Rule, RuleSet};

pub fn report<G: Trials>(
    examiner: &mut Examiner<G>,
    tally: &Tally,
    mistakes: &[Mistake<G>],
    suite: &[G::Position],
    is_cut_short: bool,
) -> Report<G> {
    let is_lawless = tally.is_lawless();
    let (crashes, mut slips): (Vec<_>, Vec<_>) = mistakes.iter().partition(|mistake| mistake.crash().is_some());
    if is_lawless && slips.iter().any(|slip| G::BASICS.contains(&slip.rule())) {
        slips.retain(|slip| G::BASICS.contains(&slip.rule()));
    }
    // Mistakes that could be either of two rules' wait for those that tell them apart.
    slips.sort_by_key(|slip| {
        let is_shared = slip.ruling.refused_by.len() > 1 || !slip.ruling.peers.is_empty();
        (is_shared, is_shared && matches!(slip.slip, Slip::Outcome(_)), slip.weight())
    });

    let mut blame =
        Blame { failures: vec![None; G::RULES.len()], failed: RuleSet::EMPTY, excuses: vec![None; G::RULES.len()] };
    if !is_lawless {
        blame.crashes(examiner, crashes.clone(), suite);
    }
    for slip in slips {
        blame.slip(examiner, slip);
    }

    // A crash about a rule still to come, or a limit that cut the check short, can leave a rule unjudged.
    let scope = examiner.scope;
    let mut rules = scope.iter().take_while(|rule| rule.index() < G::RULES.len());
    let unjudged = rules.find(|rule| !tally.has_evidence(*rule) || is_cut_short).filter(|_| blame.failed.is_empty());
    if let Some(rule) = unjudged {
        let start = || Mistake::unanswered(examiner.game);
        blame.fail(rule, crashes.first().map_or_else(start, |crash| (*crash).clone()));
    }

    let mut status = |rule: Rule| match (&blame.failures[rule.index()], blame.blocker(rule, tally)) {
        _ if !scope.contains(rule) => Status::Later,
        (Some(_), Some(base)) if blame.failed_base(rule) == Some(base) && !is_lawless => Status::Blocked(base),
        (Some(mistake), _) => Status::Fail(counterexample(examiner, mistake, suite)),
        (None, Some(blocker)) => Status::Blocked(blocker),
        (None, None) => Status::Pass,
    };
    Report {
        marking: scope.into(),
        statuses: (0..G::RULES.len()).map(|index| status(Rule::at(index))).collect(),
        error: crashes
            .first()
            .filter(|_| {
                blame.failures.iter().flatten().any(|failure| failure.crash().is_some()) || scope == RuleSet::ALL
            })
            .and_then(|mistake| mistake.crash())
            .map(|(error, _)| error.clone()),
    }
}

struct Blame<G: Trials> {
    failures: Vec<Option<Mistake<G>>>,
    failed: RuleSet,
    /// For each rule, the failed rule that some of its wrong answers were put down to.
    excuses: Vec<Option<Rule>>,
}

impl<G: Trials> Blame<G> {
    fn fail(&mut self, rule: Rule, mistake: Mistake<G>) {
        self.failures[rule.index()].get_or_insert(mistake);
        self.failed = self.failed | rule;
    }

    /// The failed rule that already accounts for a mistake.
    fn culprit(&self, mistake: &Mistake<G>) -> Option<Rule> {
        // An ending out of nowhere has no rule of its own, so one such mistake explains the rest.
        let invents_ending = |mistake: &Mistake<G>| matches!(mistake.slip, Slip::Outcome(Some(_)));
        let inventor = self
            .failures
            .iter()
            .flatten()
            .filter(|failure| invents_ending(failure) && invents_ending(mistake))
            .map(Mistake::rule)
            .find(|rule| mistake.ruling.near.contains(*rule));
        let spoiler = self.failures.iter().flatten().find(|failure| {
            failure.ruling.spoils.contains(mistake.rule()) && !matches!(mistake.slip, Slip::Next { .. })
        });
        let own = self.failed & (mistake.ruling.refused_by | mistake.ruling.peers | mistake.rule());
        own.first().or(inventor).or(spoiler.map(Mistake::rule))
    }

    fn slip(&mut self, examiner: &mut Examiner<G>, mistake: &Mistake<G>) {
        let simplest = shrink(examiner, mistake.clone(), |simpler| self.culprit(simpler).is_some());
        let culprit = self.culprit(&simplest).unwrap_or(simplest.rule());
        self.excuses[mistake.rule().index()].get_or_insert(culprit);
        self.fail(culprit, simplest);
    }

    /// Crashes on one line are one mistake, about the most particular rule that they all share.
    fn crashes(&mut self, examiner: &mut Examiner<G>, mut crashes: Vec<&Mistake<G>>, suite: &[G::Position]) {
        while let Some(&first) = crashes.first() {
            let (group, others): (Vec<_>, Vec<_>) = crashes.iter().partition(|other| other.is_like(first));
            // Running out of the whole budget after a runaway call is no new mistake.
            let is_aftermath = !self.failed.is_empty()
                && matches!(&first.slip, Slip::Crash(error, _) if error.kind == ErrorKind::Exhausted);
            if !is_aftermath {
                let smallest =
                    group.iter().copied().min_by_key(|mistake: &&Mistake<G>| mistake.weight()).unwrap_or(first);
                let simplest = shrink(examiner, smallest.clone(), |_| false);
                let in_play = group.iter().copied().chain([&simplest]).filter_map(Mistake::crash);
                let shared = in_play
                    .map(|(error, rules)| if error.kind.is_final() { Rule::FIRST.into() } else { rules })
                    .reduce(|one, other| one & other);
                let is_telling = |rule: &Rule| simplest.action.is_some() || !is_everywhere(examiner.game, *rule, suite);
                let shared = shared.unwrap_or_default();
                // In a lesson, the likeliest culprit is otherwise what the student wrote last.
                let latest = || (shared & examiner.scope).last().filter(|_| examiner.scope != RuleSet::ALL);
                let rule = shared.iter().filter(is_telling).last().or_else(latest).unwrap_or(simplest.rule());
                if examiner.scope.contains(rule) {
                    self.fail(rule, simplest);
                }
            }
            crashes = others;
        }
    }

    /// The failed rule that keeps `rule` from being judged.
    fn blocker(&self, rule: Rule, tally: &Tally) -> Option<Rule> {
        if tally.is_lawless() {
            return self.failed.first();
        }
        let unjudged = || self.excuses[rule.index()].or(self.failed.first()).filter(|_| !tally.has_evidence(rule));
        // An exception does not count while its base is unjudged, either.
        let mut bases = G::EXCEPTIONS.iter().filter(|(exception, _)| *exception == rule);
        let blocker = self
            .failed_base(rule)
            .or_else(|| bases.find_map(|(_, base)| self.blocker(*base, tally)))
            .or_else(unjudged)?;
        Some(self.failed_base(blocker).unwrap_or(blocker))
    }

    /// The failed rule that `rule` is an exception to, however indirectly.
    fn failed_base(&self, rule: Rule) -> Option<Rule> {
        let mut bases = G::EXCEPTIONS.iter().filter(|(exception, _)| *exception == rule).map(|(_, base)| *base);
        bases.find_map(|base| self.failed_base(base).or(self.failed.contains(base).then_some(base)))
    }
}

/// A rule that is in play on nearly every position says nothing about why some of them crash.
fn is_everywhere<G: Trials>(game: &G, rule: Rule, suite: &[G::Position]) -> bool {
    const SAMPLE: usize = 40;
    suite.iter().take(SAMPLE).filter(|position| rules_in_play(game, position).contains(rule)).count() >= SAMPLE * 9 / 10
}

pub fn counterexample<G: Trials>(
    examiner: &mut Examiner<G>,
    mistake: &Mistake<G>,
    suite: &[G::Position],
) -> Counterexample<G> {
    let error = mistake.crash().map(|(error, _)| error.clone());
    let mut printed = Vec::new();
    if error.is_none() {
        let survey = examiner.rules.survey(&mistake.position, Follow::Only(mistake.action.as_slice()));
        printed = survey.all_printed().cloned().collect();
    }
    Counterexample {
        position: mistake.position.clone(),
        action: mistake.action,
        claimed: match &mistake.slip {
            Slip::Next { claimed, .. } => Some(claimed.clone()),
            _ => None,
        },
        message: mistake.sentence(examiner.game),
        line: error.as_ref().map_or_else(|| line::suspect(examiner, mistake, suite), |error| error.line),
        error,
        printed,
    }
}
