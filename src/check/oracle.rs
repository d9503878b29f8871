//! Where the right answers come from.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use crate::game::{AnyMove, AnyPosition, AnyTypes, Game, Outcome, Ruling, Types};
use crate::text::Invalid;

/// Knows what is right. One that is not written in Rust may be slow, and may fail.
pub trait Oracle<G: Game>: Send + Sync {
    /// # Errors
    /// If it cannot tell. That says nothing about a student's script, which then gets no verdict.
    fn truth(&self, position: &G::Position) -> Result<Truth<G>, Invalid>;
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
pub struct Truths<'a, G: Game> {
    oracle: &'a dyn Oracle<G>,
    shared: &'a SharedTruths<G>,
    /// Of the smaller positions that this script's mistakes lead to. A class would pile up too many to share.
    own: RefCell<HashMap<G::Position, Arc<Truth<G>>>>,
    failure: OnceCell<Invalid>,
}

impl<'a, G: Game> Truths<'a, G> {
    pub fn new(oracle: &'a dyn Oracle<G>, shared: &'a SharedTruths<G>) -> Self {
        Self { oracle, shared, own: RefCell::default(), failure: OnceCell::new() }
    }

    /// `None` once the oracle has failed.
    pub fn of(&self, position: &G::Position) -> Option<Arc<Truth<G>>> {
        self.trusted().ok()?;
        let place = self.shared.get(position);
        if let Some(known) = place.and_then(OnceLock::get).or(self.own.borrow().get(position)) {
            return Some(Arc::clone(known));
        }
        let truth = match self.oracle.truth(position) {
            Ok(truth) => Arc::new(truth),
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
