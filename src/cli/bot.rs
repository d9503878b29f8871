//! `rulelab bot`: measure a bot against the built-in ones.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::options::{GameOptions, ScriptFile};
use super::{CommandResult, Failure, say};
use crate::check::PUBLIC_SEED;
use crate::course::Home;
use crate::games::AnyGame;
use crate::games::bots::{Bot, BuiltInBot, Tally, measure};
use crate::games::practice::{self, Activity, Practice};
use crate::text::{capitalised, invalid, number, shown, tr};

#[derive(Args)]
pub struct BotCommand {
    #[command(flatten)]
    table: GameOptions,
    #[arg(long, value_name = "FILE", help = tr!("help-bot-script"))]
    script: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = PUBLIC_SEED, help = tr!("help-bot-seed"))]
    seed: u64,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

impl BotCommand {
    pub fn run(&self) -> CommandResult {
        let game = practice::played_game(&self.table.game()?)?;
        let for_bots = Practice::on(&game, Activity::Bot)?;
        let path = self.script.clone().or_else(|| Home::current().script(&for_bots));
        let path = path.ok_or_else(|| invalid!("check-no-script", path = shown(&for_bots.script_path())))?;
        let file = ScriptFile::read(&path)?;
        let mut script = file.load(&for_bots)?.map_err(|error| file.fail(&error))?;

        // In a game for one there is nobody to play, so each bot plays the same deals.
        let mut bots: Vec<Option<BuiltInBot>> = BuiltInBot::ALL.map(Some).into();
        bots.splice(..0, (!game.is_for_several()).then_some(None));
        let (mut results, mut forfeit) = (Vec::new(), None);
        for bot in bots {
            let tally = match bot {
                Some(bot) if !game.is_for_several() => {
                    measure(&game, &mut Bot::BuiltIn(bot), None, self.seed, &|| true)
                }
                opponent => measure(&game, &mut Bot::Script(&mut script), opponent, self.seed, &|| true),
            }?;
            if !self.json {
                say(sentence(&game, bot, &tally))?;
            }
            let (key, Tally { won, drawn, lost, .. }) = (if game.is_for_several() { "against" } else { "bot" }, &tally);
            results.push(json!({key: bot.map_or("own", BuiltInBot::id), "won": won, "drawn": drawn, "lost": lost}));
            forfeit = forfeit.or(tally.forfeit);
        }
        if self.json {
            say(json!({"results": results, "error": forfeit.as_ref().map(|forfeit| forfeit.error.to_json())}))?;
        }
        match forfeit {
            None => Ok(()),
            Some(_) if self.json => Err(Failure::Wrong(None)),
            Some(forfeit) => {
                say(format!("\n{}", tr!("bot-forfeits", position = forfeit.call.position)))?;
                Err(file.fail(&forfeit.error))
            }
        }
    }
}

fn sentence(game: &AnyGame, bot: Option<BuiltInBot>, tally: &Tally) -> String {
    let (name, Tally { won, drawn, lost, .. }) = (bot.map_or_else(|| tr!("bot-name-own"), BuiltInBot::title), tally);
    if game.is_for_several() {
        let percent = number((100.0 * tally.points() / f64::from(tally.games())).round());
        tr!("bot-against", bot = name, won = won, drawn = drawn, lost = lost, percent = percent)
    } else {
        tr!("bot-deals", bot = capitalised(&name), won = won, deals = tally.games())
    }
}
