//! Find the rule whose code a crash is in.
//!
//! That code runs when the rule is in play, so the rule is the one whose positions best match those that crash.

use std::collections::BTreeMap;

use super::mistake::Occasion;
use crate::game::{Rule, RuleSet};

/// A match that is this share of another is nearly as good.
const NEARLY: f64 = 0.85;

/// Calls that all stopped on one line.
pub struct Crash<'a> {
    pub crashed: Vec<Occasion>,
    /// A few of them, cut down as far as they still crash.
    pub smallest: Vec<Occasion>,
    /// Every call of the check that did not stop elsewhere, and how often it was made.
    pub all: &'a BTreeMap<Occasion, u32>,
    /// A pack's own rules.
    pub marked: RuleSet,
}

/// A rule's code may run when it says yes, when it says no, or on both.
const WAYS: [fn(Occasion) -> RuleSet; 5] = [
    Occasion::in_play,
    |call| call.allowing,
    |call| call.refusing,
    |call| call.allowing | call.overruled,
    |call| call.in_play() | call.reached,
];

impl Crash<'_> {
    /// The best match among `rules`. Of two that match as well, the one that crashes either way, then the more general.
    pub fn likeliest(&self, rules: RuleSet) -> Option<Rule> {
        let mut best: Option<(f64, Rule)> = None;
        for way in WAYS {
            for rule in rules.iter() {
                if let Some(likeness) = self.likeness(|call| way(call).contains(rule))
                    && best.is_none_or(|(most, other)| self.outranks((likeness, rule), (most, other)))
                {
                    best = Some((likeness, rule));
                }
            }
        }
        best.map(|(_, rule)| rule)
    }

    fn outranks(&self, (likeness, rule): (f64, Rule), (most, other): (f64, Rule)) -> bool {
        match (self.marked.contains(rule), self.marked.contains(other)) {
            // A variant's students were given the base game's code, and wrote the marked rules' themselves.
            (true, false) => likeness > NEARLY * most,
            (false, true) => NEARLY * likeness > most,
            // Two marked rules may always be in play together, as placing and flipping are. The general one has
            // little to decide, and would crash every time.
            (true, true) if likeness > NEARLY * most && NEARLY * likeness < most && most < 1.0 => rule > other,
            _ => likeness > most,
        }
    }

    /// Of the calls that crash or have the trait, the share that do both. `None` if it explains too little.
    fn likeness(&self, has_trait: impl Fn(Occasion) -> bool) -> Option<f64> {
        let crashes = self.crashed.len() as u32;
        let both = self.crashed.iter().filter(|call| has_trait(**call)).count() as u32;
        let explains = 2 * both >= crashes && self.smallest.iter().any(|call| has_trait(*call));
        explains.then(|| f64::from(both) / f64::from(crashes + self.calls(has_trait).saturating_sub(both)))
    }

    fn calls(&self, has_trait: impl Fn(Occasion) -> bool) -> u32 {
        let is_alike = |call: Occasion| self.crashed.first().is_some_and(|first| first.function == call.function);
        self.all.iter().filter(|(call, _)| is_alike(**call) && has_trait(**call)).map(|(_, times)| times).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mistake::Function;

    #[test]
    fn the_rule_is_the_one_in_play_where_it_crashes_and_nowhere_else() {
        let [step, capture, trap] = [0, 1, 2].map(Rule::at);
        let call = |rules: &[Rule]| Occasion { allowing: rules.into(), ..Occasion::of(Function::LegalMoves) };
        let [walk, duel, trapped] = [call(&[step]), call(&[step, capture]), call(&[step, capture, trap])];
        let all = [(walk, 3), (duel, 1), (trapped, 2)].into();
        let likeliest = |crashed: &[Occasion]| {
            Crash { crashed: crashed.into(), smallest: crashed.into(), all: &all, marked: RuleSet::EMPTY }
                .likeliest(RuleSet::ALL)
        };
        assert_eq!(likeliest(&[duel, trapped, trapped]), Some(capture));
        assert_eq!(likeliest(&[trapped, trapped]), Some(trap));
        assert_eq!(likeliest(&[walk, walk, walk, duel, trapped, trapped]), Some(step));
    }
}
