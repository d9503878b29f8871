//! A pack under one set of house rules: its reference, its cases and its checker, each made when it is first needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::casebook::Casebook;
use super::contents::{Pack, Shelved};
use super::judge::{Judge, Sources};
use super::search::{Effort, find_cases};
use super::workshop::{Adviser, fault};
use crate::check::{Marking, PUBLIC_SEED, Status};
use crate::game::{AnyMove, AnyPosition, Facts, Forcings, House, Rule, RuleSet};
use crate::games::AnyGame;
use crate::games::exercises::{self, AnsweredCall, Drawing, Drills};
use crate::sandbox::{Case, Checker, Marks, Source};
use crate::text::{Invalid, digest, invalid, shown};

const WHOLE: Effort = Effort { seed: PUBLIC_SEED, thinning: 1, haste: 1 };

/// Enough to tell which rule an answer rests on, while the whole search is still to be done.
const SKETCH: Effort = Effort { seed: PUBLIC_SEED, thinning: 12, haste: 8 };

/// A private seed adds one in so many of the base game's positions.
const PRIVATE_THINNING: usize = 4;

pub struct Edition {
    pub pack: Arc<Pack>,
    house: House,
    adviser: Arc<OnceLock<Adviser>>,
    public: OnceLock<Result<Arc<Casebook>, Invalid>>,
    judge: OnceLock<Result<Arc<dyn Judge>, Invalid>>,
    /// A sealed pack's public cases, by position.
    places: OnceLock<HashMap<String, usize>>,
    drills: Drills,
}

/// What the cases show about the pack itself.
pub struct Findings {
    /// For each rule. A marked one has none unless forcing it changes some answer.
    pub cases: Vec<u32>,
    pub unmarked: Option<(AnyPosition, Option<AnyMove>)>,
    /// How many forcings change an answer or make the reference fail. Each is a mutant that the cases catch.
    pub forced_mutants: usize,
}

impl Edition {
    pub fn new(pack: Arc<Pack>, house: House) -> Self {
        Self {
            pack,
            house,
            adviser: Arc::default(),
            public: OnceLock::new(),
            judge: OnceLock::new(),
            places: OnceLock::new(),
            drills: Drills::default(),
        }
    }

    pub(in crate::games) fn pack_facts(&self) -> Facts {
        self.pack.manifest.facts
    }

    /// `None` in a handout.
    pub fn reference_source(&self) -> Option<Source> {
        Some(self.as_reference(self.pack.contents.reference.as_ref()?))
    }

    /// Some code, with `rule` and `house` as the reference has them.
    pub fn as_reference(&self, code: &str) -> Source {
        let facts = self.pack_facts();
        let rules = facts.all_rules().iter().map(|rule| (facts.id(rule).into(), facts.marked_rules().contains(rule)));
        let house = facts.house_rules.iter().map(|rule| (rule.name.into(), self.house.value(rule).into()));
        let source = Source::from_bytes(code.as_bytes());
        if self.pack.is_only_exercises() {
            return source.in_company(exercises::company());
        }
        source.with_marks(Marks { rules: rules.collect(), house: house.collect() })
    }

    fn adviser(&self) -> Option<Box<dyn Fn() -> Adviser + Send + Sync>> {
        let (source, pack, started) = (self.reference_source()?, Arc::clone(&self.pack), Arc::clone(&self.adviser));
        let start = move || Adviser(pack.workshop.keep_loaded(pack.base.guest(), source.clone()));
        Some(Box::new(move || started.get_or_init(&start).clone()))
    }

    /// The reference's plain answers.
    pub(super) fn answers(&self, position: &AnyPosition) -> Result<Case, Invalid> {
        let text = position.to_string();
        let Some(adviser) = self.adviser() else {
            let book = self.public()?;
            let places =
                self.places.get_or_init(|| book.cases.iter().map(|case| case.position.clone()).zip(0..).collect());
            return places
                .get(&text)
                .map(|place| book.cases[*place].clone())
                .ok_or_else(|| invalid!("pack-cannot-tell"));
        };
        let case = adviser().probe(text.clone(), false).map_err(|error| fault(error, Some(&text)))?;
        Ok(case.expect("only a forced run goes unanswered"))
    }

    fn key(&self, effort: Effort) -> String {
        let terms = serde_json::json!([self.pack.digest(), self.house.settings(), effort.seed, effort.thinning]);
        digest(terms.to_string().as_bytes())
    }

    fn effort(seed: Option<u64>) -> Effort {
        seed.map_or(WHOLE, |seed| Effort { seed, thinning: PRIVATE_THINNING, haste: 1 })
    }

    /// From the sealed pack or from the cache.
    fn at_hand(&self, seed: Option<u64>) -> Option<Casebook> {
        let shelved =
            self.pack.contents.casebooks.iter().find(|it| it.house == self.house.settings() && it.seed == seed);
        if shelved.is_some() || self.pack.contents.reference.is_none() {
            return Some(shelved?.book.clone());
        }
        serde_json::from_str(&self.pack.workshop.recall(&self.key(Self::effort(seed)))?).ok()
    }

    fn search(&self, effort: Effort) -> Result<(Casebook, Arc<dyn Judge>), Invalid> {
        let (pack, facts) = (&self.pack, self.pack_facts());
        let source = self.reference_source().ok_or_else(|| invalid!("pack-other-house-rules"))?;
        let mut reference = pack.base.load(pack.workshop.transport(), &source).map_err(|error| fault(error, None))?;
        let progress = pack.workshop.progress();
        let mut book =
            find_cases(pack.manifest.base.as_ref(), &mut reference, &pack.manifest.examples, effort, &progress)?;
        let judge = self.judge_of(&book, None)?;
        let untested = facts.rules.iter().zip(judge.tests()).filter(|(_, tests)| *tests == 0);
        book.untested = untested.map(|(id, _)| id.to_string()).collect();
        book.has_unmarked = judge.unmarked().is_some();
        Ok((book, judge))
    }

    fn casebook(&self, seed: Option<u64>) -> Result<Casebook, Invalid> {
        if self.pack.is_only_exercises() {
            return Ok(Casebook::default());
        } else if let Some(book) = self.at_hand(seed) {
            return Ok(book);
        }
        let (mut book, _) = self.search(Self::effort(seed))?;
        if seed.is_none() && self.pack.is_variant() {
            book.given = self.passed_by_starter(&book)?;
        }
        let text = serde_json::to_string(&book).expect("it holds only text and numbers");
        self.pack.workshop.store(&self.key(Self::effort(seed)), &text);
        Ok(book)
    }

    /// A rule of the base game that only waits for a new one is as good as passed.
    fn passed_by_starter(&self, book: &Casebook) -> Result<Vec<String>, Invalid> {
        let (facts, starter) = (self.pack_facts(), Source::from_bytes(self.pack.starter().as_bytes()));
        let report =
            self.judge_of(book, None)?.checker(RuleSet::ALL.into()).check(self.pack.workshop.transport(), &starter)?;
        let mut given = Vec::new();
        for (rule, status) in report.rules() {
            let only_waits = matches!(status, Status::Blocked(by) if facts.marked_rules().contains(*by));
            let is_passed = status.passes() || (only_waits && !facts.marked_rules().contains(rule));
            if is_passed && !facts.tasks().contains(rule) {
                given.push(facts.id(rule).into());
            }
        }
        Ok(given)
    }

    pub(super) fn public(&self) -> Result<Arc<Casebook>, Invalid> {
        self.public.get_or_init(|| self.casebook(None).map(Arc::new)).clone()
    }

    fn judge_of(&self, public: &Casebook, private: Option<&Casebook>) -> Result<Arc<dyn Judge>, Invalid> {
        let starter = if self.pack.is_variant() { self.pack.starter() } else { "" };
        self.pack.manifest.base.judge(Sources {
            facts: self.pack_facts(),
            starter,
            public,
            private,
            adviser: self.adviser(),
        })
    }

    /// For a board in play, which must not wait for the whole search.
    pub(super) fn judge_for_play(&self) -> Result<Arc<dyn Judge>, Invalid> {
        let open = || match self.at_hand(None) {
            Some(book) => self.judge_of(&book, None),
            None => Ok(self.search(SKETCH)?.1),
        };
        self.judge.get_or_init(open).clone()
    }

    pub(super) fn rules_named(&self, ids: &[String]) -> RuleSet {
        let facts = self.pack_facts();
        facts.all_rules().iter().filter(|rule| ids.iter().any(|id| id == facts.id(*rule))).collect()
    }

    /// The rules that a variant's starter passes already.
    pub fn given(&self) -> Result<RuleSet, Invalid> {
        Ok(self.rules_named(&self.public()?.given))
    }

    /// The forcings that make a wrong script of the reference.
    pub fn telling(&self) -> Result<Forcings, Invalid> {
        Ok(self.public()?.telling())
    }

    /// With `is_quick` they rest on fewer cases, so a rule that has none may still have some.
    pub fn findings(&self, is_quick: bool) -> Result<Findings, Invalid> {
        let facts = self.pack_facts();
        let mut findings = match self.pack.is_only_exercises() {
            true => Findings { cases: vec![0; facts.rules.len()], unmarked: None, forced_mutants: 0 },
            false => self.findings_of_rules(is_quick)?,
        };
        for rule in facts.tasks().iter().filter(|_| !is_quick) {
            findings.cases[rule.index()] = self.calls(rule, None)?.len() as u32;
        }
        Ok(findings)
    }

    fn findings_of_rules(&self, is_quick: bool) -> Result<Findings, Invalid> {
        let (book, judge) = match is_quick {
            true => self.search(SKETCH).map(|(book, judge)| (Arc::new(book), judge))?,
            false => (self.public()?, self.judge_of(self.public()?.as_ref(), None)?),
        };
        let (mut cases, dependants) = (judge.tests(), judge.dependants());
        for rule in self.pack_facts().marked_rules().iter() {
            cases[rule.index()] = if cases[rule.index()] == 0 { 0 } else { dependants[rule.index()] };
        }
        let forced_mutants = book.telling().iter().count();
        Ok(Findings { cases, unmarked: if book.has_unmarked { judge.unmarked() } else { None }, forced_mutants })
    }

    /// A fault of the pack leaves no verdict. Under house rules, a rule may have nothing to say.
    fn sound(&self, book: &Casebook, is_public: bool) -> Result<(), Invalid> {
        let (facts, path) = (self.pack_facts(), shown(&self.pack.path));
        let caseless = (self.rules_named(&book.untested) & facts.marked_rules()).first();
        match caseless {
            _ if book.has_unmarked => Err(invalid!("pack-has-unmarked", path = path)),
            Some(rule) if is_public && facts.house_rules.is_empty() => {
                Err(invalid!("pack-has-no-case", path = path, rule = facts.id(rule)))
            }
            _ => Ok(()),
        }
    }

    fn sound_casebooks(&self, seed: Option<u64>) -> Result<(Arc<Casebook>, Option<Casebook>), Invalid> {
        let public = self.public()?;
        self.sound(&public, true)?;
        let Some(seed) = seed else { return Ok((public, None)) };
        let private = self.casebook(Some(seed))?;
        self.sound(&private, false)?;
        Ok((public, Some(private)))
    }

    pub(super) fn positions_of(&self, book: &Casebook) -> Result<Vec<AnyPosition>, Invalid> {
        book.cases.iter().map(|case| self.pack.base.parse_position(&case.position)).collect()
    }

    /// The calls of a function exercise: the public ones, or those that a seed adds.
    pub fn calls(&self, rule: Rule, seed: Option<u64>) -> Result<Arc<Vec<AnsweredCall>>, Invalid> {
        let (pack, id) = (&self.pack, self.pack_facts().id(rule));
        self.drills.get(rule, seed, || {
            let shelved =
                pack.contents.casebooks.iter().find(|it| it.house == self.house.settings() && it.seed == seed);
            if let Some(calls) = shelved.and_then(|shelved| shelved.book.calls.get(id)) {
                return Ok(calls.clone());
            }
            let source = self.reference_source().ok_or_else(|| invalid!("pack-other-house-rules"))?;
            let mut reference =
                pack.base.load(pack.workshop.transport(), &source).map_err(|error| fault(error, None))?;
            let (game, positions) = match pack.is_only_exercises() {
                true => (pack.base.clone(), pack.base.sample_positions(seed.unwrap_or(PUBLIC_SEED))?),
                false => (self.as_game(), self.positions_of(&self.casebook(seed)?)?),
            };
            let drawing =
                Drawing { game: &game, facts: self.pack_facts(), examples: &pack.manifest.examples, positions, seed };
            drawing.answered(rule, &mut reference)
        })
    }

    fn as_game(&self) -> AnyGame {
        AnyGame::from_dyn(Arc::new(Arc::new(Self::new(Arc::clone(&self.pack), self.house.clone()))))
    }

    /// Gives a checker the exercises that are in scope.
    pub(in crate::games) fn with_exercises(&self, checker: Checker, marking: &Marking) -> Result<Checker, Invalid> {
        exercises::add_to(checker, &self.pack.base, self.pack_facts(), marking, |rule, seed| self.calls(rule, seed))
    }

    pub(super) fn own_checker(&self, marking: Marking) -> Result<Checker, Invalid> {
        let (facts, base) = (self.pack_facts(), &self.pack.base);
        let scope = marking.scope - facts.tasks();
        let checker = match (scope & facts.all_rules()).is_empty() {
            true => Checker::blank(base.guest(), facts, base.start(), marking.clone()),
            false => self
                .checker_of_rules(Marking { scope, ..marking.clone() }, !(marking.scope & facts.tasks()).is_empty())?,
        };
        self.with_exercises(checker, &marking)
    }

    fn checker_of_rules(&self, mut marking: Marking, has_exercises: bool) -> Result<Checker, Invalid> {
        let (public, private) = self.sound_casebooks(marking.seed)?;
        marking.breaking_costs = self.pack.is_variant();
        // An assignment says itself what was handed out.
        let (given, scope) = (self.given()?, marking.scope & self.pack_facts().all_rules());
        let has_new_rules = has_exercises || !(scope - given - self.rules_named(&public.untested)).is_empty();
        if marking.points.is_none() && has_new_rules {
            marking.given = given & scope;
            marking.weights.extend(given.iter().map(|rule| (rule, 0.0)));
        }
        Ok(self.judge_of(&public, private.as_ref())?.checker(marking))
    }

    /// The pack as one file. With a seed it is for an autograder. Without, it is for students, and has no reference.
    pub fn sealed(&self, seed: Option<u64>) -> Result<String, Invalid> {
        let (mut contents, (public, private)) = (self.pack.contents.clone(), self.sound_casebooks(seed)?);
        let shelved = |seed, book| Shelved { house: self.house.settings(), seed, book };
        contents.casebooks = vec![shelved(None, public.as_ref().clone())];
        contents.casebooks.extend(private.map(|book| shelved(seed, book)));
        let facts = self.pack_facts();
        for shelved in &mut contents.casebooks {
            for rule in facts.tasks().iter() {
                shelved.book.calls.insert(facts.id(rule).into(), self.calls(rule, shelved.seed)?.to_vec());
            }
        }
        if seed.is_none() {
            contents.reference = None;
        }
        Ok(serde_json::to_string(&contents).expect("it holds only text and numbers"))
    }
}
