//! Tell the lines that a student was given from those that the student wrote.

use std::collections::BTreeSet;

use super::edits::{Code, Edit, EditKind};

pub struct HandedOut<'a> {
    starter: Code<'a>,
    lines: BTreeSet<Vec<&'a str>>,
    /// The same lines, whatever their variables are called.
    shapes: BTreeSet<Vec<&'a str>>,
}

impl<'a> HandedOut<'a> {
    pub fn new(starter: &'a str) -> Self {
        let starter = Code::new(starter);
        let numbers: BTreeSet<usize> = starter.tokens.iter().map(|token| token.line).collect();
        let lines = numbers.iter().map(|line| words(&starter, *line)).collect();
        let shapes = numbers.iter().map(|line| shape(&starter, *line)).collect();
        Self { starter, lines, shapes }
    }

    /// Whether the script is the starter, but for its comments and spaces.
    pub fn is_all_of(&self, code: &Code) -> bool {
        code.tokens.iter().map(|token| token.text).eq(self.starter.tokens.iter().map(|token| token.text))
    }

    /// Whether the edit would do work that was left to the student, by changing a line that is as it was given.
    pub fn would_change(&self, code: &Code, edit: &Edit) -> bool {
        match edit.kind {
            // These put back what the student has lost.
            EditKind::Punctuation | EditKind::Result | EditKind::Habit => false,
            EditKind::Name | EditKind::SwappedArguments | EditKind::Order => {
                self.lines.contains(&words(code, edit.line))
            }
            _ => self.shapes.contains(&shape(code, edit.line)),
        }
    }
}

fn words<'a>(code: &Code<'a>, line: usize) -> Vec<&'a str> {
    code.on_line(line).map(|at| code.at(at)).collect()
}

fn shape<'a>(code: &Code<'a>, line: usize) -> Vec<&'a str> {
    code.on_line(line).map(|at| if code.is_variable(at) { "" } else { code.at(at) }).collect()
}
