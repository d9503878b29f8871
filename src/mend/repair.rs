//! Mend a script edit by edit, to see what it would have scored without its slips.

use super::edits::Code;
use super::handed_out::HandedOut;
use super::search::{MOST_CHANGES, Mend, MendSearch};
use crate::text::Invalid;

pub struct Repair {
    pub changes: usize,
    pub text: String,
    pub score: f64,
}

/// Goes on from the `mends` of the script as it was handed in. Each repair scores more than the one before it.
pub fn go_on(
    search: &mut MendSearch,
    starter: &HandedOut,
    handed_in: Repair,
    mut mends: Vec<Mend>,
) -> Result<Vec<Repair>, Invalid> {
    let (mut repairs, Repair { mut changes, mut text, mut score }) = (Vec::new(), handed_in);
    loop {
        let code = Code::new(&text);
        mends.retain(|mend| {
            let is_no_work = starter.is_all_of(&code) || starter.is_all_of(&Code::new(&mend.text));
            !is_no_work && !starter.would_change(&code, &mend.edits[0]) && changes + mend.edits.len() <= MOST_CHANGES
        });
        mends.sort_by(|one, other| other.report.score().total_cmp(&one.report.score()));
        let Some(best) = mends.into_iter().next() else { return Ok(repairs) };
        (changes, text) = (changes + best.edits.len(), best.text);
        if best.report.score() > score {
            score = best.report.score();
            repairs.push(Repair { changes, text: text.clone(), score });
        }
        if changes == MOST_CHANGES || best.report.passed() {
            return Ok(repairs);
        }
        mends = search.run(&text, &best.report)?.mends;
    }
}
