//! What to underline: errors and warnings as a script is typed, and failing rules once it is saved.

use std::ops::Range;

use crate::check::{About, Counterexample, Report};
use crate::game::{ErrorKind, ScriptError, Warning};
use crate::sandbox::{Token, tokens};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub bytes: Range<usize>,
    pub gravity: Gravity,
    /// A rule's id, or a warning's.
    pub code: String,
    pub message: String,
}

pub fn of_proofreading(text: &str, read: Result<Vec<Warning>, ScriptError>) -> Vec<Finding> {
    let of_warning = |warning: Warning| Finding {
        bytes: span(text, warning.line, warning.column),
        gravity: Gravity::Warning,
        code: warning.to_json()["id"].as_str().unwrap_or_default().into(),
        message: warning.message.to_string(),
    };
    let findings = match read {
        Ok(warnings) => warnings.into_iter().map(of_warning).collect(),
        // Nothing is wrong with a file that has only just been made.
        Err(_) if text.trim().is_empty() => Vec::new(),
        Err(error) => vec![of_error(text, &error)],
    };
    findings.into_iter().map(|finding| at_open_dot(text, &finding).unwrap_or(finding)).collect()
}

/// Rhai reads on past the end of `state.`, and finds fault with the next line.
fn at_open_dot(text: &str, finding: &Finding) -> Option<Finding> {
    let tokens = tokens(text);
    let is_open =
        |pair: &&[Token]| pair[0].text == "." && pair[0].line < pair[1].line && pair[1].start == finding.bytes.start;
    let dot = tokens.windows(2).find(is_open)?[0];
    Some(Finding { bytes: dot.bytes(), message: tr!("assist-open-dot"), ..finding.clone() })
}

fn of_error(text: &str, error: &ScriptError) -> Finding {
    let bytes = span(text, error.line.unwrap_or(1), error.column);
    Finding { bytes, gravity: Gravity::Error, code: error.kind.name().into(), message: error.message.to_string() }
}

/// Each failing rule at its likeliest line, where the script stopped, and any other line that is proven to mend a rule.
pub fn of_check(text: &str, report: &Report) -> Vec<Finding> {
    if let Some(error) = report.error.as_ref().filter(|error| !report.has_loaded || error.kind == ErrorKind::Syntax) {
        return vec![of_error(text, error)];
    }
    let mut findings = Vec::new();
    let mut unused: Vec<_> = report.suspects.iter().filter(|suspect| suspect.is_proven).collect();
    for (rule, case) in report.failures() {
        let id = report.facts.id(rule);
        let mut message = tr!("assist-rule-fails", rule = id, why = case.message);
        let suspect = report.suspects.iter().find(|suspect| suspect.rules.contains(rule));
        if let Some(suspect) = suspect {
            message = format!("{message}\n{}", suspect.message);
            unused.retain(|other| other.line != suspect.line);
        }
        let line = suspect.map_or_else(|| fallback_line(text, case), |suspect| suspect.line);
        findings.push(Finding { bytes: span(text, line, None), gravity: Gravity::Error, code: id.into(), message });
    }
    if let Some(error) = report.failures().find_map(|(_, case)| case.error.as_ref())
        && let Some(line) = error.line
        && findings.iter().all(|finding| finding.bytes != span(text, line, None))
    {
        findings.push(of_error(text, error));
    }
    for suspect in unused {
        let (bytes, message) = (span(text, suspect.line, None), suspect.message.to_string());
        findings.push(Finding { bytes, gravity: Gravity::Note, code: "suspect".into(), message });
    }
    findings
}

/// Where it crashed, or else the head of the function that gave the wrong answer.
fn fallback_line(text: &str, case: &Counterexample) -> usize {
    let tokens = tokens(text);
    let head = tokens.windows(2).find(|pair| pair[0].text == "fn" && pair[1].text == case.call.function());
    let head = head.filter(|_| case.about == About::Rules);
    let crashed_on = case.error.as_ref().and_then(|error| error.line);
    crashed_on.or(head.map(|pair| pair[0].line)).or(case.line).unwrap_or(1)
}

/// The token at a column or, with no column, the line without its indentation. Both count from 1.
fn span(text: &str, line: usize, column: Option<usize>) -> Range<usize> {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let whole = text[start..].lines().next().unwrap_or_default();
    let Some(column) = column else {
        let first = start + whole.len() - whole.trim_start().len();
        return first..first + whole.trim().len();
    };
    // Where something is missing, an editor can underline only the token before the gap.
    let tokens = tokens(whole);
    let token = tokens.iter().rfind(|token| token.column <= column && !token.text.is_empty()).unwrap_or(&tokens[0]);
    let at = whole.char_indices().nth(column.saturating_sub(1)).map_or(whole.len(), |(at, _)| at);
    let bytes = match token.text {
        _ if whole[at..].starts_with("/*") => at..at + 2,
        "" => 0..whole.len(),
        _ => token.bytes(),
    };
    start + bytes.start..start + bytes.end
}
