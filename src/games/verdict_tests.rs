//! What must hold of verdicts in every game and lesson, tried on a reference that is made to lie.

use crate::check::{Marking, REVISION, Report, Status, Suite, Trials};
use crate::course::Course;
use crate::game::{ErrorKind, Follow, Offer, Random, Reference, Rule, RuleSet, Rules, ScriptError, Survey};
use crate::text::{Phrase, digest};

/// The reference, with each survey passed through `lie`.
struct Liar<G, F>(Reference<G>, F);

impl<G: Trials, F: FnMut(&G, &G::Position, &mut Survey<G>)> Rules<G> for Liar<G, F> {
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G> {
        let mut survey = self.0.survey(position, follow);
        self.1(&self.0.0, position, &mut survey);
        survey
    }
}

fn check<G: Trials>(suite: &Suite<G>, lie: impl FnMut(&G, &G::Position, &mut Survey<G>)) -> Report {
    suite.check(&mut Liar(Reference(suite.game.clone()), lie))
}

fn suite<G: Trials>(game: &G, marking: impl Into<Marking>) -> Suite<G> {
    Suite::new(game.clone(), marking)
}

/// Offers the move if it was not offered, and otherwise leaves it out.
fn flip<G: Trials>(survey: &mut Survey<G>, action: G::Move) {
    let offers = survey.offers.as_mut().unwrap();
    match offers.binary_search_by_key(&action, |offer| offer.action) {
        Ok(index) => drop(offers.remove(index)),
        Err(index) => offers.insert(index, Offer { action, next: None, printed: Vec::new() }),
    }
}

fn lesson_scopes(game: &'static str) -> Vec<RuleSet> {
    Course::load(None).unwrap().lessons_of(game).map(|lesson| lesson.scope).collect()
}

/// Makes one answer of a survey wrong, and returns the rule that the answer was about.
fn spoil<G: Trials>(
    game: &G,
    position: &G::Position,
    survey: &mut Survey<G>,
    scope: RuleSet,
    seed: u64,
) -> Option<Rule> {
    let (mut random, kind) = (Random::new(seed), if G::JUDGES_MOVES { seed % 3 } else { 0 });
    if kind == 0 {
        let offer = survey.offers.as_mut().ok()?.iter_mut().find(|offer| offer.next.is_some())?;
        let mut parts = game.audit(position, offer.action, position).into_iter();
        let part = parts.find(|part| part.fault.is_some() && part.ruling.is_within(scope))?;
        offer.next = Some(Ok(position.clone()));
        Some(part.ruling.rule())
    } else if kind == 1 {
        let mut attempts = game.attempts(position);
        attempts.retain(|action| game.outcome(position).is_none() && game.ruling(position, *action).is_within(scope));
        random.shuffle(&mut attempts);
        let wants_legal = random.below(2) == 0;
        let action = attempts.into_iter().find(|action| game.ruling(position, *action).is_legal() == wants_legal)?;
        flip(survey, action);
        Some(game.ruling(position, action).rule())
    } else {
        let ruling = Some(game.ending(position)).filter(|ruling| ruling.is_within(scope))?;
        game.outcome(position)?;
        survey.outcome = Ok(None);
        Some(ruling.rule())
    }
}

/// Checks a reference that gives one wrong answer, somewhere. Returns the report, and that answer's rule.
fn with_one_wrong_answer<G: Trials>(suite: &Suite<G>, seed: u64) -> (Report, Option<Rule>) {
    let (mut countdown, mut spoilt) = (Random::new(seed).below(100), None);
    let report = check(suite, |game, position, survey| match &spoilt {
        None if countdown > 0 => countdown -= 1,
        None => spoilt = spoil(game, position, survey, suite.marking.scope, seed).map(|rule| (position.clone(), rule)),
        Some((there, _)) if there == position => drop(spoil(game, position, survey, suite.marking.scope, seed)),
        Some(_) => {}
    });
    (report, spoilt.map(|(_, rule)| rule))
}

fn one_wrong_answer_is_never_a_plain_pass<G: Trials>(game: G) {
    let (mut random, mut tried) = (Random::new(12), 0);
    for scope in lesson_scopes(game.facts().name) {
        let weights = scope.iter().map(|rule| (rule, random.pick(&[0.0, 1.0, 1.0, 5.0]))).collect();
        let suite = suite(&game, Marking { weights, ..scope.into() });
        for seed in (0..3).map(|kind| 3 * random.below(1000) as u64 + kind) {
            if let (report, Some(rule)) = with_one_wrong_answer(&suite, seed)
                && suite.marking.counts(rule)
            {
                let status = &report.statuses[rule.index()];
                assert!(
                    !matches!(status, Status::Pass) && report.score() < 100.0,
                    "{} {seed}: {status:?}",
                    game.facts().id(rule)
                );
                tried += 1;
            }
        }
    }
    assert!(tried >= 3, "{}", game.facts().name);
}

#[test]
fn one_wrong_answer_costs_full_marks_and_a_plain_ok() {
    on_every_game!(one_wrong_answer_is_never_a_plain_pass);
}

/// `apply` crashes on just the moves that say least about any rule.
fn a_crash_on_the_plainest_moves_is_noticed<G: Trials>(game: G) {
    let parts = |game: &G, position: &G::Position, action| game.audit(position, action, &game.apply(position, action));
    let (suite, mut fewest) = (suite(&game, RuleSet::ALL), usize::MAX);
    check(&suite, |game, position, survey| {
        for offer in survey.offers() {
            fewest = fewest.min(parts(game, position, offer.action).len());
        }
    });
    let report = check(&suite, |game, position, survey| {
        for offer in survey.offers.as_mut().unwrap() {
            if parts(game, position, offer.action).len() == fewest {
                offer.next = Some(Err(ScriptError::new(ErrorKind::Runtime, Phrase::Plain("crash".into()))));
            }
        }
    });
    assert!(report.failures().any(|(_, case)| case.error.is_some()), "{}", game.facts().name);
}

#[test]
fn no_crash_goes_unnoticed() {
    on_every_game!(a_crash_on_the_plainest_moves_is_noticed);
}

fn both_sides_are_needed<G: Trials>(game: G) {
    let course = Course::load(None).unwrap();
    for lesson in course.lessons_of(game.facts().name) {
        let suite = suite(&game, lesson.scope);
        for (rule, allows) in lesson.added.iter().flat_map(|rule| [(rule, true), (rule, false)]) {
            let mut has_lied = false;
            let report = check(&suite, |game, position, survey| {
                if !G::JUDGES_MOVES || game.outcome(position).is_some() {
                    return;
                }
                for action in game.attempts(position) {
                    let ruling = game.ruling(position, action);
                    let is_on_that_side = if allows {
                        ruling.is_legal() && ruling.rests_on.contains(rule)
                    } else {
                        ruling.refused_by == rule.into()
                    };
                    if is_on_that_side && ruling.is_within(lesson.scope) && survey.offer(action).is_some() == allows {
                        flip(survey, action);
                        has_lied = true;
                    }
                }
            });
            assert!(!has_lied || !report.statuses[rule.index()].passes(), "{} {allows}", game.facts().id(rule));
        }
    }
}

#[test]
fn a_rule_that_allows_nothing_or_refuses_nothing_never_passes() {
    on_every_game!(both_sides_are_needed);
}

fn any_rules_at_all<G: Trials>(game: G) {
    let mut random = Random::new(5);
    for _ in 0..4 {
        let scope: RuleSet = game.facts().all_rules().iter().filter(|_| random.below(3) == 0).collect();
        let suite = suite(&game, scope);
        let silent = check(&suite, |_, _, survey| {
            *survey = Survey { outcome: Ok(None), offers: Ok(Vec::new()), printed: Vec::new() }
        });
        assert!(silent.score() < 100.0, "{} {scope:?}", game.facts().name);
        // The reference of an exercise builds no store, so it cannot stand in for a right script.
        if !G::JUDGES_MOVES {
            continue;
        }
        for (rule, status) in check(&suite, |_, _, _| {}).rules() {
            let lacks_cases = matches!(status, Status::Blocked(by) if !scope.contains(*by));
            assert!(matches!(status, Status::Pass) || lacks_cases, "{}: {status:?}", game.facts().id(rule));
        }
    }
}

#[test]
fn under_any_choice_of_rules_the_truth_is_never_wrong_and_silence_is_never_right() {
    on_every_game!(any_rules_at_all);
}

/// The positions, then the verdicts on some wrong answers.
fn behaviour<G: Trials>(game: G) -> String {
    let (suite, mut text) = (suite(&game, RuleSet::ALL), String::new());
    check(&suite, |_, position, _| text += &position.to_string());
    for seed in 0..6 {
        let (report, _) = with_one_wrong_answer(&suite, seed);
        text.extend(
            report.to_json()["rules"]
                .as_array()
                .unwrap()
                .iter()
                .map(|rule| format!("{}{}", rule["status"], rule["touched_by"])),
        );
    }
    text
}

#[test]
fn the_revision_goes_up_when_the_cases_or_the_blame_change() {
    struct Behaviours(String);
    impl super::GameVisitor for Behaviours {
        fn visit<G: crate::board::Playable>(&mut self, game: G) {
            self.0 += &behaviour(game);
        }
    }
    let mut all = Behaviours(String::new());
    super::visit_built_in(&mut all);
    let pinned = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/checker-revision.txt")).unwrap();
    let now = format!("{REVISION} {}", &digest(all.0.as_bytes())[..12]);
    assert_eq!(pinned.trim(), now, "raise REVISION, and put it with the new digest in tests/checker-revision.txt");
}
