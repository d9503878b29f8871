//! The moves of one match, with undo and redo.

use super::Game;

/// A move with the position that it led to, under whichever rules were then in force.
#[derive(Clone, Debug)]
pub struct Turn<G: Game> {
    pub action: G::Move,
    pub position: G::Position,
}

#[derive(Clone, Debug)]
pub struct History<G: Game> {
    start: G::Position,
    /// Those after the first `played` have been undone.
    turns: Vec<Turn<G>>,
    played: usize,
}

impl<G: Game> History<G> {
    pub fn new(start: G::Position) -> Self {
        Self { start, turns: Vec::new(), played: 0 }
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

    /// Plays a move, and forgets any that were undone.
    pub fn push(&mut self, action: G::Move, position: G::Position) {
        self.turns.truncate(self.played);
        self.turns.push(Turn { action, position });
        self.played += 1;
    }

    /// Undoes or redoes until `count` moves are played, or as near as there are moves.
    pub fn go_to(&mut self, count: usize) {
        self.played = count.min(self.turns.len());
    }
}
