//! How a bot does against the built-in ones.

use super::{Bot, BuiltInBot, Contest, Ending, Forfeit};
use crate::check::{About, Counterexample};
use crate::game::Random;
use crate::games::AnyGame;
use crate::sandbox::{Script, Task};
use crate::text::{Invalid, number, tr};

#[derive(Default)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The first game that it threw away.
    pub forfeit: Option<Box<Forfeit>>,
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.won + self.drawn + self.lost
    }

    pub fn points(&self) -> f64 {
        f64::from(self.won) + f64::from(self.drawn) / 2.0
    }
}

/// Each seed is played from both seats. With no opponent the games are deals, the same for every bot.
pub fn measure(
    game: &AnyGame,
    bot: &mut Bot,
    opponent: Option<BuiltInBot>,
    seed: u64,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Tally, Invalid> {
    // The computer thinks for long. Luck decides much of a game with dice, or against the greedy bot.
    let games = match opponent {
        _ if game.has_chance() => 100,
        Some(BuiltInBot::Computer) => 10,
        Some(BuiltInBot::Greedy) => 60,
        _ => 20,
    };
    let (mut tally, seats) = (Tally::default(), 1 + usize::from(opponent.is_some()));
    let first = Random::new(seed).number();
    for index in (0..games).take_while(|_| is_wanted()) {
        let own = match bot {
            Bot::Script(script) => Bot::Script(script),
            Bot::BuiltIn(bot) => Bot::BuiltIn(*bot),
        };
        let (mut bots, seat): (Vec<Bot>, _) =
            ([own].into_iter().chain(opponent.map(Bot::BuiltIn)).collect(), index % seats);
        bots.rotate_right(seat);
        let contest = Contest::play(game, &mut bots, Random::new(first.wrapping_add((index / seats) as u64)).number())?;
        *[&mut tally.lost, &mut tally.drawn, &mut tally.won][contest.half_points(seat, seats) as usize] += 1;
        if let (Ending::Forfeited(forfeit), None) = (contest.ending, &tally.forfeit) {
            tally.forfeit = Some(forfeit);
        }
    }
    Ok(tally)
}

/// To play whole games and, if there is one to `beat`, to do better than that bot.
pub struct BotTask {
    pub game: AnyGame,
    pub beat: Option<BuiltInBot>,
    pub seed: u64,
}

impl BotTask {
    /// Of the points. A bot that is only as good as its opponent should seldom get there by luck.
    pub fn share_needed(game: &AnyGame, opponent: BuiltInBot) -> f64 {
        match opponent {
            _ if game.has_chance() => 0.6,
            BuiltInBot::Random => 0.8,
            BuiltInBot::Greedy | BuiltInBot::Computer => 0.6,
        }
    }
}

impl Task for BotTask {
    fn judge(&self, script: &mut Script, is_wanted: &dyn Fn() -> bool) -> Result<Option<Counterexample>, Invalid> {
        let (game, rival) = (&self.game, self.beat.unwrap_or(BuiltInBot::Random));
        let tally =
            measure(game, &mut Bot::Script(script), game.is_for_several().then_some(rival), self.seed, is_wanted)?;
        if let Some(Forfeit { call, error, .. }) = tally.forfeit.as_deref() {
            let case = Counterexample::of_task(
                game.parse_position(&call.position)?,
                About::Function(call.clone()),
                error.message.to_string(),
            );
            return Ok(Some(case.stopped_by(error.clone())));
        }
        let shortfall = match self.beat {
            None => None,
            Some(rival) if game.is_for_several() => {
                let needed = Self::share_needed(game, rival) * f64::from(tally.games());
                let Tally { won, drawn, lost, .. } = tally;
                let [points, needed_text] = [tally.points(), needed.round()].map(number);
                (tally.points() < needed.round()).then(|| {
                    tr!(
                        "bot-short",
                        bot = rival.title(),
                        won = won,
                        drawn = drawn,
                        lost = lost,
                        points = points,
                        needed = needed_text
                    )
                })
            }
            Some(rival) => {
                let theirs = measure(game, &mut Bot::BuiltIn(rival), None, self.seed, is_wanted)?.won;
                let needed = (theirs + 1).min(tally.games());
                (tally.won < needed).then(|| {
                    tr!("bot-short-deals", bot = rival.title(), won = tally.won, deals = tally.games(), theirs = theirs)
                })
            }
        };
        Ok(shortfall.map(|message| Counterexample::of_task(game.start(), About::Script, message)))
    }
}
