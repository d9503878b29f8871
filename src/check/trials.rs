//! What a game supplies so that its scripts can be checked.

use super::mistake::{Aspect, Mistake};

use super::table::RuleTable;
use crate::game::{Game, Outcome, Random, Rule, RuleSet, Ruling};

pub trait Trials: Game {
    /// Rules whose legal moves a starter offers without knowing the rule, besides those that build on no other.
    const OFFERED_ANYWAY: &[Rule] = &[];

    /// Whether scripts list the moves and tell the outcome. In an exercise they only carry moves out.
    const JUDGES_MOVES: bool = true;

    fn table(&self) -> RuleTable;

    /// The move as the end of "Your script lets ...": "the lion jump b3-b7".
    fn describe(&self, position: &Self::Position, action: Self::Move) -> String;

    /// Why the move is legal or not, as a clause: "the rat on b5 is in the way".
    fn reason(&self, position: &Self::Position, action: Self::Move) -> String;

    /// The rules that the house rules leave with nothing to say.
    fn idle_rules(&self) -> RuleSet {
        RuleSet::EMPTY
    }

    /// Positions made on purpose for each rule. Invalid ones and repeats are dropped.
    fn positions(&self, random: &mut Random) -> Vec<Self::Position>;

    /// Every legal move, and the illegal ones that a script might plausibly allow.
    fn attempts(&self, position: &Self::Position) -> Vec<Self::Move>;

    /// Whether this move is legal just when no other is, as passing is in Ludo.
    fn is_last_resort(&self, _action: Self::Move) -> bool {
        false
    }

    /// The rule that a mistake is really about, where only more questions to the script can tell. A
    /// FreeCell script refuses 8♠ on 9♥: if it allows 8♣ there, it knows the ranks and not the colours.
    fn reconsider(&self, _mistake: &Mistake<Self>, _script: &mut dyn Witness<Self>) -> Option<Rule> {
        None
    }

    /// Other questions that a script must get right to stand a chance with this one. To keep a king
    /// away from a knight, it must know where that knight can go.
    fn groundwork(&self, _mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        Vec::new()
    }

    /// For a mistake that has been cut down, and still needs a piece that has no say in the answer: the rules
    /// about that piece, the likeliest first. A script that gives up at a friend in one direction misses the steps in the others.
    fn distraction(&self, _mistake: &Mistake<Self>, _script: &mut dyn Witness<Self>) -> Vec<Rule> {
        Vec::new()
    }

    /// The rule that ends the game here or, while it goes on, the one that a script which ends it has
    /// most likely got wrong. The other endings that a script has to rule out are near.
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
        _position: &Self::Position,
        _action: Option<Self::Move>,
    ) -> Vec<(Self::Position, Option<Self::Move>)> {
        Vec::new()
    }

    /// How much there is to look at, such as the number of pieces.
    fn size(&self, position: &Self::Position) -> usize;

    /// The position drawn in text with ANSI colours, and the move marked on it.
    fn diagram(&self, position: &Self::Position, action: Option<Self::Move>) -> String;
}

/// The script under test. An answer is `None` if the position is not valid, or the script stops on it.
pub trait Witness<G: Game> {
    /// The rules that it is judged on.
    fn scope(&self) -> RuleSet;

    fn offers(&mut self, position: &G::Position) -> Option<Vec<G::Move>>;

    fn outcome(&mut self, position: &G::Position) -> Option<Option<Outcome>>;

    fn allows(&mut self, position: &G::Position, action: G::Move) -> Option<bool> {
        Some(self.offers(position)?.contains(&action))
    }
}

pub enum FollowUp<G: Game> {
    /// Which moves are legal?
    Moves(G::Position),
    /// Is this move legal?
    Allows(G::Position, G::Move),
    /// What does this move do to that part of the position?
    Leads(G::Position, G::Move, Aspect),
}

/// One part of the next position, and the rule that shapes it.
pub struct Part {
    pub ruling: Ruling,
    pub aspect: Aspect,
    /// What is wrong with it, as a clause.
    pub fault: Option<String>,
}

impl Part {
    pub fn new(ruling: Ruling, is_right: bool, fault: impl FnOnce() -> String) -> Self {
        Self::with_fault(ruling, (!is_right).then(fault))
    }

    pub fn with_fault(ruling: Ruling, fault: Option<String>) -> Self {
        Self { ruling, aspect: Aspect::Pieces, fault }
    }

    /// For a part that is not about the pieces.
    pub fn about(self, aspect: Aspect) -> Self {
        Self { aspect, ..self }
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
