//! `rulelab lab`: serve a lab from this machine. `rulelab attend`: join one from the desktop.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::report::BOLD;
use super::{CommandResult, say};
use crate::lab::{Lab, LabPlan};
use crate::net::socket::outer_addresses;
use crate::text::{shown, tr};

#[derive(Args)]
pub struct LabCommand {
    #[arg(long, value_name = "DIR", help = tr!("help-lab-out"))]
    out: PathBuf,
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", help = tr!("help-bind"))]
    bind: String,
    #[arg(long, value_name = "FILE", help = tr!("help-lab-assignment"))]
    assignment: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-lab-roster"))]
    roster: Option<PathBuf>,
    #[arg(long, requires = "assignment", help = tr!("help-lab-timed"))]
    timed: bool,
}

impl LabCommand {
    pub fn run(&self) -> CommandResult {
        let (assignment, roster) = (self.assignment.as_deref(), self.roster.as_deref());
        let (lab, listener) =
            Lab::open(&LabPlan { out: &self.out, address: &self.bind, assignment, roster, is_timed: self.timed })?;
        let (address, port) = (lab.address, lab.address.port());
        let own = if address.ip().is_unspecified() { format!("localhost:{port}") } else { address.to_string() };
        let outer = Some(outer_addresses(address)).filter(|all| !all.is_empty()).unwrap_or(vec![own.clone()]);
        let outer: Vec<String> = outer.iter().map(|address| format!("{BOLD}http://{address}/{BOLD:#}")).collect();
        say(tr!("lab-for-students", addresses = outer.join("  ")))?;
        let lines = [
            Some(tr!("lab-for-instructor", address = format!("http://{own}/lab/#key={}", lab.key()))),
            Some(tr!("lab-kept-in", path = shown(&self.out))),
            lab.is_timed().then(|| tr!("lab-is-timed")),
            Some(if address.ip().is_loopback() { tr!("serve-loopback", port = port) } else { tr!("lab-plain-http") }),
        ];
        for line in lines.into_iter().flatten() {
            // Whoever only wanted the address may have closed the pipe.
            let _ = writeln!(anstream::stdout(), "{line}");
        }
        Ok(lab.serve(listener)?)
    }
}

#[cfg(feature = "window")]
#[derive(Args)]
pub struct Attend {
    #[arg(value_name = "ADDRESS[:PORT]", help = tr!("help-attend-address"))]
    address: String,
    #[arg(required = true, help = tr!("help-attend-name"))]
    name: Vec<String>,
    #[arg(long, help = tr!("help-attend-code"))]
    code: Option<String>,
    #[arg(long, value_name = "DIR", default_value = "rulelab-lab", help = tr!("help-attend-out"))]
    out: PathBuf,
}

#[cfg(feature = "window")]
impl Attend {
    pub fn run(&self, journal: bool) -> CommandResult {
        use crate::lab::client::Attendance;
        use crate::text::harmless;

        writeln!(anstream::stderr(), "{}\n", tr!("lab-what-is-seen"))?;
        let attendance =
            Attendance::join(&self.address, &self.name.join(" "), self.code.as_deref().unwrap_or_default())?;
        let (name, code) = (harmless(&attendance.ticket.name), harmless(&attendance.ticket.code));
        writeln!(anstream::stderr(), "{}", tr!("lab-joined", name = name, code = code, path = shown(&self.out)))?;
        let mut said = None;
        attendance.settle(&self.out, |why| {
            if said.replace(why.clone()).as_ref() != Some(why) {
                anstream::eprintln!("{}", tr!("lab-attend-waits", why = why));
            }
            true
        })?;
        std::env::set_current_dir(&self.out)?;
        super::play::open_home(journal)
    }
}
