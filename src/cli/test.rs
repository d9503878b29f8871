//! `rulelab test`: run a student's own tests.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::options::{self, GameOptions, ScriptFile};
use super::report::{self, BOLD, GREEN, RED, YELLOW};
use super::{CommandResult, Failure, say};
use crate::course::Home;
use crate::game::{ErrorKind, RuleSet, ScriptError};
use crate::games::testing::{self, Strength, TestResult, TestStatus, Tester};
use crate::games::{AnyGame, practice};
use crate::process::OneCore;
use crate::text::{Invalid, invalid, number, shown, tr};

#[derive(Args)]
pub struct TestCommand {
    #[command(flatten)]
    table: GameOptions,
    #[arg(long, value_name = "FILE", help = tr!("help-test-tests"))]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, conflicts_with = "script", help = tr!("help-test-reference"))]
    reference: bool,
    #[arg(long, help = tr!("help-test-strength"))]
    strength: bool,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

impl TestCommand {
    pub fn run(&self) -> CommandResult {
        let (home, named) = (Home::current(), practice::played_game(&self.table.game)?);
        let (game, _) = options::terms(&home, &named, &self.table.house)?;
        let tests_path = self.tests.clone().unwrap_or_else(|| home.folder(practice::tests_path(&game)));
        if self.tests.is_none() && !tests_path.exists() {
            return Err(invalid!("test-no-file", path = shown(&tests_path)).into());
        }
        let script_path = self.script.clone().or_else(|| home.script(&game)).filter(|_| !self.reference);
        let (tests, script) =
            (ScriptFile::read(&tests_path)?, script_path.as_deref().map(ScriptFile::read).transpose()?);
        let has_reference = testing::reference(&game).is_some();
        if script.is_none() && !has_reference {
            return Err(invalid!("test-no-reference").into());
        }

        let mut tester = match Tester::open(&game, &OneCore, &tests.source) {
            Ok(tester) => tester,
            Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message).into()),
            Err(error) if self.json => {
                say(json!({"tests": [], "strength": self.strength.then_some(0.0), "error": error.to_json()}))?;
                return Err(Failure::Wrong(None));
            }
            Err(error) => return Err(tests.fail(&error)),
        };
        let unloaded = script.as_ref().and_then(|script| tester.try_on(&script.source).err());
        if let Some(error) = unloaded.clone().filter(|error| error.kind == ErrorKind::Host) {
            return Err(Invalid(error.message).into());
        }
        let results = tester.results.clone();
        // In a handout, what counts is the strength on the rules that were set.
        let rules = home.assignment(&game)?.map_or(RuleSet::ALL, |assignment| assignment.asked);
        let strength = self.strength.then(|| tester.strength(rules, &|| true)).transpose()?;

        if self.json {
            let (tests, error) = (results.iter().map(TestResult::to_json), unloaded.as_ref().map(ScriptError::to_json));
            let mut object = json!({"tests": tests.collect::<Vec<_>>(), "error": error, "validated": has_reference});
            if let Some(strength) = &strength {
                let rule =
                    |(rule, exposed, all): &_| json!({"id": game.facts().id(*rule), "exposed": exposed, "wrong": all});
                (object["strength"], object["rules"]) =
                    (strength.percent().into(), strength.0.iter().map(rule).collect());
            }
            say(object)?;
        } else {
            let against = script.as_ref().map_or_else(|| tr!("test-the-reference"), |script| shown(script.path));
            let mut parts = vec![tr!("test-heading", path = shown(tests.path), script = against)];
            match script.as_ref().zip(unloaded.as_ref()) {
                Some((script, error)) => parts.push(report::script_error(script, error)),
                None => parts.extend(described(&results, &tests)),
            }
            parts.extend((!has_reference).then(|| tr!("test-unvalidated")));
            parts.extend(strength.map(|strength| by_rule(&strength, &game)));
            say(parts.join("\n\n"))?;
        }
        let is_well = !results.is_empty() && results.iter().all(|result| result.status.error().is_none());
        if is_well { Ok(()) } else { Err(Failure::Wrong(None)) }
    }
}

fn described(results: &[TestResult], tests: &ScriptFile) -> Vec<String> {
    if results.is_empty() {
        return vec![tr!("test-none")];
    }
    let (mut list, mut details) = (Vec::new(), Vec::new());
    for TestResult { call, status, printed, .. } in results {
        let (style, word) = match status {
            TestStatus::Pass => (GREEN, tr!("status-pass")),
            TestStatus::Fail(_) => (RED, tr!("status-fail")),
            TestStatus::Invalid(_) => (YELLOW, tr!("test-invalid")),
        };
        list.push(format!("  {style}{word:<9}{style:#} {}", call.function));
        if let Some(error) = status.error() {
            let heading = tr!(format!("test-about-{}", status.id()), name = call.function);
            let mut lines = vec![format!("{style}{heading}{style:#}"), report::script_error(tests, error)];
            lines.extend(printed.iter().take(report::PRINTED_LINES).map(|line| format!("  {line}")));
            details.push(lines.join("\n"));
        }
    }
    let summary = tr!("test-summary", passes = results.len() - details.len(), count = results.len());
    [vec![list.join("\n")], details, vec![format!("{BOLD}{summary}{BOLD:#}")]].concat()
}

fn by_rule(strength: &Strength, game: &AnyGame) -> String {
    let width = game.facts().rules.iter().map(|id| id.len()).max().unwrap_or(0);
    let mut lines = vec![tr!("test-exposed")];
    for (rule, exposed, all) in &strength.0 {
        let (style, id) = (if exposed == all { GREEN } else { YELLOW }, game.facts().id(*rule));
        lines.push(format!("  {id:<width$}  {style}{exposed:>2} / {all}{style:#}"));
    }
    lines.push(format!("{BOLD}{}{BOLD:#}", tr!("test-strength", percent = number(strength.percent()))));
    lines.join("\n")
}
