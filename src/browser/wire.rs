//! The checker's news, on its way to the table. Positions and moves go as text.

use serde::{Deserialize, Serialize};

use crate::check::{About, Counterexample, Marking, Report, Status, Suspect};
use crate::game::{Call, Rule, ScriptError, Warning};
use crate::games::AnyGame;
use crate::games::testing::TestResult;
use crate::play::referee::News;
use crate::play::test_run::TestRun;
use crate::sandbox::Source;
use crate::text::Invalid;

#[derive(Serialize, Deserialize)]
pub enum WireNews {
    Started,
    Broken(ScriptError),
    Checked { report: Option<WireReport>, is_final: bool },
    Warned(Vec<Warning>),
    Suspected(Vec<Suspect>),
    Tested { source: String, results: Result<Vec<TestResult>, ScriptError>, strength: Option<f64> },
}

#[derive(Serialize, Deserialize)]
pub struct WireReport {
    statuses: Vec<WireStatus>,
    error: Option<ScriptError>,
}

#[derive(Serialize, Deserialize)]
enum WireStatus {
    Pass,
    Touched { by: Rule, lightest: Rule },
    Fail(Box<WireCase>),
    Blocked(Rule),
    Later,
}

#[derive(Serialize, Deserialize)]
struct WireCase {
    position: String,
    action: Option<String>,
    call: Call<String>,
    about: About,
    claimed: Option<String>,
    message: String,
    line: Option<usize>,
    error: Option<ScriptError>,
}

impl WireNews {
    /// `None` for news that no checker has.
    pub fn of(news: News) -> Option<Self> {
        Some(match news {
            News::CheckStarted => Self::Started,
            News::Broken { error, .. } => Self::Broken(error),
            News::Checked { report, is_final } => {
                let wire = |Report { statuses, error, .. }| WireReport {
                    statuses: statuses.into_iter().map(WireStatus::of).collect(),
                    error,
                };
                Self::Checked { report: report.map(wire), is_final }
            }
            News::Warned(warnings) => Self::Warned(warnings),
            News::Suspected(suspects) => Self::Suspected(suspects),
            News::Tested(Some(TestRun { source, results, strength })) => {
                Self::Tested { source: source.text().into(), results, strength }
            }
            _ => return None,
        })
    }

    pub fn read(self, game: &AnyGame, marking: &Marking) -> Result<News, Invalid> {
        Ok(match self {
            Self::Started => News::CheckStarted,
            Self::Broken(error) => News::Broken { source: None, error },
            Self::Checked { report: None, is_final } => News::Checked { report: None, is_final },
            Self::Checked { report: Some(WireReport { statuses, error }), is_final } => {
                let statuses = statuses.into_iter().map(|status| status.read(game)).collect::<Result<_, _>>()?;
                News::Checked {
                    report: Some(Report { error, ..Report::new(game.facts(), statuses, marking.clone()) }),
                    is_final,
                }
            }
            Self::Warned(warnings) => News::Warned(warnings),
            Self::Suspected(suspects) => News::Suspected(suspects),
            Self::Tested { source, results, strength } => {
                News::Tested(Some(TestRun { source: Source::from_text(&source), results, strength }))
            }
        })
    }
}

impl WireStatus {
    fn of(status: Status) -> Self {
        match status {
            Status::Pass => Self::Pass,
            Status::Touched { by, lightest } => Self::Touched { by, lightest },
            Status::Blocked(by) => Self::Blocked(by),
            Status::Later => Self::Later,
            Status::Fail(case) => Self::Fail(Box::new(WireCase {
                position: case.position.to_string(),
                action: case.action.map(|action| action.to_string()),
                call: case.call.map(|action| action.to_string()),
                about: case.about,
                claimed: case.claimed.map(|position| position.to_string()),
                message: case.message,
                line: case.line,
                error: case.error,
            })),
        }
    }

    fn read(self, game: &AnyGame) -> Result<Status, Invalid> {
        let action = |text: Option<String>| text.map(|text| game.parse_move(&text)).transpose();
        Ok(match self {
            Self::Pass => Status::Pass,
            Self::Touched { by, lightest } => Status::Touched { by, lightest },
            Self::Blocked(by) => Status::Blocked(by),
            Self::Later => Status::Later,
            Self::Fail(case) => Status::Fail(Box::new(Counterexample {
                position: game.parse_position(&case.position)?,
                action: action(case.action)?,
                call: match case.call {
                    Call::Outcome => Call::Outcome,
                    Call::LegalMoves(text) => Call::LegalMoves(action(text)?),
                    Call::Apply(text) => Call::Apply(game.parse_move(&text)?),
                },
                about: case.about,
                claimed: case.claimed.map(|text| game.parse_position(&text)).transpose()?,
                message: case.message,
                line: case.line,
                error: case.error,
                printed: Vec::new(),
            })),
        })
    }
}
