//! What a game supplies so that its scripts can be checked.

use crate::game::{Game, Random, Rule, Ruling};

pub trait Trials: Game {
    /// The rules of the plainest moves, which a starter already offers and all others build on.
    const BASICS: &[Rule] = &[Rule::FIRST];

    /// `(exception, base)`: the first rule counts only once the second passes.
    const EXCEPTIONS: &[(Rule, Rule)] = &[];

    /// The rules that decide where a move ends. A script that has one wrong also misjudges
    /// what is in the way, which is then not held against the rules about that.
    const STEERING: &[Rule] = &[];

    /// Whether one part of a next position can be wrong only because another is.
    const HAS_KNOCK_ON_FAULTS: bool = true;

    /// Positions made on purpose for each rule. Invalid ones and repeats are dropped.
    fn positions(&self, random: &mut Random) -> Vec<Self::Position>;

    /// Every legal move, and the illegal ones that a script might plausibly allow.
    fn attempts(position: &Self::Position) -> Vec<Self::Move>;

    /// A second look at a move that the script got wrong, in the light of all that it `offered`.
    /// `None` if the mistake only follows from another.
    fn reconsider(
        &self,
        _position: &Self::Position,
        _action: Self::Move,
        ruling: Ruling,
        _offered: &[Self::Move],
    ) -> Option<Ruling> {
        Some(ruling)
    }

    /// The rule that ends the game here or, while it goes on, the one that a script which ends
    /// it has most likely got wrong.
    fn ending(&self, position: &Self::Position) -> Ruling;

    /// Why the outcome is what it is, as a clause.
    fn ending_reason(&self, position: &Self::Position) -> String;

    /// Goes through the parts of what a script `claimed` to follow a legal move, causes before
    /// their effects. Some part must be wrong unless `claimed` is the reference's position.
    fn audit(&self, position: &Self::Position, action: Self::Move, claimed: &Self::Position) -> Vec<Part>;

    /// Cases like this one but with fewer pieces, or with fewer rules involved. A mistake that
    /// shows there too is blamed there.
    fn simpler(
        &self,
        position: &Self::Position,
        action: Option<Self::Move>,
    ) -> Vec<(Self::Position, Option<Self::Move>)>;

    /// How much there is to look at, such as the number of pieces.
    fn size(position: &Self::Position) -> usize;

    /// The position drawn in text with ANSI colours, and the move marked on it.
    fn diagram(position: &Self::Position, action: Option<Self::Move>) -> String;
}

/// One part of the next position, and the rule that shapes it.
pub struct Part {
    pub ruling: Ruling,
    /// What is wrong with it, as a clause.
    pub fault: Option<String>,
    /// It is about who plays next and with what, and not about the board.
    pub is_handover: bool,
}

impl Part {
    pub fn new(ruling: Ruling, is_right: bool, fault: impl FnOnce() -> String) -> Self {
        Self::with_fault(ruling, (!is_right).then(fault))
    }

    pub fn with_fault(ruling: Ruling, fault: Option<String>) -> Self {
        Self { ruling, fault, is_handover: false }
    }

    pub fn handover(self) -> Self {
        Self { is_handover: true, ..self }
    }
}

/// The positions of a game of at most `length` random moves.
pub fn played_positions<G: Game>(game: &G, start: G::Position, length: usize, random: &mut Random) -> Vec<G::Position> {
    let next = |position: &G::Position| {
        let moves = game.legal_moves(position);
        (!moves.is_empty()).then(|| game.apply(position, random.pick(&moves)))
    };
    std::iter::successors(Some(start), next).take(length).collect()
}
