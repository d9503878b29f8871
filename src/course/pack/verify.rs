//! Test a pack: its reference, its cases under each house rule, and its lessons.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::desktop::progress_bar;
use crate::check::Marking;
use crate::course::{self, Course, Earnings};
use crate::game::{AnyMove, AnyPosition, ErrorKind, Follow, HouseRule, Outcome, Random, Rule, RuleSet};
use crate::games::answers::model_answer;
use crate::games::pack::{Edition, Findings};
use crate::games::{self, AnyGame};
use crate::mend::edits::{Edit, EditKind, slips};
use crate::process::OneCore;
use crate::sandbox::{Checker, tokens};
use crate::text::{Invalid, harmless, invalid, shortened, shown, tr};

/// How many small edits of the reference are tried. A variant's go to its own lines, and its check takes longer.
const EDITS_OF_A_GRID: usize = 120;
const EDITS_OF_A_VARIANT: usize = 30;

#[derive(Default)]
pub struct Verification {
    /// Each rule's id and its number of cases.
    pub rules: Vec<(&'static str, u32)>,
    pub faults: Vec<String>,
    /// What the author should know, though it is no fault.
    pub notes: Vec<String>,
    pub mutants: usize,
    pub survivors: Vec<Survivor>,
    pub has_house_rules: bool,
    pub earnings: Option<Earnings>,
}

/// A small edit of the reference that no case tells from it.
pub struct Survivor {
    pub line: usize,
    pub kind: EditKind,
    /// The line as it then is.
    pub edited: String,
}

pub fn verify(game: &AnyGame) -> Verification {
    let mut verification = Verification::default();
    if let Err(why) = verification.run(game) {
        verification.faults.push(why.to_string());
    }
    verification
}

fn edition(game: &AnyGame) -> &Edition {
    game.edition().expect("only a pack is verified")
}

/// The game under each other value of each house rule, one at a time.
fn neighbours(game: &AnyGame) -> Vec<AnyGame> {
    let mut games = Vec::new();
    for rule in game.facts().house_rules {
        for value in rule.values.iter().filter(|value| **value != game.house().value(rule)) {
            games.push(game.under(game.house().with(rule, value)));
        }
    }
    games
}

impl Verification {
    fn run(&mut self, game: &AnyGame) -> Result<(), Invalid> {
        let others = neighbours(game);
        let (own, quick): (_, Vec<_>) = rayon::join(
            || edition(game).findings(false),
            || others.par_iter().map(|other| edition(other).findings(true)).collect(),
        );
        let own = own?;
        self.rules = game.facts().rules.iter().copied().zip(own.cases.iter().copied()).collect();
        self.faults.extend(own.unmarked.as_ref().map(|(position, action)| unmarked(game, position, *action)));
        let mut elsewhere = Vec::new();
        for (other, findings) in others.iter().zip(quick) {
            let under = |why: String| tr!("pack-under-house", house = house_of(other), why = why);
            let fault = match &findings {
                Ok(findings) => findings.unmarked.as_ref().map(|(position, action)| unmarked(other, position, *action)),
                Err(why) => Some(why.to_string()),
            };
            // One fault usually shows under every house rule.
            if self.faults.is_empty() {
                self.faults.extend(fault.map(under));
            }
            elsewhere.extend(findings);
        }
        for rule in game.facts().marked_rules().iter().filter(|rule| own.cases[rule.index()] == 0) {
            self.note_no_case(game, rule, &elsewhere);
        }
        for rule in game.facts().tasks().iter() {
            let calls = edition(game).calls(rule, None)?;
            if calls.len() > 1 && calls.iter().all(|call| call.answer == calls[0].answer) {
                self.notes.push(tr!(
                    "exercise-one-answer",
                    rule = game.facts().id(rule),
                    answer = shortened(&calls[0].answer)
                ));
            }
        }
        if !self.faults.is_empty() {
            return Ok(());
        }

        let checker = game.checker(RuleSet::ALL.into())?;
        for other in &others {
            self.notes.extend(same_answers(other, &checker)?);
        }
        let (mutants, rest) = rayon::join(|| mutants(game, &checker), || Self::scripts(game, &checker));
        let (tried, rest) = (mutants?, rest?);
        self.mutants = own.forced_mutants + tried.len();
        self.survivors = tried.into_iter().flatten().collect();
        self.survivors.sort_by_key(|survivor| survivor.line);
        self.has_house_rules = !others.is_empty();
        (self.faults, self.earnings) = (rest.faults, rest.earnings);
        Ok(())
    }

    fn note_no_case(&mut self, game: &AnyGame, rule: Rule, elsewhere: &[Findings]) {
        let (id, reference) = (game.facts().id(rule), edition(game).reference_source());
        let is_marked =
            reference.is_some_and(|source| tokens(source.text()).iter().any(|token| token.text == format!("\"{id}\"")));
        if elsewhere.iter().any(|findings| findings.cases[rule.index()] > 0) {
            self.notes.push(tr!("pack-idle-rule", rule = id));
        } else {
            self.faults.push(tr!(if is_marked { "pack-no-case" } else { "pack-no-mark" }, rule = id));
        }
    }

    /// Checks the reference itself, the starter, the public answer and the lessons.
    fn scripts(game: &AnyGame, checker: &Checker) -> Result<Self, Invalid> {
        let mut found = Self::default();
        if let Some(reference) = edition(game).reference_source() {
            let report = checker.check(&OneCore, &reference)?;
            if let Some((rule, _)) = report.rules().find(|(_, status)| !status.passes()) {
                found.faults.push(tr!("pack-reference-unproven", rule = game.facts().id(rule)));
            }
        }
        let starter = edition(game).pack.starter();
        if let Err(error) = game.load(&OneCore, &crate::sandbox::Source::from_text(starter)) {
            let why = error.located();
            found.faults.push(tr!("pack-starter-unloaded", why = why));
        }
        found.earnings = Some(Earnings::of(game, starter, Marking::from(RuleSet::ALL))?);
        if let Some(folder) = super::lessons(game)? {
            let course = Course::load(Some(&folder))
                .map_err(|why| invalid!("pack-lessons-unloaded", why = why, path = shown(&folder)))?;
            for (index, lesson) in course.lessons.iter().enumerate() {
                let problems = course::verify(&course, index)?.into_iter();
                found.faults.extend(problems.map(|why| tr!("pack-lesson-fault", lesson = lesson.id, why = why)));
            }
        }
        Ok(found)
    }
}

/// A warning, if the reference passes this check under another house rule too.
fn same_answers(other: &AnyGame, checker: &Checker) -> Result<Option<String>, Invalid> {
    let Some(Ok(mut script)) = edition(other).reference_source().map(|source| other.load(&OneCore, &source)) else {
        return Ok(None);
    };
    Ok(checker.is_flawless(&mut script, &[])?.then(|| tr!("pack-idle-value", house = house_of(other))))
}

fn house_of(game: &AnyGame) -> String {
    let value = |rule: &HouseRule| format!("{}={}", rule.name, game.house().value(rule));
    game.facts().house_rules.iter().map(value).collect::<Vec<_>>().join(" ")
}

/// How a variant differs from its base with no marked rule to account for it, in words and on the board.
fn unmarked(game: &AnyGame, position: &AnyPosition, action: Option<AnyMove>) -> String {
    let base = games::named(game.facts().stem()).expect("a variant's base is built in");
    let [ours, theirs] = [game, &base].map(|game| game.reference().survey(position, Follow::All));
    let title = base.facts().title();
    let difference = match action {
        None => {
            let [outcome, usual] = [ours, theirs].map(|survey| Outcome::clause(survey.outcome.unwrap_or_default()));
            tr!("pack-unmarked-outcome", outcome = outcome, usual = usual, base = title)
        }
        Some(action) => {
            let described = game.describe(position, action);
            match (ours.followed().find(|(legal, _)| *legal == action), theirs.offer(action)) {
                (Some((_, next)), Some(_)) => tr!("pack-unmarked-next", action = described, next = next, base = title),
                (Some(_), None) => tr!("pack-unmarked-allows", action = described, base = title),
                (None, _) => tr!("pack-unmarked-refuses", action = described, base = title),
            }
        }
    };
    format!("{}\n\n{}\n{position}", tr!("pack-unmarked", difference = difference), game.diagram(position, action))
}

/// One of each kind in turn, so that no kind crowds the others out.
fn sample(edits: Vec<Edit>, count: usize) -> Vec<Edit> {
    let (mut edits, mut seen) = (edits, BTreeMap::new());
    Random::new(1).shuffle(&mut edits);
    let mut ranked = Vec::new();
    for edit in edits {
        let turn = seen.entry(edit.kind).or_insert(0);
        *turn += 1;
        ranked.push((*turn, edit));
    }
    ranked.sort_by_key(|(turn, _)| *turn);
    ranked.into_iter().take(count).map(|(_, edit)| edit).collect()
}

/// An entry for each small edit of the reference that loads, with the edit if the cases do not catch it.
fn mutants(game: &AnyGame, checker: &Checker) -> Result<Vec<Option<Survivor>>, Invalid> {
    let Some(reference) = edition(game).reference_source() else { return Ok(Vec::new()) };
    let (code, is_variant) = (reference.text(), edition(game).pack.is_variant());
    let inherited: BTreeSet<&str> =
        model_answer(game.facts().stem()).unwrap_or_default().lines().map(str::trim).collect();
    let mut edits = slips(code);
    edits.retain(|edit| reference.line(edit.line).is_some_and(|line| !inherited.contains(line.trim())));
    let edits = sample(edits, if is_variant { EDITS_OF_A_VARIANT } else { EDITS_OF_A_GRID });

    let bar = progress_bar(tr!("pack-trying-mutants"), edits.len());
    let try_one = |edit: &Edit| -> Result<Option<Option<Survivor>>, Invalid> {
        bar.inc(1);
        let mutant = edition(game).as_reference(&edit.applied_to(code));
        let mut script = match game.load(&OneCore, &mutant) {
            Ok(script) => script,
            Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
            Err(_) => return Ok(None),
        };
        let edited = harmless(mutant.line(edit.line).unwrap_or_default().trim());
        Ok(Some(checker.is_flawless(&mut script, &[])?.then_some(Survivor {
            line: edit.line,
            kind: edit.kind,
            edited,
        })))
    };
    edits.par_iter().with_max_len(1).filter_map(|edit| try_one(edit).transpose()).collect()
}
