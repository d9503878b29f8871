//! The command line: one file a command, which parses, calls and prints.

mod assignment;
mod bot;
mod check;
mod course;
mod doctor;
mod editor;
mod grade;
mod lab;
mod manual;
mod moves;
#[cfg(feature = "window")]
mod network;
mod opening;
mod options;
mod pack;
mod perft;
#[cfg(feature = "window")]
mod play;
mod replay;
mod report;
mod run;
mod serve;
mod site;
mod test;
mod tournament;
mod trace;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::games;
use crate::picture::Theme;
use crate::process;
use crate::text::{Invalid, Language, tr};

#[derive(Parser)]
#[command(name = "rulelab", version, about = tr!("help-about"))]
struct Cli {
    #[arg(long, global = true, value_name = "en|pt-BR", value_parser = Language::named, help = tr!("help-lang"))]
    lang: Option<Language>,
    /// Prints what the window shows as JSON lines, for tests and benchmarks.
    #[arg(long, global = true, hide = true)]
    journal: bool,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[cfg(feature = "window")]
    #[command(about = tr!("help-play"))]
    Play(play::Play),
    #[command(about = tr!("help-check"))]
    Check(check::Check),
    #[command(about = tr!("help-test"))]
    Test(test::TestCommand),
    #[command(about = tr!("help-bot"))]
    Bot(bot::BotCommand),
    #[command(flatten)]
    Course(course::CourseCommand),
    #[command(subcommand, about = tr!("help-assignment"))]
    Assignment(assignment::AssignmentCommand),
    #[command(subcommand, about = tr!("help-pack"))]
    Pack(pack::PackCommand),
    #[command(about = tr!("help-grade"))]
    Grade(grade::Grade),
    #[command(about = tr!("help-tournament"))]
    Tournament(tournament::TournamentCommand),
    #[command(about = tr!("help-site"))]
    Site(site::SiteCommand),
    #[command(about = tr!("help-lab"))]
    Lab(lab::LabCommand),
    #[cfg(feature = "window")]
    #[command(about = tr!("help-attend"))]
    Attend(lab::Attend),
    #[command(about = tr!("help-replay"))]
    Replay(replay::Replay),
    #[command(about = tr!("help-serve"))]
    Serve(serve::Serve),
    #[cfg(feature = "window")]
    #[command(about = tr!("help-host"))]
    Host(network::HostCommand),
    #[cfg(feature = "window")]
    #[command(about = tr!("help-join"))]
    Join(network::Join),
    #[command(about = tr!("help-run"))]
    Run(run::Run),
    #[command(about = tr!("help-trace"))]
    Trace(trace::TraceCommand),
    #[command(about = tr!("help-moves"))]
    Moves(moves::Moves),
    #[command(about = tr!("help-perft"))]
    Perft(perft::Perft),
    #[command(about = tr!("help-lsp"))]
    Lsp(editor::Lsp),
    #[command(about = tr!("help-theme"))]
    Theme,
    #[command(about = tr!("help-doctor"))]
    Doctor,
    /// Opens the window for one frame, for `doctor`.
    #[cfg(feature = "window")]
    #[command(hide = true)]
    Flash,
    /// Writes the man pages and the shell completions, for packages.
    #[command(hide = true)]
    Manual { folder: std::path::PathBuf },
}

/// Why a command did not end with all well.
pub enum Failure {
    /// The script, position or game file is wrong. Without a message, that has been said.
    Wrong(Option<Invalid>),
    /// The call is wrong, or a file cannot be opened.
    Call(Invalid),
    Io(io::Error),
}

impl Failure {
    fn wrong(why: Invalid) -> Self {
        Self::Wrong(Some(why))
    }
}

impl From<Invalid> for Failure {
    fn from(why: Invalid) -> Self {
        Self::Call(why)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type CommandResult = Result<(), Failure>;

fn say(text: impl std::fmt::Display) -> CommandResult {
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let result = match process::wanted_game() {
        Some(name) => work_for(&name),
        None => usage::parse::<Cli>().and_then(|cli| cli.map_or(Ok(()), dispatch)),
    };
    let (status, message) = match result {
        Ok(()) => (0, None),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Wrong(why)) => (1, why.map(|why| why.to_string())),
        Err(Failure::Call(why)) => (2, Some(why.to_string())),
        Err(Failure::Io(error)) => (2, Some(error.to_string())),
    };
    if let Some(message) = message {
        // There is nobody left to tell if this fails.
        let _ = writeln!(anstream::stderr(), "{}", report::error_line(&message));
        #[cfg(feature = "window")]
        if crate::window::has_own_console() {
            // It would close with us, before anyone had read the message.
            let _ = writeln!(anstream::stderr(), "{}", tr!("press-enter"));
            let _ = io::stdin().read_line(&mut String::new());
        }
    }
    ExitCode::from(status)
}

fn work_for(game: &str) -> CommandResult {
    Ok(process::serve(games::guest(game)?)?)
}

fn dispatch(cli: Cli) -> CommandResult {
    match cli.command {
        #[cfg(not(feature = "window"))]
        None => Err(Failure::Call(crate::text::invalid!("no-window"))),
        #[cfg(feature = "window")]
        None => play::open_home(cli.journal),
        #[cfg(feature = "window")]
        Some(CliCommand::Play(play)) => play.run(cli.journal),
        Some(CliCommand::Check(check)) => check.run(),
        Some(CliCommand::Test(test)) => test.run(),
        Some(CliCommand::Bot(bot)) => bot.run(),
        Some(CliCommand::Tournament(tournament)) => tournament.run(),
        Some(CliCommand::Site(site)) => site.run(),
        Some(CliCommand::Lab(lab)) => lab.run(),
        #[cfg(feature = "window")]
        Some(CliCommand::Attend(attend)) => attend.run(cli.journal),
        Some(CliCommand::Course(command)) => command.run(),
        Some(CliCommand::Assignment(command)) => command.run(),
        Some(CliCommand::Pack(command)) => command.run(),
        Some(CliCommand::Grade(grade)) => grade.run(),
        Some(CliCommand::Replay(replay)) => replay.run(cli.journal),
        Some(CliCommand::Serve(serve)) => serve.run(),
        #[cfg(feature = "window")]
        Some(CliCommand::Host(host)) => host.run(cli.journal),
        #[cfg(feature = "window")]
        Some(CliCommand::Join(join)) => join.run(cli.journal),
        Some(CliCommand::Run(run)) => run.run(),
        Some(CliCommand::Trace(trace)) => trace.run(),
        Some(CliCommand::Moves(moves)) => moves.run(),
        Some(CliCommand::Perft(perft)) => perft.run(),
        Some(CliCommand::Lsp(lsp)) => lsp.run(),
        Some(CliCommand::Doctor) => doctor::run(),
        #[cfg(feature = "window")]
        Some(CliCommand::Flash) => play::flash(),
        Some(CliCommand::Manual { folder }) => manual::write(usage::command::<Cli>(), &folder),
        Some(CliCommand::Theme) => Ok(write!(io::stdout(), "{}", Theme::template(&games::pictures()))?),
    }
}
