//! The moves of one match, with undo and redo.

use super::{AnyTypes, Cast, Types};

/// A move with the position that it led to, under whichever rules were then in force.
#[derive(Clone, Debug)]
pub struct Turn<G: Types = AnyTypes> {
    pub action: G::Move,
    pub position: G::Position,
    /// The computer or the window played it, so it is undone with the move before.
    pub is_automatic: bool,
}

/// A move with the positions on both sides of it.
pub struct PlayedMove<G: Types = AnyTypes> {
    pub before: G::Position,
    pub action: G::Move,
    pub after: G::Position,
}

#[derive(Clone, Debug)]
pub struct History<G: Types = AnyTypes> {
    /// The number that chose the first position, if one did.
    pub opening: Option<u32>,
    start: G::Position,
    /// Those after the first `played` have been undone.
    turns: Vec<Turn<G>>,
    played: usize,
}

impl<G: Types> History<G> {
    pub fn new(start: G::Position) -> Self {
        Self { opening: None, start, turns: Vec::new(), played: 0 }
    }

    /// The same first position, with no moves.
    pub fn restarted(&self) -> Self {
        Self { opening: self.opening, ..Self::new(self.start.clone()) }
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.turns.len()
    }

    pub fn position(&self) -> &G::Position {
        self.position_after(self.played)
    }

    pub fn position_after(&self, count: usize) -> &G::Position {
        self.turns[..count].last().map_or(&self.start, |turn| &turn.position)
    }

    /// The number of moves that lead to the current position.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Every move, the undone ones included.
    pub fn turns(&self) -> &[Turn<G>] {
        &self.turns
    }

    /// The moves that lead to the current position, each with the position before it.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (&G::Position, &Turn<G>)> {
        (0..self.played).map(|index| (self.position_after(index), &self.turns[index]))
    }

    /// Whether the current position is there for the third time. `essence` is [`super::Game::essence`].
    pub fn is_threefold<E: PartialEq>(&self, essence: impl Fn(&G::Position) -> Option<E>) -> bool {
        let now = essence(self.position());
        now.is_some() && self.steps().filter(|(before, _)| essence(before) == now).count() >= 2
    }

    /// The last move of those that are wanted.
    pub fn last_step(&self, is_wanted: impl Fn(G::Move) -> bool) -> Option<PlayedMove<G>> {
        let (before, turn) = self.steps().rfind(|(_, turn)| is_wanted(turn.action))?;
        Some(PlayedMove { before: before.clone(), action: turn.action, after: turn.position.clone() })
    }

    /// Starts it at the position after `count` of the moves that were played.
    pub fn forget_first(&mut self, count: usize) {
        (self.start, self.opening) = (self.position_after(count).clone(), None);
        self.turns.drain(..count);
        self.played -= count;
    }

    pub fn cast<To: Types>(&self) -> History<To>
    where
        G: Cast<To>,
    {
        let cast = |turn: &Turn<G>| Turn {
            action: G::action(turn.action),
            position: G::position(&turn.position),
            is_automatic: turn.is_automatic,
        };
        History {
            opening: self.opening,
            start: G::position(&self.start),
            turns: self.turns.iter().map(cast).collect(),
            played: self.played,
        }
    }

    /// Plays a move, and forgets any that were undone.
    pub fn push(&mut self, turn: Turn<G>) {
        self.turns.truncate(self.played);
        self.turns.push(turn);
        self.played += 1;
    }

    /// Takes back the last move that a person made, and all that followed from it.
    pub fn undo(&mut self) {
        let last = self.turns[..self.played].iter().rposition(|turn| !turn.is_automatic);
        self.go_to(last.unwrap_or(self.played.saturating_sub(1)));
    }

    pub fn redo(&mut self) {
        self.go_to(
            self.played + 1 + self.turns.iter().skip(self.played + 1).take_while(|turn| turn.is_automatic).count(),
        );
    }

    /// Undoes or redoes until `count` moves are played, or as near as there are moves.
    pub fn go_to(&mut self, count: usize) {
        self.played = count.min(self.turns.len());
    }
}
