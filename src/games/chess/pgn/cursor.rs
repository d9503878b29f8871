//! A viewer's place in a recorded game. The terminal and the window share it.

use super::{Node, Record};
use crate::games::chess::Side;
use crate::text::tr;

pub const AUTOPLAY_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Forward,
    Back,
    /// To the first position.
    Start,
    /// To the end of this line.
    End,
    /// Into the next variation on the move just played, or else on the one to come.
    Enter,
    /// Back to the move that this variation stands in for.
    Leave,
    To(usize),
}

pub struct Cursor {
    pub record: Record,
    pub index: usize,
}

impl Cursor {
    /// Fails, with the reason, for a game that has no position to show.
    pub fn new(record: Record) -> Result<Self, String> {
        match record.nodes.is_empty() {
            true => Err(record.problems().map(ToString::to_string).collect()),
            false => Ok(Self { record, index: 0 }),
        }
    }

    pub fn node(&self) -> &Node {
        &self.record.nodes[self.index]
    }

    /// Returns whether it moved.
    pub fn go(&mut self, step: Step) -> bool {
        let target = match step {
            Step::Forward => self.node().next,
            Step::Back => self.node().parent,
            Step::Start => Some(0),
            Step::End => self.record.line_from(self.index).last(),
            Step::Enter => self.variations().first().copied(),
            Step::Leave => self.branch().map(|(_, replaced)| replaced),
            Step::To(index) => Some(index),
        };
        target.is_some_and(|target| std::mem::replace(&mut self.index, target) != target)
    }

    /// The move that a variation's first move stands in for.
    fn replaced_by(&self, index: usize) -> Option<usize> {
        let nodes = &self.record.nodes;
        let is_first = nodes[index].parent.is_some_and(|parent| nodes[parent].next != Some(index));
        is_first.then(|| (0..index).rfind(|other| nodes[*other].alternatives.contains(&index)))?
    }

    /// In a variation: its first move, and the one that this stands in for.
    fn branch(&self) -> Option<(usize, usize)> {
        self.record.path_to(self.index).into_iter().rev().find_map(|index| Some((index, self.replaced_by(index)?)))
    }

    /// The first moves of the variations that can be entered from here, in turn.
    pub fn variations(&self) -> Vec<usize> {
        let alternatives = |index: usize| self.record.nodes[index].alternatives.iter().copied();
        let siblings =
            self.replaced_by(self.index).into_iter().flat_map(alternatives).filter(|other| *other > self.index);
        alternatives(self.index).chain(siblings).chain(self.node().next.into_iter().flat_map(alternatives)).collect()
    }

    /// Those, as text.
    pub fn choices(&self) -> Option<String> {
        let moves: Vec<String> = self.variations().into_iter().map(|index| self.record.numbered(index)).collect();
        (!moves.is_empty()).then(|| moves.join(", "))
    }

    pub fn is_in_variation(&self) -> bool {
        self.branch().is_some()
    }

    /// The moves that lead here and those that follow, with White's and Black's side by side.
    pub fn rows(&self) -> Vec<[Option<usize>; 2]> {
        let record = &self.record;
        let line = record.path_to(self.index).into_iter().skip(1).chain(record.line_from(self.index).skip(1));
        let gap = (record.nodes[0].position.turn == Side::Black).then_some(None);
        let cells: Vec<Option<usize>> = gap.into_iter().chain(line.map(Some)).collect();
        cells.chunks(2).map(|pair| [pair[0], pair.get(1).copied().flatten()]).filter(|row| *row != [None; 2]).collect()
    }

    /// A move for the list, with a sign if it has variations.
    pub fn listed(&self, index: usize) -> String {
        format!("{}{}", self.record.san(index), if self.record.nodes[index].alternatives.is_empty() { "" } else { "*" })
    }

    pub fn comment(&self) -> String {
        self.record.comment(self.index)
    }

    /// Where this is: the last move, and the variation that it is in.
    pub fn place(&self) -> String {
        match self.branch() {
            _ if self.index == 0 => tr!("replay-at-start"),
            None => self.record.numbered(self.index),
            Some((_, replaced)) => {
                tr!(
                    "replay-in-variation",
                    action = self.record.numbered(self.index),
                    instead = self.record.numbered(replaced)
                )
            }
        }
    }

    /// What stops the moves here, if anything does.
    pub fn problem(&self) -> Option<String> {
        self.record.problems().find(|problem| problem.node == self.index).map(ToString::to_string)
    }

    /// The summary, at the end of the main line.
    pub fn ending(&self) -> Option<String> {
        (self.node().next.is_none() && !self.is_in_variation()).then(|| self.record.summary())
    }
}
