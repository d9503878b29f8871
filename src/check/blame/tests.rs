use super::Judgement::*;
use super::*;
use crate::check::evidence::{Correctness, Finding, Tally};
use crate::check::table::RuleRow;
use crate::game::Random;

const STEP: Rule = Rule::at(0);
const CAPTURE: Rule = Rule::at(1);
const TRAP: Rule = Rule::at(2);
const ROWS: &[RuleRow] = &[RuleRow { rules: &[CAPTURE, TRAP], build_on: &[STEP] }];

/// Ten right answers on what each rule allows, and ten on what it refuses.
fn flawless() -> Evidence {
    let mut evidence = Evidence { tally: Tally::new(3), findings: Vec::new() };
    for rule in [STEP, CAPTURE, TRAP] {
        answer(&mut evidence, rule, RuleSide::Allows, Correctness::Right, 10);
        answer(&mut evidence, rule, RuleSide::Refuses, Correctness::Right, 10);
    }
    evidence
}

fn answer(evidence: &mut Evidence, rule: Rule, side: RuleSide, answer: Correctness, times: usize) {
    for _ in 0..times {
        evidence.tally.count(rule, side, answer);
    }
}

/// Wrong answers on what `rule` allows, all traced to `culprit`.
fn wrong(evidence: &mut Evidence, rule: Rule, times: usize, culprit: Rule) {
    answer(evidence, rule, RuleSide::Allows, Correctness::Wrong, times);
    evidence.findings.push(Finding { culprit, touches: rule.into() });
}

fn judged(evidence: &Evidence) -> Vec<Judgement> {
    verdicts(evidence, RuleTable::of(ROWS), &RuleSet::ALL.into())
}

#[test]
fn right_answers_pass_and_a_finding_fails_its_rule_alone() {
    let mut evidence = flawless();
    assert_eq!(judged(&evidence), [Pass, Pass, Pass]);
    wrong(&mut evidence, CAPTURE, 1, CAPTURE);
    assert_eq!(judged(&evidence), [Pass, Fail, Pass]);
}

#[test]
fn a_few_wrong_answers_through_another_rule_touch_a_rule_and_many_block_it() {
    let mut evidence = flawless();
    wrong(&mut evidence, TRAP, 2, CAPTURE);
    assert_eq!(judged(&evidence), [Pass, Fail, Touched { by: CAPTURE, lightest: CAPTURE }]);
    wrong(&mut evidence, TRAP, 50, CAPTURE);
    assert_eq!(judged(&evidence), [Pass, Fail, Blocked(CAPTURE)]);
}

#[test]
fn a_rule_touched_by_one_that_weighs_nothing_is_blocked() {
    let mut evidence = flawless();
    wrong(&mut evidence, TRAP, 1, CAPTURE);
    wrong(&mut evidence, TRAP, 1, STEP);
    let weighing = |weight| Marking { weights: [(CAPTURE, weight)].into(), ..RuleSet::ALL.into() };
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &weighing(0.0))[2], Blocked(CAPTURE));
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &weighing(0.5))[2], Touched { by: CAPTURE, lightest: CAPTURE });
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &weighing(2.0))[2], Touched { by: STEP, lightest: STEP });
}

#[test]
fn a_rule_earns_no_more_than_one_whose_mistake_could_hide_between_it_and_the_culprit() {
    let mut evidence = flawless();
    wrong(&mut evidence, CAPTURE, 1, STEP);
    wrong(&mut evidence, TRAP, 1, STEP);
    let weighing = |weight| Marking { weights: [(CAPTURE, weight)].into(), ..RuleSet::ALL.into() };
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &weighing(0.5))[2], Touched { by: STEP, lightest: CAPTURE });
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &weighing(0.0))[2], Blocked(STEP));
}

#[test]
fn nothing_is_judged_on_a_base_that_mostly_fails() {
    let mut evidence = flawless();
    wrong(&mut evidence, STEP, 50, STEP);
    wrong(&mut evidence, TRAP, 1, TRAP);
    assert_eq!(judged(&evidence), [Fail, Blocked(STEP), Blocked(STEP)]);
}

#[test]
fn a_crash_that_leaves_its_base_unanswered_fails_its_own_rule() {
    let mut evidence =
        Evidence { tally: Tally::new(3), findings: vec![Finding { culprit: TRAP, touches: RuleSet::EMPTY }] };
    for rule in [STEP, CAPTURE, TRAP] {
        answer(&mut evidence, rule, RuleSide::Allows, Correctness::Missing, 10);
    }
    assert_eq!(judged(&evidence), [Blocked(TRAP), Blocked(TRAP), Fail]);
    evidence.findings.clear();
    assert_eq!(judged(&evidence), [Fail, Blocked(STEP), Blocked(STEP)]);
}

#[test]
fn a_rule_whose_cases_need_a_rule_out_of_scope_waits_for_that_one() {
    let mut evidence = Evidence { tally: Tally::new(3), findings: Vec::new() };
    evidence.tally.leave_out(TRAP, RuleSide::Allows, CAPTURE.into());
    let marking = RuleSet::from(TRAP).into();
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &marking), [Later, Later, Blocked(CAPTURE)]);
    // What it refuses is not enough.
    answer(&mut evidence, TRAP, RuleSide::Refuses, Correctness::Right, 10);
    assert_eq!(verdicts(&evidence, RuleTable::of(ROWS), &marking), [Later, Later, Blocked(CAPTURE)]);
}

#[test]
fn on_any_evidence_a_plain_pass_is_earned_and_a_blocked_rule_names_a_failing_one() {
    let (mut random, rules) = (Random::new(12), [STEP, CAPTURE, TRAP]);
    for _ in 0..5000 {
        let mut evidence = Evidence { tally: Tally::new(3), findings: Vec::new() };
        for rule in rules {
            for side in [RuleSide::Allows, RuleSide::Refuses] {
                answer(&mut evidence, rule, side, Correctness::Right, random.pick(&[0, 1, 9, 9, 9]));
                answer(&mut evidence, rule, side, Correctness::Missing, random.pick(&[0, 0, 9]));
            }
        }
        for _ in 0..random.below(3) {
            wrong(&mut evidence, random.pick(&rules), random.pick(&[1, 50]), random.pick(&rules));
        }
        let verdicts = judged(&evidence);
        for (rule, verdict) in rules.into_iter().zip(&verdicts) {
            let counts = [RuleSide::Allows, RuleSide::Refuses].map(|side| evidence.tally.get(rule, side));
            match *verdict {
                Pass => {
                    assert!(counts.iter().all(|count| count.wrong == 0 && (count.right > 0 || count.cases == 0)));
                    assert!(counts.iter().any(|count| count.right > 0));
                }
                Touched { by, .. } | Blocked(by) => assert_eq!(verdicts[by.index()], Fail, "{verdicts:?}"),
                Fail | Later => {}
            }
        }
    }
}
