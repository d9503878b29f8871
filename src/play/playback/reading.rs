//! What there is to tell of one step: its variables, and how its line was worked out.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::Playback;
use crate::sandbox::recording::{Clause, Operand, RecordedCall, Shown};
use crate::sandbox::tokens;
use crate::text::{shortened, tr};

/// A line may call a closure for each item of a long array.
const MOST_CALLS: usize = 8;

pub struct Variable<'a> {
    pub name: &'a str,
    pub value: &'a Shown,
    /// Since the step before in this call.
    pub is_new: bool,
    pub was: Option<&'a Shown>,
    /// A later `let` of the same name hides it.
    pub is_hidden: bool,
}

/// A clause of a condition, the whole of one, or a call.
pub struct Working {
    /// As the script has it. `None` for the whole condition.
    pub text: Option<String>,
    /// A comparison with its values put in, such as `3 > 3`.
    pub compared: Option<String>,
    /// `None` if it was not worked out.
    pub value: Option<String>,
    /// The step on which a function of the script's gave that value.
    pub made_at: Option<usize>,
}

impl Working {
    pub fn question(&self) -> String {
        self.text.clone().unwrap_or_else(|| tr!("stepper-whole"))
    }

    /// `3 > 3 → false`.
    pub fn answer(&self) -> String {
        let value = match (&self.value, self.made_at) {
            (Some(value), _) => shortened(value),
            (None, None) if self.text.is_some() && self.compared.is_none() => return tr!("stepper-not-needed"),
            (None, _) => tr!("stepper-no-value"),
        };
        match &self.compared {
            Some(compared) => format!("{} → {value}", shortened(compared)),
            None => format!("→ {value}"),
        }
    }
}

impl Playback {
    /// Why the recording has no end, if it has none.
    pub fn unfinished(&self) -> Option<String> {
        match &self.endless {
            Some(endless) => {
                let lines: Vec<String> = endless.lines.iter().map(ToString::to_string).collect();
                Some(tr!("stepper-endless", count = lines.len(), lines = shortened(&lines.join(", "))))
            }
            None => self.recording.is_cut.then(|| tr!("stepper-cut", count = self.recording.steps.len())),
        }
    }

    pub fn variables(&self, step: usize) -> Vec<Variable<'_>> {
        let recording = &self.recording;
        let now = &recording.steps[step];
        let before = now.previous.map_or(&[][..], |previous| &recording.steps[previous].variables);
        let (mut variables, mut later) = (Vec::new(), HashSet::new());
        for (index, &(name, value)) in now.variables.iter().enumerate().rev() {
            let old = before.get(index).filter(|(old_name, _)| *old_name == name).map(|(_, old)| *old);
            variables.push(Variable {
                name: recording.text(name),
                value: recording.value(value),
                is_new: old != Some(value),
                was: old.filter(|old| *old != value).map(|old| recording.value(old)),
                is_hidden: !later.insert(name),
            });
        }
        variables.reverse();
        variables
    }

    /// The variables that this step's line sets, as they are after it.
    pub fn changes_made(&self, step: usize) -> Vec<Variable<'_>> {
        let next = self.recording.calls_made(step).last().map_or(step + 1, |call| call.steps.end);
        let is_next = self.recording.steps.get(next).is_some_and(|next| next.previous == Some(step));
        let mut variables = if is_next { self.variables(next) } else { Vec::new() };
        // A loop's variable is set by the loop, and not by the last line of its round before.
        variables.retain(|variable| variable.is_new && !self.loop_variables(next).contains(&variable.name));
        variables
    }

    /// The words between `for` and `in` on a step's line.
    pub fn loop_variables(&self, step: usize) -> Vec<&str> {
        let line = tokens(self.source.line(self.recording.steps[step].line).unwrap_or_default());
        line.iter().map(|token| token.text).skip_while(|word| *word != "for").take_while(|word| *word != "in").collect()
    }

    /// The step on which this one's line began. A line that made calls comes again as the last step of its own call.
    pub fn beginning(&self, step: usize) -> usize {
        let (steps, is_last) = (&self.recording.steps, self.recording.returned(step).is_some());
        let is_resumed =
            |previous: &usize| is_last && steps[*previous].line == steps[step].line && steps[step].parts.is_empty();
        steps[step].previous.filter(is_resumed).unwrap_or(step)
    }

    /// The parts of the line's conditions or, if it has none, the calls that it makes.
    pub fn workings(&self, step: usize) -> Vec<Working> {
        let (recording, step) = (&self.recording, self.beginning(step));
        let (mut workings, mut told) = (Vec::new(), Vec::new());
        for noted in &recording.steps[step].parts {
            let index = recording.conditions.partition_point(|condition| condition.whole <= noted.part);
            let Some(condition) = recording.conditions[..index].last().filter(|it| !told.contains(&it.whole)) else {
                continue;
            };
            told.push(condition.whole);
            workings.extend(condition.clauses.iter().map(|clause| self.clause(step, clause)));
            if condition.clauses.len() > 1 {
                workings.push(Working {
                    text: None,
                    compared: None,
                    value: self.part(step, condition.whole),
                    made_at: None,
                });
            }
        }
        if workings.iter().all(|working| working.made_at.is_none()) {
            workings.extend(recording.calls_made(step).take(MOST_CALLS).map(|call| self.call_made(call)));
        }
        workings
    }

    fn part(&self, step: usize, part: usize) -> Option<String> {
        let noted = self.recording.steps[step].parts.iter().rfind(|noted| noted.part == part)?;
        Some(self.recording.value(noted.value).text.clone())
    }

    fn clause(&self, step: usize, clause: &Clause) -> Working {
        let (mut parts, mut compared) = (vec![clause.part], None);
        if let Some((left, operator, right)) = &clause.comparison {
            let [left, right] = [left, right].map(|operand| match operand {
                Operand::Literal(text) => Some(text.clone()),
                Operand::Part(part) => {
                    parts.push(*part);
                    self.part(step, *part)
                }
            });
            compared = left.zip(right).map(|(left, right)| format!("{left} {operator} {right}"));
        }
        let noted = self.recording.steps[step].parts.iter().rev().filter(|noted| parts.contains(&noted.part));
        let made_at = noted.filter_map(|noted| self.recording.calls[noted.call?].steps.clone().last()).next();
        Working { text: Some(clause.text.clone()), compared, value: self.part(step, clause.part), made_at }
    }

    fn call_made(&self, call: &RecordedCall) -> Working {
        let value = call.result.map(|result| self.recording.value(result).text.clone());
        Working { text: Some(self.written_call(call)), compared: None, value, made_at: call.steps.clone().last() }
    }

    /// `can_take(white rat, g3, black cat, g4)`. A long argument is given by its parameter's name.
    pub fn written_call(&self, call: &RecordedCall) -> String {
        let recording = &self.recording;
        let parameters = recording.steps[call.steps.clone()].first().map_or(&[][..], |step| &step.variables);
        let argument = |&(name, value): &(u32, u32)| {
            let text = &recording.value(value).text;
            if text.len() <= 16 { text } else { recording.text(name) }
        };
        format!("{}({})", recording.text(call.function), parameters.iter().map(argument).collect::<Vec<_>>().join(", "))
    }

    pub fn step_json(&self, step: usize) -> Value {
        let (recording, call) = (&self.recording, self.recording.call_of(step));
        let variables = self.variables(step);
        let in_sight = || variables.iter().filter(|variable| !variable.is_hidden);
        let mut json = json!({
            "line": recording.steps[step].line,
            "function": recording.text(call.function),
            "depth": call.depth,
            "variables": in_sight().map(|it| (it.name.into(), it.value.text.clone().into())).collect::<Map<_, _>>(),
            "changed": in_sight().filter(|it| it.is_new).map(|it| it.name).collect::<Vec<_>>(),
        });
        if !recording.steps[step].parts.is_empty() {
            let part = |it: Working| json!({"text": it.text, "compared": it.compared, "value": it.value});
            json["parts"] = self.workings(step).into_iter().map(part).collect();
        }
        if recording.printed_by(step).next().is_some() {
            json["printed"] = recording.printed_by(step).map(ToString::to_string).collect();
        }
        if let Some(result) = recording.returned(step) {
            json["returns"] = result.text.clone().into();
        }
        if step == self.last_step() {
            if let Err(error) = &self.answer {
                json["error"] = error.to_json();
            }
            if let Some(endless) = &self.endless {
                json["repeats"] = json!(endless.lines);
            }
            if recording.is_cut {
                json["cut"] = true.into();
            }
        }
        json
    }
}
