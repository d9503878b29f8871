//! The computer player. It thinks with the reference, but only plays moves that it was offered.

use super::{Game, Outcome, Player, Random, Survey};

/// More than any static evaluation.
const VICTORY: i32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The advised moves win.
    Winning,
    /// No moves can.
    Hopeless,
    Unknown,
}

pub struct Advice<G: Game> {
    /// The next move, and any that are planned to follow it.
    pub moves: Vec<G::Move>,
    pub prospect: Prospect,
}

/// The followed move whose position has the highest value, with ties broken at random.
pub fn best<G: Game>(survey: &Survey<G>, random: &mut Random, value: impl Fn(&G::Position) -> i32) -> Advice<G> {
    let best = survey.followed().max_by_key(|(_, next)| (value(next), random.number()));
    Advice { moves: best.map(|(action, _)| action).into_iter().collect(), prospect: Prospect::Unknown }
}

/// An alpha-beta search for two players who take turns.
pub struct Search<'a, G: Game> {
    pub game: &'a G,
    /// Whose view the values take.
    pub player: Player,
    pub evaluate: fn(&G::Position, Player) -> i32,
}

impl<G: Game> Search<'_, G> {
    pub fn value(&self, position: &G::Position, depth: i32) -> i32 {
        self.within(position, depth, -2 * VICTORY, 2 * VICTORY)
    }

    fn within(&self, position: &G::Position, depth: i32, mut floor: i32, mut ceiling: i32) -> i32 {
        if depth == 0 {
            return (self.evaluate)(position, self.player);
        }
        let moves = self.game.legal_moves(position);
        if moves.is_empty() {
            // Counting the depth left prefers a quick win and a slow loss.
            return match self.game.outcome(position) {
                Some(Outcome::Winner(winner)) if winner == self.player => VICTORY + depth,
                Some(Outcome::Winner(_)) => -VICTORY - depth,
                _ => 0,
            };
        }
        let ours = self.game.on_turn(position) == self.player;
        for action in moves {
            let value = self.within(&self.game.apply(position, action), depth - 1, floor, ceiling);
            if ours {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        if ours { floor } else { ceiling }
    }
}
