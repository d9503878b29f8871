//! `rulelab replay`: step through recorded chess games, print them, or try a script on them.

mod file;
mod page;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, json};

use super::options::ScriptFile;
use super::{CommandResult, Failure, report, say};
use crate::games::AnyGame;
use crate::games::chess::Chess;
use crate::games::chess::pgn::{self, Picker, Problem, Record};
use crate::text::{invalid, tr};
use file::PgnFile;
use page::Charset;
use terminal::Terminal;

#[derive(Args)]
pub struct Replay {
    #[arg(value_name = "FILE.pgn", help = tr!("help-replay-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "file", help = tr!("help-replay-game"))]
    game: Option<NonZeroUsize>,
    #[arg(long, requires = "file", help = tr!("help-json"))]
    json: bool,
    #[arg(long, value_name = "FILE", requires = "file", help = tr!("help-replay-script"))]
    script: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["json", "script"], help = tr!("help-replay-window"))]
    window: bool,
    #[arg(long, help = tr!("help-replay-ascii"))]
    ascii: bool,
}

impl Replay {
    pub fn run(&self, journal: bool) -> CommandResult {
        let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal() && is_capable;
        let charset = if self.ascii { Charset::Ascii } else { Charset::of_terminal() };
        let Some(file) = self
            .file
            .clone()
            .map(PgnFile)
            .map_or_else(|| choose_file(is_interactive, charset), |file| Ok(Some(file)))?
        else {
            return Ok(());
        };
        if let Some(script) = &self.script {
            self.try_script(&file, &ScriptFile::read(script)?)
        } else if self.json {
            let mut out = io::BufWriter::new(io::stdout().lock());
            self.each_game(&file, |record| Ok(writeln!(out, "{}", to_json(record))?))
        } else if (is_interactive && file.0.is_file()) || self.window {
            let games = file.list()?;
            if !file.0.is_file() {
                return Err(invalid!("replay-needs-file").into());
            }
            let first = self.game.map(|number| number.get() - 1).or((games.len() == 1).then_some(0));
            let cursor = first.map(|index| file.open(index)).transpose().map_err(Failure::wrong)?;
            match games.len() {
                0 => Err(Failure::wrong(invalid!("pgn-no-games"))),
                _ if self.window => open_window(file, games, cursor, journal),
                _ => Ok(Terminal::enter(charset)?.browse(&file, games, cursor)?),
            }
        } else {
            self.each_game(&file, |record| {
                say(if self.ascii { charset.fit(&page::printed(record)) } else { page::printed(record) })
            })
        }
    }

    /// Goes on after a game with a problem, which only the exit status remembers.
    fn each_game(&self, file: &PgnFile, mut visit: impl FnMut(&Record) -> CommandResult) -> CommandResult {
        let (skipped, wanted) = self.game.map_or((0, usize::MAX), |number| (number.get() - 1, 1));
        let missing = self
            .game
            .map_or_else(|| invalid!("pgn-no-games"), |number| invalid!("replay-no-such-game", number = number));
        let mut result = Err(Failure::wrong(missing));
        for (index, record) in file.games()?.skip(skipped).take(wanted).enumerate() {
            let record = record?;
            visit(&record)?;
            if record.problems().next().is_some() {
                result = Err(Failure::Wrong(None));
            } else if index == 0 {
                result = Ok(());
            }
        }
        result
    }

    fn try_script(&self, file: &PgnFile, script: &ScriptFile) -> CommandResult {
        let chess = AnyGame::new(Chess);
        let mut rules = script.load(&chess)?.map_err(|error| script.fail(&error))?;
        self.each_game(file, |record| {
            let difference = pgn::first_difference(record, &mut rules)?;
            if self.json {
                let mut line = to_json(record);
                line["difference"] = json!(difference.as_ref().map(|(ply, rule, case)| json!({
                    "ply": ply + 1, "rule": chess.facts().id(*rule), "counterexample": case.to_json(),
                })));
                writeln!(io::stdout(), "{line}")?;
            } else if let Some((ply, rule, case)) = &difference {
                let next = record.line_from(0).nth(ply + 1);
                let place = next.map_or_else(|| tr!("replay-last-position"), |next| record.numbered(next));
                let line = next.or(record.line_from(0).last()).map_or(1, |index| record.nodes[index].line);
                say(tr!(
                    "replay-differs",
                    number = record.number,
                    players = record.players(),
                    place = place,
                    line = line
                ))?;
                say(format!("\n{}", report::counterexample(*rule, case, &chess, script).join("\n\n")))?;
            } else {
                if record.error.is_none() || record.plies() > 0 {
                    say(tr!(
                        "replay-agrees",
                        number = record.number,
                        players = record.players(),
                        plies = record.plies()
                    ))?;
                }
                page::problems(record).try_for_each(say)?;
            }
            difference.map_or(Ok(()), |_| Err(Failure::Wrong(None)))
        })
    }
}

/// Without a terminal to choose in, it lists the files.
fn choose_file(is_interactive: bool, charset: Charset) -> Result<Option<PgnFile>, Failure> {
    let files = PgnFile::all_in(Path::new("."));
    let names: Vec<String> = files.iter().map(PgnFile::name).collect();
    if files.is_empty() {
        say(tr!("replay-no-files")).map(|()| None)
    } else if is_interactive {
        let chosen = Terminal::enter(charset)?.pick(&tr!("replay-choose-file"), &mut Picker::new(names))?;
        Ok(chosen.map(|index| files[index].clone()))
    } else {
        say(format!("{}\n  {}", tr!("replay-files"), names.join("\n  "))).map(|()| None)
    }
}

fn to_json(record: &Record) -> serde_json::Value {
    let tags: Map<_, _> = record.tags.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect();
    let mut line = json!({
        "game": record.number,
        "tags": null,
        "result": record.result(),
        "plies": record.plies(),
        "captures": record.captures(),
        "final": record.last().map(ToString::to_string),
        "error": record.error.as_ref().map(Problem::to_string),
    });
    line["tags"] = tags.into();
    if !record.variation_errors.is_empty() {
        line["variation_errors"] = record.variation_errors.iter().map(Problem::to_string).collect();
    }
    line
}

#[cfg(feature = "window")]
fn open_window(file: PgnFile, games: Picker, cursor: Option<pgn::Cursor>, journal: bool) -> CommandResult {
    let (name, open) = (file.name(), Box::new(move |index| file.open(index)));
    let viewer = |host| Box::new(crate::screens::Viewer::new(name, open, games, cursor, host)) as _;
    super::play::open("replay", None, journal, viewer)
}

#[cfg(not(feature = "window"))]
fn open_window(_: PgnFile, _: Picker, _: Option<pgn::Cursor>, _: bool) -> CommandResult {
    Err(invalid!("no-window").into())
}
