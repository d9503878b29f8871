//! Go through a script's small edits, the likeliest first, for those that mend a rule.

use std::collections::BTreeMap;

use super::edits::{Code, Edit, small_edits};
use super::effect::PositionSample;
use super::loading;
use super::ranking::Ranking;
use super::trial::{Demand, Trier};
use crate::check::{Counterexample, Report};
use crate::game::{Rule, RuleSet};
use crate::sandbox::{Checker, Workbench, limits};
use crate::text::Invalid;

/// The steps for trying edits, in whole checks of the model answer, and the least that a small game gets.
const EFFORT: u64 = 3;
const LEAST_STEPS: u64 = 10_000_000;

/// The whole checks that may be run to the end.
const CHECKS: u32 = 3;

/// How many failing rules are looked at.
const RULES: usize = 5;

/// What the best-aimed edit of a line can add to its score.
const AIM: f64 = 0.6;

/// How much of a line's score each step of an edit's rarity takes.
const RARITY: f64 = 0.1;

/// An edited script's call may take this many times the steps of the script's own longest, and at least so many.
const SLOWDOWN: u64 = 4;
const LEAST_CALL_STEPS: u64 = 10_000;

pub const MOST_CHANGES: usize = 3;

pub struct Mend {
    /// More than one only where the script did not load.
    pub edits: Vec<Edit>,
    pub text: String,
    pub report: Report,
}

impl Mend {
    fn new(code: &Code, edit: Edit, report: Report) -> Self {
        Self { text: edit.applied_to(code.text), edits: vec![edit], report }
    }
}

#[derive(Default)]
pub struct Found {
    pub mends: Vec<Mend>,
    /// For the first failing rule.
    pub ranking: Ranking,
}

pub struct MendSearch<'a> {
    checker: &'a Checker,
    pub trier: Trier<'a>,
}

/// An edit that cures the counterexamples of some rules.
struct Hopeful {
    edit: Edit,
    cured: RuleSet,
}

impl<'a> MendSearch<'a> {
    pub fn new(checker: &'a Checker, bench: Workbench<'a>, is_wanted: &'a dyn Fn() -> bool) -> Self {
        Self { checker, trier: Trier::new(bench, is_wanted) }
    }

    fn grant(&mut self, share: f64) {
        let steps = (EFFORT * self.trier.bench.model_steps()).max(LEAST_STEPS);
        self.trier.step_limit = self.trier.bench.steps + (share * steps as f64) as u64;
    }

    pub fn run(&mut self, text: &str, report: &Report) -> Result<Found, Invalid> {
        self.grant(1.0);
        self.trier.checks_left = CHECKS;
        self.trier.bench.call_steps = limits::CALL_STEPS / 8;
        if !report.has_loaded {
            return Ok(Found { mends: Vec::from_iter(self.get_to_load(text, report)?), ..Found::default() });
        }
        let (code, cases): (_, Vec<_>) = (Code::new(text), report.failures().take(RULES).collect());
        if cases.is_empty() || self.trier.bench.load(text).is_err() {
            return Ok(Found::default());
        }
        let sample = self.take_sample(report);
        let mut rankings = Vec::new();
        for (_, case) in &cases {
            if rankings.is_empty() || self.trier.may_go_on() {
                rankings.push(Ranking::of(&mut self.trier.bench, &code, report, case));
            }
        }
        self.grant(1.0);
        let mut edits = small_edits(&code, &self.checker.vocabulary);
        let promise = |edit: &Edit| {
            let score = rankings.iter().map(|ranking| ranking.score(edit.line)).fold(0.0, f64::max);
            score - RARITY * f64::from(edit.rarity)
        };
        edits.sort_by_cached_key(|edit| (-1000.0 * promise(edit)) as i64);

        let mut found = Found { ranking: rankings[0].clone(), ..Found::default() };
        let hopefuls = self.look_for_a_whole_cure(&code, edits, &cases, &mut found)?;
        if found.mends.is_empty() {
            self.grant(0.5);
            let promising = self.weigh(&code, report, sample, hopefuls, &mut found.ranking);
            self.grant(0.5);
            // Where one rule fails and all the others pass, only a whole cure would have mended it.
            if report.rules().count() > report.passes() + 1 {
                found.mends = self.look_for_rules_to_mend(&code, report, promising)?;
            }
        }
        Ok(found)
    }

    fn get_to_load(&mut self, text: &str, report: &Report) -> Result<Option<Mend>, Invalid> {
        let error = report.error.as_ref().expect("a script that did not load has an error");
        let Some((edits, text)) = loading::mend(&mut self.trier, self.checker, text, error, MOST_CHANGES) else {
            return Ok(None);
        };
        if self.trier.bench.load(&text).is_err() {
            return Ok(None);
        }
        let report = self.trier.confirm(&Demand { rules: RuleSet::EMPTY, excused: &[] })?;
        Ok(report.map(|report| Mend { edits, text, report }))
    }

    /// Chooses the telling positions, and learns from them how long the script's calls take.
    fn take_sample(&mut self, report: &Report) -> PositionSample {
        self.trier.bench.longest_call = 0;
        let sample = PositionSample::take(&mut self.trier, report);
        self.trier.telling = sample.positions();
        let bench = &mut self.trier.bench;
        // A script that crashes everywhere has not shown it.
        if report.error.is_none() || report.wrong_on.len() < bench.size() / 2 {
            let usual = bench.longest_call.max(4 * bench.model_steps() / bench.size() as u64);
            bench.call_steps = (SLOWDOWN * usual).clamp(LEAST_CALL_STEPS, limits::CALL_STEPS);
        }
        sample
    }

    /// Most wrong scripts have one slip, and an edit that leaves any answer wrong is quickly told from its cure.
    fn look_for_a_whole_cure(
        &mut self,
        code: &Code,
        edits: Vec<Edit>,
        cases: &[(Rule, &Counterexample)],
        found: &mut Found,
    ) -> Result<Vec<Hopeful>, Invalid> {
        let mut hopefuls = Vec::new();
        for edit in edits {
            if !self.trier.may_go_on() {
                break;
            }
            if self.trier.bench.load(&edit.applied_to(code.text)).is_err() {
                continue;
            }
            let cured: RuleSet =
                cases.iter().filter(|(_, case)| self.trier.cures(case)).map(|(rule, _)| *rule).collect();
            if cured.len() as usize == cases.len()
                && self.trier.meets(&Demand::EVERYTHING)
                && let Some(report) = self.trier.confirm(&Demand::EVERYTHING)?
                && report.passed()
            {
                found.mends.push(Mend::new(code, edit, report));
                break;
            }
            if !cured.is_empty() {
                hopefuls.push(Hopeful { edit, cured });
            }
        }
        Ok(hopefuls)
    }

    /// An edit that cures a counterexample and spoils little points at its line, even if it mends no rule.
    /// Returns those that may mend one, the best first.
    fn weigh(
        &mut self,
        code: &Code,
        report: &Report,
        mut sample: PositionSample,
        hopefuls: Vec<Hopeful>,
        ranking: &mut Ranking,
    ) -> Vec<Hopeful> {
        let (mut promising, mut aims) = (Vec::new(), BTreeMap::new());
        let (first, failing) = (report.failures().next().map(|(rule, _)| rule), report.failures().count());
        for hopeful in hopefuls {
            if self.trier.may_go_on()
                && self.trier.bench.load(&hopeful.edit.applied_to(code.text)).is_ok()
                && let Some(effect) = sample.effect(&mut self.trier, report.passing() | hopeful.cured)
            {
                if first.is_some_and(|first| hopeful.cured.contains(first)) {
                    let best = aims.entry(hopeful.edit.line).or_insert(0.0);
                    *best = effect.aim().max(*best);
                }
                if effect.is_promising(failing) {
                    promising.push((effect.left, hopeful));
                }
            }
        }
        aims.into_iter().for_each(|(line, aim)| ranking.add(line, AIM * aim));
        promising.sort_by_key(|(left, _)| *left);
        promising.into_iter().map(|(_, hopeful)| hopeful).collect()
    }

    /// For a script with several mistakes, or with work still to do.
    fn look_for_rules_to_mend(
        &mut self,
        code: &Code,
        report: &Report,
        hopefuls: Vec<Hopeful>,
    ) -> Result<Vec<Mend>, Invalid> {
        let (mut mends, mut mended) = (Vec::<Mend>::new(), RuleSet::EMPTY);
        for Hopeful { edit, cured } in hopefuls {
            let demand = Demand { rules: report.passing() | cured, excused: &report.wrong_on };
            let is_new = (cured & mended).is_empty() && mends.iter().all(|mend| mend.edits[0].line != edit.line);
            if is_new
                && self.trier.checks_left > 0
                && self.trier.may_go_on()
                && self.trier.bench.load(&edit.applied_to(code.text)).is_ok()
                && self.trier.meets(&demand)
                && let Some(after) = self.trier.confirm(&demand)?
                && (report.passing() - after.passing()).is_empty()
                && !(cured & after.passing()).is_empty()
            {
                mended = mended | (after.passing() - report.passing());
                mends.push(Mend::new(code, edit, after));
            }
        }
        Ok(mends)
    }
}
