//! `rulelab check`: compare a script with the reference, rule by rule.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::options::{ScriptFile, Table};
use super::{Failure, Outcome, report};
use crate::check::{Report, Suite, Trials};
use crate::course::files::{self, shown};
use crate::course::watch::Watch;
use crate::game::House;
use crate::sandbox::Scripted;
use crate::text::{invalid, tr};

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub table: Table,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, help = tr!("help-watch"))]
    watch: bool,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

impl Check {
    pub fn run<G: Scripted + Trials>(&self) -> Outcome {
        let house = self.table.house::<G>()?;
        let path = self.script.clone().or_else(|| files::default_script(G::NAME));
        let path = path.ok_or_else(|| Failure::Call(invalid!("check-no-script", game = G::NAME)))?;
        let file = ScriptFile::read(&path)?;
        let suite = Suite::new(G::new(&house));
        if self.watch {
            return self.keep_checking(&suite, &house, &path);
        }
        let report = check(&suite, &file)?;
        self.print(&report, &house, &file)?;
        if report.passed() { Ok(()) } else { Err(Failure::Wrong(None)) }
    }

    fn keep_checking<G: Scripted + Trials>(&self, suite: &Suite<G>, house: &House, path: &Path) -> Outcome {
        let mut watch = Watch::script(path.into());
        loop {
            let Some(saved) = watch.poll() else { continue };
            if !self.json && std::io::stdout().is_terminal() {
                write!(anstream::stdout(), "{CLEAR_SCREEN}")?;
            }
            match saved.map(|source| ScriptFile { path, source }) {
                Ok(file) => self.print(&check(suite, &file)?, house, &file)?,
                Err(why) => writeln!(anstream::stderr(), "{}", report::error_line(&why.0))?,
            }
            if !self.json {
                writeln!(anstream::stdout(), "\n{}", tr!("check-watching", path = shown(path)))?;
            }
        }
    }

    fn print<G: Trials>(&self, report: &Report<G>, house: &House, file: &ScriptFile) -> Outcome {
        let text = if self.json { report.to_json().to_string() } else { report::text(report, house, file) };
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }
}

fn check<G: Scripted + Trials>(suite: &Suite<G>, file: &ScriptFile) -> Result<Report<G>, Failure> {
    Ok(file.load::<G>()?.map_or_else(Report::unloaded, |script| suite.check(&mut script.for_check())))
}
