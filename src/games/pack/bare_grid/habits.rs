//! What all the positions of real play have in common. A made-up position that breaks one of these might never
//! occur, and two right scripts could then disagree about it: think of a floating disc in Connect Four.

use std::collections::{HashMap, HashSet};

use super::{Piece, Position, Square};
use crate::games::grid::{Offset, Side};

pub struct GridHabits {
    pieces: Vec<Piece>,
    /// What has stood on each square, nothing included.
    contents: HashSet<(Square, Option<Piece>)>,
    /// Whether a square and its neighbour that way were occupied.
    neighbours: HashSet<(Offset, bool, bool)>,
    /// For each side on turn: the least and the most of each measure.
    ranges: HashMap<Side, Vec<(i64, i64)>>,
}

impl GridHabits {
    pub fn of<'a>(positions: impl IntoIterator<Item = &'a Position>, pieces: Vec<Piece>) -> Self {
        let mut habits = Self { pieces, contents: HashSet::new(), neighbours: HashSet::new(), ranges: HashMap::new() };
        for position in positions {
            habits.contents.extend(contents(position));
            habits.neighbours.extend(neighbours(position));
            let measures = habits.measures(position);
            let ranges =
                habits.ranges.entry(position.turn).or_insert_with(|| vec![(i64::MAX, i64::MIN); measures.len()]);
            for ((least, most), measure) in ranges.iter_mut().zip(measures) {
                (*least, *most) = (measure.min(*least), measure.max(*most));
            }
        }
        habits
    }

    /// How many there are of each piece, of each side's and of all.
    fn counts(&self, position: &Position) -> Vec<i64> {
        let mut counts = vec![0; self.pieces.len() + 3];
        for (_, piece) in position.pieces() {
            let own = self.pieces.iter().position(|known| *known == piece);
            for index in own.into_iter().chain([self.pieces.len() + piece.side as usize, self.pieces.len() + 2]) {
                counts[index] += 1;
            }
        }
        counts
    }

    /// The counts, the counters, and then the sum and the difference of each two of those.
    fn measures(&self, position: &Position) -> Vec<i64> {
        let mut singles = self.counts(position);
        singles.extend(&position.counters);
        let mut measures = singles.clone();
        for (index, one) in singles.iter().enumerate() {
            for other in &singles[..index] {
                measures.extend([one.saturating_add(*other), one.saturating_sub(*other)]);
            }
        }
        measures
    }

    pub fn allows(&self, position: &Position) -> bool {
        let Some(ranges) = self.ranges.get(&position.turn) else { return false };
        let counts = self.pieces.len() + 3;
        let fits = |(index, (measure, &(least, most))): (usize, (i64, &(i64, i64)))| {
            if least == most {
                measure == least
            } else if index < counts {
                // A board may be thinner than play ever left it, but not lose a piece that was always there.
                (least.min(1)..=most).contains(&measure)
            } else {
                index >= counts + position.counters.len() || (least..=most).contains(&measure)
            }
        };
        self.measures(position).into_iter().zip(ranges).enumerate().all(fits)
            && contents(position).all(|content| self.contents.contains(&content))
            && neighbours(position).all(|pair| self.neighbours.contains(&pair))
    }

    /// Whether it has all that play never took, such as the kings.
    pub fn keeps_what_is_never_taken(&self, position: &Position) -> bool {
        let is_kept = |(index, count): (usize, i64)| {
            let ranges = || self.ranges.values().map(|ranges| ranges[index]);
            ranges().any(|(least, most)| least != most || count >= least)
        };
        self.counts(position).into_iter().enumerate().all(is_kept)
    }
}

fn contents(position: &Position) -> impl Iterator<Item = (Square, Option<Piece>)> {
    position.grid.cells().map(|square| (square, position.at(square)))
}

fn neighbours(position: &Position) -> impl Iterator<Item = (Offset, bool, bool)> {
    let mut pairs = Vec::new();
    for square in position.grid.cells() {
        for step in [(0, 1), (1, 0)] {
            let Some(next) = position.grid.shifted(square, step) else { continue };
            let pair = (step, position.at(square).is_some(), position.at(next).is_some());
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discs_do_not_float_and_the_sides_have_placed_in_turn() {
        let played: Vec<Position> = ["2/2 w", "2/D1 b", "2/1D b", "d1/D1 w", "2/Dd w", "2/dD w", "1d/1D w", "D1/Dd b"]
            .map(|text| text.parse().unwrap())
            .into();
        let habits = GridHabits::of(&played, played[4].pieces().map(|(_, piece)| piece).collect());
        let allows = |text: &str| habits.allows(&text.parse().unwrap());
        assert_eq!(["D1/dD b", "d1/1D w", "2/D1 w", "2/DD b"].map(allows), [true, false, false, false]);
    }
}
