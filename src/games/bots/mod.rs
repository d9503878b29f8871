//! Bots: scripts that choose a move, the three that are built in, and games between them.

mod contest;
mod measure;

pub use contest::{Contest, Ending, Forfeit, length_of};
pub use measure::{BotTask, Tally, measure};

use super::AnyGame;
use crate::game::{AnyMove, AnyPosition, CallArgument, ErrorKind, Follow, FunctionCall, Outcome, Random, ScriptError};
use crate::sandbox::protocol::Evaluation;
use crate::sandbox::{Script, limits};
use crate::text::{Phrase, phrase, shortened, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuiltInBot {
    Random,
    /// It takes the move after which things look best, and thinks of no reply.
    Greedy,
    /// The window's own computer player.
    Computer,
}

pub enum Bot<'a> {
    Script(&'a mut Script),
    BuiltIn(BuiltInBot),
}

impl BuiltInBot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Computer];

    pub fn id(self) -> &'static str {
        ["random", "greedy", "computer"][self as usize]
    }

    pub fn title(self) -> String {
        tr!(format!("bot-name-{}", self.id()))
    }

    /// Its moves, of which only the computer plans more than one.
    fn plan(self, game: &AnyGame, position: &AnyPosition, moves: &[AnyMove], random: &mut Random) -> Vec<AnyMove> {
        let (survey, player) = (|| game.reference().survey(position, Follow::All), game.on_turn(position));
        let mut plan = match self {
            Self::Random => Vec::new(),
            Self::Computer => {
                game.advise(position, &survey(), random).steps.iter().map(|(_, action)| *action).collect()
            }
            Self::Greedy => {
                let is_won = |next| {
                    game.reference().survey(next, Follow::Only(&[])).outcome == Ok(Some(Outcome::Winner(player)))
                };
                let survey = survey();
                let best = survey
                    .followed()
                    .max_by_key(|(_, next)| (is_won(*next), game.appeal(next, player), random.number()));
                best.map(|(action, _)| action).into_iter().collect()
            }
        };
        if plan.is_empty() {
            plan.push(random.pick(moves));
        }
        plan
    }
}

pub fn choice_call(position: &AnyPosition, moves: &[AnyMove], seed: u64) -> FunctionCall {
    let moves = moves.iter().map(|action| CallArgument::Host("Move".into(), action.to_string())).collect();
    let arguments = vec![CallArgument::State, CallArgument::Array(moves)];
    FunctionCall { position: position.to_string(), function: "choose".into(), arguments, seed }
}

/// What a script has made of its turn.
pub struct Choice {
    pub action: Result<AnyMove, ScriptError>,
    pub steps: u64,
    pub printed: Vec<Phrase>,
}

pub fn ask(script: &mut Script, game: &AnyGame, call: &FunctionCall, moves: &[AnyMove]) -> Choice {
    let Evaluation { value, line, steps, printed, .. } = script.explain(call, limits::BOT_STEPS);
    let action = match value {
        Ok(value) => {
            let action = value.moves.first().filter(|_| !value.is_many).and_then(|text| game.parse_move(text).ok());
            action.filter(|action| moves.contains(action)).ok_or_else(|| {
                let message = phrase!("bot-no-move", got = shortened(&value.text));
                ScriptError { line, ..ScriptError::new(ErrorKind::Runtime, message) }
            })
        }
        Err(error) if steps > limits::BOT_STEPS => {
            Err(ScriptError { message: phrase!("bot-too-slow", limit = limits::BOT_STEPS), ..error })
        }
        Err(error) => Err(error),
    };
    Choice { action, steps, printed }
}
