//! Choose the fewest and narrowest rules that explain all of a script's wrong answers.
//!
//! Every capture is also a move. If a script misses only captures, both rules explain that, but `capture` is wrong on
//! a far greater share of the answers that rest on it. If it misses steps too, only `move` explains it all.

use crate::game::{Rule, RuleSet, Ruling};

/// What a rule that is only possible counts for, beside one that is likely.
const POSSIBLE: f64 = 0.4;

/// Scores within this share of the best are as good.
const AS_GOOD: f64 = 0.98;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Legal,
    Refused,
    Result,
    Ends,
    GoesOn,
}

impl Question {
    const ALL: [Self; 5] = [Self::Legal, Self::Refused, Self::Result, Self::Ends, Self::GoesOn];

    fn is_about_outcome(self) -> bool {
        matches!(self, Self::Ends | Self::GoesOn)
    }
}

/// The rules that could be behind one wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Suspects {
    pub question: Question,
    pub likely: RuleSet,
    pub possible: RuleSet,
}

impl Suspects {
    pub fn of_result(ruling: Ruling) -> Self {
        Self { question: Question::Result, likely: ruling.rests_on, possible: ruling.near - ruling.rests_on }
    }

    /// `subject` is the rule that the answer tests, so there is always one suspect.
    pub fn within(self, scope: RuleSet, subject: Rule) -> Self {
        let likely = self.likely & scope;
        let possible = self.possible & scope;
        Self { likely, possible: if (likely | possible).is_empty() { subject.into() } else { possible }, ..self }
    }
}

/// For each question and rule: of how many answers it is a likely suspect, and a possible one.
#[derive(Default)]
pub struct Exposure([[[f64; 2]; Rule::MOST]; Question::ALL.len()]);

impl Exposure {
    pub fn add(&mut self, suspects: &Suspects) {
        for (degree, rules) in [suspects.likely, suspects.possible].into_iter().enumerate() {
            for rule in rules.iter() {
                self.0[suspects.question as usize][rule.index()][degree] += 1.0;
            }
        }
    }

    pub fn of(&self, question: Question, rule: Rule) -> [f64; 2] {
        self.0[question as usize][rule.index()]
    }

    /// How well a rule explains the `wrong` answers: how many they are, and what share of its own.
    fn score(&self, wrong: &Self, rule: Rule) -> f64 {
        let (mut explained, mut failed, mut asked) = (0.0, 0.0, 1.0);
        let has_likely = Question::ALL.into_iter().any(|question| wrong.of(question, rule)[0] > 0.0);
        for question in Question::ALL {
            let ([likely, possible], [of_likely, of_possible]) = (wrong.of(question, rule), self.of(question, rule));
            explained += likely + POSSIBLE * possible;
            if likely > 0.0 {
                (failed, asked) = (failed + likely, asked + of_likely.max(likely));
            } else if !has_likely && possible > 0.0 {
                (failed, asked) = (failed + possible, asked + of_possible.max(possible));
            } else if (question == Question::Result) != (wrong.of(Question::Result, rule)[0] > 0.0) {
                // That its code in the other function works is a little in its favour.
                asked += 0.1 * of_likely;
            }
        }
        explained * (failed / asked).sqrt()
    }
}

/// A culprit for each mistake. `endings` are the rules that decide only outcomes, and `preference` breaks ties.
pub fn weigh(
    mistakes: &[Suspects],
    exposure: &Exposure,
    endings: RuleSet,
    preference: &dyn Fn(Rule) -> u32,
) -> Vec<Rule> {
    // A rule of movement can explain a wrong outcome only if it gets some move wrong.
    let seen_wrong: RuleSet =
        mistakes.iter().filter(|it| !it.question.is_about_outcome()).map(|it| it.likely).collect();
    let mut mistakes = mistakes.to_vec();
    for suspects in mistakes.iter_mut().filter(|it| it.question.is_about_outcome()) {
        let credible = suspects.possible & (endings | seen_wrong);
        if !(suspects.likely | credible).is_empty() {
            suspects.possible = credible;
        }
    }

    let (mut culprits, mut chosen) = (vec![None; mistakes.len()], Vec::new());
    while culprits.contains(&None) {
        let mut wrong = Exposure::default();
        let open = mistakes.iter().zip(&culprits).filter(|(_, culprit)| culprit.is_none());
        open.for_each(|(suspects, _)| wrong.add(suspects));
        let scores: Vec<(Rule, f64)> = RuleSet::ALL.iter().map(|rule| (rule, exposure.score(&wrong, rule))).collect();
        let best = scores.iter().map(|(_, score)| *score).fold(0.0, f64::max);
        let as_good = scores.into_iter().filter(|(_, score)| *score >= AS_GOOD * best).map(|(rule, _)| rule);
        let rule = as_good.min_by_key(|rule| std::cmp::Reverse(preference(*rule))).unwrap_or(Rule::FIRST);
        let has_likely = Question::ALL.into_iter().any(|question| wrong.of(question, rule)[0] > 0.0);
        for (suspects, culprit) in mistakes.iter().zip(&mut culprits) {
            if culprit.is_none() && (explains(rule, suspects) || (!has_likely && suspects.possible.contains(rule))) {
                *culprit = Some(rule);
            }
        }
        chosen.push(rule);
    }

    // A rule that was chosen early is let off if later ones explain all of its mistakes too.
    let mut culprits: Vec<Rule> = culprits.into_iter().flatten().collect();
    for rule in chosen {
        let others = culprits.iter().copied().collect::<RuleSet>() - rule;
        let instead = |(suspects, culprit): (&Suspects, &Rule)| {
            if *culprit == rule { others.iter().find(|other| explains(*other, suspects)) } else { Some(*culprit) }
        };
        if let Some(without) = mistakes.iter().zip(&culprits).map(instead).collect::<Option<Vec<Rule>>>() {
            culprits = without;
        }
    }
    culprits
}

/// Whether a rule that is known to fail accounts for a mistake, so that no other has to.
fn explains(rule: Rule, suspects: &Suspects) -> bool {
    let has_no_better = suspects.likely.is_empty() || suspects.question.is_about_outcome();
    suspects.likely.contains(rule) || (has_no_better && suspects.possible.contains(rule))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_narrowest_rule_that_explains_it_all_is_blamed_and_two_mistakes_get_two() {
        let [step, capture, trap] = [0, 1, 2].map(Rule::at);
        let answer =
            |rules: &[Rule]| Suspects { question: Question::Legal, likely: rules.into(), possible: RuleSet::EMPTY };
        let [walk, duel, trapped] = [answer(&[step]), answer(&[step, capture]), answer(&[step, trap])];
        let mut exposure = Exposure::default();
        [vec![walk; 300], vec![duel; 30], vec![trapped; 20]].concat().iter().for_each(|it| exposure.add(it));
        let blamed = |mistakes: &[Vec<Suspects>]| -> Vec<Rule> {
            let culprits = weigh(&mistakes.concat(), &exposure, RuleSet::EMPTY, &|_| 0);
            culprits.into_iter().collect::<RuleSet>().iter().collect()
        };
        assert_eq!(blamed(&[vec![duel; 10]]), [capture]);
        assert_eq!(blamed(&[vec![walk; 3], vec![duel; 25]]), [step]);
        assert_eq!(blamed(&[vec![duel; 15], vec![trapped; 15]]), [capture, trap]);
    }
}
