//! What the cases of a grid game tell about its rules as a whole.
//!
//! Forcing `rule("own-den", to.is_den)` to true takes every move away, yet a plain step does not rest on that rule: a
//! script that has never heard of it gets the step right. Such a forcing is *sweeping*, and its rule is only near.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::shape::{Shape, Way};
use super::{BareGrid, Position};
use crate::game::{Forcing, Forcings, Rule, RuleSet};
use crate::games::pack::footprints::{Footprints, sizes};
use crate::games::pack::known::Known;

/// One kind of answer, such as the legal moves.
pub struct Answers {
    pub sweeping: Forcings,
    pub footprints: Footprints,
}

pub struct Profile {
    pub legal: Answers,
    pub refused: Answers,
    pub results: Answers,
    pub ends: Footprints,
    /// The sweeping forcings that end a game which goes on.
    pub ending_all: Forcings,
    /// The rules that decide nothing but outcomes.
    pub endings: RuleSet,
    /// The rules of the plainest moves, which the others build on.
    pub roots: RuleSet,
    /// The rules that change squares other than a move's own two.
    pub side_effects: RuleSet,
    /// What all the legal moves of a shape rest on.
    pub shapes: BTreeMap<Shape, Forcings>,
    pub refusers: BTreeMap<Way, RuleSet>,
}

impl Profile {
    pub fn causes(&self, forcings: Forcings) -> Forcings {
        causes(forcings, self.endings, self.ending_all)
    }

    pub fn of(cases: &[Arc<Known<BareGrid>>]) -> Self {
        let going_on: Vec<&Known<BareGrid>> =
            cases.iter().map(Arc::as_ref).filter(|known| known.outcome.is_none()).collect();
        let (mut legal, mut refused) = (Vec::new(), Vec::new());
        for known in &going_on {
            for (action, forcings) in &known.flips {
                let list = if known.offers(*action) { &mut legal } else { &mut refused };
                list.push((Shape::of(&known.position, *action), *forcings));
            }
        }
        let forcings =
            |moves: &[(Option<Shape>, Forcings)]| moves.iter().map(|(_, forcings)| *forcings).collect::<Vec<_>>();
        let (sweeping, roots) =
            containment(&forcings(&legal), forcings(&refused).into_iter().collect::<Forcings>().rules());

        let mut shapes = BTreeMap::new();
        for (shape, forcings) in &legal {
            let own = firm(*forcings, sweeping);
            if let Some(shape) = shape {
                let common = shapes.entry(*shape).or_insert(own);
                *common = if (*common & own).is_empty() { *common } else { *common & own };
            }
        }
        let mut refusers = BTreeMap::<Way, RuleSet>::new();
        for (shape, forcings) in &refused {
            if let Some(shape) = shape {
                let rules = refusers.entry(shape.way).or_default();
                *rules = *rules | firm(*forcings, sweeping).rules();
            }
        }

        let (results, side_effects) = results(&going_on);
        let moving: RuleSet = going_on.iter().map(|known| known.move_rules()).collect();
        let applying: RuleSet =
            going_on.iter().flat_map(|known| known.results.values().flatten()).map(|(it, _)| it.rule()).collect();
        let endings = cases.iter().map(|known| known.ending().rules()).collect::<RuleSet>() - moving - applying;
        let outcomes: Vec<Forcings> = going_on.iter().map(|known| known.ending()).collect();
        let (size, all) = (sizes(&outcomes), outcomes.iter().copied().collect::<Forcings>());
        let ending_all = commoner_when_true(&outcomes)
            | all.those(|it| endings.contains(it.rule()) && 2 * size[it.index()] as usize > outcomes.len());
        let ends: Vec<Forcings> = cases
            .iter()
            .filter(|known| known.outcome.is_some())
            .map(|known| causes(known.ending(), endings, ending_all))
            .collect();
        Self {
            legal: Answers::of(&forcings(&legal), sweeping),
            refused: Answers::of(&forcings(&refused), sweeping),
            results,
            ends: Footprints::of(&ends),
            ending_all,
            endings,
            roots,
            side_effects,
            shapes,
            refusers,
        }
    }
}

impl Answers {
    fn of(answers: &[Forcings], sweeping: Forcings) -> Self {
        let answers: Vec<Forcings> = answers.iter().map(|forcings| firm(*forcings, sweeping)).collect();
        Self { sweeping, footprints: Footprints::of(&answers) }
    }
}

/// The forcings that are not sweeping or, if there are none, the most general one.
pub fn firm(forcings: Forcings, sweeping: Forcings) -> Forcings {
    if (forcings - sweeping).is_empty() { forcings.iter().take(1).collect() } else { forcings - sweeping }
}

/// Of the forcings that undo an ending: those of the ending rules whose conditions held.
fn causes(forcings: Forcings, endings: RuleSet, ending_all: Forcings) -> Forcings {
    let own = forcings.those(|forcing| endings.contains(forcing.rule()));
    [(own - ending_all).those(|forcing| !forcing.value()), own - ending_all, own]
        .into_iter()
        .find(|some| !some.is_empty())
        .unwrap_or(forcings)
}

/// Among the legal moves: the sweeping forcings, and the rules whose moves are not all some other rule's too.
fn containment(moves: &[Forcings], refusing: RuleSet) -> (Forcings, RuleSet) {
    let (size, all) = (sizes(moves), moves.iter().copied().collect::<Forcings>());
    let is_common = |forcing: Forcing| 2 * size[forcing.index()] as usize > moves.len();
    let covers = |wide: Forcing, narrow: Forcing| {
        wide.rule() != narrow.rule()
            && moves.iter().all(|forcings| !forcings.contains(narrow) || forcings.contains(wide))
    };
    let sweeping = all.those(|wide| {
        let mut covered = all.iter().filter(|narrow| !narrow.value() && covers(wide, *narrow));
        if wide.value() {
            is_common(wide) || covered.next().is_some()
        } else {
            // It only narrows down what an earlier rule offers, as `flank` does the placing of discs.
            refusing.contains(wide.rule()) && covered.any(|narrow| narrow.rule() < wide.rule())
        }
    });
    let firm: Forcings = moves.iter().map(|forcings| firm(*forcings, sweeping)).collect();
    let is_within = |narrow: Forcing, wide: Forcing| covers(wide, narrow) && (wide < narrow || !covers(narrow, wide));
    let roots = firm.those(|narrow| !firm.iter().any(|wide| is_within(narrow, wide))).rules();
    (sweeping, if roots.is_empty() { Rule::FIRST.into() } else { roots })
}

/// The forcings to true that change more of these answers than their opposites do.
fn commoner_when_true(answers: &[Forcings]) -> Forcings {
    let (size, all) = (sizes(answers), answers.iter().copied().collect::<Forcings>());
    all.those(|forcing| forcing.value() && size[forcing.index()] > size[forcing.opposite().index()])
}

/// The parts of the next positions, and the rules with side effects.
fn results(cases: &[&Known<BareGrid>]) -> (Answers, RuleSet) {
    let (mut moves, mut parts, mut side_effects) = (Vec::new(), Vec::new(), Forcings::NONE);
    for known in cases {
        for (action, right) in &known.legal {
            let others = known.results(*action);
            let changing = |differs: &dyn Fn(&Position) -> bool| -> Forcings {
                others.iter().filter(|(_, other)| differs(other)).map(|(forcing, _)| *forcing).collect()
            };
            moves.push(changing(&|_| true));
            let mut own = vec![changing(&|other| other.turn != right.turn)];
            own.extend(
                (0..right.counters.len()).map(|at| changing(&|other| other.counters.get(at) != right.counters.get(at))),
            );
            for square in right.grid.cells() {
                let forcings = changing(&|other| other.at(square) != right.at(square));
                if ![action.origin(), action.target()].contains(&Some(square)) {
                    side_effects = side_effects | forcings;
                }
                if !own.contains(&forcings) {
                    own.push(forcings);
                }
            }
            parts.extend(own);
        }
    }
    let sweeping = commoner_when_true(&moves);
    let parts: Vec<Forcings> = parts.into_iter().map(|forcings| forcings - sweeping).collect();
    (Answers { sweeping, footprints: Footprints::of(&parts) }, side_effects.rules())
}
