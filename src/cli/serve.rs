//! `rulelab serve`: the game server.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use clap::Args;

use super::options::ScriptFile;
use super::{CommandResult, Failure, say};
use crate::games::{self, AnyGame};
use crate::net::{IDLE_SECONDS, Server, Terms};
use crate::play::network::DEFAULT_ADDRESS;
use crate::text::{invalid, tr};

#[derive(Args)]
pub struct Serve {
    #[arg(long, value_name = "ADDRESS:PORT", default_value = DEFAULT_ADDRESS, help = tr!("help-bind"))]
    bind: String,
    #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
    house: Vec<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-serve-script"))]
    script: Option<PathBuf>,
    #[arg(long, requires = "script", value_parser = games::named, help = tr!("help-serve-game"))]
    game: Option<AnyGame>,
    #[arg(long, value_name = "SECONDS", default_value_t = IDLE_SECONDS, value_parser = clap::value_parser!(u32).range(1..), help = tr!("help-idle"))]
    idle: u32,
}

impl Serve {
    pub fn run(&self) -> CommandResult {
        let terms = Terms {
            house: self.house.clone(),
            script: self.script.as_deref().map(|path| self.scripted_game(path)).transpose()?,
            log: |news| drop(writeln!(std::io::stdout(), "{news}")),
        };
        let (interrupt, interrupted) = channel();
        ctrlc::set_handler(move || _ = interrupt.send(())).map_err(std::io::Error::other)?;
        let server = Server::start(&self.bind, &terms, self.idle)?;
        say(tr!("serve-listening", address = server.address))?;
        let reach = if server.address.ip().is_loopback() {
            tr!("serve-loopback", port = server.address.port())
        } else {
            tr!("serve-open", addresses = server.public_addresses())
        };
        let rules =
            terms.script.iter().map(|(game, path)| tr!("serve-script", game = game, path = crate::text::shown(path)));
        // Whoever only wanted the address may have closed the pipe.
        for news in [reach].into_iter().chain(rules) {
            (terms.log)(&news);
        }
        let _ = interrupted.recv();
        Ok(())
    }

    /// The game that a script is for: the one that was named, or else the one in the file's name.
    fn scripted_game(&self, path: &Path) -> Result<(AnyGame, PathBuf), Failure> {
        let (file, name) =
            (ScriptFile::read(path)?, path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase());
        let in_name = || games::playable().into_iter().find(|game| name.contains(game.name()));
        let game = self.game.clone().or_else(in_name).unwrap_or_else(games::first);
        if !game.is_for_several() {
            return Err(invalid!("serve-solitaire", game = game).into());
        }
        file.load(&game)?.map_err(|error| file.fail(&error))?;
        Ok((game, path.to_owned()))
    }
}
