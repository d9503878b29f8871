//! Where the right answers come from.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::mistake::Mistake;
use super::table::RuleTable;
use super::trials::{Part, Trials};
use crate::game::{AnyMove, AnyPosition, AnyTypes, Facts, Game, Outcome, Rule, RuleSet, Ruling, Types};
use crate::text::Invalid;

/// Knows the rules that a script is held to, which are a built-in game's or a pack's. A method without a comment is
/// as in [`Trials`].
pub trait Oracle<G: Trials>: Send + Sync {
    fn facts(&self) -> Facts;

    fn table(&self) -> RuleTable;

    fn idle_rules(&self) -> RuleSet;

    /// What to ask a script, in order: the positions that everyone sees, or those of a private seed.
    fn cases(&self, seed: Option<u64>) -> Vec<G::Position>;

    /// Whether a position is fit to put to a script.
    fn accepts(&self, position: &G::Position) -> bool;

    /// `None` for a position that it has no answer to, as a handout has none for most.
    ///
    /// # Errors
    /// If it failed. That says nothing about a student's script, which then gets no verdict.
    fn truth(&self, position: &G::Position) -> Result<Option<Truth<G>>, Invalid>;

    fn audit(&self, position: &G::Position, action: G::Move, claimed: &G::Position) -> Vec<Part>;

    /// `rule` is the one that the sentence is about.
    fn reason(&self, position: &G::Position, action: G::Move, rule: Rule) -> String;

    fn ending_reason(&self, position: &G::Position, rule: Rule) -> String;

    /// Whether its truth here is only the base game's. That can trace a mistake, but is never shown as one.
    fn is_guessing(&self, _position: &G::Position) -> bool {
        false
    }

    /// In a variant: whether a move is refused in the name of a rule that the variant relaxes. If a cat may step
    /// diagonally, the base game says `step` even where it is a friend that is in the way.
    fn is_doubtful(&self, _ruling: Ruling) -> bool {
        false
    }

    /// Whether a variant's starter has this line.
    fn hands_out(&self, _line: &str) -> bool {
        false
    }

    /// In a variant: a marked rule that gives this very mistake when it is forced, and that overrules `culprit`.
    fn overruling(&self, _mistake: &Mistake<G>, _culprit: Rule) -> Option<Rule> {
        None
    }

    /// In a game with no help from [`Trials`]: a culprit in `scope` for each wrong answer, from all of them together.
    fn weigh(&self, _mistakes: &[&Mistake<G>], _scope: RuleSet) -> Option<Vec<Rule>> {
        None
    }
}

/// All that is right about one position.
pub struct Truth<G: Types = AnyTypes> {
    pub outcome: Option<Outcome>,
    /// The rules behind the outcome.
    pub ending: Ruling,
    /// The legal moves, and where each leads.
    pub legal: Vec<(G::Move, G::Position)>,
    /// Those, and the illegal moves that a script might plausibly allow.
    pub attempts: Vec<G::Move>,
    /// It takes any move that can be written, since a script may offer any.
    pub rulings: Box<dyn Fn(G::Move) -> Ruling + Send + Sync>,
}

impl<G: Types> Truth<G> {
    pub fn ruling(&self, action: G::Move) -> Ruling {
        (self.rulings)(action)
    }

    /// `None` unless the move is legal.
    pub fn next(&self, action: G::Move) -> Option<&G::Position> {
        self.legal.iter().find(|(legal, _)| *legal == action).map(|(_, next)| next)
    }
}

impl<G: Game> Truth<G> {
    pub fn into_any(self) -> Truth {
        let Self { outcome, ending, legal, attempts, rulings } = self;
        Truth {
            outcome,
            ending,
            legal: legal.into_iter().map(|(action, next)| (AnyMove::new(action), AnyPosition::new(next))).collect(),
            attempts: attempts.into_iter().map(AnyMove::new).collect(),
            rulings: Box::new(move |action: AnyMove| rulings(action.get())),
        }
    }
}

/// A place for the truth of each position of a suite, filled by the first check that gets there.
pub type SharedTruths<G> = HashMap<<G as Game>::Position, OnceLock<Arc<Truth<G>>>>;

/// An oracle for the length of one check, which is asked once about each position.
pub struct Truths<'a, G: Trials> {
    pub oracle: &'a dyn Oracle<G>,
    shared: &'a SharedTruths<G>,
    /// Of the smaller positions that this script's mistakes lead to. A class would pile up too many to share.
    own: RefCell<HashMap<G::Position, Arc<Truth<G>>>>,
    failure: OnceCell<Invalid>,
}

impl<'a, G: Trials> Truths<'a, G> {
    pub fn new(oracle: &'a dyn Oracle<G>, shared: &'a SharedTruths<G>) -> Self {
        Self { oracle, shared, own: RefCell::default(), failure: OnceCell::new() }
    }

    /// `None` where the oracle has no answer, and once it has failed.
    pub fn of(&self, position: &G::Position) -> Option<Arc<Truth<G>>> {
        self.trusted().ok()?;
        let place = self.shared.get(position);
        if let Some(known) = place.and_then(OnceLock::get).or(self.own.borrow().get(position)) {
            return Some(Arc::clone(known));
        }
        let truth = match self.oracle.truth(position) {
            Ok(truth) => Arc::new(truth?),
            Err(why) => {
                self.failure.get_or_init(|| why);
                return None;
            }
        };
        match place {
            Some(place) => drop(place.set(Arc::clone(&truth))),
            None => drop(self.own.borrow_mut().insert(position.clone(), Arc::clone(&truth))),
        }
        Some(truth)
    }

    /// Whether every question so far was answered, so that a verdict may rest on the answers.
    pub fn trusted(&self) -> Result<(), Invalid> {
        self.failure.get().map_or(Ok(()), |why| Err(why.clone()))
    }
}
