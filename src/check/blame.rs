//! From the evidence and the table of a game's rules to one verdict a rule. Nothing here asks a script.

use super::evidence::{Evidence, RuleSide};
use super::marking::Marking;
use super::table::RuleTable;
use crate::game::{Rule, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Pass,
    /// It passes, though some of its answers were wrong through the failing rule `by`. It earns no more than
    /// `lightest` is worth.
    Touched {
        by: Rule,
        lightest: Rule,
    },
    Fail,
    /// It cannot be judged until this rule passes or, if that is not in scope, until a lesson brings it in.
    Blocked(Rule),
    /// It is not in scope.
    Later,
}

/// One for each rule of the game, in order.
pub fn verdicts(evidence: &Evidence, table: RuleTable, marking: &Marking) -> Vec<Judgement> {
    let scope = marking.scope & evidence.tally.rules();
    let culprits: RuleSet = evidence.findings.iter().map(|finding| finding.culprit).collect();
    let mut judge = Judge { evidence, table, marking, scope, culprits: culprits & scope };
    if judge.culprits.is_empty() {
        // Nothing was answered wrongly, but too little may have been answered at all.
        let unproven = scope.iter().find(|rule| judge.lacking(*rule).is_none() && !judge.is_proven(*rule));
        judge.culprits = unproven.into_iter().collect();
    }
    evidence.tally.rules().iter().map(|rule| judge.verdict(rule)).collect()
}

struct Judge<'a> {
    evidence: &'a Evidence,
    table: RuleTable,
    marking: &'a Marking,
    scope: RuleSet,
    /// The rules that some mistake was traced to.
    culprits: RuleSet,
}

impl Judge<'_> {
    fn verdict(&self, rule: Rule) -> Judgement {
        if !self.scope.contains(rule) {
            return Judgement::Later;
        }
        if self.culprits.contains(rule) {
            return self.broken_base(rule).map_or(Judgement::Fail, Judgement::Blocked);
        }
        if let Some(needed) = self.lacking(rule) {
            return Judgement::Blocked(needed);
        }
        if !self.stands(rule) || !self.is_proven(rule) {
            return Judgement::Blocked(self.blocker(rule));
        }
        let touchers = self.touchers(rule);
        let Some(by) = self.lightest(touchers) else { return Judgement::Pass };
        // One mistake can hide another: with no step down, nobody can see that no jump goes down either. Hiding
        // must not pay, so the rule earns no more than any other that could be behind its wrong answers.
        let findings = self.evidence.findings.iter().filter(|finding| touchers.contains(finding.culprit));
        let spoilt: RuleSet = findings.map(|finding| finding.touches & RuleSet::after(finding.culprit)).collect();
        let between = (spoilt & self.scope) - RuleSet::after(rule) - rule;
        let lightest = self.lightest(between | by).unwrap_or(by);
        if self.marking.counts(rule) && !self.marking.counts(lightest) {
            Judgement::Blocked(by)
        } else {
            Judgement::Touched { by, lightest }
        }
    }

    fn lightest(&self, rules: RuleSet) -> Option<Rule> {
        rules.iter().min_by(|one, other| self.marking.weight(*one).total_cmp(&self.marking.weight(*other)))
    }

    /// Whether the rule has cases, and enough right answers on each side that has any.
    fn is_proven(&self, rule: Rule) -> bool {
        let count = |side| self.evidence.tally.get(rule, side);
        // Where the rule has no say, wrong answers that were traced to others tell nothing against it.
        let is_shown = |side| if side == RuleSide::Near { count(side).has_enough() } else { count(side).convinces() };
        RuleSide::ALL.into_iter().any(|side| count(side).cases > 0) && RuleSide::ALL.into_iter().all(is_shown)
    }

    /// A rule out of scope, without which all that `rule` allows, or refuses, or does at all, goes untested.
    fn lacking(&self, rule: Rule) -> Option<Rule> {
        let count = |side| self.evidence.tally.get(rule, side);
        let has_cases = RuleSide::ALL.into_iter().any(|side| count(side).cases > 0);
        let vital = if has_cases { &[RuleSide::Allows, RuleSide::Refuses][..] } else { &RuleSide::ALL };
        vital.iter().map(|side| count(*side)).filter(|count| count.cases == 0).find_map(|count| count.needs.first())
    }

    /// Whether a rule mostly works, so that others can be judged on top of it.
    fn holds_up(&self, rule: Rule) -> bool {
        let [allows, refuses, changes] =
            [RuleSide::Allows, RuleSide::Refuses, RuleSide::Changes].map(|side| self.evidence.tally.get(rule, side));
        if allows.cases + refuses.cases > 0 {
            allows.convinces() && refuses.convinces()
        } else {
            changes.cases > 0 && changes.convinces()
        }
    }

    fn bases(&self, rule: Rule) -> RuleSet {
        self.table.bases(rule) & self.scope
    }

    fn stands(&self, rule: Rule) -> bool {
        let bases = self.bases(rule);
        bases.is_empty() || bases.iter().any(|base| self.holds_up(base) && self.stands(base))
    }

    /// The failing rule, however far down, that leaves `rule` with nothing to stand on.
    fn broken_base(&self, rule: Rule) -> Option<Rule> {
        // A script whose columns refuse the right cards has rules of its own, even if they take none.
        let refuses_rightly = |base: Rule| {
            let refuses = self.evidence.tally.get(base, RuleSide::Refuses);
            refuses.cases > 0 && refuses.convinces() && self.stands(base)
        };
        let has_own_mistake = self.culprits.contains(rule);
        if self.stands(rule)
            || (has_own_mistake && (self.bases(rule) - self.table.basics()).iter().any(refuses_rightly))
        {
            return None;
        }
        let own = |base: Rule| self.culprits.contains(base).then_some(base);
        self.bases(rule).iter().find_map(|base| self.broken_base(base).or(own(base)))
    }

    /// The failing rules through which some answers of `rule` were wrong.
    fn touchers(&self, rule: Rule) -> RuleSet {
        let findings = self.evidence.findings.iter().filter(|finding| finding.touches.contains(rule));
        let culprits = findings.map(|finding| finding.culprit).collect::<RuleSet>() & self.scope;
        culprits.iter().map(|culprit| self.broken_base(culprit).unwrap_or(culprit)).collect()
    }

    /// The rule to mend first, for one that cannot be judged.
    fn blocker(&self, rule: Rule) -> Rule {
        let through_bases: RuleSet = self.bases(rule).iter().map(|base| self.touchers(base)).collect();
        let any = self.culprits.iter().find(|culprit| self.broken_base(*culprit).is_none());
        let untested_base = self.bases(rule).iter().find_map(|base| self.lacking(base));
        let candidates =
            [self.broken_base(rule), self.touchers(rule).first(), through_bases.first(), any, untested_base];
        candidates.into_iter().flatten().next().unwrap_or(Rule::FIRST)
    }
}

#[cfg(test)]
mod tests;
