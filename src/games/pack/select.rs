//! Choose, among many cases, those that show the most for what they cost.

use std::collections::{BTreeMap, BinaryHeap, HashMap};

use super::base::Traits;

/// How many cases show each vital trait.
const VITAL_CASES: u32 = 6;

/// What a trait is worth to its first case, its second and its third.
const WORTH: [u64; 3] = [16, 3, 1];

pub struct Candidate {
    pub traits: Traits,
    pub cost: u64,
    /// It is taken in any event, and outside the budget.
    pub is_required: bool,
}

/// The indexes of the chosen.
pub fn select(mut candidates: Vec<Candidate>, budget: u64) -> Vec<usize> {
    for Candidate { traits, .. } in &mut candidates {
        for list in [&mut traits.vital, &mut traits.plain] {
            list.sort_unstable();
            list.dedup();
        }
    }
    let mut choice = Choice { candidates: &candidates, shown: HashMap::new(), chosen: BTreeMap::new() };
    let mut cheapest_first: Vec<usize> = (0..candidates.len()).collect();
    cheapest_first.sort_by_key(|index| (!candidates[*index].is_required, candidates[*index].cost));
    for index in cheapest_first {
        let is_wanted = |feature: &u64| choice.times(*feature) < VITAL_CASES;
        if candidates[index].is_required || candidates[index].traits.vital.iter().any(is_wanted) {
            choice.take(index);
        }
    }

    // A candidate's worth only ever falls, so one that is still the best after a second look is the best of all.
    let left = (0..candidates.len()).filter(|index| !choice.chosen.contains_key(index));
    let mut queue: BinaryHeap<(u64, usize)> = left.map(|index| (choice.worth(index), index)).collect();
    let mut spent: u64 = choice.chosen.values().sum();
    while let Some((earlier, index)) = queue.pop().filter(|(worth, _)| *worth > 0 && spent < budget) {
        match choice.worth(index) {
            worth if worth < earlier => queue.push((worth, index)),
            _ => spent += choice.take(index),
        }
    }
    choice.chosen.into_keys().collect()
}

struct Choice<'a> {
    candidates: &'a [Candidate],
    shown: HashMap<u64, u32>,
    /// With what each takes from the budget.
    chosen: BTreeMap<usize, u64>,
}

impl Choice<'_> {
    fn times(&self, feature: u64) -> u32 {
        self.shown.get(&feature).copied().unwrap_or(0)
    }

    fn worth(&self, index: usize) -> u64 {
        let Candidate { traits, cost, .. } = &self.candidates[index];
        let news: u64 = traits.plain.iter().filter_map(|feature| WORTH.get(self.times(*feature) as usize)).sum();
        news * 1_000_000 / cost
    }

    fn take(&mut self, index: usize) -> u64 {
        let Candidate { traits, cost, is_required } = &self.candidates[index];
        for feature in traits.vital.iter().chain(&traits.plain) {
            *self.shown.entry(*feature).or_default() += 1;
        }
        let charged = if *is_required { 0 } else { *cost };
        self.chosen.insert(index, charged);
        charged
    }
}
