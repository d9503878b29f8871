//! Ways to go from one step to another. Each gives `None` where there is nowhere to go.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Playback;
use crate::sandbox::tokens;
use crate::text::Change;

impl Playback {
    fn depth(&self, step: usize) -> usize {
        self.recording.call_of(step).depth
    }

    fn after(&self, step: usize) -> impl Iterator<Item = usize> {
        step + 1..self.recording.steps.len()
    }

    /// The first step of the next call.
    pub fn next_call(&self, step: usize) -> Option<usize> {
        self.after(step).find(|next| self.recording.steps[*next].previous.is_none())
    }

    pub fn over(&self, step: usize) -> Option<usize> {
        self.after(step).find(|next| self.depth(*next) <= self.depth(step))
    }

    pub fn back_over(&self, step: usize) -> Option<usize> {
        self.recording.steps[step].previous.or(self.recording.call_of(step).caller).or(step.checked_sub(1))
    }

    /// To what comes after this call or, in the outermost one, to its end.
    pub fn out(&self, step: usize) -> Option<usize> {
        let end = self.recording.call_of(step).steps.end - 1;
        self.after(step).find(|next| self.depth(*next) < self.depth(step)).or((end > step).then_some(end))
    }

    /// Whether a step runs this line. The head of a function counts as run when it is called.
    fn runs(&self, step: usize, line: usize) -> bool {
        let here = &self.recording.steps[step];
        here.line == line
            || (here.previous.is_none() && self.recording.call_of(step).line == line && self.depth(step) > 0)
    }

    /// After the last run comes the first.
    pub fn next_run(&self, step: usize, line: usize) -> Option<usize> {
        self.after(step).chain(0..=step).find(|other| self.runs(*other, line))
    }

    pub fn nearest_run(&self, step: usize, line: usize) -> Option<usize> {
        (0..self.recording.steps.len()).filter(|other| self.runs(*other, line)).min_by_key(|other| other.abs_diff(step))
    }

    /// The line that gave the variable with this index its value, which for a parameter is the call.
    pub fn last_change(&self, step: usize, index: usize) -> Option<usize> {
        let steps = &self.recording.steps;
        let mut earlier = std::iter::successors(steps[step].previous, |step| steps[*step].previous);
        let change = earlier.find(|earlier| steps[*earlier].variables.get(index) != steps[step].variables.get(index));
        change.or(self.recording.call_of(step).caller)
    }

    /// Where the answer on this line came from: the function that gave it, the line that set a variable in it, or the
    /// condition that led here.
    pub fn why(&self, step: usize) -> Option<usize> {
        let (steps, step) = (&self.recording.steps, self.beginning(step));
        let mut workings = self.workings(step);
        workings.retain(|working| working.text.is_some() && (working.value.is_some() || working.made_at.is_some()));
        // In `a && b`, a false `b` is the only reason, but a true one is no more so than `a`.
        let decided = workings.last().map(|last| last.value.clone());
        let mut reasons = workings
            .iter()
            .rev()
            .filter(|working| steps[step].parts.is_empty() || Some(&working.value) == decided.as_ref());
        if let Some(made_at) = reasons.find_map(|working| working.made_at) {
            return Some(made_at);
        }
        let line = self.source.line(steps[step].line).unwrap_or_default();
        let text = workings.last().and_then(|last| last.text.as_deref()).unwrap_or(line);
        if !steps[step].parts.is_empty() || self.recording.returned(step).is_some() {
            let words: HashSet<&str> = tokens(text).iter().map(|token| token.text).collect();
            let used =
                self.variables(step).into_iter().enumerate().filter(|(_, it)| !it.is_hidden && words.contains(it.name));
            let is_own = |change: &usize| steps[*change].call == steps[step].call;
            if let Some(change) = used.filter_map(|(index, _)| self.last_change(step, index)).filter(is_own).max() {
                return Some(change);
            }
        }
        let mut earlier = std::iter::successors(steps[step].previous, |step| steps[*step].previous);
        // A closure is a part of the line that it is written on.
        let caller = self.recording.call_of(step).caller.filter(|caller| steps[*caller].line == steps[step].line);
        earlier.find(|earlier| !steps[*earlier].parts.is_empty()).or(caller)
    }

    /// The step that is most like one of an earlier recording: in the same function, with the same values in sight and
    /// in the calls around it, and on the line that that one has become.
    pub fn same_place(&self, old: &Self, old_step: usize) -> usize {
        let recording = &self.recording;
        let mut wanted = HashSet::new();
        for step in old.recording.callers(old_step) {
            let function = old.recording.text(old.recording.call_of(step).function);
            wanted.extend(old.variables(step).into_iter().map(|it| (function, it.name, &it.value.text)));
        }
        let (function, line) =
            (old.recording.text(old.recording.call_of(old_step).function), self.same_line(old, old_step));
        let mut likeness = Vec::new();
        for (index, step) in recording.steps.iter().enumerate() {
            let call = recording.call_of(index);
            let is_wanted = |&&(name, value): &&(u32, u32)| {
                wanted.contains(&(recording.text(call.function), recording.text(name), &recording.value(value).text))
            };
            likeness.push(
                step.variables.iter().filter(is_wanted).count() + call.caller.map_or(0, |caller| likeness[caller]),
            );
        }
        let unlikeness = |step: &usize| {
            let is_elsewhere = recording.text(recording.call_of(*step).function) != function;
            (
                Reverse(likeness[*step]),
                is_elsewhere,
                recording.steps[*step].line.abs_diff(line),
                step.abs_diff(old_step),
            )
        };
        (0..recording.steps.len()).min_by_key(unlikeness).unwrap_or(0)
    }

    fn same_line(&self, old: &Self, old_step: usize) -> usize {
        let [before, after] =
            [old, self].map(|playback| playback.source.text().lines().map(str::trim).collect::<Vec<_>>());
        let index = old.recording.steps[old_step].line.saturating_sub(1);
        let moved = Change::between(&before, &after).moved(index..index + 1).map(|lines| lines.start);
        // Between two edits a line keeps its text, and a line that was edited keeps about its number.
        let twins = (0..after.len()).filter(|other| after.get(*other) == before.get(index));
        moved.or(twins.min_by_key(|other| other.abs_diff(index))).unwrap_or(index) + 1
    }
}
