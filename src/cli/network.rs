//! `rulelab host` and `rulelab join`: open the window on a game across the network.

use std::path::PathBuf;

use clap::{Arg, Args};

use super::options::{GameOptions, Opening, ScriptFile};
use super::{CommandResult, play};
use crate::games::{self, with_exercise};
use crate::net::DEFAULT_ADDRESS;
use crate::net::client::Connection;
use crate::text::{invalid, tr};
use crate::window::{Lounge, Wish};

#[derive(Args)]
#[command(mut_args(without_solitaire))]
pub struct Host {
    #[command(flatten)]
    table: GameOptions,
    #[command(flatten)]
    opening: Opening,
    #[arg(long, value_name = "ADDRESS:PORT", default_value = DEFAULT_ADDRESS, help = tr!("help-bind"))]
    bind: String,
    #[arg(long, value_name = "FILE", help = tr!("help-serve-script"))]
    script: Option<PathBuf>,
}

/// The help that other commands share speaks of games that cannot be hosted.
fn without_solitaire(argument: Arg) -> Arg {
    match argument.get_id().as_str() {
        "game" => {
            let games: Vec<_> = games::names().into_iter().filter(|game| games::is_for_several(game)).collect();
            argument.help(tr!("help-game", games = games.join(", ")))
        }
        "deal" => argument.hide(true),
        _ => argument,
    }
}

impl Host {
    pub fn run(&self, journal: bool) -> CommandResult {
        let game = self.table.game;
        let chosen = with_exercise!(game, G => (self.table.house::<G>()?, self.opening.number::<G>()?));
        let (Some((house, opening)), true) = (chosen, games::is_for_several(game)) else {
            return Err(invalid!("serve-solitaire", game = game).into());
        };
        self.script.as_deref().map(ScriptFile::read).transpose()?;
        let wish = Wish { game, opening, house, script: self.script.clone() };
        let server = wish.serve(&self.bind)?;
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
        let wish = listed.as_ref().map_or_else(Wish::default, |listed| Wish { game: listed.game, ..Wish::default() });
        let wanted = self.id.map(|_| listed.ok_or_else(|| invalid!("net-game-gone"))).transpose()?;
        let address = self.address.clone();
        play::open("serve", None, journal, move |host| Box::new(Lounge::new(wish, host).visiting(&address, wanted)))
    }
}
