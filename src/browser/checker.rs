//! The instance that judges. Its work may be long, and the page ends it when that is no longer wanted.

use serde::Deserialize;
use serde_json::{Value, json};

use super::bridge::tell_the_page;
use super::opening::PageSubject;
use super::transport::Instances;
use super::wire::WireNews;
use crate::games::{self, practice};
use crate::mend::Mender;
use crate::play::checking::CheckOfSave;
use crate::play::referee::News;
use crate::play::test_run::{TestRun, run_tests};
use crate::sandbox::{self, Checker, Source};
use crate::text::Invalid;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum CheckerRequest {
    /// Gets ready, while the student is still typing.
    Prepare,
    /// Its news is told as it comes.
    Check { script: String, tests: Option<String>, tests_first: bool },
    /// What `rulelab check --json` prints.
    Report { script: String, has_suspects: bool },
    /// What `rulelab run` does.
    Run { script: String, game: Option<String> },
}

#[derive(Default)]
pub struct CheckerSide {
    checker: Option<Checker>,
    last_tests: Option<TestRun>,
}

fn tell(news: News) {
    if let Some(news) = WireNews::of(news) {
        tell_the_page(&serde_json::to_vec(&news).expect("it is plain data"));
    }
}

impl CheckerSide {
    fn checker(&mut self, subject: &PageSubject) -> Result<&Checker, Invalid> {
        let checker = self.checker.take().map_or_else(|| subject.game.checker(subject.marking.clone()), Ok)?;
        Ok(self.checker.insert(checker))
    }

    pub fn obey(&mut self, request: CheckerRequest, subject: &PageSubject) -> Result<Value, Invalid> {
        match request {
            CheckerRequest::Prepare => self.checker(subject).map(|_| Value::Null),
            CheckerRequest::Check { script, tests, tests_first } => {
                let source = Source::from_bytes(script.as_bytes());
                let mut tests = tests.or(subject.tests().filter(|tests| *tests == subject.script()).map(|_| script));
                self.test(subject, tests.take_if(|_| tests_first), &source);
                let check = CheckOfSave { tell: &tell, is_wanted: &|| true };
                let report = check.run(Some((self.checker(subject)?, &source)), &Instances);
                self.test(subject, tests, &source);
                if let Some(report) = report {
                    check.advise(self.checker(subject)?, &source, report, &Instances);
                }
                Ok(Value::Null)
            }
            CheckerRequest::Report { script, has_suspects } => {
                let (checker, source) = (self.checker(subject)?, Source::from_bytes(script.as_bytes()));
                let mut report = checker.check(&Instances, &source)?;
                report.warnings = checker.warnings(&Instances, &source);
                if has_suspects {
                    report.suspects =
                        Mender { checker, transport: &Instances, is_wanted: &|| true }.suspects(&source, &report)?;
                }
                Ok(report.to_json())
            }
            CheckerRequest::Run { script, game } => {
                let guest = game.map_or(Ok(games::first()), |name| games::named(&name))?.guest();
                let (printed, error) = sandbox::sketch(&Instances, &guest, &Source::from_bytes(script.as_bytes()));
                let printed: Vec<String> = printed.iter().map(ToString::to_string).collect();
                Ok(json!({"printed": printed, "error": error.map(|error| error.located().to_string())}))
            }
        }
    }

    fn test(&mut self, subject: &PageSubject, tests: Option<String>, script: &Source) {
        if let (Some(tests), Ok(game)) = (tests, practice::played_game(&subject.game)) {
            let scripts = (&Source::from_bytes(tests.as_bytes()), subject.game.practice().is_none().then_some(script));
            let told = |run: &TestRun| tell(News::Tested(Some(run.clone())));
            self.last_tests = Some(run_tests((&game, &Instances), scripts, self.last_tests.take(), &told));
        }
    }
}
