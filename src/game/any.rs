//! Positions and moves of whichever game, for the code that serves them all.

use std::any::Any;
use std::fmt::{self, Debug, Display, Write};
use std::hash::Hash;
use std::sync::Arc;

use arrayvec::ArrayString;

use super::{Game, Notation};

/// Which types a survey or a history holds. `Survey<Chess>` has chess's own, and a plain `Survey` those of any game.
pub trait Types: Clone + Debug + 'static {
    type Position: Clone + Debug + PartialEq + Send + Sync;
    type Move: Copy + Debug + Hash + Ord + Send + Sync;
}

impl<G: Game> Types for G {
    type Position = G::Position;
    type Move = G::Move;
}

#[derive(Clone, Debug)]
pub struct AnyTypes;

impl Types for AnyTypes {
    type Position = AnyPosition;
    type Move = AnyMove;
}

/// The way from a game's own types to those of any game, or back.
pub trait Cast<To: Types>: Types {
    fn position(position: &Self::Position) -> To::Position;
    fn action(action: Self::Move) -> To::Move;
}

impl<G: Game> Cast<AnyTypes> for G {
    fn position(position: &G::Position) -> AnyPosition {
        AnyPosition::new(position.clone())
    }

    fn action(action: G::Move) -> AnyMove {
        AnyMove::new(action)
    }
}

impl<G: Game> Cast<G> for AnyTypes {
    fn position(position: &AnyPosition) -> G::Position {
        position.get::<G::Position>().clone()
    }

    fn action(action: AnyMove) -> G::Move {
        action.get()
    }
}

/// A position that only its own game can look into.
#[derive(Clone, Debug)]
pub struct AnyPosition(Arc<dyn Hidden>);

trait Hidden: Any + Debug + Display + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Notation> Hidden for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl AnyPosition {
    pub fn new(position: impl Notation) -> Self {
        Self(Arc::new(position))
    }

    /// # Panics
    /// If it is a position of another game.
    pub fn get<T: Notation>(&self) -> &T {
        let position: &dyn Any = self.0.as_ref();
        position.downcast_ref().expect("a position goes back to the game that made it")
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.0.as_ref())
    }
}

impl Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// A move, kept as its game writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AnyMove(ArrayString<32>);

impl AnyMove {
    pub fn new(action: impl Notation) -> Self {
        let mut notation = ArrayString::new();
        write!(notation, "{action}").expect("a move is written in a few letters");
        Self(notation)
    }

    /// # Panics
    /// If it is a move of another game.
    pub fn get<T: Notation>(self) -> T {
        self.0.parse().expect("a move goes back to the game that made it")
    }
}

impl Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
