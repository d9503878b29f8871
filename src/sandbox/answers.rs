//! In the worker: call a game script's three functions, and read what they return.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use rhai::{Array, Dynamic, Engine, ImmutableString};
use serde::{Deserialize, Serialize};

use super::api::{Api, Signature};
use super::engine::take_printed;
use super::limits;
use super::program::{Contract, Program};
use super::trace::Goal;
use super::wording::type_name;
use super::worker::Guest;
use crate::game::{Call, ErrorKind, Game, House, Notation, Outcome, ScriptError};
use crate::text::{shortened, tr};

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
#[derive(Serialize, Deserialize)]
pub enum Question {
    Survey { position: String, only: Option<Vec<String>>, plays_on: bool },
    Trace { position: String, call: Call<String> },
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Survey {
        outcome: Result<Option<String>, ScriptError>,
        offers: Result<Vec<WireOffer>, ScriptError>,
        printed: Vec<String>,
    },
    Trace(Vec<usize>),
}

/// A move, where it leads if it was followed, and what that printed.
pub type WireOffer = (String, Option<Result<String, ScriptError>>, Vec<String>);

/// A script for the game `G`, as a worker runs it.
pub struct Referee<G>(PhantomData<G>);

impl<G: Scripted> Guest for Referee<G> {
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
                Calls::<G> { program, position: own(&position) }.survey(only.as_deref(), plays_on)
            }
            Question::Trace { position, call } => Calls::<G> { program, position: own(&position) }.trace(call),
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

struct Calls<'a, G: Scripted> {
    program: &'a mut Program,
    position: G::Position,
}

impl<G: Scripted> Calls<'_, G> {
    fn survey(&mut self, only: Option<&[G::Move]>, plays_on: bool) -> Answer {
        let outcome = self.outcome();
        // `outcome` usually calls `legal_moves`, so the same loop is likely to come again.
        if outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::Limit) {
            self.program.budget /= 4;
        }
        let moves = match &outcome {
            Ok(Some(_)) if !plays_on => Ok(BTreeSet::new()),
            Err(error) if error.kind == ErrorKind::Clock => Err(error.clone()),
            _ => self.legal_moves(None),
        };
        let printed = take_printed();
        let mut runaway: Option<ScriptError> = None;
        let mut offer = |action: G::Move| {
            let next = only
                .is_none_or(|moves| moves.contains(&action))
                .then(|| runaway.clone().map_or_else(|| self.apply(action), Err));
            // One endless `apply` stands for the rest, which would each take as long.
            if let Some(Err(error)) = &next {
                runaway = Some(error.clone()).filter(|error| error.kind != ErrorKind::Runtime);
            }
            (action.to_string(), next.map(|next| next.map(|position| position.to_string())), take_printed())
        };
        Answer::Survey {
            outcome: outcome.map(|outcome| outcome.map(|outcome| outcome.to_string())),
            offers: moves.map(|moves| moves.into_iter().map(&mut offer).collect()),
            printed,
        }
    }

    fn trace(&mut self, call: Call<String>) -> Answer {
        // Only the way to the answer matters here, not the answer.
        let _ = match call {
            Call::Outcome => self.outcome().map(drop),
            Call::LegalMoves(until) => self.legal_moves(until.map(|text| own(&text))).map(drop),
            Call::Apply(text) => self.apply(own(&text)).map(drop),
        };
        take_printed();
        Answer::Trace(self.program.trace.lines())
    }

    fn state(&self) -> Dynamic {
        Dynamic::from(self.position.clone())
    }

    fn outcome(&mut self) -> Result<Option<Outcome>, ScriptError> {
        if G::PERFORM.is_some() {
            return Ok(G::new(&House::default()).outcome(&self.position));
        }
        self.program.call("outcome", vec![self.state()], None, |value, engine| {
            match value.read_lock::<ImmutableString>() {
                Some(name) => Outcome::named::<G>(&name).map(Some).map_err(|why| tr!("script-bad-outcome", why = why)),
                None if value.is_unit() => Ok(None),
                None => Err(tr!("script-return-outcome", found = kind_of(&value, engine), example = G::OUTCOMES[0])),
            }
        })
    }

    fn legal_moves(&mut self, until: Option<G::Move>) -> Result<BTreeSet<G::Move>, ScriptError> {
        if G::PERFORM.is_some() {
            return Ok(G::new(&House::default()).legal_moves(&self.position).into_iter().collect());
        }
        let goal =
            until.map(|action| Box::new(move |value: &Dynamic| notation::<G::Move>(value) == Some(Ok(action))) as Goal);
        let read = |value: Dynamic, engine: &Engine| {
            let list = value
                .read_lock::<Array>()
                .ok_or_else(|| tr!("script-return-moves", found = kind_of(&value, engine)))?;
            let read = |item: &Dynamic| {
                notation::<G::Move>(item)
                    .unwrap_or_else(|| Err(tr!("script-return-move", found = kind_of(item, engine))))
            };
            let moves: BTreeSet<G::Move> = list.iter().map(read).collect::<Result<_, _>>()?;
            if moves.len() > limits::MOVES {
                Err(tr!("script-too-many-moves", limit = limits::MOVES))
            } else {
                Ok(moves)
            }
        };
        let recalled = self.program.recall(&self.position, read).filter(|_| !self.program.is_tracing);
        recalled.map_or_else(|| self.program.call("legal_moves", vec![self.state()], goal, read), Ok)
    }

    fn apply(&mut self, action: G::Move) -> Result<G::Position, ScriptError> {
        if let Some(perform) = G::PERFORM {
            return perform(self.program, &self.position, action);
        }
        self.program.call("apply", vec![self.state(), Dynamic::from(action)], None, |value, engine| {
            notation(&value).unwrap_or_else(|| Err(tr!("script-return-state", found = kind_of(&value, engine))))
        })
    }
}

/// A host value of type `T`, or its text. `None` if it is neither.
fn notation<T: Notation>(value: &Dynamic) -> Option<Result<T, String>> {
    if let Some(value) = value.read_lock::<T>() {
        return Some(Ok(value.clone()));
    }
    let text = value.read_lock::<ImmutableString>()?;
    Some(text.parse::<T>().map_err(|why| tr!("script-bad-text", text = shortened(&text), why = why)))
}

fn kind_of(value: &Dynamic, engine: &Engine) -> String {
    type_name(engine.map_type_name(value.type_name()))
}
