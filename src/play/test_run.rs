//! A student's tests, as last run beside a table.

use crate::game::{RuleSet, ScriptError};
use crate::games::AnyGame;
use crate::games::testing::{TestResult, Tester};
use crate::sandbox::{Source, Transport};

#[derive(Clone)]
pub struct TestRun {
    pub source: Source,
    /// The error is what keeps the tests from loading.
    pub results: Result<Vec<TestResult>, ScriptError>,
    /// In percent. It comes later, and never where there are no wrong scripts.
    pub strength: Option<f64>,
}

/// Tells the results on `script`, or on the reference, and then tells them again with the strength. That is not
/// measured again for the same tests as `before`.
pub fn run_tests(
    (game, transport): (&AnyGame, &'static dyn Transport),
    (tests, script): (&Source, Option<&Source>),
    before: Option<TestRun>,
    tell: &dyn Fn(&TestRun),
) -> TestRun {
    let strength = before.filter(|before| before.source == *tests).and_then(|before| before.strength);
    let mut tester = Tester::open(game, transport, tests);
    if let (Ok(tester), Some(script)) = (&mut tester, script) {
        // The tests then all fail, and the table shows the script's error.
        let _ = tester.try_on(script);
    }
    let results = tester.as_ref().map(|tester| tester.results.clone()).map_err(Clone::clone);
    let mut run = TestRun { source: tests.clone(), results, strength };
    tell(&run);
    if let (Ok(tester), None) = (&mut tester, strength) {
        run.strength = tester.strength(RuleSet::ALL, &|| true).ok().map(|strength| strength.percent());
        tell(&run);
    }
    run
}
