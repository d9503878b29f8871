//! What a move is like, wherever on the board it is made. A move that no mark speaks of is put down to the rule
//! of the legal moves that are most like it: a step backwards to the rule for stepping forwards.

use super::{Kind, Move, Position};
use crate::games::grid::Side;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub way: Way,
    /// Whether the piece on its target is the mover's.
    target: Option<bool>,
    promotion: Option<Kind>,
}

/// The part of a shape that does not depend on what else is on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Way {
    /// So many files to either side, and ranks forward.
    Step(Kind, i8, i8),
    Place(Kind),
    Pass,
}

impl Shape {
    /// `None` for a step from a square with no piece of the player on turn.
    pub fn of(position: &Position, action: Move) -> Option<Self> {
        let target = action.target().and_then(|to| position.at(to)).map(|piece| piece.side == position.turn);
        let (way, promotion) = match action {
            Move::Step { from, to, promotion } => {
                let piece = position.at(from).filter(|piece| piece.side == position.turn)?;
                let (files, ranks) = from.offset_to(to);
                (Way::Step(piece.kind, files.abs(), if piece.side == Side::White { ranks } else { -ranks }), promotion)
            }
            Move::Place(kind, _) => (Way::Place(kind), None),
            Move::Pass => (Way::Pass, None),
        };
        Some(Self { way, target, promotion })
    }

    /// The kind of piece matters most, then the direction, then what is on the target, then the length.
    pub fn distance(self, other: Self) -> u32 {
        let cost = |differs: bool, cost: u32| if differs { cost } else { 0 };
        let way = match (self.way, other.way) {
            (Way::Step(kind, files, ranks), Way::Step(other_kind, other_files, other_ranks)) => {
                let slant = |files: i8, ranks: i8| (files * ranks.signum() == 0, files == ranks.abs());
                cost(kind != other_kind, 100)
                    + cost(slant(files, ranks) != slant(other_files, other_ranks), 40)
                    + u32::from(files.abs_diff(other_files) + ranks.abs().abs_diff(other_ranks.abs())).min(6) * 2
                    + cost(ranks.signum() != other_ranks.signum(), 1)
            }
            (Way::Place(kind), Way::Place(other_kind)) => cost(kind != other_kind, 100),
            (Way::Pass, Way::Pass) => 0,
            _ => 1000,
        };
        way + cost(self.target.is_some() != other.target.is_some(), 15)
            + cost(self.promotion.is_some() != other.promotion.is_some(), 20)
    }
}
