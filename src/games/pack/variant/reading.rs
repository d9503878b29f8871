//! The rules behind a variant's answers. One that is as in the base game keeps the base game's ruling, and one that
//! differs belongs to the marked rule that decides it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::oddity;
use crate::check::{Aspect, Mistake, Part, RuleTable, Trials, Wrong};
use crate::game::{Facts, Forcing, Forcings, Rule, RuleSet, Ruling};
use crate::games::pack::footprints::Footprints;
use crate::games::pack::known::Known;
use crate::games::pack::reading::Reading;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Moves,
    Results,
    Outcomes,
}

/// An answer that is not the base game's.
struct Difference<M> {
    topic: Topic,
    action: Option<M>,
    deciders: Forcings,
    /// The base game's rules for that answer.
    overruled: RuleSet,
    /// The rule that the base game's answer tests, and whether the variant allows what that refuses.
    kind: (Rule, bool),
}

pub struct VariantReading<G: Trials> {
    game: G,
    facts: Facts,
    oddities: Vec<String>,
    footprints: Footprints,
    move_rules: RuleSet,
    /// The rules of the base game that allow or refuse some move which the variant does not.
    overruled_moves: RuleSet,
    /// How many differences of each kind a forcing decides.
    coverage: BTreeMap<((Rule, bool), Forcing), u32>,
    /// For each marked rule: the rules of the base game whose answers it changes somewhere.
    overruled: BTreeMap<(Rule, Topic), RuleSet>,
}

impl<G: Trials> VariantReading<G> {
    pub fn new(game: G, facts: Facts, oddities: Vec<String>, cases: &[Arc<Known<G>>]) -> Self {
        let move_rules = cases.iter().filter(|known| known.outcome.is_none()).map(|known| known.move_rules()).collect();
        let footprints = Footprints::of(&[]);
        let mut reading = Self {
            game,
            facts,
            oddities,
            footprints,
            move_rules,
            overruled_moves: RuleSet::EMPTY,
            coverage: BTreeMap::new(),
            overruled: BTreeMap::new(),
        };
        let differences: Vec<_> = cases.iter().flat_map(|known| reading.differences(known)).collect();
        let answers: Vec<Forcings> = cases.iter().flat_map(|known| known.answers()).collect();
        reading.footprints = Footprints::of(&answers);
        for difference in &differences {
            for forcing in difference.deciders.iter() {
                *reading.coverage.entry((difference.kind, forcing)).or_default() += 1;
            }
        }
        let causes: Vec<Forcings> = differences.iter().map(|it| reading.cause(it.kind, it.deciders)).collect();
        let deciders: Vec<Forcings> = differences.iter().map(|it| it.deciders).collect();
        reading.footprints = Footprints::of(&answers).testing(&deciders, causes.iter().map(|it| it.rules()).collect());
        for (difference, cause) in differences.into_iter().zip(causes) {
            // A rule about moves also changes who is stuck, but is no rule about endings.
            let rule = cause.rules().first();
            if let Some(rule) = rule.filter(|rule| difference.topic != Topic::Outcomes || !move_rules.contains(*rule)) {
                let rules = reading.overruled.entry((rule, difference.topic)).or_default();
                *rules = *rules | difference.overruled;
            }
        }
        for ((_, topic), rules) in &reading.overruled {
            if *topic == Topic::Moves {
                reading.overruled_moves = reading.overruled_moves | *rules;
            }
        }
        reading
    }

    fn differences(&self, known: &Known<G>) -> Vec<Difference<G::Move>> {
        let (game, position, mut differences) = (&self.game, &known.position, Vec::new());
        if known.outcome != game.outcome(position) {
            let overruled = game.facts().all_rules();
            differences.push(Difference {
                topic: Topic::Outcomes,
                action: None,
                deciders: known.ending(),
                overruled,
                kind: (game.ending(position).rule(), false),
            });
        }
        if known.outcome.is_some() {
            return differences;
        }
        let mut moves = Vec::new();
        game.add_moves(position, &mut moves);
        moves.retain(|action| !known.offers(*action));
        for action in moves.into_iter().chain(known.moves.iter().copied()) {
            let base = game.ruling(position, action);
            if base.is_legal() != known.offers(action) {
                let overruled = if base.is_legal() { base.rests_on | base.rule() } else { base.refused_by };
                let deciders = self.move_deciders(known, action);
                differences.push(Difference {
                    topic: Topic::Moves,
                    action: Some(action),
                    deciders,
                    overruled,
                    kind: (base.rule(), !base.is_legal()),
                });
            }
        }
        for (action, next) in known.legal.iter().filter(|(action, next)| *next != game.apply(position, *action)) {
            for part in game.audit(position, *action, next).iter().filter(|part| part.fault.is_some()) {
                let (deciders, overruled) = (self.result_deciders(known, *action, part.aspect), part.ruling.involved());
                differences.push(Difference {
                    topic: Topic::Results,
                    action: Some(*action),
                    deciders,
                    overruled,
                    kind: (part.ruling.rule(), false),
                });
            }
        }
        differences
    }

    fn move_deciders(&self, known: &Known<G>, action: G::Move) -> Forcings {
        known.flips(action).those(|forcing| self.move_rules.contains(forcing.rule()) || known.outcome.is_some())
    }

    /// What the base game finds wrong with one aspect of a next position. Two positions that agree there get the same.
    fn faults(&self, known: &Known<G>, action: G::Move, next: &G::Position, aspect: Aspect) -> Vec<String> {
        let parts = self.game.audit(&known.position, action, next).into_iter();
        parts.filter(|part| part.aspect == aspect).filter_map(|part| part.fault).collect()
    }

    fn result_deciders(&self, known: &Known<G>, action: G::Move, aspect: Aspect) -> Forcings {
        let Some(right) = known.next(action) else { return Forcings::NONE };
        let (faults, others) = (self.faults(known, action, right, aspect), known.results(action).iter());
        others
            .filter(|(_, other)| self.faults(known, action, other, aspect) != faults)
            .map(|(forcing, _)| *forcing)
            .collect()
    }

    /// Of the forcings that undo a difference, the one that best fits all those of its kind. A current decides some of
    /// a dog's swimming, but the rule that lets it swim decides all of it, and little else.
    fn cause(&self, kind: (Rule, bool), deciders: Forcings) -> Forcings {
        let fit = |forcing: &Forcing| {
            let covered = u64::from(self.coverage.get(&(kind, *forcing)).copied().unwrap_or(0));
            1000 * covered * covered / u64::from(self.footprints.size(*forcing).max(1))
        };
        deciders.iter().max_by_key(fit).into_iter().collect()
    }

    /// The ruling on an answer that differs. `None` if no mark decides it.
    fn by_marks(&self, known: &Known<G>, deciders: Forcings, base: Ruling) -> Option<Ruling> {
        let cause = self.cause((base.rule(), !base.is_legal()), deciders);
        let rule = self.footprints.waiting(deciders, known.salt).or(cause.rules().first())?;
        Some(Ruling::by_and_near(rule, deciders.rules() | base.involved()))
    }

    /// The marked rules that give a mistake's very answer when they are forced.
    fn imitating(&self, known: &Known<G>, mistake: &Mistake<G>) -> Option<(Topic, Forcings)> {
        match &mistake.wrong {
            Wrong::Allows | Wrong::Misses => Some((Topic::Moves, known.flips(mistake.action?))),
            Wrong::Next { claimed, aspect, .. } => {
                let (action, faults) =
                    (mistake.action?, |next| Some(self.faults(known, mistake.action?, next, *aspect)));
                let same = known.results(action).iter().filter(|(_, other)| faults(other) == faults(claimed));
                Some((Topic::Results, same.map(|(forcing, _)| *forcing).collect()))
            }
            Wrong::Outcome(claimed) => {
                let same = known.outcomes.iter().filter(|(_, outcome)| outcome == claimed);
                Some((Topic::Outcomes, same.map(|(forcing, _)| *forcing).collect()))
            }
            Wrong::Crash(..) => None,
        }
    }
}

impl<G: Trials> Reading<G> for VariantReading<G> {
    fn table(&self) -> RuleTable {
        let table = self.game.table();
        table.with(self.facts.all_rules() - self.game.facts().all_rules(), table.basics())
    }

    fn accepts(&self, position: &G::Position) -> bool {
        oddity(|| self.game.validate(position)).is_none_or(|oddity| self.oddities.contains(&oddity))
    }

    fn attempts(&self, known: &Known<G>) -> Vec<G::Move> {
        [self.game.attempts(&known.position), known.mentioned_moves()].concat()
    }

    fn ruling(&self, known: &Known<G>, action: G::Move) -> Ruling {
        let (base, is_legal) = (self.game.ruling(&known.position, action), known.offers(action));
        if is_legal == base.is_legal() {
            // A dog that may swim still takes nothing on the shore, and that is then the only rule that stops it.
            let refused_by = base.refused_by - self.overruled_moves;
            return if refused_by.is_empty() { base } else { base.refused_only_by(refused_by) };
        }
        let marked = self.by_marks(known, self.move_deciders(known, action), base);
        // A reference may list no moves in a finished game, where a ruling does not ask whether it is over.
        if marked.is_none() && known.outcome.is_some() {
            return base;
        }
        let mut ruling = marked.unwrap_or(Ruling::by(base.rule())).resting_on(base.rests_on);
        ruling.require(ruling.rule(), is_legal);
        ruling
    }

    fn ending(&self, known: &Known<G>) -> Ruling {
        let base = self.game.ending(&known.position);
        if known.outcome == self.game.outcome(&known.position) {
            return base;
        }
        self.by_marks(known, known.ending(), base).unwrap_or(base)
    }

    fn audit(&self, known: &Known<G>, action: G::Move, claimed: &G::Position) -> Vec<Part> {
        let mut parts = self.game.audit(&known.position, action, claimed);
        let Some(right) = known.next(action).filter(|right| **right != self.game.apply(&known.position, action)) else {
            return parts;
        };
        let mut changed = self.game.audit(&known.position, action, right);
        changed.retain(|part| part.fault.is_some());
        changed.dedup_by_key(|part| part.aspect);
        parts.retain(|part| changed.iter().all(|other| other.aspect != part.aspect));
        let is_unexplained = claimed != right && parts.iter().all(|part| part.fault.is_none());
        let agrees = |aspect| self.faults(known, action, claimed, aspect) == self.faults(known, action, right, aspect);
        let disagrees_somewhere = claimed != right && changed.iter().any(|part| !agrees(part.aspect));
        for Part { ruling: base, aspect, .. } in changed {
            let ruling = self.by_marks(known, self.result_deciders(known, action, aspect), base).unwrap_or(base);
            // The base game names only the first thing that it finds wrong, so two positions may only seem to agree.
            let is_right = if disagrees_somewhere { agrees(aspect) } else { !is_unexplained };
            parts.push(Part::new(ruling, is_right, || tr!("pack-next-position", position = right)).about(aspect));
        }
        parts
    }

    fn is_as_in_base(&self, known: &Known<G>, action: Option<G::Move>) -> bool {
        let (game, position) = (&self.game, &known.position);
        let Some(action) = action else {
            return known.outcome.is_some() && known.outcome == game.outcome(position);
        };
        let base = game.ruling(position, action);
        let is_doubtful = self.facts.marked_rules().contains(base.rule()) || self.is_doubtful(base);
        base.is_legal() == known.offers(action) && !is_doubtful
    }

    fn is_doubtful(&self, ruling: Ruling) -> bool {
        !(ruling.refused_by & self.overruled_moves).is_empty()
    }

    fn guess(&self, position: &G::Position) -> Option<Known<G>> {
        Some(Known::by_base(&self.game, position))
    }

    fn unmarked(&self, known: &Known<G>) -> Option<Option<G::Move>> {
        let mut differences = self.differences(known);
        // A wrong move says more than the outcome that follows from it.
        differences.sort_by_key(|difference| difference.topic);
        differences.into_iter().find(|difference| difference.deciders.is_empty()).map(|difference| difference.action)
    }

    fn overruling(&self, known: &Known<G>, mistake: &Mistake<G>, culprit: Rule) -> Option<Rule> {
        // Whatever goes wrong only with a move that the variant plays in its own way is the variant's.
        if let (Wrong::Next { .. }, Some(action)) = (&mistake.wrong, mistake.action) {
            let parts = self.audit(known, action, known.next(action)?);
            let rules: RuleSet =
                parts.iter().map(|part| part.ruling).chain([self.ruling(known, action)]).map(Ruling::rule).collect();
            if let Some(rule) = (rules - self.game.facts().all_rules() - culprit).last() {
                return Some(rule);
            }
        }
        let (topic, imitating) = self.imitating(known, mistake)?;
        let overrules = |rule| self.overruled.get(&(rule, topic)).is_some_and(|rules| rules.contains(culprit));
        self.footprints.narrowest(imitating.those(|forcing| overrules(forcing.rule())))
    }
}
