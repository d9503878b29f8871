//! The repair that a mark may rest on.

use serde::{Deserialize, Serialize};

use crate::mend::Repair;
use crate::text::{harmless, number, tr};

#[derive(Clone, Serialize, Deserialize)]
pub struct Mended {
    pub changes: usize,
    /// What the repaired script scores.
    pub score: f64,
    /// What each change takes from that.
    pub cost: f64,
    /// For the instructor alone, since it gives the answer away.
    pub diff: Vec<DiffLine>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DiffLine {
    /// In the script as it was handed in.
    pub number: usize,
    pub is_added: bool,
    pub text: String,
}

impl Mended {
    /// The repair that leaves the best mark, and of those the smallest.
    pub fn best(script: &str, repairs: Vec<Repair>, cost: f64) -> Option<Self> {
        let worth = |repair: &Repair| repair.score - cost * repair.changes as f64;
        let repair = repairs.into_iter().rev().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        let (mut diff, mut number) = (Vec::new(), 0);
        for line in diff::lines(script, &repair.text) {
            number += usize::from(!matches!(line, diff::Result::Right(_)));
            if let diff::Result::Left(text) | diff::Result::Right(text) = line
                && !text.trim().is_empty()
            {
                let is_added = matches!(line, diff::Result::Right(_));
                diff.push(DiffLine { number, is_added, text: harmless(text.trim()) });
            }
        }
        Some(Self { changes: repair.changes, score: repair.score, cost, diff })
    }

    pub fn net_score(&self) -> f64 {
        (10.0 * (self.score - self.cost * self.changes as f64)).round() / 10.0
    }

    pub fn sentence(&self) -> String {
        let (score, cost, net) = (number(self.score), number(self.cost), number(self.net_score()));
        tr!("sum-mended", count = self.changes, score = score, cost = cost, net = net)
    }
}
