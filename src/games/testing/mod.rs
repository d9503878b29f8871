//! A student's own tests: whether each is valid, whether a script passes it, and how many wrong scripts they expose.

mod task;
mod writing;
mod wrong;

use serde_json::{Value, json};

pub use task::TestsTask;
pub use writing::{Claim, added_test, position_in};

use super::AnyGame;
use crate::game::{ErrorKind, FunctionCall, Rule, RuleSet, ScriptError};
use crate::sandbox::{Company, Partner, Role, Script, Source, Transport, limits, tokens};
use crate::text::{Invalid, Phrase, invalid, phrase};

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub enum TestStatus {
    Pass,
    /// The script under test fails it.
    Fail(ScriptError),
    /// The reference fails it, so the test is what is wrong.
    Invalid(ScriptError),
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct TestResult {
    pub call: FunctionCall,
    pub line: usize,
    pub status: TestStatus,
    pub printed: Vec<Phrase>,
}

/// For each rule: how many of its wrong scripts some valid test fails on, and how many it has.
#[derive(Clone, Debug, Default)]
pub struct Strength(pub Vec<(Rule, usize, usize)>);

impl TestStatus {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail(_) => "fail",
            Self::Invalid(_) => "invalid",
        }
    }

    pub fn error(&self) -> Option<&ScriptError> {
        if let Self::Fail(error) | Self::Invalid(error) = self { Some(error) } else { None }
    }
}

impl TestResult {
    pub fn to_json(&self) -> Value {
        let (name, error) = (&self.call.function, self.status.error().map(ScriptError::to_json));
        json!({"name": name, "status": self.status.id(), "line": self.line, "error": error})
    }
}

impl Strength {
    /// From 0 to 100, to one decimal place.
    pub fn percent(&self) -> f64 {
        let (exposed, all) = self.0.iter().fold((0, 0), |sum, (_, exposed, all)| (sum.0 + exposed, sum.1 + all));
        (1000.0 * exposed as f64 / all.max(1) as f64).round() / 10.0
    }
}

/// A file of tests in a worker, which runs them with one script after another.
pub struct Tester {
    game: AnyGame,
    tests: Script,
    /// With their verdicts on the reference or, in a handout, with none failed.
    pub results: Vec<TestResult>,
}

/// `None` in a pack's handout, which has no reference.
pub fn reference(game: &AnyGame) -> Option<Partner> {
    match game.edition() {
        None => Some(Partner::BuiltIn(game.house().settings())),
        Some(edition) => edition.reference_source().map(|source| partner(&source)),
    }
}

pub fn partner(script: &Source) -> Partner {
    Partner::Script { code: script.text().into(), marks: script.marks().cloned(), forcing: None }
}

pub fn company(game: &AnyGame, role: Role, rules: Partner) -> Company {
    Company { role, rules, is_pack: game.edition().is_some() }
}

impl Tester {
    /// Runs the tests on the reference. The error is what keeps the file from loading.
    pub fn open(game: &AnyGame, transport: &'static dyn Transport, tests: &Source) -> Result<Self, ScriptError> {
        let rules = reference(game).unwrap_or(Partner::BuiltIn(Vec::new()));
        let script = game.load(transport, &tests.clone().in_company(company(game, Role::Tests, rules)))?;
        let mut tester = Self { game: game.clone(), tests: script, results: find(game, tests)? };
        if reference(game).is_some() {
            for index in 0..tester.results.len() {
                if let Err(error) = tester.run(index)? {
                    tester.results[index].status = TestStatus::Invalid(error);
                }
            }
        }
        Ok(tester)
    }

    /// The outer error is ours or the machine's.
    fn run(&mut self, index: usize) -> Result<Result<(), ScriptError>, ScriptError> {
        let evaluation = self.tests.explain(&self.results[index].call, limits::TEST_STEPS);
        self.results[index].printed = evaluation.printed;
        match evaluation.value {
            Ok(_) => Ok(Ok(())),
            Err(error) if error.kind == ErrorKind::Host => Err(error),
            Err(error) if evaluation.steps > limits::TEST_STEPS && error.kind == ErrorKind::Limit => {
                Ok(Err(ScriptError { message: phrase!("test-too-long", limit = limits::TEST_STEPS), ..error }))
            }
            Err(error) => Ok(Err(error)),
        }
    }

    fn valid(&self) -> Vec<usize> {
        (0..self.results.len()).filter(|index| !matches!(self.results[*index].status, TestStatus::Invalid(_))).collect()
    }

    /// Runs the valid tests on a student's script. If that does not load, they all fail, and the error says why.
    pub fn try_on(&mut self, script: &Source) -> Result<(), ScriptError> {
        if let Err(error) = self.game.load(self.tests.transport(), script) {
            let failure = ScriptError::new(error.kind, phrase!("test-script-unloaded"));
            for index in self.valid() {
                self.results[index].status = TestStatus::Fail(failure.clone());
            }
            return Err(error);
        }
        self.tests.change_company(company(&self.game, Role::Tests, partner(script)))?;
        for index in self.valid() {
            self.results[index].status = self.run(index)?.map_or_else(TestStatus::Fail, |()| TestStatus::Pass);
        }
        Ok(())
    }

    /// Which of these tests pass with these rules.
    fn passing(
        &mut self,
        rules: Partner,
        calls: &[FunctionCall],
        stops_at_a_failure: bool,
    ) -> Result<Vec<FunctionCall>, Invalid> {
        let mut passing = Vec::new();
        match self.tests.change_company(company(&self.game, Role::Tests, rules)) {
            Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
            Err(_) => return Ok(passing),
            Ok(()) => {}
        }
        for call in calls {
            match self.tests.evaluate(std::slice::from_ref(call), limits::TEST_STEPS).swap_remove(0).value {
                Ok(_) => passing.push(call.clone()),
                Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
                Err(_) if stops_at_a_failure => break,
                Err(_) => {}
            }
        }
        Ok(passing)
    }

    /// On the wrong scripts of these rules.
    pub fn strength(&mut self, rules: RuleSet, is_wanted: &dyn Fn() -> bool) -> Result<Strength, Invalid> {
        let (right, wrong) = wrong::scripts(&self.game)?.ok_or_else(|| invalid!("test-no-strength"))?;
        let valid: Vec<FunctionCall> = self.valid().into_iter().map(|index| self.results[index].call.clone()).collect();
        // A test that tells the right script from the built-in rules would seem to expose every wrong one.
        let valid = self.passing(right, &valid, false)?;
        let mut strength = Strength::default();
        for rule in (rules & self.game.facts().all_rules()).iter() {
            let (mut exposed, mut all) = (0, 0);
            for (_, script) in wrong.iter().filter(|(broken, _)| *broken == rule && is_wanted()) {
                all += 1;
                exposed +=
                    usize::from(!valid.is_empty() && self.passing(script.clone(), &valid, true)?.len() < valid.len());
            }
            strength.0.extend((all > 0).then_some((rule, exposed, all)));
        }
        Ok(strength)
    }
}

/// The functions whose names start with `test_`, in the order of the file.
fn find(game: &AnyGame, tests: &Source) -> Result<Vec<TestResult>, ScriptError> {
    let mut found = Vec::new();
    for pair in tokens(tests.text()).windows(2).filter(|pair| pair[0].text == "fn" && pair[1].text.starts_with("test_"))
    {
        if found.len() == limits::TESTS {
            let error = ScriptError::new(ErrorKind::Limit, phrase!("test-too-many", limit = limits::TESTS));
            return Err(ScriptError { line: Some(pair[0].line), ..error });
        }
        let (position, function) = (game.start().to_string(), pair[1].text.into());
        let call = FunctionCall { position, function, arguments: Vec::new(), seed: 0 };
        found.push(TestResult { call, line: pair[0].line, status: TestStatus::Pass, printed: Vec::new() });
    }
    Ok(found)
}
