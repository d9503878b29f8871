//! What a check found, in a form that is the same for all games.

use serde::{Deserialize, Serialize};

use super::mended::Mended;
use crate::check::{Report, Status};
use crate::course::Assignment;
use crate::game::ErrorKind;
use crate::games::AnyGame;
use crate::study::site::slashed;
use crate::text::{Phrase, tr};

/// What a student's own tests are worth.
#[derive(Clone, Serialize, Deserialize)]
pub struct TestsVerdict {
    /// From 0 to 100.
    pub strength: f64,
    /// Where the rest went, in words.
    pub remarks: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub score: f64,
    pub compiles: bool,
    /// A line outside its functions stopped it.
    #[serde(default)]
    pub stopped_at_load: bool,
    pub hit_a_limit: bool,
    pub has_timed_out: bool,
    /// The share of the score, from 0 to 100, that breaking a variant's given rules has cost.
    #[serde(default)]
    pub breakage: f64,
    pub rules: Vec<RuleVerdict>,
    #[serde(default)]
    pub suspects: Vec<Note>,
    #[serde(default)]
    pub warnings: Vec<Note>,
    /// Only where the assignment has a `slip_cost`.
    #[serde(default)]
    pub mended: Option<Mended>,
}

/// What the student is told about one line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub line: usize,
    pub message: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RuleVerdict {
    pub id: String,
    pub text: String,
    /// Its part of the whole score, from 0 to 100.
    pub share: f64,
    pub mark: RuleMark,
    /// How much of its share it has earned.
    #[serde(default)]
    pub earned: f64,
    #[serde(default)]
    pub touched_by: Option<String>,
    /// It worked in the script that was handed out.
    #[serde(default)]
    pub is_given: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "status")]
pub enum RuleMark {
    Pass,
    Blocked { by: String },
    Fail(Case),
}

/// A counterexample, in notation. One about a script as a whole has an empty position.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub position: String,
    pub action: Option<String>,
    pub claimed: Option<String>,
    pub message: String,
    pub line: Option<usize>,
    pub is_crash: bool,
    /// Those of the command that opens it, from a folder with the script where a workspace has it.
    pub arguments: Vec<String>,
}

#[derive(Serialize)]
pub struct CasePicture {
    svg: String,
    /// "White to move." Empty in a game for one.
    turn: String,
}

impl RuleMark {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Blocked { .. } => "blocked",
            Self::Fail(_) => "fail",
        }
    }
}

impl Case {
    /// The message, after the number of the line that crashed.
    pub fn located(&self) -> String {
        self.line
            .filter(|_| self.is_crash)
            .map_or(self.message.clone(), |line| tr!("at-line", line = line, why = self.message))
    }

    /// The position, and what the script made of it if that is the mistake.
    pub fn pictures(&self, game: &AnyGame) -> Vec<CasePicture> {
        let draw = |position: &str, action| {
            let position = game.parse_position(position).ok()?;
            let turn =
                if game.players(&position).len() > 1 { game.on_turn(&position).to_move() } else { String::new() };
            Some(CasePicture { svg: game.illustration(&position, action), turn })
        };
        let claimed =
            self.claimed.as_ref().filter(|claimed| **claimed != self.position).and_then(|claimed| draw(claimed, None));
        draw(&self.position, self.action.as_ref().and_then(|action| game.parse_move(action).ok()))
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
    pub fn new(report: &Report, has_timed_out: bool, assignment: &Assignment) -> Self {
        let game = &assignment.game;
        let offered: f64 = report.rules().map(|(rule, _)| report.marking.weight(rule)).sum();
        let mark = |status: &Status| match status {
            Status::Pass | Status::Touched { .. } | Status::Later => RuleMark::Pass,
            Status::Blocked(by) => RuleMark::Blocked { by: report.facts.id(*by).into() },
            Status::Fail(case) => RuleMark::Fail(Case {
                position: if game.has_board_for(case) { case.position.to_string() } else { String::new() },
                action: case.action.map(|action| action.to_string()),
                claimed: case.claimed.as_ref().map(ToString::to_string),
                message: case.message.clone(),
                line: case.line,
                is_crash: case.error.is_some(),
                arguments: case.arguments(game.name(), &slashed(&game.script_path()), game.house()),
            }),
        };
        let rules = report.rules().map(|(rule, status)| RuleVerdict {
            id: report.facts.id(rule).into(),
            text: game.rule_text(rule),
            share: 100.0 * report.marking.weight(rule) / offered,
            mark: mark(status),
            earned: 100.0 * report.intact_share() * report.earned(rule) / offered,
            touched_by: if let Status::Touched { by, .. } = status { Some(report.facts.id(*by).into()) } else { None },
            is_given: report.marking.given.contains(rule),
        });
        let note = |line, message: &Phrase| Note { line, message: message.to_string() };
        let stopped_by = report.error.as_ref().map(|error| error.kind);
        Self {
            score: report.score(),
            compiles: stopped_by != Some(ErrorKind::Syntax),
            stopped_at_load: !report.has_loaded && stopped_by != Some(ErrorKind::Syntax),
            hit_a_limit: matches!(stopped_by, Some(ErrorKind::Limit | ErrorKind::Exhausted)),
            has_timed_out,
            breakage: 100.0 * (1.0 - report.intact_share()),
            rules: rules.collect(),
            suspects: report.suspects.iter().map(|suspect| note(suspect.line, &suspect.message)).collect(),
            warnings: report.warnings.iter().map(|warning| note(warning.line, &warning.message)).collect(),
            mended: None,
        }
    }

    /// The repair, if it leaves a better mark than the check's.
    pub fn paying_repair(&self) -> Option<&Mended> {
        self.mended.as_ref().filter(|mended| mended.net_score() > self.score)
    }

    pub fn fair_score(&self) -> f64 {
        self.paying_repair().map_or(self.score, Mended::net_score)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&RuleVerdict, &Case)> {
        self.rules
            .iter()
            .filter_map(|rule| if let RuleMark::Fail(case) = &rule.mark { Some((rule, case)) } else { None })
    }

    pub fn has_loaded(&self) -> bool {
        self.compiles && !self.stopped_at_load
    }

    pub fn breaks_given_code(&self) -> bool {
        self.has_loaded() && self.failures().any(|(rule, _)| rule.is_given)
    }

    /// Each mistake in a line, for a platform that shows no pictures.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(rule, case): (&RuleVerdict, &Case)| {
            if self.compiles { format!("{}: {}", rule.id, case.located()) } else { case.located() }
        };
        self.failures().map(sentence).chain(self.suspect_sentence()).collect()
    }

    pub fn suspect_sentence(&self) -> Option<String> {
        self.suspects.first().map(|suspect| tr!("at-line", line = suspect.line, why = suspect.message))
    }
}
