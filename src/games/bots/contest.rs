//! One game between bots. The same seed gives the same game.

use std::collections::VecDeque;

use super::{Bot, ask, choice_call};
use crate::game::{AnyMove, ErrorKind, Follow, FunctionCall, History, Outcome, Random, ScriptError, Turn};
use crate::games::AnyGame;
use crate::text::Invalid;

/// A game that is not over after so many moves is a draw, and a deal is lost. Rolls of the dice are not counted.
const LENGTH: usize = 200;
const LENGTH_WITH_DICE: usize = 1_000;

pub fn length_of(game: &AnyGame) -> usize {
    if game.has_chance() { LENGTH_WITH_DICE } else { LENGTH }
}

pub struct Contest {
    pub history: History,
    pub ending: Ending,
    /// Of the scripts.
    pub steps: u64,
}

/// Seats count from 0, in the order of play.
pub enum Ending {
    Won(usize),
    /// In a game for one.
    Lost,
    Drawn,
    TooLong,
    Forfeited(Box<Forfeit>),
}

/// A script has crashed, run out of steps, or chosen what is not one of the moves.
pub struct Forfeit {
    pub seat: usize,
    pub call: FunctionCall,
    pub error: ScriptError,
}

impl Contest {
    /// With one bot it is a deal, which the seed chooses.
    ///
    /// # Errors
    /// If we, the machine or a pack's reference failed.
    pub fn play(game: &AnyGame, seats: &mut [Bot], seed: u64) -> Result<Self, Invalid> {
        // The dice have a sequence of their own, so that they do not depend on how often a bot draws.
        let (mut dice, mut whims) = (Random::new(seed), Random::new(!seed));
        let mut history = game.opened(game.facts().opening.and_then(|opening| opening.draw(&mut dice)));
        let (players, mut rules) = (game.players(history.position()), game.reference());
        let (mut plan, mut steps, mut moves_left) = (VecDeque::new(), 0, length_of(game));
        let ending = loop {
            let position = history.position().clone();
            let survey = rules.survey(&position, Follow::Only(&[]));
            if let Some(error) = survey.errors().next() {
                return Err(Invalid(error.message.clone()));
            }
            let moves: Vec<AnyMove> = survey.offers().iter().map(|offer| offer.action).collect();
            let seat_of = |player| players.iter().position(|other| *other == player).unwrap_or(0);
            match survey.outcome {
                Ok(Some(Outcome::Winner(player))) => break Ending::Won(seat_of(player)),
                Ok(Some(Outcome::Won)) => break Ending::Won(0),
                Ok(Some(Outcome::Lost)) => break Ending::Lost,
                _ if moves.is_empty() || game.is_threefold(&history) => break Ending::Drawn,
                _ if moves_left == 0 => break Ending::TooLong,
                _ => {}
            }
            let (seat, is_chance) =
                (seat_of(game.on_turn(&position)), moves.iter().all(|action| game.is_chance(*action)));
            let action = match &mut seats[seat] {
                _ if is_chance => dice.pick(&moves),
                Bot::BuiltIn(bot) => {
                    if plan.is_empty() {
                        plan.extend(bot.plan(game, &position, &moves, &mut whims));
                    }
                    plan.pop_front().expect("a plan has a move")
                }
                Bot::Script(script) => {
                    let call = choice_call(&position, &moves, whims.number());
                    let choice = ask(script, game, &call, &moves);
                    steps += choice.steps;
                    match choice.action {
                        Ok(action) => action,
                        Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
                        Err(error) => break Ending::Forfeited(Box::new(Forfeit { seat, call, error })),
                    }
                }
            };
            moves_left -= usize::from(!is_chance);
            history.push(Turn { action, position: game.play(&position, action)?, is_automatic: false });
        };
        Ok(Self { history, ending, steps })
    }

    /// 2 for a win and 1 for a draw. A game for one has no draws.
    pub fn half_points(&self, seat: usize, seats: usize) -> u32 {
        match &self.ending {
            Ending::Won(winner) => 2 * u32::from(*winner == seat),
            Ending::Forfeited(forfeit) => 2 * u32::from(forfeit.seat != seat),
            Ending::Drawn | Ending::TooLong => u32::from(seats > 1),
            Ending::Lost => 0,
        }
    }
}
