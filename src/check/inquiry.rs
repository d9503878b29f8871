//! Gather the evidence: trace each wrong answer and each crash of a check to one rule.

use std::collections::HashSet;

use super::cause::{Cause, cause, cut_down, difficulty, groundwork, known_culprit, shrink};
use super::crash::Crash;
use super::evidence::{Evidence, Finding};
use super::examiner::{Examiner, Transcript};
use super::mistake::{Mistake, Occasion, Wrong};
use super::overreach::{Charge, imitating, overreaching};
use super::trials::Trials;
use crate::game::{ErrorKind, Rule, RuleSet, Ruling};

/// How many of the calls that crash on one line are cut down.
const SAMPLES: usize = 3;

/// How many mistakes get a second look, of those about a rule that is known to fail.
const SECOND_LOOKS: usize = 40;

pub struct Inquiry<G: Trials> {
    pub evidence: Evidence,
    /// For each rule, the simplest mistake that was traced to it.
    pub exhibits: Vec<Option<Mistake<G>>>,
    /// Each wrong answer and crash, with the place of its finding.
    traced: Vec<(Mistake<G>, usize)>,
}

impl<G: Trials> Inquiry<G> {
    pub fn hold(examiner: &mut Examiner<G>, transcript: &Transcript<G>, asked: &[G::Position]) -> Self {
        let rules = examiner.oracle().facts().rules.len();
        let evidence = Evidence { tally: transcript.tally.clone(), findings: Vec::new() };
        let mut inquiry = Self { evidence, exhibits: vec![None; rules], traced: Vec::new() };
        let (mut crashes, answers): (Vec<_>, Vec<_>) =
            transcript.mistakes.iter().partition(|mistake| mistake.crash().is_some());

        while let Some(&first) = crashes.first() {
            let (alike, others) = crashes.iter().partition(|other| other.is_like(first));
            inquiry.trace_crash(examiner, transcript, alike);
            crashes = others;
        }
        match examiner.oracle().weigh(&answers, examiner.scope) {
            Some(culprits) => inquiry.take_weighed(examiner, answers, culprits),
            None => inquiry.trace_answers(examiner, answers),
        }
        if examiner.oracle().facts().pack.is_some() && !inquiry.traced.is_empty() {
            let flawed: HashSet<&G::Position> = transcript.mistakes.iter().map(|mistake| &mistake.position).collect();
            let positions: Vec<_> = asked.iter().map(|position| (position, !flawed.contains(position))).collect();
            inquiry.correct_for_overreach(examiner, &positions);
        }
        inquiry
    }

    fn take_weighed(&mut self, examiner: &mut Examiner<G>, answers: Vec<&Mistake<G>>, culprits: Vec<Rule>) {
        let game = examiner.game;
        let mut weighed: Vec<(&Mistake<G>, Rule)> = answers.into_iter().zip(culprits).collect();
        weighed.sort_by_cached_key(|(mistake, culprit)| (mistake.rule() != *culprit, game.size(&mistake.position)));
        for (mistake, culprit) in weighed {
            let mut exhibit = mistake.clone();
            if !self.culprits().contains(culprit) {
                exhibit = cut_down(examiner, exhibit);
            }
            self.blame_answer(mistake, culprit, exhibit.about(culprit));
        }
    }

    fn trace_answers(&mut self, examiner: &mut Examiner<G>, mut answers: Vec<&Mistake<G>>) {
        let (game, oracle) = (examiner.game, examiner.oracle());
        // A mistake that two rules could explain waits for those that tell the two apart.
        answers.sort_by_cached_key(|mistake| {
            let may_be_marked =
                examiner.is_marked(mistake.rule()) || oracle.overruling(mistake, mistake.rule()).is_some();
            (
                may_be_marked,
                oracle.is_doubtful(mistake.ruling),
                mistake.ruling.refused_by.len() > 1,
                difficulty(game, mistake),
            )
        });
        let (mut looks, mut doubtful) = (vec![0; self.exhibits.len()], Vec::new());
        for mistake in answers {
            let mut suspect = self.overruled(examiner, mistake, mistake.rule());
            if suspect == mistake.rule()
                && oracle.is_doubtful(mistake.ruling)
                && !examiner.is_marked(suspect)
                && !self.culprits().contains(suspect)
            {
                suspect = self.too_lenient().unwrap_or(suspect);
            }
            // A variant's own answer is spoilt by a broken rule of the base game that it builds on.
            if examiner.is_marked(mistake.rule()) && !self.culprits().contains(mistake.rule()) {
                let broken = self.culprits() - oracle.facts().marked_rules();
                suspect = (broken & mistake.ruling.involved()).first().unwrap_or(suspect);
            }
            if suspect != mistake.rule() && self.culprits().contains(suspect) {
                self.blame_answer(mistake, suspect, mistake.clone());
                continue;
            }
            let looks = &mut looks[mistake.rule().index()];
            *looks += usize::from(self.culprits().contains(mistake.rule()));
            let mistake = if *looks > SECOND_LOOKS { mistake.clone() } else { examiner.reconsider(mistake) };
            match cause(examiner, mistake.clone(), self.culprits()) {
                Cause { is_guess: true, .. } => doubtful.push(mistake),
                cause => self.settle(examiner, &mistake, cause.mistake),
            }
        }
        // By now a clearer mistake may have settled which rule it is.
        for mistake in doubtful {
            let cause = cause(examiner, mistake.clone(), self.culprits());
            self.settle(examiner, &mistake, cause.mistake);
        }
    }

    /// Blames the rule of the cause, unless a variant's own rule explains the mistake better.
    fn settle(&mut self, examiner: &mut Examiner<G>, mistake: &Mistake<G>, cause: Mistake<G>) {
        let traced = known_culprit(&cause, self.culprits()).unwrap_or(cause.rule());
        let is_guess = examiner.oracle().is_guessing(&cause.position);
        let mut culprit = self.overruled(examiner, mistake, traced);
        if is_guess && examiner.is_marked(mistake.rule()) && !self.culprits().contains(traced) {
            culprit = mistake.rule();
        }
        let mut exhibit = cause;
        if (is_guess || culprit != traced) && !self.culprits().contains(culprit) {
            exhibit = cut_down(examiner, mistake.clone()).about(culprit);
        }
        self.blame_answer(mistake, culprit, exhibit);
    }

    /// A script that lets every animal swim, where a variant lets the dog, has got the variant's rule wrong. If
    /// `traced` is known to fail, it has done so where no marked rule has a say, and is to blame here too.
    fn overruled(&self, examiner: &Examiner<G>, mistake: &Mistake<G>, traced: Rule) -> Rule {
        match examiner.oracle().overruling(mistake, traced) {
            Some(marked) if !self.culprits().contains(traced) && examiner.scope.contains(marked) => marked,
            _ => traced,
        }
    }

    fn correct_for_overreach(&mut self, examiner: &mut Examiner<G>, positions: &[(&G::Position, bool)]) {
        for blamed in self.culprits().iter() {
            let own: Vec<_> =
                self.traced.iter().filter(|(_, place)| self.evidence.findings[*place].culprit == blamed).collect();
            let wrong: Vec<&Mistake<G>> = own.iter().map(|(mistake, _)| mistake).collect();

            let charge = Charge { blamed, wrong: &wrong, positions, failing: self.culprits() - blamed };
            if let Some(rule) = imitating(examiner, &charge).or_else(|| overreaching(examiner, &charge)) {
                for (_, place) in own {
                    self.evidence.findings[*place].culprit = rule;
                }
                let exhibit = self.exhibits[blamed.index()].take().map(|exhibit| exhibit.about(rule));
                self.exhibits[rule.index()] = self.exhibits[rule.index()].take().or(exhibit);
            }
        }
    }

    /// The first rule that is known to let an illegal move through.
    fn too_lenient(&self) -> Option<Rule> {
        let (_, place) = self.traced.iter().find(|(mistake, _)| matches!(mistake.wrong, Wrong::Allows))?;
        Some(self.evidence.findings[*place].culprit)
    }

    fn culprits(&self) -> RuleSet {
        self.evidence.tally.rules().iter().filter(|rule| self.exhibits[rule.index()].is_some()).collect()
    }

    fn find(&mut self, culprit: Rule, exhibit: Mistake<G>, touches: RuleSet) {
        self.exhibits[culprit.index()].get_or_insert(exhibit);
        self.evidence.findings.push(Finding { culprit, touches });
    }

    fn blame_answer(&mut self, mistake: &Mistake<G>, culprit: Rule, exhibit: Mistake<G>) {
        // A missing jump rests on `step` too, but only as every move does.
        let resting = mistake.ruling.rests_on & RuleSet::after(culprit);
        self.traced.push((mistake.clone(), self.evidence.findings.len()));
        self.find(culprit, exhibit, resting | mistake.rule() | mistake.knock_on);
    }

    /// Crashes on one line are one mistake.
    fn trace_crash(&mut self, examiner: &mut Examiner<G>, transcript: &Transcript<G>, mut crashes: Vec<&Mistake<G>>) {
        let Some((error, _)) = crashes[0].crash() else { return };
        if error.kind.is_final() {
            // Running out of the whole budget after a runaway call is no new mistake.
            let runaway = self.exhibits.iter().position(|exhibit| exhibit.as_ref().is_some_and(is_runaway));
            let first = (examiner.scope & examiner.oracle().facts().all_rules()).first().unwrap_or(Rule::FIRST);
            return self.find(runaway.map_or(first, Rule::at), crashes[0].clone(), RuleSet::ALL);
        }
        crashes.sort_by_cached_key(|crash| difficulty(examiner.game, crash));
        let samples = crashes.iter().step_by(crashes.len().div_ceil(SAMPLES));
        let mut smallest: Vec<_> = samples.map(|crash| shrink(examiner, (*crash).clone(), |_| false)).collect();
        smallest.sort_by_cached_key(|crash| difficulty(examiner.game, crash));
        // A call that stopped on another line might have stopped on this one too.
        let mut all = transcript.occasions.clone();
        for call in occasions(transcript.mistakes.iter().filter(|other| !other.is_like(crashes[0]))) {
            all.entry(call).and_modify(|times| *times = times.saturating_sub(1));
        }
        let marked = examiner.oracle().facts().marked_rules();
        let crash =
            Crash { crashed: occasions(crashes.iter().copied()), smallest: occasions(&smallest), all: &all, marked };
        let unanswered: RuleSet = crash.crashed.iter().map(|call| call.in_play()).collect();
        let knock_on: RuleSet = crashes.iter().map(|crash| crash.knock_on).collect();

        if let Some(deeper) = groundwork(examiner, &smallest[0], |_| true) {
            let cause = cause(examiner, deeper, self.culprits()).mistake;
            if !examiner.oracle().is_guessing(&cause.position) {
                return self.find(cause.rule(), cause, unanswered | knock_on);
            }
        }
        let Some(culprit) = owner(&crash, examiner.scope, smallest[0].rule()) else { return };
        let shows_it = |sample: &Mistake<G>| sample.crash().is_some_and(|(_, call)| call.in_play().contains(culprit));
        let exhibit = smallest.swap_remove(smallest.iter().position(shows_it).unwrap_or(0));
        let exhibit = examiner.reconsider(&Mistake { ruling: Ruling::by(culprit), ..exhibit });
        let touches = unanswered & (RuleSet::after(culprit) | culprit);
        self.traced.extend(crashes.into_iter().map(|crash| (crash.clone(), self.evidence.findings.len())));
        self.find(exhibit.rule(), exhibit, touches | knock_on);
    }
}

/// The rule whose code crashed. `None` if it belongs to a later lesson.
fn owner(crash: &Crash, scope: RuleSet, fallback: Rule) -> Option<Rule> {
    let likeliest = crash.likeliest(RuleSet::ALL).unwrap_or(fallback);
    if scope.contains(likeliest) {
        return Some(likeliest);
    }
    let is_all_beyond = crash.crashed.iter().all(|call| !(call.in_play() - scope).is_empty());
    if is_all_beyond { None } else { crash.likeliest(scope).or(scope.first()) }
}

fn is_runaway<G: Trials>(mistake: &Mistake<G>) -> bool {
    mistake.crash().is_some_and(|(error, _)| error.kind == ErrorKind::Limit)
}

fn occasions<'a, G: Trials>(crashes: impl IntoIterator<Item = &'a Mistake<G>>) -> Vec<Occasion> {
    crashes.into_iter().filter_map(|crash| Some(crash.crash()?.1)).collect()
}
