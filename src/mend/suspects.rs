//! What a student is told of a search: lines, and a nudge about each, but never an edit.

use super::edits::{Code, Edit, EditKind, FunctionText};
use super::search::{Found, Mend};
use crate::check::{Counterexample, Report, Suspect};
use crate::game::Rule;
use crate::text::{Phrase, phrase};

pub const MOST: usize = 3;

/// A line that the passing calls run as often as the failing ones scores about 0.7.
const STANDS_OUT: f64 = 1.0;

pub fn name(text: &str, report: &Report, found: &Found) -> Vec<Suspect> {
    let Some((first, case)) = report.failures().next() else { return Vec::new() };
    let mut mends: Vec<&Mend> = found.mends.iter().collect();
    mends.sort_by_key(|mend| mended(report, mend).map_or(0, Rule::index));
    let mut suspects: Vec<Suspect> = mends.iter().map(|mend| from_mend(report, mend)).collect();
    let explains_the_first = mends.iter().any(|mend| mend.report.passing().contains(first) || !report.has_loaded);
    if !explains_the_first {
        let mut guesses = guesses(&Code::new(text), report, (first, case), found);
        guesses.retain(|guess| suspects.iter().all(|proven| proven.line != guess.line));
        suspects.extend(guesses);
    }
    suspects.truncate(MOST);
    suspects
}

/// The first rule that failed, and passes with the mend.
fn mended(report: &Report, mend: &Mend) -> Option<Rule> {
    report.failures().map(|(rule, _)| rule).find(|rule| mend.report.passing().contains(*rule))
}

fn from_mend(report: &Report, mend: &Mend) -> Suspect {
    let (edit, rule) = (&mend.edits[0], mended(report, mend));
    let (nudge, is_alone) = (nudge(edit), mend.edits.len() == 1 && !edit.is_spread);
    let message = match rule {
        _ if !is_alone => phrase!("suspect-spread", nudge = nudge),
        Some(rule) if report.has_loaded => phrase!("suspect-proven", rule = report.facts.id(rule), nudge = nudge),
        _ => phrase!("suspect-loads", nudge = nudge),
    };
    // Under an assignment the first rule may be given and so not listed, but every rule waits for the script to load.
    let mends_a_rule = rule.is_some() || (!report.has_loaded && mend.report.passes() > 0);
    let rules = mend.report.passing() - report.passing();
    Suspect { line: edit.line, rules, column: Some(edit.column), is_proven: is_alone && mends_a_rule, message }
}

pub fn nudge(edit: &Edit) -> Phrase {
    match edit.kind {
        EditKind::Comparison => phrase!("nudge-comparison"),
        EditKind::Logic => phrase!("nudge-logic"),
        EditKind::Arithmetic => phrase!("nudge-arithmetic"),
        EditKind::Assignment => phrase!("nudge-assignment"),
        EditKind::Number => phrase!("nudge-number"),
        EditKind::Truth => phrase!("nudge-truth"),
        EditKind::LoopExit => phrase!("nudge-loop-exit"),
        EditKind::RangeEnd => phrase!("nudge-range"),
        EditKind::SwappedArguments => phrase!("nudge-arguments"),
        EditKind::Order => phrase!("nudge-order"),
        EditKind::Name => phrase!("nudge-name"),
        EditKind::Property => phrase!("nudge-property"),
        EditKind::Text => phrase!("nudge-text"),
        EditKind::Not => phrase!("nudge-not"),
        EditKind::Grouping => phrase!("nudge-grouping"),
        EditKind::Clause => phrase!("nudge-clause"),
        EditKind::Guard => phrase!("nudge-guard"),
        EditKind::Else => phrase!("nudge-else"),
        EditKind::Return => phrase!("nudge-return"),
        EditKind::Result => phrase!("nudge-result"),
        EditKind::DroppedResult => phrase!("nudge-dropped-result"),
        EditKind::Statement => phrase!("nudge-statement"),
        EditKind::Let => phrase!("nudge-let"),
        EditKind::Punctuation => phrase!("nudge-punctuation"),
        EditKind::Habit => phrase!("nudge-habit"),
        EditKind::FunctionName => phrase!("nudge-function-name"),
    }
}

fn guesses(code: &Code, report: &Report, (rule, case): (Rule, &Counterexample), found: &Found) -> Vec<Suspect> {
    let rules = rule.into();
    let (rule, mut ranking) = (report.facts.id(rule), found.ranking.clone());
    ranking.favour_decisions(code);
    let stopped_on = case.line.filter(|_| case.error.is_some());
    let is_warned = |line: &usize| report.warnings.iter().any(|warning| warning.line == *line);
    let ranked = ranking.lines();
    let warned = found.ranking.lines().into_iter().take(1).filter(is_warned);
    // An empty function has no line that runs.
    let asked = asked_function(code, case);
    let its_start = asked.as_ref().filter(|_| case.error.is_none()).map(|function| code.line(function.whole.start));
    let mut lines: Vec<usize> = Vec::new();
    for line in stopped_on.into_iter().chain(warned).chain(ranked).chain(its_start) {
        if !lines.contains(&line) && lines.len() < MOST {
            lines.push(line);
        }
    }
    let guess = |(index, line): (usize, usize)| {
        let (asked, around) = (asked.as_ref().map(|it| it.name), code.function_on(line).map(|it| it.name));
        let message = match asked.or(around) {
            _ if Some(line) == stopped_on => phrase!("suspect-stopped"),
            _ if is_warned(&line) => phrase!("suspect-warned"),
            // No line behaves otherwise when the rule comes up, so probably none is about it.
            Some(function) if index == 0 && ranking.score(line) < STANDS_OUT => {
                phrase!("suspect-missing", rule = rule, function = function)
            }
            Some(function) if index == 0 => {
                phrase!("suspect-ran-first", rule = rule, function = around.unwrap_or(function))
            }
            _ => phrase!("suspect-ran", rule = rule),
        };
        Suspect { line, rules, column: None, is_proven: false, message }
    };
    lines.into_iter().enumerate().map(guess).collect()
}

/// The one that gave the wrong answer. An exercise has functions of its own, and there it is the one that ran last.
fn asked_function<'a>(code: &Code<'a>, case: &Counterexample) -> Option<FunctionText<'a>> {
    let name = case.call.function();
    code.functions().into_iter().find(|function| function.name == name).or_else(|| code.function_on(case.line?))
}
