//! One wrong answer, and the sentence that tells it.

use super::Trials;
use crate::game::{Call, Outcome, Rule, RuleSet, Ruling, ScriptError};
use crate::text::tr;

#[derive(Clone)]
pub struct Mistake<G: Trials> {
    pub position: G::Position,
    pub action: Option<G::Move>,
    pub ruling: Ruling,
    pub slip: Slip<G>,
}

#[derive(Clone)]
pub enum Slip<G: Trials> {
    /// It offers an illegal move.
    Allows,
    /// It leaves out a legal move.
    Misses,
    Next {
        claimed: G::Position,
        is_handover: bool,
        fault: String,
    },
    Outcome(Option<Outcome>),
    /// It stopped, in a call that these rules have a say in.
    Crash(ScriptError, RuleSet),
}

impl<G: Trials> Mistake<G> {
    /// For a script that offers no move on which `apply` could be judged.
    pub fn unanswered(game: &G) -> Self {
        let (position, ruling) = (G::start(), Ruling::by(Rule::FIRST));
        Self { action: game.legal_moves(&position).first().copied(), position, ruling, slip: Slip::Misses }
    }

    pub fn rule(&self) -> Rule {
        self.ruling.rule()
    }

    pub fn crash(&self) -> Option<(&ScriptError, RuleSet)> {
        match &self.slip {
            Slip::Crash(error, in_play) => Some((error, *in_play)),
            _ => None,
        }
    }

    /// Lower is easier to understand.
    pub fn weight(&self) -> (u32, usize) {
        let rules = self.crash().map_or(self.ruling.involved(), |(_, in_play)| in_play);
        (rules.len(), G::size(&self.position))
    }

    /// Whether both could come from the same fault in the script.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.slip, &other.slip) {
            (Slip::Crash(one, _), Slip::Crash(other, _)) => (one.kind, one.line) == (other.kind, other.line),
            (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        }
    }

    /// The call that gave the wrong answer.
    pub fn call(&self) -> Call<G::Move> {
        match (&self.slip, self.action) {
            (Slip::Allows, action) => Call::LegalMoves(action),
            (Slip::Misses, _) => Call::LegalMoves(None),
            (_, Some(action)) => Call::Apply(action),
            (_, None) => Call::Outcome,
        }
    }

    pub fn sentence(&self, game: &G) -> String {
        let position = &self.position;
        let action = || self.action.map(|action| game.describe(position, action)).unwrap_or_default();
        let reason = || self.action.map(|action| game.reason(position, action)).unwrap_or_default();
        match &self.slip {
            Slip::Allows => tr!("check-allows", action = action(), reason = reason()),
            Slip::Misses => tr!("check-misses", action = action(), reason = reason()),
            Slip::Next { claimed, .. } if claimed == position => tr!("check-unchanged", action = action()),
            Slip::Next { fault, .. } => tr!("check-next", action = action(), fault = fault),
            Slip::Outcome(claimed) => tr!(
                "check-outcome",
                claimed = Outcome::clause(*claimed),
                truth = Outcome::clause(game.outcome(position)),
                reason = game.ending_reason(position),
            ),
            Slip::Crash(error, _) => error.message.clone(),
        }
    }
}
