//! The moves of one match, with undo and redo.

use super::Game;

/// A move with the position that it led to, under whichever rules were then in force.
#[derive(Clone, Debug)]
pub struct Turn<G: Game> {
    pub action: G::Move,
    pub position: G::Position,
    /// The computer or the window played it, so it is undone with the move before.
    pub is_automatic: bool,
}

#[derive(Clone, Debug)]
pub struct History<G: Game> {
    /// The number that chose the first position, if one did.
    pub opening: Option<u32>,
    start: G::Position,
    /// Those after the first `played` have been undone.
    turns: Vec<Turn<G>>,
    played: usize,
}

impl<G: Game> History<G> {
    pub fn new(start: G::Position) -> Self {
        Self { opening: None, start, turns: Vec::new(), played: 0 }
    }

    /// From the game's first position, or from the one with this number.
    pub fn opened(opening: Option<u32>) -> Self {
        let opening = G::OPENING.map(|known| opening.unwrap_or(known.first));
        Self { opening, ..Self::new(G::opening(opening.unwrap_or(0))) }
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

    /// Whether the current position is there for the third time, in a game where that is a draw.
    pub fn is_threefold(&self) -> bool {
        G::essence(self.position()).is_some_and(|essence| {
            (0..self.played).filter(|count| G::essence(self.position_after(*count)).as_ref() == Some(&essence)).count()
                >= 2
        })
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
