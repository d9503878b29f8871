//! The few steps that matter, of the thousands in a call.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::Playback;
use crate::game::{AnyMove, Call};
use crate::picture::{Rect, Scene, View};
use crate::sandbox::recording::Shown;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub step: usize,
    /// The steps that lead to it, and that it leads to.
    pub around: Range<usize>,
}

/// How near a step comes to weighing a move.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Nearness {
    HoldsTheMove,
    /// It holds where the move starts, and a place this far from where it ends.
    HoldsItsStart(f32),
    Unrelated,
}

impl Playback {
    fn has_move(&self, action: AnyMove) -> bool {
        self.answer.as_ref().is_ok_and(|moves| moves.contains(&action.to_string()))
    }

    /// What a highlight has to do with the move that was asked about, if one was.
    pub fn aim_sentence(&self, highlight: &Highlight) -> Option<String> {
        let (Some(Call::LegalMoves(Some(action))), true) = (self.call, self.game.manners().is_game) else {
            return None;
        };
        let key = if self.has_move(action) { "stepper-added" } else { "stepper-passed-over" };
        Some(tr!(key, action = action, line = self.recording.steps[highlight.step].line))
    }

    /// Where to open, and then other steps of the same kind. The one that runs a `suspect` line comes first.
    pub fn highlights(&self, suspect: Option<usize>) -> Vec<Highlight> {
        let recording = &self.recording;
        let alone = |step: usize| Highlight { step, around: step..step + 1 };
        if recording.steps.is_empty() {
            return Vec::new();
        } else if let Some(endless) = &self.endless {
            return vec![Highlight { step: endless.start, around: endless.start..recording.steps.len() }];
        } else if let Some((step, _)) = self.crash() {
            return vec![Highlight { step, around: recording.call_of(step).steps.clone() }];
        }
        let mut highlights: Vec<Highlight> = match self.call {
            // An exercise has one call for each operation, and the last is the one that was asked for.
            _ if !self.game.manners().is_game => {
                let outermost =
                    recording.calls.iter().rev().filter(|call| call.caller.is_none() && !call.steps.is_empty());
                return outermost
                    .map(|call| Highlight { step: call.steps.start, around: call.steps.clone() })
                    .collect();
            }
            Some(Call::LegalMoves(Some(action))) if self.has_move(action) => self.additions(action),
            Some(Call::LegalMoves(Some(action))) => self.passings(action),
            Some(Call::Outcome) => vec![alone(self.last_step())],
            _ => Vec::new(),
        };
        let runs_suspect =
            |it: &Highlight| recording.steps[it.around.clone()].iter().any(|step| Some(step.line) == suspect);
        let first = highlights.iter().position(runs_suspect).unwrap_or(0);
        highlights.rotate_left(first);
        highlights
    }

    /// Each step that puts the move in an array, or gives it as a function's result.
    fn additions(&self, action: AnyMove) -> Vec<Highlight> {
        let (recording, name) = (&self.recording, action.to_string());
        let holds: Vec<bool> = recording.values.iter().map(|value| value.moves.contains(&name)).collect();
        let is_list = |(_, value): &(u32, u32)| holds[*value as usize] && recording.value(*value).is_many;
        let mut found = Vec::new();
        for (index, step) in recording.steps.iter().enumerate() {
            if let Some(previous) = step.previous {
                let before = &recording.steps[previous].variables;
                let is_added = |(place, variable)| is_list(variable) && !before.get(place).is_some_and(is_list);
                found.extend(step.variables.iter().enumerate().any(is_added).then_some(previous));
            }
            let is_given = recording.returned(index).is_some_and(|result| result.moves.contains(&name));
            if is_given && !step.variables.iter().any(|(_, value)| holds[*value as usize]) {
                found.push(index);
            }
        }
        // The condition on the line before is what let it in.
        let highlight =
            |step: usize| Highlight { step, around: recording.steps[step].previous.unwrap_or(step)..step + 1 };
        found.into_iter().map(highlight).collect()
    }

    /// Each stretch in which the script came nearest to the move, at the condition that kept it out.
    fn passings(&self, action: AnyMove) -> Vec<Highlight> {
        let (recording, nearness, gates) = (&self.recording, self.nearness(action), self.gates());
        let best = nearness.iter().copied().fold(Nearness::Unrelated, |best, it| if it < best { it } else { best });
        let decides = |step: usize| !recording.steps[step].parts.is_empty();
        let rank = |step: &usize| {
            let is_gate = gates.contains(&recording.steps[*step].line);
            (!decides(*step), recording.call_of(*step).depth, !is_gate, Reverse(*step))
        };
        let (mut highlights, mut start) = (Vec::new(), 0);
        for stretch in nearness.chunk_by(|one, other| one == other) {
            let around = start..start + stretch.len();
            start = around.end;
            if let (true, Some(step)) = (stretch[0] == best, around.clone().min_by_key(rank)) {
                highlights.push(Highlight { step, around });
            }
        }
        if highlights.iter().any(|highlight| decides(highlight.step)) {
            highlights.retain(|highlight| decides(highlight.step));
        }
        // A move that was made and then dropped is last seen where it was dropped.
        if best == Nearness::HoldsTheMove {
            highlights.reverse();
        }
        highlights
    }

    /// The lines whose conditions let other moves in, just before they were added.
    fn gates(&self) -> BTreeSet<usize> {
        let (recording, mut gates) = (&self.recording, BTreeSet::new());
        let listed = |step: usize| {
            let values = recording.steps[step].variables.iter().map(|(_, value)| recording.value(*value));
            values.filter(|value| value.is_many).map(|value| value.moves.len()).sum::<usize>()
        };
        for (index, step) in recording.steps.iter().enumerate() {
            if let Some(adding) = step.previous.filter(|previous| listed(*previous) < listed(index)) {
                let is_own_gate = !recording.steps[adding].parts.is_empty();
                let gate = recording.steps[adding].previous.filter(|_| !is_own_gate).unwrap_or(adding);
                gates.insert(recording.steps[gate].line);
            }
        }
        gates
    }

    /// For each step, by its own variables and those of the calls around it.
    fn nearness(&self, action: AnyMove) -> Vec<Nearness> {
        let view = View { area: Rect::new(0.0, 0.0, 800.0, 600.0), is_bare: true, ..View::default() };
        let landmarks = self.game.draw_recorded(view, &self.position.to_string(), &mut Scene::default());
        let (from, to) = self.game.ends(&self.position, action);
        let (name, ends) = (action.to_string(), landmarks.spot(&from).zip(landmarks.spot(&to)));
        // Of each value: whether it is the move, and whether a place is its start and how far from its end.
        let weigh = |value: &Shown| {
            let place = value.places.first().filter(|_| !value.is_many).and_then(|place| landmarks.spot(place));
            let measures = place.zip(ends).map(|(place, (from, to))| {
                let distance = if place.contains(to.centre()) { 0.0 } else { (place.centre() - to.centre()).length() };
                (place.contains(from.centre()), distance)
            });
            (!value.is_many && value.moves.contains(&name), measures)
        };
        let weights: Vec<_> = self.recording.values.iter().map(weigh).collect();
        let mut nearness: Vec<Nearness> = Vec::new();
        for (index, step) in self.recording.steps.iter().enumerate() {
            let mut near = self.recording.call_of(index).caller.map_or(Nearness::Unrelated, |caller| nearness[caller]);
            for (_, value) in &step.variables {
                near = match (weights[*value as usize], near) {
                    ((true, _), _) => Nearness::HoldsTheMove,
                    ((_, Some((true, distance))), Nearness::Unrelated) => Nearness::HoldsItsStart(distance),
                    ((_, Some((_, distance))), Nearness::HoldsItsStart(best)) => {
                        Nearness::HoldsItsStart(distance.min(best))
                    }
                    _ => near,
                };
            }
            // Many scripts keep a square as two numbers, until they know that it is on the board.
            let texts: Vec<&str> =
                step.variables.iter().map(|(_, value)| &*self.recording.value(*value).text).collect();
            if matches!(near, Nearness::HoldsItsStart(_))
                && texts.windows(2).any(|pair| is_square(pair[0], pair[1], &to))
            {
                near = Nearness::HoldsItsStart(0.0);
            }
            nearness.push(near);
        }
        nearness
    }
}

/// File 1 and rank 8 are `a8`.
fn is_square(file: &str, rank: &str, name: &str) -> bool {
    let letter = file.parse::<usize>().ok().and_then(|file| ('a'..='z').nth(file.checked_sub(1)?));
    letter.and_then(|letter| name.strip_prefix(letter)) == Some(rank)
}
