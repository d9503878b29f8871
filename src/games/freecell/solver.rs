//! Hints, from a bounded best-first search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::position::tableau;
use super::{FreeCell, Kind, Move, Pile, Position};
use crate::game::Game;
use crate::game::bot::{Advice, Prospect};

/// The search stops after meeting this many positions, which take about 20 MB.
const POSITIONS: usize = 120_000;

struct Node {
    position: Position,
    /// The node before it, and the move from there.
    origin: Option<(usize, Move)>,
    depth: usize,
}

pub fn search(game: &FreeCell, start: &Position) -> Advice<FreeCell> {
    let mut nodes = vec![Node { position: start.clone(), origin: None, depth: 0 }];
    let mut seen = HashSet::from([fingerprint(start)]);
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, index))) = open.pop() {
        let (position, depth) = (nodes[index].position.clone(), nodes[index].depth + 1);
        if position.is_won() {
            return Advice { moves: way_to(&nodes, index), prospect: Prospect::Winning };
        } else if nodes.len() > POSITIONS {
            let best = (1..nodes.len()).min_by_key(|index| disorder(&nodes[*index].position));
            return Advice { moves: way_to(&nodes, best.unwrap_or(index)), prospect: Prospect::Unknown };
        }
        for action in game.safe_move_home(&position).map_or_else(|| game.legal_moves(&position), |safe| vec![safe]) {
            let next = position.after(action);
            if seen.insert(fingerprint(&next)) {
                open.push(Reverse((2 * disorder(&next) + depth, nodes.len())));
                nodes.push(Node { position: next, origin: Some((index, action)), depth });
            }
        }
    }
    Advice { moves: Vec::new(), prospect: Prospect::Hopeless }
}

fn way_to(nodes: &[Node], last: usize) -> Vec<Move> {
    let mut moves: Vec<Move> = std::iter::successors(nodes[last].origin, |(before, _)| nodes[*before].origin)
        .map(|(_, action)| action)
        .collect();
    moves.reverse();
    moves
}

/// The same for positions that differ only in the order of their columns, cells or foundations.
fn fingerprint(position: &Position) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let piles = Pile::all().filter(|pile| pile.kind() != Kind::Foundation);
    piles.map(|pile| hasher.hash_one((pile.kind() as u8, position.cards(pile)))).fold(0, u64::wrapping_add)
}

/// A guess at the work left: cards not home, cards over lower ones, and room that is taken.
pub fn disorder(position: &Position) -> usize {
    let mut work = 0;
    for pile in tableau() {
        let mut lowest = u8::MAX;
        for card in position.cards(pile) {
            work += if card.rank() > lowest { 4 } else { 2 };
            lowest = lowest.min(card.rank());
        }
        work += usize::from(position.top(pile).is_some());
    }
    work
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::House;

    #[test]
    fn a_winning_line_is_legal_and_wins() {
        let game = FreeCell::new(&House::default());
        for deal in [1, 2, 3, 617] {
            let advice = search(&game, &Position::deal(deal));
            let play = |position: Position, action: &Move| {
                assert!(game.judge(&position, *action).is_legal());
                position.after(*action)
            };
            assert!(advice.moves.iter().fold(Position::deal(deal), play).is_won(), "deal {deal}");
        }
    }

    #[test]
    fn the_impossible_deal_is_found_hopeless() {
        assert_eq!(search(&FreeCell::new(&House::default()), &Position::deal(11982)).prospect, Prospect::Hopeless);
    }
}
