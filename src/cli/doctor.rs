//! `rulelab doctor`: what works on this machine, and what to do about what does not.

use std::path::Path;

use super::report::{GREEN, RED, YELLOW};
use super::{CommandResult, Failure, editor, say};
use crate::course::{Workspace, watch};
use crate::game::{ErrorKind, Follow};
use crate::games;
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, invalid, shown, tr, wrapped};

/// What was found, or what is wrong and what to do.
type Diagnosis = Result<String, Invalid>;

pub fn run() -> CommandResult {
    let usual = Workspace::current()
        .or_else(Workspace::remembered)
        .map_or_else(Workspace::usual_folder, |found| found.folder().into());
    let usual = std::path::absolute(usual)?;
    let folder = usual.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
    let trial = tempfile::Builder::new().prefix(".rulelab-").tempdir_in(folder);
    let workspace = match &trial {
        Ok(_) => Ok(tr!("doctor-workspace-ok", path = shown(folder))),
        Err(error) => Err(invalid!("doctor-workspace-bad", path = shown(folder), error = error)),
    };
    let events = match trial.is_ok_and(|trial| watch::has_events(trial.path())) {
        true => Ok(tr!("doctor-events-ok")),
        false => Err(invalid!("doctor-events-bad")),
    };
    let [display, gl, sound] = screen_and_sound();
    // The last column says whether the course can be taken without it.
    let findings = [
        ("display", display, true),
        ("gl", gl, true),
        ("sound", sound, true),
        ("workspace", workspace, false),
        ("events", events, true),
        ("sandbox", sandbox(), false),
        ("editor", editor::advice(), true),
    ];
    say(format!("rulelab {} ({} {})\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH))?;
    for (name, finding, is_optional) in &findings {
        let (style, verdict, text) = match finding {
            Ok(text) => (GREEN, tr!("status-pass"), text.clone()),
            Err(why) if *is_optional => (YELLOW, tr!("doctor-limited"), why.to_string()),
            Err(why) => (RED, tr!("doctor-broken"), why.to_string()),
        };
        // A second line is a command to copy, which must stay whole.
        let (words, command) =
            text.split_once('\n').map_or((&text[..], None), |(words, command)| (words, Some(command)));
        let lines: Vec<String> = wrapped(words, 52).into_iter().chain(command.map(String::from)).collect();
        let lines = lines.join(&format!("\n{:27}", ""));
        say(format!("{style}{verdict:<9}{style:#}{:<18}{lines}", tr!(format!("doctor-{name}"))))?;
    }
    let is_usable = findings.iter().all(|(_, finding, is_optional)| finding.is_ok() || *is_optional);
    say(format!("\n{}", if is_usable { tr!("doctor-usable") } else { tr!("doctor-unusable") }))?;
    if is_usable { Ok(()) } else { Err(Failure::Wrong(None)) }
}

#[cfg(feature = "window")]
fn screen_and_sound() -> [Diagnosis; 3] {
    use std::process::{Command, Stdio};

    let has_display = crate::window::has_display();
    // A bad driver can take its whole process down.
    let opens = || Command::new(std::env::current_exe()?).arg("flash").stderr(Stdio::null()).status();
    let gl = match has_display && opens().is_ok_and(|status| status.success()) {
        true => Ok(tr!("doctor-gl-ok")),
        false if has_display => Err(invalid!("doctor-gl-bad")),
        false => Err(invalid!("doctor-gl-untried")),
    };
    let display = if has_display { Ok(tr!("doctor-display-ok")) } else { Err(invalid!("doctor-display-bad")) };
    [display, gl, crate::window::Speaker::default().cycle().map(|_| tr!("doctor-sound-ok"))]
}

#[cfg(not(feature = "window"))]
fn screen_and_sound() -> [Diagnosis; 3] {
    [(); 3].map(|()| Err(invalid!("no-window")))
}

/// One function must answer, and another must be stopped by its budget before the clock has to.
fn sandbox() -> Diagnosis {
    let source = Source::from_text("fn outcome(state) {} fn legal_moves(state) { loop {} } fn apply(state, move) {}");
    let broken = |why: String| invalid!("doctor-sandbox-bad", why = why);
    let game = games::first();
    let script = game.load(&OneCore, &source).map_err(|error| broken(error.message.to_string()))?;
    let survey = game.scripted(script).survey(&game.start(), Follow::All);
    match survey.errors().next() {
        Some(error) if survey.outcome.is_ok() && error.kind == ErrorKind::Limit => Ok(tr!("doctor-sandbox-ok")),
        Some(error) if survey.outcome.is_ok() && error.kind == ErrorKind::Clock => Err(invalid!("doctor-sandbox-slow")),
        error => Err(broken(error.map(|error| error.message.to_string()).unwrap_or_default())),
    }
}
