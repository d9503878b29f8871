//! Tests as a lesson's rules.

use super::{TestStatus, Tester};
use crate::check::{About, Counterexample};
use crate::game::{Rule, RuleSet};
use crate::games::AnyGame;
use crate::sandbox::{Script, Task};
use crate::text::{Invalid, tr};

pub struct TestsTask {
    pub game: AnyGame,
    /// The rule of which more than half of the wrong scripts must be exposed. With none, the tests must all be valid.
    pub rule: Option<Rule>,
}

impl Task for TestsTask {
    fn judge(&self, script: &mut Script, is_wanted: &dyn Fn() -> bool) -> Result<Option<Counterexample>, Invalid> {
        let case = |about, message| Counterexample::of_task(self.game.start(), about, message);
        let mut tester = match Tester::open(&self.game, script.transport(), script.source()) {
            Ok(tester) => tester,
            Err(error) => return Ok(Some(case(About::Script, error.message.to_string()).stopped_by(error))),
        };
        for result in tester.results.iter().filter(|_| self.rule.is_none()) {
            if let TestStatus::Invalid(error) = &result.status {
                let message = tr!("test-task-invalid", name = result.call.function, why = error.message);
                return Ok(Some(case(About::Function(result.call.clone()), message).stopped_by(error.clone())));
            }
        }
        let strength = tester.strength(self.rule.map_or(RuleSet::ALL, RuleSet::from), is_wanted)?;
        let shortfall = match (self.rule, &strength.0[..]) {
            (None, _) if strength.percent() == 0.0 => Some(tr!("test-task-none")),
            (Some(rule), &[(_, exposed, all)]) if 2 * exposed <= all => Some(tr!(
                "test-task-weak",
                rule = self.game.facts().id(rule),
                exposed = exposed,
                all = all,
                needed = all / 2 + 1
            )),
            _ => None,
        };
        Ok(shortfall.map(|message| case(About::Script, message)))
    }
}
