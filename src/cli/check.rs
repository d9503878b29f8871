//! `rulelab check`: compare a script with the reference, rule by rule.

use std::cell::Cell;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use clap::Args;

use super::options::{self, ScriptFile};
use super::{CommandResult, Failure, course, report};
use crate::check::{Marking, Report};
use crate::course::watch::Watch;
use crate::course::{Home, Keeper, Study, files, pack};
use crate::game::RuleSet;
use crate::games::{self, AnyGame};
use crate::mend::Mender;
use crate::process::AllCores;
use crate::sandbox::Checker;
use crate::text::{invalid, shown, tr};

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// How often a search looks whether the script has been saved again.
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct Check {
    #[arg(value_parser = pack::game, help = tr!("help-check-game", games = games::names(&games::all()).join(", ")))]
    game: Option<AnyGame>,
    #[arg(long, value_name = "NAME=VALUE", requires = "game", help = tr!("help-house"))]
    house: Vec<String>,
    #[arg(long, value_name = "FILE", requires = "game", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, help = tr!("help-watch"))]
    watch: bool,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
    #[arg(long, help = tr!("help-no-suspects"))]
    no_suspects: bool,
}

impl Check {
    pub fn run(&self) -> CommandResult {
        if let Some(game) = &self.game {
            return self.check(options::terms(&Home::current(), game, &self.house)?, None, &channel().1);
        }
        let (sender, typed) = channel();
        if self.watch {
            std::thread::spawn(move || {
                std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
            });
        }
        loop {
            let mut study = course::study()?;
            self.check(study.course.terms(study.lesson()), Some(&mut study), &typed)?;
            if !self.watch {
                return Ok(());
            }
        }
    }

    /// Checks a game, or a lesson of it. While watching, it returns only to start on a lesson afresh.
    fn check(
        &self,
        (game, marking): (AnyGame, Marking),
        mut study: Option<&mut Study>,
        typed: &Receiver<String>,
    ) -> CommandResult {
        let path = self
            .script
            .clone()
            .or_else(|| Home::current().script(&game))
            .ok_or_else(|| invalid!("check-no-script", path = shown(&game.script_path())))?;
        let file = ScriptFile::read(&path)?;
        let checker = game.checker(marking)?;
        if !self.watch {
            let has_passed = self.report(&checker, &game, &file, study.as_deref())?;
            return if has_passed { Ok(()) } else { Err(Failure::Wrong(None)) };
        }
        let (mut watch, mut has_passed) = (Watch::script(path.clone()), false);
        loop {
            match watch.poll().map(|saved| saved.map(|source| ScriptFile { path: &path, source })) {
                Some(Ok(file)) => has_passed = self.report(&checker, &game, &file, study.as_deref())?,
                Some(Err(why)) => writeln!(anstream::stderr(), "{}", report::error_line(&why.to_string()))?,
                None => {}
            }
            match (&mut study, typed.try_recv().as_deref().map(str::trim)) {
                (Some(study), Ok("")) if has_passed && study.has_next() => return Ok(study.go_to(study.index + 1)?),
                (Some(study), Ok("h" | "H")) if study.offers_hints() => return Ok(study.add_hint()?),
                _ => {}
            }
        }
    }

    /// Checks one save and prints the result. Returns whether it passed.
    fn report(
        &self,
        checker: &Checker,
        game: &AnyGame,
        file: &ScriptFile,
        study: Option<&Study>,
    ) -> Result<bool, Failure> {
        let keeper = Keeper::of(file.path, game);
        if let Some(keeper) = &keeper {
            keeper.saved(&file.source);
        }
        let mut report = checker.check(&AllCores, &file.source)?;
        report.warnings = checker.warnings(&AllCores, &file.source);
        let has_passed = report.passed_within(study.map_or(RuleSet::ALL, |study| study.lesson().scope));
        if let Some(keeper) = &keeper
            && report.passed()
        {
            keeper.passed(&file.source);
        }
        let mut out = anstream::stdout();
        if self.json {
            self.find_suspects(checker, file, &mut report);
            writeln!(out, "{}", report.to_json())?;
        } else {
            let clear = if self.watch && std::io::stdout().is_terminal() { CLEAR_SCREEN } else { "" };
            let parts = study.map(course::introduction).into_iter().chain([report::text(&report, game, file)]);
            writeln!(out, "{clear}{}", parts.collect::<Vec<_>>().join("\n\n"))?;
            self.find_suspects(checker, file, &mut report);
            let suspects = report::suspects(&report, file, study.is_some_and(|study| !study.hints().is_empty()));
            for part in suspects.into_iter().chain(self.next_steps(has_passed, study, file.path)) {
                writeln!(out, "\n{part}")?;
            }
        }
        Ok(if self.watch { has_passed } else { report.passed() })
    }

    /// A search that fails, or that the next save cuts short, leaves the verdict as it is, with no suspects.
    fn find_suspects(&self, checker: &Checker, file: &ScriptFile, report: &mut Report) {
        let (looked, is_stale) = (Cell::new(Instant::now()), Cell::new(false));
        let is_wanted = || {
            if self.watch && !is_stale.get() && looked.get().elapsed() > GLANCE {
                is_stale.set(files::read_script(file.path).is_ok_and(|source| source != file.source));
                looked.set(Instant::now());
            }
            !is_stale.get()
        };
        if !self.no_suspects {
            let mender = Mender { checker, transport: &AllCores, is_wanted: &is_wanted };
            report.suspects = mender.suspects(&file.source, report).unwrap_or_default();
        }
    }

    fn next_steps(&self, has_passed: bool, study: Option<&Study>, script: &Path) -> Vec<String> {
        let mut steps = match (study, has_passed, self.watch) {
            (None, ..) => Vec::new(),
            (Some(study), true, _) if !study.has_next() => vec![study.farewell()],
            (Some(_), true, true) => vec![tr!("lesson-passed-enter")],
            (Some(_), true, false) => vec![tr!("lesson-passed-command")],
            (Some(study), false, true) => study
                .hints()
                .iter()
                .map(|hint| format!("* {hint}"))
                .chain(study.has_more_hints().then(|| tr!("lesson-hint-enter")))
                .collect(),
            (Some(study), false, false) => {
                study.offers_hints().then(|| tr!("lesson-hint-command")).into_iter().collect()
            }
        };
        steps.extend(self.watch.then(|| tr!("check-watching", path = shown(script))));
        steps
    }
}
