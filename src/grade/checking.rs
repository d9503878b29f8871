//! Check a class's scripts, several at once.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::mended::Mended;
use super::verdict::Verdict;
use crate::course::Assignment;
use crate::mend::Mender;
use crate::process::OneCore;
use crate::sandbox::{Checker, Source};
use crate::text::{Invalid, invalid, tr};

/// How much longer each call may take at the second try.
const PATIENCE: Duration = Duration::from_secs(4);

/// By a script's text: its verdict, or the failure of ours that left it without one.
pub type Verdicts = BTreeMap<String, Result<Verdict, Invalid>>;

pub fn progress_bar(message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}  {eta}").expect("the template is valid");
    ProgressBar::new(0).with_style(style.progress_chars("=> ")).with_message(message)
}

pub fn check_all(
    texts: BTreeSet<&str>,
    assignment: &Assignment,
    checker: &Checker,
    jobs: usize,
    wants_suspects: bool,
) -> Result<Verdicts, Invalid> {
    if texts.is_empty() {
        return Ok(Verdicts::new());
    }
    let texts: Vec<&str> = texts.into_iter().collect();

    let bar = progress_bar(tr!("grade-progress"));
    let round = |texts: Vec<&str>, jobs: usize, extra_time: Duration| -> Result<Verdicts, Invalid> {
        bar.inc_length(texts.len() as u64);
        let check = |text: &str| {
            let verdict = check_one(text, assignment, checker, extra_time, wants_suspects);
            bar.inc(1);
            (text.to_owned(), verdict)
        };
        if jobs == 1 || texts.len() <= 1 {
            return Ok(texts.into_iter().map(check).collect());
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool = pool.map_err(|error| invalid!("no-worker", error = error))?;
        Ok(pool.install(|| texts.into_par_iter().with_max_len(1).map(check).collect()))
    };
    let mut verdicts = round(texts.clone(), jobs, Duration::ZERO)?;
    // The machine may have been busy, or short of memory, not least through our own jobs.
    let those = |verdicts: &Verdicts, is_wanted: fn(&Result<Verdict, Invalid>) -> bool| -> Vec<&str> {
        texts.iter().copied().filter(|text| is_wanted(&verdicts[*text])).collect()
    };
    let slow = those(&verdicts, |verdict| verdict.as_ref().is_ok_and(|verdict| verdict.has_timed_out));
    verdicts.extend(round(slow, jobs.min(std::thread::available_parallelism().map_or(1, usize::from)), PATIENCE)?);
    let failed = those(&verdicts, Result::is_err);
    verdicts.extend(round(failed, 1, PATIENCE)?);
    bar.finish_and_clear();
    Ok(verdicts)
}

fn check_one(
    text: &str,
    assignment: &Assignment,
    checker: &Checker,
    extra_time: Duration,
    wants_suspects: bool,
) -> Result<Verdict, Invalid> {
    let source = Source::from_text(text);
    let (mut report, has_timed_out) = checker.check_patiently(&OneCore, &source, extra_time)?;
    report.warnings = checker.warnings(&OneCore, &source);
    let (mender, mut mended) = (Mender { checker, transport: &OneCore, is_wanted: &|| true }, None);
    match assignment.slip_cost {
        _ if has_timed_out => {}
        // The mark rests on this search, so a failure of ours in it leaves the script without one.
        Some(cost) => {
            let diagnosis = mender.diagnose(&source, &report, Some(&assignment.starter))?;
            (report.suspects, mended) = (diagnosis.suspects, Mended::best(text, diagnosis.repairs, cost));
        }
        None if wants_suspects => report.suspects = mender.suspects(&source, &report).unwrap_or_default(),
        None => {}
    }
    Ok(Verdict { mended, ..Verdict::new(&report, has_timed_out, assignment) })
}
