//! Put positions to a script, and keep what it said.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::evidence::Tally;
use super::exam::{Exam, Paper};
use super::mistake::{Mistake, Occasion, Wrong};
use super::oracle::{Oracle, Truth, Truths};
use super::trials::{Trials, Witness};
use crate::game::{ErrorKind, Follow, Outcome, Rule, RuleSet, Rules, Ruling, ScriptError, Survey};

/// What a script has made of the suite so far.
pub struct Transcript<G: Trials> {
    pub tally: Tally,
    /// Of each position, one of each kind for each ruling.
    pub mistakes: Vec<Mistake<G>>,
    /// On how many positions each kind of call was made.
    pub occasions: BTreeMap<Occasion, u32>,
}

impl<G: Trials> Transcript<G> {
    pub fn new(rules: usize) -> Self {
        Self { tally: Tally::new(rules), mistakes: Vec::new(), occasions: BTreeMap::new() }
    }
}

/// What a script said on a position that is not part of the suite.
pub struct Answers<G: Trials> {
    pub mistakes: Vec<Mistake<G>>,
    offers: Option<Vec<G::Move>>,
    outcome: Option<Option<Outcome>>,
}

pub struct Examiner<'a, G: Trials> {
    pub game: &'a G,
    pub truths: &'a Truths<'a, G>,
    pub scope: RuleSet,
    pub rules: &'a mut dyn Rules<G>,
    /// The search for a mistake's cause meets the same small positions again and again.
    retried: HashMap<G::Position, Rc<Answers<G>>>,
    /// The limit after which the script cannot be asked more.
    given_up: Option<ScriptError>,
}

impl<'a, G: Trials> Examiner<'a, G> {
    pub fn new(game: &'a G, truths: &'a Truths<'a, G>, scope: RuleSet, rules: &'a mut dyn Rules<G>) -> Self {
        Self { game, truths, scope, rules, retried: HashMap::new(), given_up: None }
    }

    pub fn oracle(&self) -> &'a dyn Oracle<G> {
        self.truths.oracle
    }

    /// Whether it is a rule of a pack's own, of which the game's [`Trials`] know nothing.
    pub fn is_marked(&self, rule: Rule) -> bool {
        self.oracle().facts().marked_rules().contains(rule)
    }

    /// Runs `work` with an examiner whose findings and costs leave this one as it is.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Examiner<G>) -> T) -> T {
        // Steps are granted anew, but a script that has run out of time would do so again.
        let given_up = self.given_up.clone().filter(|error| error.kind != ErrorKind::Exhausted);
        self.rules.set_aside(true);
        let result = work(&mut Examiner { given_up, ..Examiner::new(self.game, self.truths, self.scope, self.rules) });
        self.rules.set_aside(false);
        result
    }

    /// Tells the script of the positions that it is about to be examined on.
    pub fn foresee(&mut self, positions: &[G::Position]) {
        let (truths, scope) = (self.truths, self.scope);
        let survey = |position| Some((position, moves_to_play(truths.oracle, scope, truths.of(position)?.as_ref())));
        self.rules.foresee(&mut positions.iter().map_while(survey));
    }

    pub fn examine(&mut self, position: &G::Position, transcript: &mut Transcript<G>) {
        let Some((paper, _)) = self.ask(position, &mut transcript.tally) else { return };
        for occasion in paper.occasions {
            *transcript.occasions.entry(occasion).or_default() += 1;
        }
        let first = transcript.mistakes.len();
        for mistake in paper.mistakes {
            let is_same = |known: &&mut Mistake<G>| known.ruling == mistake.ruling && known.is_like(&mistake);
            match transcript.mistakes[first..].iter_mut().find(is_same) {
                Some(known) => known.knock_on = known.knock_on | mistake.knock_on,
                None => transcript.mistakes.push(mistake),
            }
        }
    }

    /// They are kept in no transcript.
    pub fn mistakes_on(&mut self, position: &G::Position) -> Vec<Mistake<G>> {
        let mut tally = Tally::new(self.oracle().facts().rules.len());
        self.ask(position, &mut tally).map_or(Vec::new(), |(paper, _)| paper.mistakes)
    }

    /// A position that is not valid gets no answers.
    pub fn retry(&mut self, position: &G::Position) -> Rc<Answers<G>> {
        if !self.retried.contains_key(position) {
            let mut answers = Answers { mistakes: Vec::new(), offers: None, outcome: None };
            if self.oracle().accepts(position)
                && let Some((paper, survey)) = self.ask(position, &mut Tally::new(self.oracle().facts().rules.len()))
            {
                answers.mistakes = paper.mistakes;
                answers.offers = survey.offers.ok().map(|offers| offers.iter().map(|offer| offer.action).collect());
                answers.outcome = survey.outcome.ok();
            }
            self.retried.insert(position.clone(), answers.into());
        }
        Rc::clone(&self.retried[position])
    }

    /// The mistake, about the rule that the game names after more questions to the script.
    pub fn reconsider(&mut self, mistake: &Mistake<G>) -> Mistake<G> {
        let (game, mut mistake) = (self.game, mistake.clone());
        if !self.is_marked(mistake.rule())
            && let Some(rule) = game.reconsider(&mistake, self).filter(|rule| self.scope.contains(*rule))
        {
            if !matches!(mistake.wrong, Wrong::Outcome(_)) {
                mistake.ruling = mistake.ruling.about(rule);
                return mistake;
            }
            // A real ending still rests on its own rule. An invented one rests only on the rule that invents it.
            if self.truths.of(&mistake.position).is_some_and(|truth| truth.outcome.is_some()) {
                mistake.knock_on = mistake.knock_on | mistake.ruling.rests_on;
            }
            mistake.ruling = Ruling::by(rule);
        }
        mistake
    }

    /// `None` if the oracle has no answer.
    fn ask(&mut self, position: &G::Position, tally: &mut Tally) -> Option<(Paper<G>, Survey<G>)> {
        let truth = self.truths.of(position)?;
        let played = moves_to_play(self.oracle(), self.scope, &truth);
        let survey = match &self.given_up {
            Some(error) => Survey::failed(error.clone()),
            None => self.rules.survey(position, Follow::Only(&played)),
        };
        let (game, oracle, scope) = (self.game, self.oracle(), self.scope);
        let paper = Exam { game, oracle, scope, position, truth: &truth, survey: &survey, tally }.judge(&played);
        // Positions that the script never saw count as cases, but not as mistakes.
        if self.given_up.is_some() {
            return Some((Paper { mistakes: Vec::new(), occasions: Vec::new() }, survey));
        }
        self.given_up = survey.errors().find(|error| error.kind.is_final()).cloned();
        Some((paper, survey))
    }
}

/// The legal moves that `apply` is asked about. The others need rules which are still to come.
fn moves_to_play<G: Trials>(oracle: &dyn Oracle<G>, scope: RuleSet, truth: &Truth<G>) -> Vec<G::Move> {
    // A starter already offers the plainest moves, so a lesson on `apply` can come first.
    let offered = scope | oracle.table().basics() | G::OFFERED_ANYWAY;
    truth.legal.iter().map(|(action, _)| *action).filter(|action| truth.ruling(*action).is_within(offered)).collect()
}

impl<G: Trials> Witness<G> for Examiner<'_, G> {
    fn scope(&self) -> RuleSet {
        self.scope
    }

    fn offers(&mut self, position: &G::Position) -> Option<Vec<G::Move>> {
        self.retry(position).offers.clone()
    }

    fn outcome(&mut self, position: &G::Position) -> Option<Option<Outcome>> {
        self.retry(position).outcome
    }
}
