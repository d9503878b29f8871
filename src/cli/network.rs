//! `rulelab host` and `rulelab join`: open the window on a game across the network.

use std::path::PathBuf;

use clap::{Arg, Args};

use super::opening::OpeningFlags;
use super::options::{GameOptions, ScriptFile};
use super::{CommandResult, play};
use crate::games::{self, AnyGame};
use crate::net::client::Connection;
use crate::play::network::DEFAULT_ADDRESS;
use crate::screens::{Lounge, Wish};
use crate::text::{invalid, tr};
use crate::window;

#[derive(Args)]
#[command(mut_args(without_solitaire))]
pub struct HostCommand {
    #[command(flatten)]
    table: GameOptions,
    #[command(flatten)]
    opening: OpeningFlags,
    #[arg(long, value_name = "ADDRESS:PORT", default_value = DEFAULT_ADDRESS, help = tr!("help-bind"))]
    bind: String,
    #[arg(long, value_name = "FILE", help = tr!("help-serve-script"))]
    script: Option<PathBuf>,
}

/// The help that other commands share speaks of games that cannot be hosted.
fn without_solitaire(argument: Arg) -> Arg {
    let (hosted, solitaires): (Vec<_>, Vec<_>) = games::all().into_iter().partition(AnyGame::is_for_several);
    let is_flag_of = |games: &[AnyGame]| {
        games.iter().filter_map(|game| game.facts().opening).any(|opening| argument.get_id() == opening.name)
    };
    if argument.get_id() == "game" {
        argument.help(tr!("help-game", games = games::names(&hosted).join(", ")))
    } else if is_flag_of(&solitaires) && !is_flag_of(&hosted) {
        argument.hide(true)
    } else {
        argument
    }
}

impl HostCommand {
    pub fn run(&self, journal: bool) -> CommandResult {
        let game = self.table.game()?;
        let opening = self.opening.number(&game)?;
        if game.edition().is_some() {
            return Err(invalid!("serve-pack").into());
        } else if !game.is_for_several() {
            return Err(invalid!("serve-solitaire", game = game).into());
        }
        self.script.as_deref().map(ScriptFile::read).transpose()?;
        let wish = Wish { game, opening, script: self.script.clone() };
        let server = window::serve(&wish, &self.bind)?;
        play::open("serve", None, journal, |host| Box::new(Lounge::new(wish, host).hosting(server)))
    }
}

#[derive(Args)]
pub struct Join {
    #[arg(value_name = "ADDRESS[:PORT]", help = tr!("help-join-address"))]
    address: String,
    #[arg(help = tr!("help-join-id"))]
    id: Option<u32>,
}

impl Join {
    pub fn run(&self, journal: bool) -> CommandResult {
        let games = Connection::open(&self.address)?.open_games()?;
        let listed = games.into_iter().find(|game| self.id.is_none_or(|id| game.id == id));
        let wish =
            listed.as_ref().map_or_else(Wish::default, |listed| Wish { game: listed.game.clone(), ..Wish::default() });
        let wanted = self.id.map(|_| listed.ok_or_else(|| invalid!("net-game-gone"))).transpose()?;
        let address = self.address.clone();
        play::open("serve", None, journal, move |host| Box::new(Lounge::new(wish, host).visiting(&address, wanted)))
    }
}
