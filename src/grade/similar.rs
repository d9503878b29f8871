//! Scripts that share much of their code, whatever was renamed, reordered or commented.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use crate::sandbox::{Token, tokens};

/// A fingerprint stands for this many tokens in a row.
const RUN: usize = 10;

/// A pair is a lead if it shares this many fingerprints, and this percentage of the shorter script's.
const LEAST_SHARED: usize = 30;
const LEAST_PERCENT: usize = 60;

/// A script is weighed against this many others that have each of its fingerprints, so that
/// a fingerprint which the whole class has does not cost a step for every pair.
const NEIGHBOURS: usize = 20;
const FINALISTS: usize = 10;

const KEYWORDS: [&str; 18] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until", "break", "continue",
    "return", "true", "false", "this",
];

/// What can be added or left out with no change of meaning.
const PUNCTUATION: [&str; 7] = ["(", ")", "{", "}", ";", ",", ""];

/// A script's fingerprints, each with the bytes that it stands on.
#[derive(Default)]
pub struct Prints(Vec<(u64, Range<usize>)>);

impl Prints {
    /// Leaves out what students were `given`.
    pub fn of(code: &str, given: &HashSet<u64>) -> Self {
        let tokens = tokens(code);
        let own: HashSet<&str> =
            tokens.windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1].text).collect();
        let mut plain: Vec<(&str, &Token)> = Vec::new();
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !PUNCTUATION.contains(&token.text)) {
            // A student chooses the names of variables and functions, but not those of the API.
            let is_member = index > 0 && tokens[index - 1].text == "." && !own.contains(token.text);
            let is_chosen = token.is_word() && !is_member && !KEYWORDS.contains(&token.text);
            plain.push((if is_chosen { "name" } else { token.text }, token));
        }
        let print = |run: &[(&str, &Token)]| {
            let (mut hasher, (_, first), (_, last)) = (DefaultHasher::new(), run[0], run[RUN - 1]);
            for (text, _) in run.iter() {
                text.hash(&mut hasher);
            }
            (hasher.finish(), first.start..last.start + last.text.len())
        };
        let prints = plain.split(|(text, _)| *text == "fn").flat_map(|function| function.windows(RUN)).map(print);
        Self(prints.filter(|(print, _)| !given.contains(print)).collect())
    }

    pub fn set(&self) -> HashSet<u64> {
        self.0.iter().map(|(print, _)| *print).collect()
    }

    /// The stretches of its text that the other script has too, in order and apart.
    pub fn shared_with(&self, other: &Self) -> Vec<Range<usize>> {
        let (theirs, mut stretches) = (other.set(), Vec::<Range<usize>>::new());
        for (_, bytes) in self.0.iter().filter(|(print, _)| theirs.contains(print)) {
            match stretches.last_mut() {
                Some(last) if bytes.start <= last.end => last.end = bytes.end,
                _ => stretches.push(bytes.clone()),
            }
        }
        stretches
    }
}

pub struct Lead {
    pub script: usize,
    /// `None` for the model answer.
    pub other: Option<usize>,
    /// Of the shorter one's fingerprints, the percentage that both have.
    pub shared: usize,
    /// The same, without those that the model answer has too.
    pub beyond_model: usize,
}

/// Each of the first `judged` scripts with the one most like it, and with the model answer, where they are
/// alike enough. The rest are from earlier classes.
pub fn leads(scripts: &[Prints], judged: usize, model: &Prints) -> Vec<Lead> {
    let (sets, model): (Vec<_>, _) = (scripts.iter().map(Prints::set).collect(), model.set());
    let lead = |script: usize, other: Option<usize>| {
        let (ours, theirs) = (&sets[script], other.map_or(&model, |other| &sets[other]));
        let (shared, shorter) = (ours.intersection(theirs), ours.len().min(theirs.len()).max(1));
        let (count, beyond) = (shared.clone().count(), shared.filter(|print| !model.contains(print)).count());
        let lead = Lead { script, other, shared: 100 * count / shorter, beyond_model: 100 * beyond / shorter };
        (count >= LEAST_SHARED && lead.shared >= LEAST_PERCENT).then_some(lead)
    };
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (script, set) in sets.iter().enumerate() {
        for print in set.iter() {
            holders.entry(*print).or_default().push(script);
        }
    }
    let mut leads = BTreeMap::new();
    for (script, set) in sets.iter().enumerate().take(judged) {
        let mut votes = HashMap::<usize, usize>::new();
        for holders in set.iter().map(|print| &holders[print]) {
            let first = holders.partition_point(|other| *other < script).saturating_sub(NEIGHBOURS / 2);
            // A rare fingerprint says more than a common one.
            for other in holders[first..].iter().take(NEIGHBOURS + 1).filter(|other| **other != script) {
                *votes.entry(*other).or_default() += 1 + 1000 / holders.len();
            }
        }
        let mut likeliest: Vec<(usize, usize)> = votes.into_iter().map(|(other, votes)| (votes, other)).collect();
        likeliest.sort_unstable();
        // A classmate's copy must not hide where both came from.
        for is_classmate in [true, false] {
            let others =
                likeliest.iter().rev().map(|(_, other)| *other).filter(|other| (*other < judged) == is_classmate);
            let finalists = others.take(FINALISTS).filter_map(|other| lead(script.min(other), Some(script.max(other))));
            let best = finalists.max_by_key(|lead| (lead.beyond_model, lead.shared));
            leads.extend(best.map(|lead| ((lead.script, lead.other), lead)));
        }
        leads.extend(lead(script, None).map(|lead| ((script, None), lead)));
    }
    let mut leads: Vec<Lead> = leads.into_values().collect();
    leads.sort_by_key(|lead| std::cmp::Reverse((lead.beyond_model, lead.shared)));
    leads
}
