//! Parse the arguments, with help and complaints in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use super::Failure;
use crate::text::{Invalid, Language, invalid, shortened, tr};

/// `None` if the call only asked for help or the version, which has then been printed.
pub fn parse<T: Parser>() -> Result<Option<T>, Failure> {
    if let Some(language) = sys_locale::get_locale().as_deref().and_then(Language::from_tag) {
        language.suggest();
    }
    if let Some(language) = chosen_language() {
        language.choose();
    }
    match command::<T>().try_get_matches().and_then(|matches| T::from_arg_matches(&matches)) {
        Ok(parsed) => Ok(Some(parsed)),
        Err(error) if error.use_stderr() => Err(Failure::Call(complaint(&error))),
        Err(help) => Ok(help.print().map(|()| None)?),
    }
}

pub fn command<T: Parser>() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version).help(tr!("help-version"));
    grouped(translated(T::command().disable_version_flag(true).arg(version)))
}

/// The commands by who needs them. Any other goes with the last.
const GROUPS: [(&str, &[&str]); 4] = [
    ("course", &["init", "attend", "check", "lessons", "lesson", "hint", "solution", "reset", "restore", "book"]),
    ("scripts", &["play", "run", "trace", "test", "bot", "host", "join", "replay"]),
    ("instructors", &["lab", "site", "assignment", "grade", "tournament", "pack", "serve", "doctor"]),
    ("tools", &[]),
];

/// clap has only one heading for all commands.
fn grouped(command: Command) -> Command {
    let mut lists: [Vec<(usize, String)>; 4] = Default::default();
    for own in command.get_subcommands().filter(|own| !own.is_hide_set()) {
        let place = |(group, (_, names)): (usize, &(_, &[&str]))| {
            Some((group, names.iter().position(|it| *it == own.get_name())?))
        };
        let (group, order) = GROUPS.iter().enumerate().find_map(place).unwrap_or((GROUPS.len() - 1, 0));
        lists[group].push((order, format!("  {:<12}{}\n", own.get_name(), own.get_about().unwrap_or_default())));
    }
    let mut template = format!("{{about}}\n\n{} {{usage}}\n\n", tr!("help-usage"));
    for ((name, _), mut lines) in GROUPS.into_iter().zip(lists) {
        lines.sort_by_key(|(order, _)| *order);
        template.push_str(&format!(
            "{}:\n{}\n",
            tr!(format!("help-group-{name}")),
            lines.into_iter().map(|(_, line)| line).collect::<String>()
        ));
    }
    command.help_template(format!("{template}{}:\n{{options}}", tr!("help-options")))
}

/// The help itself is translated, so the language is needed before the arguments are parsed.
fn chosen_language() -> Option<Language> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut words = words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|word| *word != "--lang");
    words.nth(1).and_then(Language::from_tag)
}

fn translated(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).help(tr!("help-help"));
    let mut order = 0..;
    let heading = |arg: Arg| {
        let heading = if arg.is_positional() { tr!("help-arguments") } else { tr!("help-options") };
        arg.help_heading(heading).display_order(order.next().unwrap_or_default())
    };
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(help)
        .mut_args(heading)
        .subcommand_help_heading(tr!("help-commands"))
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", tr!("help-usage")))
        .mut_subcommands(translated)
}

fn complaint(error: &clap::Error) -> Invalid {
    let context = |kind| error.get(kind).map(|value| shortened(&value.to_string()));
    let argument = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let problem = match (error.kind(), error.source().and_then(|source| source.downcast_ref::<Invalid>())) {
        (_, Some(why)) => return why.clone(),
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => tr!("usage-unknown", argument = argument),
        (ErrorKind::MissingRequiredArgument, _) => tr!("usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _) => {
            tr!("usage-conflict", argument = argument, other = context(ContextKind::PriorArg).unwrap_or_default())
        }
        _ => tr!("usage-value", argument = argument, value = context(ContextKind::InvalidValue).unwrap_or_default()),
    };
    match context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand)) {
        Some(guess) => invalid!("with-guess", message = problem, guess = guess),
        None => invalid!("usage-see-help", problem = problem),
    }
}
