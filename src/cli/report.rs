//! A check's report and a script's errors, for a terminal.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

use super::Failure;
use super::options::ScriptFile;
use crate::check::{About, Counterexample, Report, Status, Suspect};
use crate::game::{ErrorKind, Rule, ScriptError, Warning};
use crate::games::AnyGame;
use crate::text::{harmless, number, shown, tr};

pub const BOLD: Style = Style::new().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

/// How much of what the script printed is shown with a counterexample.
pub const PRINTED_LINES: usize = 8;

pub fn error_line(message: &str) -> String {
    format!("{RED}{}:{RED:#} {message}", tr!("word-error"))
}

pub fn script_error(file: &ScriptFile, error: &ScriptError) -> String {
    excerpt(file, Level::ERROR.with_name(tr!("word-error")), &error.message.to_string(), error.line, error.column)
}

pub fn warning(file: &ScriptFile, warning: &Warning) -> String {
    let level = Level::WARNING.with_name(tr!("word-warning"));
    excerpt(file, level, &warning.message.to_string(), Some(warning.line), None)
}

/// Carets under the very word are a hint.
pub fn suspects(report: &Report, file: &ScriptFile, is_hinting: bool) -> Vec<String> {
    let stopped_on = report.failures().next().and_then(|(_, case)| case.error.as_ref()?.line);
    let shown = |suspect: &Suspect| {
        let column = suspect.column.filter(|_| is_hinting);
        excerpt(file, Level::NOTE.no_name(), &suspect.message.to_string(), Some(suspect.line), column)
    };
    let is_guess = |suspect: &Suspect| suspect.column.is_none();
    let (mut parts, mut others, mut has_guessed) = (Vec::new(), Vec::new(), false);
    for suspect in &report.suspects {
        if is_guess(suspect) && std::mem::replace(&mut has_guessed, true) {
            others.push(suspect.line.to_string());
        } else if Some(suspect.line) != stopped_on || (report.has_loaded && !is_guess(suspect)) {
            // The error's own line has been shown already, and comes again only with something new to say.
            parts.push(shown(suspect));
        }
    }
    if !others.is_empty() {
        parts.push(tr!("suspect-others", lines = others.join(", ")));
    }
    parts
}

impl ScriptFile<'_> {
    /// Shows the error on standard error.
    pub fn fail(&self, error: &ScriptError) -> Failure {
        let shown = writeln!(anstream::stderr(), "{}", script_error(self, error));
        shown.map_or_else(Failure::Io, |()| Failure::Wrong(None))
    }
}

/// A message above a line of the script, with a caret at the column or carets under all of it.
fn excerpt(file: &ScriptFile, level: Level, message: &str, line: Option<usize>, column: Option<usize>) -> String {
    let (title, path) = (level.primary_title(message), shown(file.path));
    let Some((number, text)) = line.and_then(|line| Some((line, harmless(file.source.line(line)?)))) else {
        return format!("{}\n --> {path}", Renderer::styled().render(&[Group::with_title(title)]));
    };
    let span = match column.map(|column| text.char_indices().nth(column - 1).map_or(text.len(), |(start, _)| start)) {
        Some(start) => start..text.ceil_char_boundary(start + 1),
        None => text.len() - text.trim_start().len()..text.len(),
    };
    let snippet = Snippet::source(&text).line_start(number).path(&path).annotation(AnnotationKind::Primary.span(span));
    Renderer::styled().render(&[title.element(snippet)])
}

pub fn text(report: &Report, game: &AnyGame, file: &ScriptFile) -> String {
    let mut parts = vec![tr!("check-heading", path = shown(file.path), game = game.facts().title())];
    if let Some(error) = report.error.as_ref().filter(|error| error.kind == ErrorKind::Syntax) {
        parts.extend([script_error(file, error), tr!("check-unloaded")]);
        return parts.join("\n\n");
    }
    parts.push(verdicts(report));
    let first = report.failures().next();
    if let Some((rule, case)) = first {
        parts.extend(counterexample(rule, &Counterexample { line: None, ..case.clone() }, game, file));
    }
    // A crash that only follows from the mistake above would be a second story about it.
    let crash = report.failures().find_map(|(_, case)| case.error.as_ref());
    if let Some(error) = crash
        && first.is_some_and(|(_, case)| case.error.is_none())
    {
        parts.push(script_error(file, error));
    }
    let crashed_on = crash.and_then(|error| error.line);
    parts.extend(report.warnings.iter().filter(|it| Some(it.line) != crashed_on).map(|it| warning(file, it)));
    let score =
        tr!("check-score", passes = report.passes(), rules = report.rules().count(), score = number(report.score()));
    let score = report.grade().map_or(score.clone(), |grade| format!("{score} {grade}."));
    let style = if report.passed() { GREEN.bold() } else { BOLD };
    parts.push(format!("{style}{score}{style:#}"));
    if report.marking.breaking_costs && !report.marking.given.is_empty() && !report.passed() {
        let earning: Vec<&str> = report
            .rules()
            .filter(|(rule, _)| report.marking.counts(*rule))
            .map(|(rule, _)| report.facts.id(rule))
            .collect();
        parts.push(tr!("check-only-new-rules", rules = earning.join(", ")));
    }
    if report.intact_share() < 1.0 {
        parts.push(tr!("page-breakage", percent = number((100.0 * (1.0 - report.intact_share())).round())));
    }
    parts.extend(report.marking.is_provisional.then(|| tr!("grade-provisional-why")));
    parts.join("\n\n")
}

fn verdicts(report: &Report) -> String {
    let width = report.rules().map(|(rule, _)| report.facts.id(rule).len()).max().unwrap_or(0);
    let line = |(rule, status): (Rule, &Status)| {
        let (style, word, note) = match status {
            Status::Later => (Style::new(), String::new(), String::new()),
            Status::Pass => (GREEN, tr!("status-pass"), String::new()),
            Status::Touched { by, .. } => {
                (YELLOW, tr!("status-pass"), format!("  ({})", tr!("status-touched", rule = report.facts.id(*by))))
            }
            Status::Fail(_) if report.marking.given.contains(rule) => {
                (RED, tr!("status-fail"), format!("  ({})", tr!("status-given")))
            }
            Status::Fail(_) => (RED, tr!("status-fail"), String::new()),
            Status::Blocked(by) => {
                (YELLOW, tr!("status-blocked"), format!("  ({})", tr!("status-waits", rule = report.facts.id(*by))))
            }
        };
        let (id, title) = (report.facts.id(rule), report.facts.rule_title(rule));
        let line = format!("  {style}{word:<9}{style:#} {id:<width$}  {}{note}", if title == id { "" } else { &title });
        line.trim_end().to_owned()
    };
    report.rules().map(line).collect::<Vec<_>>().join("\n")
}

pub fn counterexample(rule: Rule, case: &Counterexample, game: &AnyGame, file: &ScriptFile) -> Vec<String> {
    let indented = |text: &str| text.lines().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n");
    let mut parts = vec![format!("{RED}{}{RED:#}: {}", game.facts().id(rule), game.rule_text(rule))];
    if case.about == About::Script {
        parts.push(
            case.error.as_ref().map_or(format!("{BOLD}{}{BOLD:#}", case.message), |error| script_error(file, error)),
        );
        return parts;
    } else if game.has_board_for(case) {
        parts.push(indented(&game.diagram(&case.position, case.action)));
    }
    if let Some(claimed) = case.claimed.as_ref().filter(|claimed| **claimed != case.position) {
        parts.extend([tr!("check-claimed"), indented(&game.diagram(claimed, None))]);
    }
    match &case.error {
        Some(error) if case.about != About::Rules => {
            parts.push(excerpt(
                file,
                Level::ERROR.with_name(tr!("word-error")),
                &case.message,
                error.line,
                error.column,
            ));
        }
        Some(error) => parts.push(script_error(file, error)),
        None => {
            parts.push(format!("{BOLD}{}{BOLD:#}", case.message));
            parts.extend(
                case.line.map(|line| excerpt(file, Level::NOTE.no_name(), &tr!("check-look"), Some(line), None)),
            );
        }
    }
    if !case.printed.is_empty() {
        let printed = &case.printed[..case.printed.len().min(PRINTED_LINES)];
        parts.push(format!("{}\n{}", tr!("check-printed"), indented(&printed.join("\n"))));
    }
    let (name, script) = (game.argument(), shown(file.path));
    let (play, trace) =
        (case.arguments(&name, &script, game.house()), case.trace_arguments(&name, &script, game.facts().id(rule)));
    parts.push(format!("{}\n  {}\n{}\n  {}", tr!("check-open"), command(play), tr!("check-trace"), command(trace)));
    parts
}

fn command(arguments: Vec<String>) -> String {
    let program = std::env::args_os().next().unwrap_or_else(|| "rulelab".into()).to_string_lossy().into_owned();
    let words = [program].into_iter().chain(arguments);
    words.map(|word| shell_escape::escape(word.into())).collect::<Vec<_>>().join(" ")
}
