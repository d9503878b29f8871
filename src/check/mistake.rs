//! One wrong answer.

use crate::game::{AnyMove, Call, Game, Outcome, Rule, RuleSet, Ruling, ScriptError};

#[derive(Clone)]
pub struct Mistake<G: Game> {
    pub position: G::Position,
    pub action: Option<G::Move>,
    pub ruling: Ruling,
    pub wrong: Wrong<G>,
    /// Rules whose answers here went wrong with it. Who overlooks the only move is also wrong about who is stuck.
    pub knock_on: RuleSet,
}

#[derive(Clone)]
pub enum Wrong<G: Game> {
    /// It offers an illegal move.
    Allows,
    /// It leaves out a legal move.
    Misses,
    Next {
        claimed: G::Position,
        aspect: Aspect,
        fault: String,
    },
    Outcome(Option<Outcome>),
    Crash(ScriptError, Occasion),
}

/// The parts of a next position that a script works out apart, so that one is no excuse for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Pieces,
    /// Who plays next, and with what.
    Turn,
    Counters,
    Points,
    /// What a player may still do, such as castle.
    Rights,
    /// What the move leaves behind for later ones, such as a pawn to take in passing, or the links of a list.
    Memory,
    /// How the data is laid out, such as whether a stack has a header.
    Shape,
}

/// A call of a script's function, told by the rules that it has to think about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occasion {
    pub function: Function,
    /// The rules that say yes to something here, and those that say no.
    pub allowing: RuleSet,
    pub refusing: RuleSet,
    /// Those that say yes to a move which a more general rule refuses. Some scripts ask them first, and some never.
    pub overruled: RuleSet,
    /// Those that a move meets on its way to the first of several that refuse it. A script that lacks a later one,
    /// or asks in the rules' order, still runs their code.
    pub reached: RuleSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Function {
    LegalMoves,
    Apply,
    Outcome,
}

impl Function {
    pub const ALL: [Self; 3] = [Self::Outcome, Self::Apply, Self::LegalMoves];
}

impl Occasion {
    pub fn of(function: Function) -> Self {
        let none = RuleSet::EMPTY;
        Self { function, allowing: none, refusing: none, overruled: none, reached: none }
    }

    /// Adds a move that `legal_moves` has to decide on.
    pub fn weigh(&mut self, ruling: Ruling) {
        match ruling.refused_by.first() {
            None => self.allowing = self.allowing | ruling.rests_on,
            Some(refuser) if ruling.refused_by.len() == 1 => {
                self.allowing = self.allowing | (ruling.rests_on - refuser - RuleSet::after(refuser));
                self.refusing = self.refusing | refuser;
                self.overruled = self.overruled | (ruling.rests_on & RuleSet::after(refuser));
            }
            Some(refuser) => self.reached = self.reached | (ruling.rests_on - RuleSet::after(refuser)),
        }
    }

    pub fn in_play(self) -> RuleSet {
        self.allowing | self.refusing
    }
}

impl<G: Game> Mistake<G> {
    pub fn new(position: &G::Position, action: Option<G::Move>, ruling: Ruling, wrong: Wrong<G>) -> Self {
        Self { position: position.clone(), action, ruling, wrong, knock_on: RuleSet::EMPTY }
    }

    pub fn rule(&self) -> Rule {
        self.ruling.rule()
    }

    /// The same mistake, put down to this rule.
    pub fn about(self, rule: Rule) -> Self {
        Self { ruling: self.ruling.about(rule), ..self }
    }

    pub fn crash(&self) -> Option<(&ScriptError, Occasion)> {
        match &self.wrong {
            Wrong::Crash(error, occasion) => Some((error, *occasion)),
            _ => None,
        }
    }

    /// Whether it is about a move being in the list or not.
    pub fn is_about_offer(&self) -> bool {
        matches!(self.wrong, Wrong::Allows | Wrong::Misses)
    }

    pub fn aspect(&self) -> Option<Aspect> {
        match self.wrong {
            Wrong::Next { aspect, .. } => Some(aspect),
            _ => None,
        }
    }

    /// Whether both could come from the same fault in the script.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.crash(), other.crash()) {
            (Some((one, here)), Some((other, there))) => {
                (one.kind, one.line, here.function) == (other.kind, other.line, there.function)
            }
            _ => {
                std::mem::discriminant(&self.wrong) == std::mem::discriminant(&other.wrong)
                    && self.aspect() == other.aspect()
            }
        }
    }

    pub fn function(&self) -> Function {
        if let Some((_, occasion)) = self.crash() {
            return occasion.function;
        }
        match self.call() {
            Call::LegalMoves(_) => Function::LegalMoves,
            Call::Apply(_) => Function::Apply,
            Call::Outcome => Function::Outcome,
        }
    }

    /// The call that crashed, or else the one that gave the wrong answer.
    pub fn failing_call(&self) -> Call<AnyMove> {
        match self.crash() {
            Some((_, occasion)) if occasion.function == Function::LegalMoves => Call::LegalMoves(None),
            _ => self.call().map(AnyMove::new),
        }
    }

    /// The call that gave the wrong answer.
    pub fn call(&self) -> Call<G::Move> {
        match (&self.wrong, self.action) {
            (Wrong::Allows, action) => Call::LegalMoves(action),
            (Wrong::Misses, _) => Call::LegalMoves(None),
            (_, Some(action)) => Call::Apply(action),
            (_, None) => Call::Outcome,
        }
    }
}
