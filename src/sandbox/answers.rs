//! The questions that a game's worker is asked, and its answers.

use std::marker::PhantomData;

use rhai::{Dynamic, Engine};
use serde::{Deserialize, Serialize};

use super::api::{Api, Signature};
use super::program::{Contract, Program};
use super::worker::Guest;
use crate::game::{Call, Follow, Game, Notation, Offer, Rules, ScriptError, perft};
use crate::text::Phrase;

/// A game that scripts can define.
pub trait Scripted: Game {
    /// About how many steps a whole check of the model answer takes.
    const MODEL_ANSWER_STEPS: u64;

    const FUNCTIONS: &[Signature] =
        &[Signature("legal_moves(state)"), Signature("apply(state, move)"), Signature("outcome(state)")];

    /// For an exercise with functions of its own: how they carry out a move. The reference then
    /// supplies the moves and the outcome.
    const PERFORM: Option<Perform<Self>> = None;

    /// Adds everything but the types `State` and `Move` themselves.
    fn register(api: &mut Api);
}

pub type Perform<G> =
    fn(&mut Program, &<G as Game>::Position, <G as Game>::Move) -> Result<<G as Game>::Position, ScriptError>;

/// All that a game's scripts can use.
pub fn signatures<G: Scripted>() -> Vec<Signature> {
    let mut api = Api { engine: &mut Engine::new_raw(), signatures: Vec::new() };
    G::register(&mut api);
    api.signatures
}

/// Positions, moves and outcomes travel as their notation.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Question {
    Survey { position: String, only: Option<Vec<String>>, plays_on: bool },
    Trace { position: String, call: Call<String> },
    Perft { position: String, depth: u32 },
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Survey {
        outcome: Result<Option<String>, ScriptError>,
        offers: Result<Vec<WireOffer>, ScriptError>,
        printed: Vec<Phrase>,
    },
    Trace(Vec<usize>),
    Perft(Option<u64>),
}

/// A move, where it leads if it was followed, and what that printed.
pub type WireOffer = (String, Option<Result<String, ScriptError>>, Vec<Phrase>);

/// A script for the game `G`, as a worker runs it.
pub struct GameGuest<G>(PhantomData<G>);

impl<G: Scripted> Guest for GameGuest<G> {
    type Question = Question;
    type Answer = Answer;

    const NAME: &str = G::NAME;
    const CONTRACT: Contract = Contract {
        register: |api| {
            api.kind::<G::Position>("State", str::parse);
            api.kind::<G::Move>("Move", str::parse);
            G::register(api);
        },
        functions: G::FUNCTIONS,
        sample: || Dynamic::from(G::start()),
    };

    fn answer(program: &mut Program, question: Question) -> Answer {
        match question {
            Question::Survey { position, only, plays_on } => {
                let only: Option<Vec<G::Move>> = only.map(|moves| moves.iter().map(|text| own(text)).collect());
                let all = if plays_on { Follow::PastDraw } else { Follow::All };
                let survey = Rules::<G>::survey(program, &own(&position), only.as_deref().map_or(all, Follow::Only));
                let wire = |Offer::<G> { action, next, printed }| {
                    (action.to_string(), next.map(|next| next.map(|position| position.to_string())), printed)
                };
                Answer::Survey {
                    outcome: survey.outcome.map(|outcome| outcome.map(|outcome| outcome.to_string())),
                    offers: survey.offers.map(|offers| offers.into_iter().map(wire).collect()),
                    printed: survey.printed,
                }
            }
            Question::Trace { position, call } => {
                Answer::Trace(Rules::<G>::trace(program, &own(&position), call.map(|text| own(&text))))
            }
            Question::Perft { position, depth } => Answer::Perft(perft::<G>(program, &own(&position), depth).ok()),
        }
    }

    fn errors(answer: &mut Answer) -> Vec<&mut ScriptError> {
        let Answer::Survey { outcome, offers, .. } = answer else { return Vec::new() };
        let mut errors: Vec<_> = outcome.as_mut().err().into_iter().collect();
        match offers {
            Ok(offers) => errors.extend(offers.iter_mut().filter_map(|(_, next, _)| next.as_mut()?.as_mut().err())),
            Err(error) => errors.push(error),
        }
        errors
    }
}

/// Reads notation that this program wrote.
pub fn own<T: Notation>(text: &str) -> T {
    text.parse().expect("notation round-trips")
}
