//! The faulty line of a function exercise. Its function is short, so every small edit of it is tried.

use super::Mender;
use super::edits::{Code, Edit, FunctionText, small_edits};
use super::suspects::nudge;
use crate::check::{Report, Suspect};
use crate::game::{FunctionCall, Rule};
use crate::sandbox::Source;
use crate::text::phrase;

/// For each exercise. Loading an edited script counts as a step for each of its bytes.
const STEPS: u64 = 8_000_000;
const EXERCISES: usize = 3;

impl Mender<'_> {
    pub(super) fn exercise_suspects(&self, source: &Source, report: &Report) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for (rule, case) in report.failures().filter(|(rule, _)| report.facts.exercise(*rule).is_some()).take(EXERCISES)
        {
            if let Some(call) = case.function_call()
                && let Some(edit) = self.mending_edit(source, rule, call)
            {
                let message = phrase!("suspect-proven", rule = report.facts.id(rule), nudge = nudge(&edit));
                let (line, column) = (edit.line, Some(edit.column));
                suspects.push(Suspect { line, rules: rule.into(), column, is_proven: true, message });
            }
        }
        suspects
    }

    fn mending_edit(&self, source: &Source, rule: Rule, call: &FunctionCall) -> Option<Edit> {
        let (code, task) = (Code::new(source.text()), self.checker.task(rule)?);
        let reached = reached_from(&code, &call.function);
        let is_in = |edit: &Edit, it: &FunctionText| {
            (code.line(it.whole.start)..=code.line(it.whole.end - 1)).contains(&edit.line)
        };
        let mut edits = small_edits(&code, &self.checker.vocabulary);
        edits.retain(|edit| !edit.is_spread && reached.iter().any(|function| is_in(edit, function)));
        edits.sort_by_key(|edit| edit.rarity);

        let (mut script, mut steps) = (self.checker.load(self.transport, source).ok()?, 0);
        for edit in edits {
            steps += source.text().len() as u64;
            if steps > STEPS || !(self.is_wanted)() {
                break;
            } else if script.change_source(&Source::from_text(&edit.applied_to(source.text()))).is_ok() {
                match task.is_mended(&mut script, call)? {
                    (true, _) => return Some(edit),
                    (false, taken) => steps += taken,
                }
            }
        }
        None
    }
}

/// The function of this name, those that it names, and so on.
fn reached_from<'a>(code: &Code<'a>, name: &str) -> Vec<FunctionText<'a>> {
    let (mut reached, mut rest): (Vec<_>, Vec<_>) = code.functions().into_iter().partition(|it| it.name == name);
    let mut next = 0;
    while let Some(body) = reached.get(next).map(|function| function.body.clone()) {
        reached.extend(rest.extract_if(.., |other| body.clone().any(|at| code.at(at) == other.name)));
        next += 1;
    }
    reached
}
