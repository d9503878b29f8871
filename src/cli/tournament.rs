//! `rulelab tournament`: play a class's bots against one another.

use std::path::PathBuf;

use clap::Args;

use super::options::GameOptions;
use super::{CommandResult, say};
use crate::games::practice;
use crate::grade::tournament::{self, Tournament};
use crate::text::{number, shown, tr};

/// Places that are named in the terminal.
const LISTED: usize = 10;

#[derive(Args)]
pub struct TournamentCommand {
    #[command(flatten)]
    table: GameOptions,
    #[arg(help = tr!("help-tournament-bots"))]
    bots: PathBuf,
    #[arg(long, value_name = "DIR", help = tr!("help-tournament-out"))]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, help = tr!("help-bot-seed"))]
    seed: u64,
}

impl TournamentCommand {
    pub fn run(&self) -> CommandResult {
        let game = practice::played_game(&self.table.game()?)?;
        let tournament: Tournament = tournament::hold(&game, &self.bots, &self.out, self.seed)?;
        say(format!("{}\n", tournament.summary()))?;
        let standings = tournament.standings();
        for standing in standings.iter().take(LISTED) {
            let student = &tournament.entrants[standing.entrant].student;
            say(format!("{:>4}  {:>6}  {student}", standing.place, number(standing.points())))?;
        }
        say("")?;
        for standing in &standings {
            for remark in tournament.remarks(standing) {
                say(format!("{}: {remark}", tournament.entrants[standing.entrant].student))?;
            }
        }
        let [page, table] = [tournament::PAGE, tournament::STANDINGS].map(|name| shown(&self.out.join(name)));
        say(tr!("tournament-files", page = page, table = table))
    }
}
