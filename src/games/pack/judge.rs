//! A pack as an oracle. It answers from its cases and, on any other position, from its reference if it has one.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use super::casebook::Casebook;
use super::known::Known;
use super::reading::Reading;
use super::workshop::{Adviser, fault};
use crate::board::Playable;
use crate::check::{Marking, Mistake, Oracle, Part, RuleTable, Suite, Truth};
use crate::game::{AnyMove, AnyPosition, ErrorKind, Facts, Forcings, Game, Rule, RuleSet, Ruling, ScriptError};
use crate::sandbox::Checker;
use crate::text::{Invalid, invalid, tr};

/// How many of the reference's answers are kept, besides the cases.
const REMEMBERED: usize = 10_000;

/// A reference may be far quicker than any student's script, so the limit on a check never goes by less than this.
const LEAST_STEPS: u64 = 1_500_000;

pub struct Sources<'a> {
    pub facts: Facts,
    /// A variant's.
    pub starter: &'a str,
    pub public: &'a Casebook,
    pub private: Option<&'a Casebook>,
    /// `None` in a handout. It starts the reference, which a check of a right script never needs.
    pub adviser: Option<Box<dyn Fn() -> Adviser + Send + Sync>>,
}

/// The oracle of a pack on whichever game.
pub trait Judge: Send + Sync {
    /// `None` where a handout has no answer.
    fn truth(&self, position: &AnyPosition) -> Result<Option<Truth>, Invalid>;

    /// Of the move or, without one, of the outcome.
    fn reason(&self, position: &AnyPosition, action: Option<AnyMove>) -> String;

    fn checker(self: Arc<Self>, marking: Marking) -> Checker;

    /// For each rule, how many answers test it.
    fn tests(&self) -> Vec<u32>;

    /// For each rule, how many answers change when it is forced.
    fn dependants(&self) -> Vec<u32>;

    /// The smallest position on which a variant differs from its base under every forcing, and the move if any.
    fn unmarked(&self) -> Option<(AnyPosition, Option<AnyMove>)>;
}

type Cases<G> = Vec<Arc<Known<G>>>;

/// A case, and one of its moves or else its outcome.
type Answer<G> = (Arc<Known<G>>, Option<<G as Game>::Move>);

pub struct PackOracle<G: Playable> {
    game: G,
    facts: Facts,
    reading: Arc<dyn Reading<G>>,
    public: Cases<G>,
    private: Cases<G>,
    stored: HashMap<G::Position, Arc<Known<G>>>,
    asked: Mutex<HashMap<G::Position, Arc<Known<G>>>>,
    adviser: Option<Box<dyn Fn() -> Adviser + Send + Sync>>,
    starter_lines: HashSet<String>,
    untested: RuleSet,
    steps: u64,
}

impl<G: Playable> PackOracle<G> {
    pub fn open(
        game: G,
        sources: Sources,
        reading: impl FnOnce(&[Arc<Known<G>>]) -> Arc<dyn Reading<G>>,
    ) -> Result<Arc<dyn Judge>, Invalid> {
        let read = |book: &Casebook| book.cases.iter().map(|case| Known::read(&game, case).map(Arc::new)).collect();
        let damaged = |why: Invalid| invalid!("pack-damaged-cases", why = why);
        let public: Cases<G> = Result::map_err(read(sources.public), damaged)?;
        let private: Cases<G> = sources.private.map_or(Ok(Vec::new()), read).map_err(damaged)?;
        let rules = sources.facts.all_rules();
        if public.iter().chain(&private).any(|known| known.answers().iter().any(|it| !(it.rules() - rules).is_empty()))
        {
            return Err(damaged(invalid!("pack-unknown-rule")));
        }
        let untested = &sources.public.untested;
        Ok(Arc::new(Self {
            reading: reading(&public),
            stored: private.iter().chain(&public).map(|known| (known.position.clone(), Arc::clone(known))).collect(),
            asked: Mutex::default(),
            starter_lines: sources.starter.lines().map(|line| line.trim().into()).collect(),
            untested: rules.iter().filter(|rule| untested.iter().any(|id| id == sources.facts.id(*rule))).collect(),
            steps: sources.public.steps().clamp(LEAST_STEPS, u32::MAX.into()).max(game.model_answer_steps()),
            facts: sources.facts,
            adviser: sources.adviser,
            game,
            public,
            private,
        }))
    }

    fn known(&self, position: &G::Position) -> Result<Option<Arc<Known<G>>>, ScriptError> {
        let asked = || self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = self.stored.get(position).cloned().or_else(|| asked().get(position).cloned()) {
            return Ok(Some(known));
        }
        let Some(adviser) = &self.adviser else { return Ok(None) };
        let Some(case) = adviser().probe(position.to_string(), true)? else { return Ok(None) };
        let known = Arc::new(Known::read(&self.game, &case).expect("notation round-trips"));
        let mut asked = asked();
        if asked.len() == REMEMBERED {
            asked.clear();
        }
        asked.insert(position.clone(), Arc::clone(&known));
        Ok(Some(known))
    }

    /// For a position that the checker made up, where a reference that stops is not at fault.
    fn known_or_guessed(&self, position: &G::Position) -> Result<Option<Arc<Known<G>>>, Invalid> {
        match self.known(position) {
            Err(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message)),
            Ok(None) if self.adviser.is_none() => Ok(self.reading.guess(position).map(Arc::new)),
            known => Ok(known.unwrap_or(None)),
        }
    }

    /// For a position whose truth has been given already.
    fn again(&self, position: &G::Position) -> Option<Arc<Known<G>>> {
        self.known_or_guessed(position).ok()?
    }

    fn truth_of(&self, known: Arc<Known<G>>) -> Truth<G> {
        let reading = Arc::clone(&self.reading);
        Truth {
            outcome: known.outcome,
            ending: reading.ending(&known),
            legal: known.legal.clone(),
            attempts: reading.attempts(&known),
            rulings: Box::new(move |action| reading.ruling(&known, action)),
        }
    }

    fn smaller_unmarked(&self, known: &Known<G>, action: Option<G::Move>) -> Option<Answer<G>> {
        for (position, _) in self.game.simpler(&known.position, action) {
            if self.game.size(&position) < self.game.size(&known.position)
                && self.reading.accepts(&position)
                && let Ok(Some(smaller)) = self.known(&position)
                && let Some(action) = self.reading.unmarked(&smaller)
            {
                return Some((smaller, action));
            }
        }
        None
    }
}

impl<G: Playable> Oracle<G> for PackOracle<G> {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn table(&self) -> RuleTable {
        self.reading.table()
    }

    fn idle_rules(&self) -> RuleSet {
        self.untested
    }

    fn cases(&self, seed: Option<u64>) -> Vec<G::Position> {
        let cases = if seed.is_some() { &self.private } else { &self.public };
        cases.iter().map(|known| known.position.clone()).collect()
    }

    fn accepts(&self, position: &G::Position) -> bool {
        self.stored.contains_key(position) || self.reading.accepts(position)
    }

    fn truth(&self, position: &G::Position) -> Result<Option<Truth<G>>, Invalid> {
        Ok(self.known_or_guessed(position)?.map(|known| self.truth_of(known)))
    }

    fn audit(&self, position: &G::Position, action: G::Move, claimed: &G::Position) -> Vec<Part> {
        self.again(position).map(|known| self.reading.audit(&known, action, claimed)).unwrap_or_default()
    }

    fn reason(&self, position: &G::Position, action: G::Move, rule: Rule) -> String {
        match self.again(position) {
            Some(known)
                if !self.facts.marked_rules().contains(rule) && self.reading.is_as_in_base(&known, Some(action)) =>
            {
                self.game.reason(position, action)
            }
            Some(known) if known.offers(action) && !self.reading.ruling(&known, action).rests_on.contains(rule) => {
                tr!("pack-does-not-forbid", rule = self.facts.id(rule))
            }
            Some(known) if known.offers(action) => tr!("pack-allows", rule = self.facts.id(rule)),
            Some(known) if known.flips(action).rules().contains(rule) => {
                tr!("pack-refuses", rule = self.facts.id(rule))
            }
            _ => tr!("pack-no-rule-allows"),
        }
    }

    fn ending_reason(&self, position: &G::Position, rule: Rule) -> String {
        match self.again(position) {
            Some(known) if self.reading.is_as_in_base(&known, None) => self.game.ending_reason(position),
            Some(known) if known.outcome.is_some() => tr!("pack-ends", rule = self.facts.id(rule)),
            _ => tr!("pack-no-rule-ends"),
        }
    }

    fn is_guessing(&self, position: &G::Position) -> bool {
        self.adviser.is_none() && !self.stored.contains_key(position)
    }

    fn is_doubtful(&self, ruling: Ruling) -> bool {
        self.reading.is_doubtful(ruling)
    }

    fn hands_out(&self, line: &str) -> bool {
        self.starter_lines.contains(line.trim())
    }

    fn overruling(&self, mistake: &Mistake<G>, culprit: Rule) -> Option<Rule> {
        self.reading.overruling(self.again(&mistake.position)?.as_ref(), mistake, culprit)
    }

    fn weigh(&self, mistakes: &[&Mistake<G>], scope: RuleSet) -> Option<Vec<Rule>> {
        if mistakes.is_empty() {
            return None;
        }
        let with_case = mistakes.iter().map(|mistake| Some((self.again(&mistake.position)?, *mistake)));
        self.reading.weigh(&with_case.collect::<Option<Vec<_>>>()?, scope)
    }
}

impl<G: Playable> Judge for PackOracle<G> {
    fn truth(&self, position: &AnyPosition) -> Result<Option<Truth>, Invalid> {
        let known = self.known(position.get()).map_err(|error| fault(error, Some(&position.to_string())))?;
        Ok(known.map(|known| self.truth_of(known).into_any()))
    }

    fn reason(&self, position: &AnyPosition, action: Option<AnyMove>) -> String {
        let position = position.get();
        let Ok(Some(known)) = self.known(position) else { return tr!("pack-cannot-tell") };
        match action.map(AnyMove::get) {
            Some(action) => Oracle::reason(self, position, action, self.reading.ruling(&known, action).rule()),
            None => self.ending_reason(position, self.reading.ending(&known).rule()),
        }
    }

    fn checker(self: Arc<Self>, marking: Marking) -> Checker {
        let steps = self.steps;
        Checker::new(Suite::with(self.game.clone(), self, marking), steps)
    }

    fn tests(&self) -> Vec<u32> {
        let mut tests = vec![0; self.facts.rules.len()];
        for known in &self.public {
            let mut rulings = vec![self.reading.ending(known)];
            if known.outcome.is_none() {
                rulings
                    .extend(self.reading.attempts(known).into_iter().map(|action| self.reading.ruling(known, action)));
            }
            for (action, next) in &known.legal {
                rulings.extend(self.reading.audit(known, *action, next).iter().map(|part| part.ruling));
            }
            for ruling in rulings.into_iter().filter(|ruling| ruling.refused_by.len() <= 1) {
                tests[ruling.rule().index()] += 1;
            }
        }
        // Where a condition never holds, a script that has never heard of its rule would pass it.
        if self.game.facts().rules.is_empty() {
            let deciding: Forcings = self.public.iter().flat_map(|known| known.answers()).collect();
            for rule in (self.facts.all_rules() - deciding.those(|forcing| !forcing.value()).rules()).iter() {
                tests[rule.index()] = 0;
            }
        }
        tests
    }

    fn dependants(&self) -> Vec<u32> {
        let mut dependants = vec![0; self.facts.rules.len()];
        for forcings in self.public.iter().flat_map(|known| known.answers()) {
            forcings.rules().iter().for_each(|rule| dependants[rule.index()] += 1);
        }
        dependants
    }

    fn unmarked(&self) -> Option<(AnyPosition, Option<AnyMove>)> {
        let all = self.public.iter().chain(&self.private);
        let found = all.filter_map(|known| Some((Arc::clone(known), self.reading.unmarked(known)?)));
        let (mut known, mut action) =
            found.min_by_key(|(known, action)| (action.is_none(), self.game.size(&known.position)))?;
        while let Some(smaller) = self.smaller_unmarked(&known, action) {
            (known, action) = smaller;
        }
        Some((AnyPosition::new(known.position.clone()), action.map(AnyMove::new)))
    }
}
