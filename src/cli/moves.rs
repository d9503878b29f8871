//! `rulelab moves`: the outcome, the moves and where each leads.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, json};

use super::opening::OpeningFlags;
use super::options::{GameOptions, ScriptFile};
use super::{CommandResult, Failure, report};
use crate::game::{self, AnyPosition, Follow, Rules, ScriptError, Survey};
use crate::games::AnyGame;
use crate::text::{Invalid, capitalised, decode, invalid, tr};

/// Of a longer line of input, the rest is skipped. No position comes near it.
const LINE_BYTES: u64 = 64 * 1024;

#[derive(Args)]
pub struct Moves {
    #[command(flatten)]
    table: GameOptions,
    #[command(flatten)]
    opening: OpeningFlags,
    #[arg(conflicts_with = super::opening::GROUP, allow_hyphen_values = true, value_parser = super::options::position, help = tr!("help-positions"))]
    position: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-script-instead"))]
    script: Option<PathBuf>,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

enum NoAnswer {
    Position(Invalid),
    Script(ScriptError),
}

impl Moves {
    pub fn run(&self) -> CommandResult {
        let game = self.table.game()?;
        let file = self.script.as_deref().map(ScriptFile::read).transpose()?;
        let mut rules: Result<Box<dyn Rules>, ScriptError> = match &file {
            Some(file) => file.load(&game)?.map(|script| game.scripted(script)),
            None => Ok(game.reference()),
        };
        let texts: Box<dyn Iterator<Item = io::Result<String>>> = match self.position.clone() {
            Some(dash) if dash == "-" => Box::new(lines(io::stdin().lock())),
            Some(given) => Box::new([Ok(given)].into_iter()),
            None => Box::new([Ok(self.opening.history(&game, None)?.position().to_string())].into_iter()),
        };
        let mut result = Ok(());
        for text in texts {
            let text = text?;
            match survey(&game, &mut rules, &text) {
                Ok((position, survey)) => self.print(&game, &position, &survey)?,
                Err(problem) => {
                    self.complain(&text, problem, file.as_ref())?;
                    result = Err(Failure::Wrong(None));
                }
            }
        }
        result
    }

    fn print(&self, game: &AnyGame, position: &AnyPosition, survey: &Survey) -> io::Result<()> {
        let (mut out, outcome) = (anstream::stdout().lock(), survey.outcome.clone().unwrap_or_default());
        if self.json {
            let moves: Map<_, _> =
                survey.followed().map(|(action, next)| (action.to_string(), next.to_string().into())).collect();
            return writeln!(
                out,
                "{}",
                json!({"position": position.to_string(), "outcome": outcome.map(game::Outcome::name), "moves": moves})
            );
        }
        writeln!(out, "{position}\n\n{}", game.diagram(position, None))?;
        match outcome {
            Some(_) => writeln!(out, "{}.", capitalised(&game::Outcome::clause(outcome)))?,
            None => writeln!(out, "{}", tr!("moves-count", count = survey.offers().len()))?,
        }
        survey.followed().try_for_each(|(action, next)| writeln!(out, "  {:<8} {next}", action.to_string()))
    }

    fn complain(&self, text: &str, problem: NoAnswer, file: Option<&ScriptFile>) -> io::Result<()> {
        match (problem, file) {
            (NoAnswer::Position(why), _) if self.json => {
                writeln!(io::stdout(), "{}", json!({"position": text, "error": why.to_string()}))
            }
            (NoAnswer::Script(error), _) if self.json => {
                writeln!(
                    io::stdout(),
                    "{}",
                    json!({"position": text, "error": error.message.to_string(), "line": error.line})
                )
            }
            (NoAnswer::Script(error), Some(file)) => {
                writeln!(anstream::stderr(), "{}", report::script_error(file, &error))
            }
            (NoAnswer::Script(error), None) => {
                writeln!(anstream::stderr(), "{}", report::error_line(&error.message.to_string()))
            }
            (NoAnswer::Position(why), _) => {
                writeln!(anstream::stderr(), "{}", report::error_line(&invalid!("bad-position", why = why).to_string()))
            }
        }
    }
}

fn survey(
    game: &AnyGame,
    rules: &mut Result<Box<dyn Rules>, ScriptError>,
    text: &str,
) -> Result<(AnyPosition, Survey), NoAnswer> {
    let position = game.read_position(text).map_err(NoAnswer::Position)?;
    let survey = rules.as_mut().map_err(|error| NoAnswer::Script(error.clone()))?.survey(&position, Follow::All);
    for line in survey.all_printed() {
        // A closed standard error is no reason to hold back the answer.
        let _ = writeln!(io::stderr(), "{line}");
    }
    let error = survey.errors().next().cloned();
    error.map_or(Ok((position, survey)), |error| Err(NoAnswer::Script(error)))
}

/// The lines that are not blank, each as soon as it arrives.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut read = move || {
        let mut bytes = Vec::new();
        if input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == LINE_BYTES
            && !bytes.ends_with(b"\n")
        {
            input.skip_until(b'\n')?;
        }
        Ok((!bytes.is_empty()).then(|| decode(&bytes).trim_end_matches('\n').to_owned()))
    };
    std::iter::from_fn(move || read().transpose())
        .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
}
