//! One match: its moves, its dice, and whether it has gone round in circles. Scripts see none of these.

use crate::game::{AnyMove, AnyPosition, History, Random, Turn};
use crate::games::AnyGame;

#[derive(Clone)]
pub struct Match {
    pub game: AnyGame,
    history: History,
    /// Fixes the rolls and the computer's choices, so that undo cannot change them.
    fate: u64,
    is_repetition: bool,
}

impl Match {
    pub fn new(game: AnyGame, history: History, fate: u64) -> Self {
        let mut new = Self { game, history, fate, is_repetition: false };
        new.travel(|_| {});
        new
    }

    /// The same game and dice, with other moves.
    pub fn with_history(&self, history: History) -> Self {
        Self::new(self.game.clone(), history, self.fate)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &AnyPosition {
        self.history.position()
    }

    /// Whether it has ended in a draw by repetition.
    pub fn is_repetition(&self) -> bool {
        self.is_repetition
    }

    pub fn travel(&mut self, go: impl FnOnce(&mut History)) {
        go(&mut self.history);
        self.is_repetition = self.history.is_at_end() && self.game.is_threefold(&self.history);
    }

    pub fn play(&mut self, turn: Turn) {
        self.travel(|history| history.push(turn));
    }

    /// What chance draws next among these moves. `None` if none of them is chance's.
    pub fn roll(&self, offered: &[AnyMove]) -> Option<AnyMove> {
        let chances: Vec<AnyMove> = offered.iter().copied().filter(|action| self.game.is_chance(*action)).collect();
        if chances.is_empty() {
            return None;
        }
        let rolls = self.history.steps().filter(|(_, turn)| self.game.is_chance(turn.action)).count();
        Some(Random::new(self.fate ^ Random::new(rolls as u64).number()).pick(&chances))
    }

    /// For the computer to break its ties with.
    pub fn whim(&self) -> Random {
        Random::new(self.fate.wrapping_add(self.history.played() as u64))
    }

    /// Keeps a match that never ends from growing. At least the last `kept` moves stay.
    pub fn forget_old_moves(&mut self, kept: usize) {
        if self.history.played() >= 2 * kept {
            self.history.forget_first(self.history.played() - kept);
            // Rolls are counted from the first move that is left, and must not come round again.
            self.fate = Random::new(self.fate).number();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(current: &mut Match, text: &str) {
        let action = current.game.read_move(current.position(), text).unwrap();
        let position = current.game.play(current.position(), action).unwrap();
        current.play(Turn { action, position, is_automatic: false });
    }

    #[test]
    fn a_third_repetition_is_seen_after_old_moves_are_forgotten_and_not_while_looking_back() {
        let chess = crate::games::named("chess").unwrap();
        let mut current = Match::new(chess.clone(), chess.opened(None), 0);
        for text in "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
            assert!(!current.is_repetition());
            current.forget_old_moves(8);
            play(&mut current, text);
        }
        assert_eq!((current.is_repetition(), current.history().played()), (true, 10));
        current.travel(History::undo);
        assert!(!current.is_repetition());
    }
}
