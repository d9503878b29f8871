//! Who plays whom in each round.

use std::collections::HashSet;

/// The rounds in which everyone meets everyone once. One player stays put, and the rest move round a table.
pub fn round_robin(players: &[usize]) -> Vec<Vec<[usize; 2]>> {
    let mut table: Vec<Option<usize>> = players.iter().copied().map(Some).collect();
    table.resize(players.len().next_multiple_of(2), None);
    let mut rounds = Vec::new();
    for _ in 1..table.len() {
        let facing = table.iter().zip(table.iter().rev()).take(table.len() / 2);
        rounds.push(facing.filter_map(|(one, other)| Some([(*one)?, (*other)?])).collect());
        table[1..].rotate_right(1);
    }
    rounds
}

/// One more than it takes to leave a single player unbeaten.
pub fn swiss_rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize + 1
}

/// Each of the `ranked`, from the best, gets the next best whom they have not `met`, if any is left. With an odd
/// number, the lowest who has not `rested` yet does so.
pub fn swiss(mut ranked: Vec<usize>, met: &HashSet<[usize; 2]>, rested: &[usize]) -> (Vec<[usize; 2]>, Option<usize>) {
    let lowest = ranked.iter().rposition(|player| !rested.contains(player)).unwrap_or(0);
    let bye = (ranked.len() % 2 == 1).then(|| ranked.remove(lowest));
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    while !ranked.is_empty() {
        let one = ranked.remove(0);
        let stranger = ranked.iter().position(|other| !met.contains(&[one, *other]));
        let mut pair = [one, ranked.remove(stranger.unwrap_or(0))];
        // The last ones may have met. They then change partners with the nearest pair that can.
        let can_swap = |earlier: &&mut [usize; 2]| {
            stranger.is_none() && !met.contains(&[earlier[0], pair[0]]) && !met.contains(&[earlier[1], pair[1]])
        };
        if let Some(earlier) = pairs.iter_mut().rev().find(can_swap) {
            std::mem::swap(&mut earlier[1], &mut pair[0]);
        }
        pairs.push(pair);
    }
    (pairs, bye)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_round_robin_everyone_meets_everyone_once() {
        for count in 2..12 {
            let mut pairs = round_robin(&Vec::from_iter(0..count)).concat();
            pairs.iter_mut().for_each(|pair| pair.sort_unstable());
            assert_eq!(pairs.len(), count * (count - 1) / 2);
            assert_eq!(HashSet::<&[usize; 2]>::from_iter(&pairs).len(), pairs.len());
        }
    }

    #[test]
    fn in_swiss_rounds_nobody_meets_twice_or_rests_twice() {
        let mut random = crate::game::Random::new(1);
        for count in 12..70 {
            let (mut met, mut rested, mut points) = (HashSet::new(), Vec::new(), vec![0; count]);
            for _ in 0..swiss_rounds(count) {
                let mut ranked = Vec::from_iter(0..count);
                ranked.sort_by_key(|player| -points[*player]);
                let (pairs, bye) = swiss(ranked, &met, &rested);
                assert_eq!(HashSet::<usize>::from_iter(pairs.concat().into_iter().chain(bye)).len(), count);
                assert!(bye.is_none_or(|bye| !rested.contains(&bye)));
                rested.extend(bye);
                for [one, other] in pairs {
                    assert!(met.insert([one, other]) && met.insert([other, one]), "{count}");
                    points[random.pick(&[one, other])] += 1;
                }
            }
        }
    }
}
