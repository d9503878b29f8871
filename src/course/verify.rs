//! Prove that a course can be taken.

use super::lessons::judge;
use super::{Course, Lesson, book};
use crate::check::{Report, Status};
use crate::game::RuleSet;
use crate::games::AnyGame;
use crate::process::AllCores;
use crate::sandbox::Source;
use crate::text::{Invalid, Language, tr};

/// What is wrong with one lesson.
pub fn verify(course: &Course, index: usize) -> Result<Vec<String>, Invalid> {
    let lesson = &course.lessons[index];
    let earlier: Vec<&Lesson> = course.lessons[..index].iter().filter(|other| other.game == lesson.game).collect();
    let (start, solution) =
        (Source::from_bytes(lesson.start.as_bytes()), Source::from_bytes(lesson.solution.as_bytes()));
    let mut problems = Vec::new();
    if course.is_passed(lesson, &start, &AllCores)? {
        problems.push(tr!("verify-start-passes"));
    }
    for other in earlier.iter().copied().chain([lesson]) {
        if let (_, Some(why)) = verdict(&lesson.game, &solution, other.scope)? {
            problems.push(tr!("verify-solution-fails", lesson = other.id, why = why));
        }
    }
    if earlier.is_empty() {
        let (score, _) =
            verdict(&lesson.game, &Source::from_bytes(course.starter(lesson.game.name()).as_bytes()), RuleSet::ALL)?;
        problems.extend((score > 0.0).then(|| tr!("verify-starter-scores", score = score)));
    }
    for (language, words) in Language::ALL.into_iter().zip(&lesson.translations) {
        let Some(words) = words else { continue };
        if words.hints.len() != 3
            || words.hints.iter().chain([&words.title, &words.goal]).any(|text| text.trim().is_empty())
        {
            problems.push(tr!("verify-words", language = language.tag()));
        }
        if lesson.page.is_none() && !book::has_page(language, &format!("lessons/{}", lesson.id)) {
            problems.push(tr!("verify-page", language = language.tag()));
        }
    }
    Ok(problems)
}

/// The score, and why it is not full.
fn verdict(game: &AnyGame, source: &Source, scope: RuleSet) -> Result<(f64, Option<String>), Invalid> {
    let report = judge(game, source, scope)?;
    Ok((report.score(), shortfall(&report)))
}

fn shortfall(report: &Report) -> Option<String> {
    let id = |rule| report.facts.id(rule);
    report.rules().find_map(|(rule, status)| match status {
        Status::Fail(case) => Some(format!("{}: {} ({})", id(rule), case.message, case.position)),
        Status::Blocked(by) if !report.marking.scope.contains(*by) => {
            Some(tr!("verify-no-case", rule = id(rule), needed = id(*by)))
        }
        _ => None,
    })
}
