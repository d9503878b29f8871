//! What a recording holds. Most names and values come again and again, so each is kept once and goes by its index.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::values::Shown;
use crate::text::Phrase;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub calls: Vec<RecordedCall>,
    pub values: Vec<Shown>,
    /// The names of variables and functions, and the pictures.
    pub texts: Vec<String>,
    pub conditions: Vec<Condition>,
    /// Each printed line, with the step that printed it.
    pub printed: Vec<(usize, Phrase)>,
    /// It reached its bound, or a limit on scripts, before the call ended.
    pub is_cut: bool,
}

/// A line that is about to run or, as the last step of a call, one that has just ended it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    pub call: usize,
    /// The step before it in the same call.
    pub previous: Option<usize>,
    /// Each name and its value, the oldest first. A name that hides another comes twice.
    pub variables: Vec<(u32, u32)>,
    /// What the parts of the line's conditions came to, in the order in which they were worked out.
    pub parts: Vec<PartValue>,
    /// What to draw: the nearest `State` in a variable, or what an exercise makes of its handles.
    pub picture: Option<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PartValue {
    pub part: usize,
    pub value: u32,
    /// The last call of the script's own that it made.
    pub call: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RecordedCall {
    /// Empty for the top level.
    pub function: u32,
    /// Where its body opens.
    pub line: usize,
    /// 0 for the top level, and 1 for a function that rulelab called.
    pub depth: usize,
    /// The step that made it.
    pub caller: Option<usize>,
    /// Its steps, with those of the calls that it made.
    pub steps: Range<usize>,
    /// `None` if it never returned.
    pub result: Option<u32>,
}

impl Recording {
    pub fn text(&self, index: u32) -> &str {
        &self.texts[index as usize]
    }

    pub fn value(&self, index: u32) -> &Shown {
        &self.values[index as usize]
    }

    pub fn call_of(&self, step: usize) -> &RecordedCall {
        &self.calls[self.steps[step].call]
    }

    /// The step itself, the step that made its call, and so on outwards.
    pub fn callers(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |step| self.call_of(*step).caller)
    }

    /// What the call returned, if this is its last step.
    pub fn returned(&self, step: usize) -> Option<&Shown> {
        let call = self.call_of(step);
        call.result.filter(|_| call.steps.end == step + 1).map(|result| self.value(result))
    }

    /// The calls that a step makes itself.
    pub fn calls_made(&self, step: usize) -> impl Iterator<Item = &RecordedCall> {
        let starting = move |first: usize| {
            let call = &self.calls[self.steps.get(first)?.call];
            (call.caller == Some(step) && call.steps.start == first).then_some(call)
        };
        std::iter::successors(starting(step + 1), move |call| starting(call.steps.end))
    }

    pub fn printed_by(&self, step: usize) -> impl Iterator<Item = &Phrase> {
        let first = self.printed.partition_point(|(by, _)| *by < step);
        self.printed[first..].iter().take_while(move |(by, _)| *by == step).map(|(_, line)| line)
    }

    /// Keeps only so many steps.
    pub fn cut_at(&mut self, steps: usize) {
        self.is_cut |= steps < self.steps.len();
        self.steps.truncate(steps);
        for call in self.calls.iter_mut().filter(|call| call.steps.end > steps) {
            (call.steps, call.result) = (call.steps.start.min(steps)..steps, None);
        }
    }
}
