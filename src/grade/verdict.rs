//! Check every script, and keep what was found in a form that is the same for all games.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::results::Row;
use crate::check::{Report, Status, Suite, Trials};
use crate::course::Assignment;
use crate::game::{ErrorKind, rule_text};
use crate::games::with_exercise;
use crate::picture::{Pictured, illustration};
use crate::sandbox::{Scripted, Source, examine};
use crate::text::{Invalid, invalid, tr};

/// How much longer each call may take at the second try.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub score: f64,
    pub compiles: bool,
    pub hit_a_limit: bool,
    pub has_timed_out: bool,
    pub rules: Vec<RuleVerdict>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RuleVerdict {
    pub id: String,
    pub text: String,
    /// Its part of the whole score, from 0 to 100.
    pub share: f64,
    pub mark: Mark,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "status")]
pub enum Mark {
    Pass,
    Blocked { by: String },
    Fail(Case),
}

/// A counterexample, in notation.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub position: String,
    pub action: Option<String>,
    pub claimed: Option<String>,
    pub message: String,
    pub line: Option<usize>,
    pub is_crash: bool,
    /// Those of the command that opens it, from a folder with the script at `rules/GAME.rhai`.
    pub arguments: Vec<String>,
}

impl Mark {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Blocked { .. } => "blocked",
            Self::Fail(_) => "fail",
        }
    }
}

impl Case {
    /// The message, after its line's number.
    pub fn located(&self) -> String {
        self.line.map_or(self.message.clone(), |line| tr!("at-line", line = line, why = self.message))
    }

    /// SVG of the position, and of what the script made of it if that is the mistake.
    pub fn pictures(&self, game: &str) -> Vec<String> {
        with_exercise!(game, G => self.pictures_of::<G>()).unwrap_or_default()
    }

    fn pictures_of<G: Pictured>(&self) -> Vec<String> {
        let draw = |position: &str, action| Some(illustration::<G>(&position.parse().ok()?, action));
        let claimed =
            self.claimed.as_ref().filter(|claimed| **claimed != self.position).and_then(|claimed| draw(claimed, None));
        draw(&self.position, self.action.as_ref().and_then(|action| action.parse().ok()))
            .into_iter()
            .chain(claimed)
            .collect()
    }

    /// Notation needs no quoting but for its spaces, and double quotes do that in every shell.
    pub fn command(&self) -> String {
        let quoted = |word: &String| {
            if word.contains(|c: char| !c.is_alphanumeric() && !"-/.".contains(c)) {
                format!("\"{word}\"")
            } else {
                word.clone()
            }
        };
        format!("rulelab {}", self.arguments.iter().map(quoted).collect::<Vec<_>>().join(" "))
    }
}

impl Verdict {
    fn new<G: Trials>(report: &Report<G>, has_timed_out: bool, assignment: &Assignment) -> Self {
        let offered: f64 = assignment.counted().iter().map(|(_, weight)| weight).sum();
        let mark = |status: &Status<G>| match status {
            Status::Pass | Status::Later => Mark::Pass,
            Status::Blocked(by) => Mark::Blocked { by: G::RULES[by.index()].into() },
            Status::Fail(case) => Mark::Fail(Case {
                position: case.position.to_string(),
                action: case.action.map(|action| action.to_string()),
                claimed: case.claimed.as_ref().map(ToString::to_string),
                message: case.message.clone(),
                line: case.line,
                is_crash: case.error.is_some(),
                arguments: case.arguments(&format!("rules/{}.rhai", G::NAME), &assignment.house),
            }),
        };
        let rules = report.rules().map(|(rule, status)| RuleVerdict {
            id: G::RULES[rule.index()].into(),
            text: rule_text::<G>(rule, &assignment.house),
            share: 100.0 * report.marking.weight(rule) / offered,
            mark: mark(status),
        });
        let stopped_by = report.error.as_ref().map(|error| error.kind);
        Self {
            score: report.score(),
            compiles: stopped_by != Some(ErrorKind::Syntax),
            hit_a_limit: matches!(stopped_by, Some(ErrorKind::Limit | ErrorKind::Exhausted)),
            has_timed_out,
            rules: rules.collect(),
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = (&RuleVerdict, &Case)> {
        self.rules.iter().filter_map(|rule| if let Mark::Fail(case) = &rule.mark { Some((rule, case)) } else { None })
    }

    /// Each mistake in a line, for a platform that shows no pictures.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(rule, case): (&RuleVerdict, &Case)| {
            if self.compiles { format!("{}: {}", rule.id, case.located()) } else { case.located() }
        };
        self.failures().map(sentence).collect()
    }
}

/// Gives a verdict to each row that has a script and none yet.
pub fn check_all(rows: &mut [Row], assignment: &Assignment, jobs: usize) -> Result<(), Invalid> {
    let waiting = rows.iter().filter(|row| row.verdict.is_none());
    let texts: BTreeSet<String> = waiting.filter_map(|row| Some(row.script.as_ref()?.text.clone())).collect();
    let verdicts =
        with_exercise!(assignment.game, G => check::<G>(texts.iter().map(String::as_str).collect(), assignment, jobs))
            .transpose()?
            .unwrap_or_default();
    for row in rows.iter_mut().filter(|row| row.verdict.is_none()) {
        row.verdict = row.script.as_ref().and_then(|script| verdicts.get(script.text.as_str())).cloned();
    }
    Ok(())
}

fn check<'a, G: Scripted + Trials>(
    texts: Vec<&'a str>,
    assignment: &Assignment,
    jobs: usize,
) -> Result<BTreeMap<&'a str, Verdict>, Invalid> {
    let suite = Suite::new(G::new(&assignment.house), assignment.marking.clone());
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}  {eta}").expect("the template is valid");
    let bar = ProgressBar::new(0).with_style(style.progress_chars("=> ")).with_message(tr!("grade-progress"));
    let round = |texts: Vec<&'a str>, jobs: usize, extra_time: Duration| -> Result<BTreeMap<_, _>, Invalid> {
        bar.inc_length(texts.len() as u64);
        let check = |text: &'a str| {
            let (report, has_timed_out) = examine(&suite, &Source::from_text(text), extra_time)?;
            bar.inc(1);
            Ok((text, Verdict::new(&report, has_timed_out, assignment)))
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()
            .map_err(|error| invalid!("no-worker", error = error))?;
        pool.install(|| texts.into_par_iter().with_max_len(1).map(check).collect())
    };
    let mut verdicts = round(texts, jobs, Duration::ZERO)?;
    // The machine may have been busy, not least with our own jobs.
    let doubtful = verdicts.iter().filter(|(_, verdict)| verdict.has_timed_out).map(|(text, _)| *text).collect();
    verdicts.extend(round(doubtful, jobs.min(std::thread::available_parallelism().map_or(1, usize::from)), PATIENCE)?);
    bar.finish_and_clear();
    Ok(verdicts)
}
