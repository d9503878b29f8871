//! `rulelab site`: write the course as a static website.

use std::path::PathBuf;

use clap::Args;

use super::{CommandResult, say};
use crate::course::site::{self, SiteAssignment};
use crate::text::{shown, tr};

#[derive(Args)]
pub struct SiteCommand {
    #[arg(long, value_name = "DIR", help = tr!("help-site-out"))]
    out: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!("help-site-assignment"))]
    assignment: Option<PathBuf>,
}

impl SiteCommand {
    pub fn run(&self) -> CommandResult {
        let assignment = self.assignment.as_deref().map(SiteAssignment::read).transpose()?;
        site::write(&self.out, assignment.as_ref())?;
        say(tr!("site-written", path = shown(&self.out)))
    }
}
