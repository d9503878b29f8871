//! Judge a script's answers on one position.

use std::collections::HashMap;
use std::rc::Rc;

use super::Trials;
use super::mistake::{Mistake, Slip};
use super::tally::{Side, Tally};
use crate::game::{ErrorKind, Follow, Rule, RuleSet, Rules, Ruling, ScriptError, Survey};

pub struct Examiner<'a, G: Trials> {
    pub game: &'a G,
    pub scope: RuleSet,
    pub rules: &'a mut dyn Rules<G>,
    /// Shrinking meets the same small positions again and again.
    retried: HashMap<G::Position, Rc<[Mistake<G>]>>,
    /// The limit after which the script cannot be asked more.
    given_up: Option<ScriptError>,
}

impl<'a, G: Trials> Examiner<'a, G> {
    pub fn new(game: &'a G, scope: RuleSet, rules: &'a mut dyn Rules<G>) -> Self {
        Self { game, scope, rules, retried: HashMap::new(), given_up: None }
    }

    /// Runs `work` with an examiner whose findings and costs leave this one as it is.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Examiner<G>) -> T) -> T {
        // Steps are granted anew, but a script that has run out of time would do so again.
        let given_up = self.given_up.clone().filter(|error| error.kind == ErrorKind::Clock);
        self.rules.set_aside(true);
        let result = work(&mut Examiner { given_up, ..Examiner::new(self.game, self.scope, self.rules) });
        self.rules.set_aside(false);
        result
    }

    pub fn has_given_up(&self) -> bool {
        self.given_up.is_some()
    }

    /// Counts the right answers, and returns one mistake of each kind for each rule.
    pub fn examine(&mut self, position: &G::Position, tally: &mut Tally) -> Vec<Mistake<G>> {
        let mut distinct: Vec<Mistake<G>> = Vec::new();
        for mistake in self.judge(position, tally) {
            if !distinct.iter().any(|known| known.ruling == mistake.ruling && known.is_like(&mistake)) {
                distinct.push(mistake);
            }
        }
        distinct
    }

    /// Every mistake on a position that is not part of the suite.
    pub fn retry(&mut self, position: &G::Position) -> Rc<[Mistake<G>]> {
        if !self.retried.contains_key(position) {
            let mistakes = self.judge(position, &mut Tally::new::<G>());
            self.retried.insert(position.clone(), mistakes.into());
        }
        Rc::clone(&self.retried[position])
    }

    fn judge(&mut self, position: &G::Position, tally: &mut Tally) -> Vec<Mistake<G>> {
        let mut legal = self.game.legal_moves(position);
        // A starter already offers the plainest moves, so a lesson on `apply` can come first.
        legal.retain(|action| self.game.ruling(position, *action).is_within(self.scope | G::BASICS));
        let survey =
            self.given_up.clone().map_or_else(|| self.rules.survey(position, Follow::Only(&legal)), Survey::failed);
        let mut exam =
            Exam { game: self.game, scope: self.scope, position, survey: &survey, tally, mistakes: Vec::new() };
        exam.judge(&legal);
        // Positions that the script never saw count as cases, but not as mistakes.
        if self.given_up.is_some() {
            return Vec::new();
        }
        self.given_up = survey.errors().find(|error| error.kind.is_final()).cloned();
        exam.mistakes
    }
}

/// The rules that a script's `legal_moves` has to think about here.
pub fn rules_in_play<G: Trials>(game: &G, position: &G::Position) -> RuleSet {
    let rulings = G::attempts(position).into_iter().map(|action| game.ruling(position, action));
    rulings
        .filter(|ruling| ruling.refused_by.len() <= 1)
        .fold(Rule::FIRST.into(), |all, ruling| all | ruling.involved())
}

struct Exam<'a, G: Trials> {
    game: &'a G,
    scope: RuleSet,
    position: &'a G::Position,
    survey: &'a Survey<G>,
    tally: &'a mut Tally,
    mistakes: Vec<Mistake<G>>,
}

impl<G: Trials> Exam<'_, G> {
    fn judge(&mut self, legal: &[G::Move]) {
        let is_over = self.game.outcome(self.position).is_some();
        let outcome_follows_moves = self.outcome_follows_moves(is_over);
        // A finished game's moves matter only if `outcome` itself asks for them.
        if let (Err(error), true) = (&self.survey.offers, !is_over || outcome_follows_moves) {
            self.crashed(error, None, Ruling::by(Rule::FIRST), rules_in_play(self.game, self.position));
        }
        if !is_over || outcome_follows_moves {
            self.judge_moves();
        }
        for &action in legal {
            self.judge_next(action);
        }
        self.judge_outcome(is_over, outcome_follows_moves);
    }

    /// Whether the outcome went wrong only because the moves did: a script that overlooks the
    /// one legal move, or invents one, will also be wrong about who is stuck.
    fn outcome_follows_moves(&self, is_over: bool) -> bool {
        match (&self.survey.outcome, &self.survey.offers) {
            (Err(one), Err(other)) => (one.kind, one.line) == (other.kind, other.line),
            (Ok(Some(_)), Ok(offers)) => !is_over && offers.is_empty(),
            (Ok(None), Ok(offers)) if is_over && !offers.is_empty() => {
                !G::attempts(self.position).into_iter().any(|action| self.game.ruling(self.position, action).is_legal())
            }
            _ => false,
        }
    }

    fn judge_moves(&mut self) {
        let offered: Vec<G::Move> = self.survey.offers().iter().map(|offer| offer.action).collect();
        let mut attempts = [G::attempts(self.position), offered.clone()].concat();
        attempts.sort_unstable();
        attempts.dedup();
        for action in attempts {
            let ruling = self.game.ruling(self.position, action);
            if !ruling.is_within(self.scope) {
                continue;
            }
            let mut is_right =
                self.survey.offers.is_ok().then(|| self.survey.offer(action).is_some() == ruling.is_legal());
            let (side, slip) =
                if ruling.is_legal() { (Side::Allows, Slip::Misses) } else { (Side::Refuses, Slip::Allows) };
            if is_right == Some(false) {
                match self.game.reconsider(self.position, action, ruling, &offered) {
                    Some(second) => self.note(Some(action), second, slip),
                    None => is_right = None,
                }
            }
            // Refusing a move that breaks two rules says nothing about either.
            if ruling.refused_by.len() <= 1 {
                ((ruling.peers & self.scope) | ruling.rule())
                    .iter()
                    .for_each(|rule| self.tally.count(rule, side, is_right));
            }
        }
    }

    fn judge_next(&mut self, action: G::Move) {
        let answer = self.survey.offer(action).and_then(|offer| offer.next.as_ref());
        let Some(Ok(claimed)) = answer else {
            let parts = self.parts(action, &self.game.apply(self.position, action));
            for part in &parts {
                self.tally.count(part.ruling.rule(), Side::Changes, None);
            }
            if let (Some(Err(error)), Some(first)) = (answer, parts.first()) {
                let in_play = parts.iter().fold(RuleSet::EMPTY, |all, part| all | part.ruling.involved());
                self.crashed(error, Some(action), first.ruling, in_play);
            }
            return;
        };
        let parts = self.parts(action, claimed);
        for rule in parts.iter().fold(RuleSet::EMPTY, |rules, part| rules | part.ruling.rule()).iter() {
            self.tally.count(
                rule,
                Side::Changes,
                Some(parts.iter().all(|part| part.ruling.rule() != rule || part.fault.is_none())),
            );
        }
        let faults = parts.into_iter().filter_map(|part| Some((part.ruling, part.is_handover, part.fault?)));
        for (ruling, is_handover, fault) in faults.take(if G::HAS_KNOCK_ON_FAULTS { 1 } else { usize::MAX }) {
            self.note(Some(action), ruling, Slip::Next { claimed: claimed.clone(), is_handover, fault });
        }
    }

    fn parts(&self, action: G::Move, claimed: &G::Position) -> Vec<super::Part> {
        let mut parts = self.game.audit(self.position, action, claimed);
        parts.retain(|part| part.ruling.is_within(self.scope));
        parts
    }

    fn judge_outcome(&mut self, is_over: bool, follows_moves: bool) {
        let ruling = self.game.ending(self.position);
        if !ruling.is_within(self.scope) {
            return;
        }
        let is_right = match &self.survey.outcome {
            _ if follows_moves => None,
            Ok(claimed) if *claimed == self.game.outcome(self.position) => Some(true),
            Ok(claimed) => {
                self.note(None, ruling, Slip::Outcome(*claimed));
                Some(false)
            }
            Err(error) => {
                self.crashed(error, None, ruling, ruling.rule().into());
                None
            }
        };
        self.tally.count(ruling.rule(), if is_over { Side::Ends } else { Side::GoesOn }, is_right);
    }

    fn crashed(&mut self, error: &ScriptError, action: Option<G::Move>, ruling: Ruling, in_play: RuleSet) {
        self.note(action, ruling, Slip::Crash(error.clone(), in_play));
    }

    fn note(&mut self, action: Option<G::Move>, ruling: Ruling, slip: Slip<G>) {
        self.mistakes.push(Mistake { position: self.position.clone(), action, ruling, slip });
    }
}
