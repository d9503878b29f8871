//! How much each line is to be suspected, from which lines the failing calls run and which the passing ones do.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use super::edits::Code;
use super::trial::spread;
use crate::check::{Counterexample, Report};
use crate::game::Call;
use crate::sandbox::Workbench;

/// How many calls of each sort are traced.
const FAILING: usize = 6;
const PASSING: usize = 16;

/// What each other sign adds. The traces themselves give at most 1.
const CRASHED: f64 = 1.0;
const WARNED: f64 = 0.5;
const GAVE_THE_ANSWER: f64 = 0.04;
const RAN_LAST: f64 = 0.04;

/// What is left of the score of a line that decides nothing, and of one that is only a name or a brace.
const PLAIN: f64 = 0.9;
const IDLE: f64 = 0.5;

const DECIDING: [&str; 11] = ["if", "while", "=>", "==", "!=", "<", "<=", ">", ">=", "&&", "||"];

#[derive(Clone, Default)]
pub struct Ranking {
    scores: BTreeMap<usize, f64>,
}

impl Ranking {
    /// The bench has the script loaded.
    pub fn of(bench: &mut Workbench, code: &Code, report: &Report, case: &Counterexample) -> Self {
        let mut failing = vec![bench.lines(&case.position, case.call)];
        for number in spread(&report.wrong_on, FAILING) {
            let position = bench.position(number);
            let is_alike = |call| discriminant(&call) == discriminant(&case.call);
            if let Some(wrong) = bench.ask(&position).into_iter().find(|wrong| is_alike(wrong.call)) {
                failing.push(bench.lines(&position, wrong.call));
            }
        }
        let mut passing = Vec::new();
        for number in spread(&right_on(bench, report), PASSING) {
            let position = bench.position(number);
            let moves = bench.legal_moves(&position);
            let call = match case.call {
                Call::Apply(_) if moves.is_empty() => continue,
                Call::Apply(_) => Call::Apply(moves[number % moves.len()]),
                Call::LegalMoves(_) => Call::LegalMoves(None),
                Call::Outcome => Call::Outcome,
            };
            passing.push(bench.lines(&position, call));
        }

        let mut ranking = Self::default();
        let share = |traces: &[Vec<usize>], line| {
            traces.iter().filter(|lines| lines.contains(line)).count() as f64 / traces.len().max(1) as f64
        };
        for line in failing.iter().flatten().collect::<BTreeSet<_>>() {
            // Ochiai's measure. The smallest board has least to do with anything else, so it counts double.
            let in_failing = (share(&failing, line) + share(&failing[..1], line)) / 2.0;
            ranking.add(*line, in_failing / (in_failing + share(&passing, line)).sqrt());
        }
        for (order, line) in failing[0].iter().enumerate() {
            ranking.add(*line, RAN_LAST * order as f64 / failing[0].len() as f64);
        }
        ranking.spread_to_silent_lines(code);
        if let Some(line) = case.line {
            ranking.add(line, if case.error.is_some() { CRASHED } else { GAVE_THE_ANSWER });
        }
        for warning in &report.warnings {
            ranking.add(warning.line, WARNED + (0.5 - ranking.score(warning.line)).max(0.0));
        }
        ranking
    }

    /// No call runs a constant or a closing brace, so each is as suspect as the lines that it belongs with.
    fn spread_to_silent_lines(&mut self, code: &Code) {
        let mut best_use = BTreeMap::<&str, f64>::new();
        for token in &code.tokens {
            let best = best_use.entry(token.text).or_default();
            *best = best.max(self.score(token.line));
        }
        for constant in
            code.statements(code.all()).into_iter().filter(|it| matches!(code.at(it.start), "const" | "let"))
        {
            let score = best_use.get(code.at(constant.start + 1)).copied().unwrap_or_default();
            for line in code.line(constant.start)..=code.line(constant.end - 1) {
                self.scores.insert(line, 0.99 * score);
            }
        }
        for function in code.functions() {
            let score = function.body.clone().map(|at| self.score(code.line(at))).fold(0.0, f64::max);
            self.scores.entry(code.line(function.body.end)).or_insert(0.8 * score);
        }
    }

    /// For guessing. `return false;` is seldom wrong by itself, where the `if` that leads to it often is.
    pub fn favour_decisions(&mut self, code: &Code) {
        let decides = |line| code.on_line(line).any(|at| DECIDING.contains(&code.at(at)));
        let before = self.clone();
        for (line, score) in &mut self.scores {
            let tokens = code.on_line(*line);
            if code.at(tokens.start) == "fn" || tokens.len() <= 1 || (tokens.len() <= 3 && !decides(*line)) {
                *score *= IDLE;
            } else if !decides(*line) {
                *score *= PLAIN;
            }
        }
        for block in code.blocks() {
            let head = code.line(block.start - 1);
            if code.on_line(head).any(|at| matches!(code.at(at), "if" | "while")) {
                let lines = code.statements(block).into_iter().map(|statement| code.line(statement.start));
                let inside = lines.filter(|line| !decides(*line)).map(|line| before.score(line)).fold(0.0, f64::max);
                self.scores.insert(head, self.score(head).max(inside));
            }
        }
    }

    pub fn add(&mut self, line: usize, score: f64) {
        *self.scores.entry(line).or_default() += score;
    }

    pub fn score(&self, line: usize) -> f64 {
        self.scores.get(&line).copied().unwrap_or_default()
    }

    /// The most suspect first.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.scores.keys().copied().filter(|line| self.score(*line) > 0.0).collect();
        lines.sort_by(|one, other| self.score(*other).total_cmp(&self.score(*one)));
        lines
    }
}

/// The numbers of the positions on which every answer was right.
pub fn right_on(bench: &Workbench, report: &Report) -> Vec<usize> {
    (0..bench.size()).filter(|number| report.wrong_on.binary_search(number).is_err()).collect()
}
