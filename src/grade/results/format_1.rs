//! Results of format 1, which had one row a submission and at most one correction a row.

use serde::Deserialize;

use super::{FORMAT, Results};
use crate::grade::decision::Decision;
use crate::grade::row::Row;
use crate::grade::verdict::Verdict;
use crate::grade::work::Work;

#[derive(Deserialize)]
struct Stored {
    checker: String,
    assignment: String,
    worksheet: Option<String>,
    gradebook: Option<String>,
    rows: Vec<StoredRow>,
}

#[derive(Deserialize)]
struct StoredRow {
    is_absent: bool,
    #[serde(flatten)]
    work: Work,
    verdict: Option<Verdict>,
    correction: Option<Decision>,
}

pub fn read(bytes: &[u8]) -> serde_json::Result<Results> {
    let stored: Stored = serde_json::from_slice(bytes)?;
    let mut rows = Vec::new();
    for StoredRow { is_absent, work, verdict, correction } in stored.rows {
        let mut row = Row { verdict, decided_on: work.hash().map(String::from), ..Row::new(work.student.clone()) };
        row.sum.score = correction.as_ref().and_then(|correction| correction.score).or(row.checked_score());
        row.decisions.extend(correction);
        row.work = if is_absent { None } else { Some(work) };
        rows.push(row);
    }
    Ok(Results {
        format: FORMAT,
        checker: stored.checker,
        assignment: stored.assignment,
        owner: None,
        points: None,
        verdict_terms: None,
        source: None,
        worksheet: stored.worksheet,
        gradebook: stored.gradebook,
        works: rows.iter().filter_map(|row| row.work.clone()).collect(),
        rows,
        written: None,
    })
}
