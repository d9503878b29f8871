//! Judge a script's answers on one position.

use super::evidence::{Correctness, RuleSide, Tally};
use super::mistake::{Function, Mistake, Occasion, Wrong};
use super::oracle::{Oracle, Truth};
use super::trials::{Part, Trials};
use crate::game::{Rule, RuleSet, Ruling, ScriptError, Survey};

/// What came of one position.
pub struct Paper<G: Trials> {
    pub mistakes: Vec<Mistake<G>>,
    /// The calls that were made, each kind once.
    pub occasions: Vec<Occasion>,
}

pub struct Exam<'a, G: Trials> {
    pub game: &'a G,
    pub oracle: &'a dyn Oracle<G>,
    pub scope: RuleSet,
    pub position: &'a G::Position,
    pub truth: &'a Truth<G>,
    pub survey: &'a Survey<G>,
    pub tally: &'a mut Tally,
}

impl<G: Trials> Exam<'_, G> {
    /// `played` holds the legal moves that `apply` was asked about. The others need rules that are still to come.
    pub fn judge(&mut self, played: &[G::Move]) -> Paper<G> {
        let mut paper = Paper { mistakes: Vec::new(), occasions: Vec::new() };
        if G::JUDGES_MOVES {
            let is_over = self.truth.outcome.is_some();
            let outcome_follows_moves = self.outcome_follows_moves(is_over);
            // A finished game's moves matter only if `outcome` itself asks for them.
            if !is_over || outcome_follows_moves {
                self.judge_moves(&mut paper);
            }
            if is_over && self.survey.offers.is_ok() {
                // Only some scripts are asked here, so the call must not sway which rule a crash matches best.
                paper.occasions.clear();
            }
            self.judge_outcome(is_over, outcome_follows_moves, &mut paper);
        }
        for (action, next) in &self.truth.legal {
            if played.contains(action) {
                self.judge_next(*action, next, &mut paper);
                continue;
            }
            let needs = self.truth.ruling(*action).beyond(self.scope);
            for part in self.oracle.audit(self.position, *action, next) {
                self.tally.leave_out(part.ruling.rule(), RuleSide::Changes, needs);
            }
        }
        paper
    }

    /// Whether the outcome went wrong only because the moves did: a script that overlooks the
    /// one legal move, or invents one, will also be wrong about who is stuck.
    fn outcome_follows_moves(&self, is_over: bool) -> bool {
        match (&self.survey.outcome, &self.survey.offers) {
            (Err(one), Err(other)) => (one.kind, one.line) == (other.kind, other.line),
            (Ok(Some(_)), Ok(offers)) => !is_over && offers.is_empty(),
            (Ok(None), Ok(offers)) if is_over && !offers.is_empty() => {
                !self.truth.attempts.iter().any(|action| self.truth.ruling(*action).is_legal())
            }
            _ => false,
        }
    }

    fn judge_moves(&mut self, paper: &mut Paper<G>) {
        let mut attempts = self.truth.attempts.clone();
        attempts.extend(self.survey.offers().iter().map(|offer| offer.action));
        attempts.sort_unstable();
        attempts.dedup();
        let mut occasion = Occasion::of(Function::LegalMoves);
        for action in attempts {
            let (ruling, is_offered) = (self.truth.ruling(action), self.survey.offer(action).is_some());
            occasion.weigh(ruling);
            let answer = match self.survey.offers {
                Ok(_) => Correctness::of(is_offered == ruling.is_legal()),
                Err(_) => Correctness::Missing,
            };
            // A script that invents a move is right not to pass, so that is no evidence about passing.
            let others = self.survey.offers().len() - usize::from(is_offered);
            let follows_others = self.game.is_last_resort(action) && is_offered == (others == 0);
            self.count_move(
                ruling,
                if answer == Correctness::Wrong && follows_others { Correctness::Missing } else { answer },
            );
            if answer == Correctness::Wrong && ruling.is_within(self.scope) {
                let wrong = if ruling.is_legal() { Wrong::Misses } else { Wrong::Allows };
                paper.mistakes.push(Mistake::new(self.position, Some(action), ruling, wrong));
            }
        }
        self.note_call(occasion, self.survey.offers.as_ref().err(), None, Ruling::by(Rule::FIRST), paper);
    }

    fn count_move(&mut self, ruling: Ruling, answer: Correctness) {
        let rule = ruling.rule();
        if ruling.is_legal() {
            self.count(
                ruling,
                rule,
                if ruling.rests_on.contains(rule) { RuleSide::Allows } else { RuleSide::Near },
                answer,
            );
            for other in (ruling.rests_on & RuleSet::after(rule)).iter() {
                self.count(ruling, other, RuleSide::Allows, answer);
            }
        } else if ruling.refused_by.len() == 1 {
            // Refusing a move that breaks two rules would say nothing about either.
            self.count(
                ruling,
                rule,
                if ruling.refused_by.contains(rule) { RuleSide::Refuses } else { RuleSide::Near },
                answer,
            );
        }
    }

    fn count(&mut self, ruling: Ruling, rule: Rule, side: RuleSide, answer: Correctness) {
        match ruling.beyond(self.scope) {
            RuleSet::EMPTY => self.tally.count(rule, side, answer),
            needs => self.tally.leave_out(rule, side, needs),
        }
    }

    fn judge_next(&mut self, action: G::Move, right: &G::Position, paper: &mut Paper<G>) {
        let next = self.survey.offer(action).and_then(|offer| offer.next.as_ref());
        let claimed = next.and_then(|next| next.as_ref().ok());
        let parts = self.oracle.audit(self.position, action, claimed.unwrap_or(right));
        let (judged, beyond): (Vec<&Part>, Vec<&Part>) =
            parts.iter().partition(|part| part.ruling.is_within(self.scope));
        for part in beyond {
            self.count(part.ruling, part.ruling.rule(), RuleSide::Changes, Correctness::Missing);
        }
        for rule in judged.iter().map(|part| part.ruling.rule()).collect::<RuleSet>().iter() {
            let is_right = judged.iter().all(|part| part.ruling.rule() != rule || part.fault.is_none());
            self.tally.count(
                rule,
                RuleSide::Changes,
                claimed.map_or(Correctness::Missing, |_| Correctness::of(is_right)),
            );
        }
        // A move can be too plain to be evidence for any rule, and a crash on it is still a mistake.
        let mut rulings: Vec<Ruling> = parts.iter().map(|part| part.ruling).collect();
        if rulings.is_empty() {
            rulings.extend(self.scope.first().map(Ruling::by));
        }
        if let (Some(next), Some(first)) = (next, rulings.iter().find(|ruling| ruling.is_within(self.scope))) {
            let allowing = rulings.iter().map(|ruling| ruling.rests_on).collect();
            let occasion = Occasion { allowing, ..Occasion::of(Function::Apply) };
            self.note_call(occasion, next.as_ref().err(), Some(action), *first, paper);
        }
        if let Some(claimed) = claimed {
            paper.mistakes.extend(self.wrong_parts(action, claimed, &judged));
        }
    }

    /// The first wrong part of each aspect. A move that was not played at all is one mistake.
    fn wrong_parts(&self, action: G::Move, claimed: &G::Position, parts: &[&Part]) -> Vec<Mistake<G>> {
        let mut mistakes: Vec<Mistake<G>> = Vec::new();
        for part in parts {
            let Some(fault) = part.fault.clone() else { continue };
            let is_cause = |cause: &&mut Mistake<G>| cause.aspect() == Some(part.aspect) || claimed == self.position;
            match mistakes.iter_mut().find(is_cause) {
                Some(cause) => cause.knock_on = cause.knock_on | part.ruling.rule(),
                None => {
                    let wrong = Wrong::Next { claimed: claimed.clone(), aspect: part.aspect, fault };
                    mistakes.push(Mistake::new(self.position, Some(action), part.ruling, wrong));
                }
            }
        }
        mistakes
    }

    fn judge_outcome(&mut self, is_over: bool, follows_moves: bool, paper: &mut Paper<G>) {
        let ruling = self.truth.ending;
        let answer = match &self.survey.outcome {
            Ok(claimed) if !follows_moves => Correctness::of(*claimed == self.truth.outcome),
            _ => Correctness::Missing,
        };
        self.count(ruling, ruling.rule(), if is_over { RuleSide::Ends } else { RuleSide::GoesOn }, answer);
        if !ruling.is_within(self.scope) {
            return;
        }
        if follows_moves {
            for mistake in &mut paper.mistakes {
                mistake.knock_on = mistake.knock_on | ruling.rule();
            }
            return;
        }
        if let (Ok(claimed), Correctness::Wrong) = (&self.survey.outcome, answer) {
            paper.mistakes.push(Mistake::new(self.position, None, ruling, Wrong::Outcome(*claimed)));
        }
        let allowing = if is_over { ruling.rests_on } else { RuleSet::EMPTY };
        let occasion = Occasion { allowing, refusing: ruling.involved() - allowing, ..Occasion::of(Function::Outcome) };
        self.note_call(occasion, self.survey.outcome.as_ref().err(), None, ruling, paper);
    }

    fn note_call(
        &self,
        occasion: Occasion,
        error: Option<&ScriptError>,
        action: Option<G::Move>,
        ruling: Ruling,
        paper: &mut Paper<G>,
    ) {
        if !paper.occasions.contains(&occasion) {
            paper.occasions.push(occasion);
        }
        if let Some(error) = error {
            paper.mistakes.push(Mistake::new(self.position, action, ruling, Wrong::Crash(error.clone(), occasion)));
        }
    }
}
