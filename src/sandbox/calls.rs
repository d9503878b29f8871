//! In the worker: call a game script's three functions, and read what they return.

use rhai::{Array, Dynamic, Engine, ImmutableString};

use super::printing;
use super::trace::Goal;
use super::wording::type_name;
use super::{Program, Scripted, limits};
use crate::game::{Call, ErrorKind, Follow, Notation, Offer, Outcome, Rules, ScriptError, Survey};
use crate::text::{Phrase, phrase, shortened};

pub struct Running<'a, G> {
    pub game: &'a G,
    pub program: &'a mut Program,
}

impl<G: Scripted> Rules<G> for Running<'_, G> {
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G> {
        let mut calls = Calls { game: self.game, program: self.program, position };
        let outcome = calls.outcome();
        // `outcome` usually calls `legal_moves`, so the same loop is likely to come again.
        if outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::Limit) {
            calls.program.budget /= 4;
        }
        let moves = match &outcome {
            Ok(Some(_)) if !follow.plays_on() => Ok(Vec::new()),
            Err(error) if error.kind.is_final() => Err(error.clone()),
            _ => calls.legal_moves(None),
        };
        let printed = printing::take();
        let mut runaway: Option<ScriptError> = None;
        let offer = |action: G::Move| {
            let next = follow.includes(action).then(|| runaway.clone().map_or_else(|| calls.apply(action), Err));
            // One endless `apply` stands for the rest, which would each take as long.
            if let Some(Err(error)) = &next {
                runaway = Some(error.clone()).filter(|error| error.kind != ErrorKind::Runtime);
            }
            Offer { action, next, printed: printing::take() }
        };
        Survey { outcome, offers: moves.map(|moves| moves.into_iter().map(offer).collect()), printed }
    }

    fn trace(&mut self, position: &G::Position, call: Call<G::Move>) -> Vec<usize> {
        let mut calls = Calls { game: self.game, program: self.program, position };
        // Only the way to the answer matters here, not the answer.
        let _ = match call {
            Call::Outcome => calls.outcome().map(drop),
            Call::LegalMoves(until) => calls.legal_moves(until).map(drop),
            Call::Apply(action) => calls.apply(action).map(drop),
        };
        printing::take();
        self.program.trace.lines()
    }
}

pub struct Calls<'a, G: Scripted> {
    pub game: &'a G,
    pub program: &'a mut Program,
    pub position: &'a G::Position,
}

impl<G: Scripted> Calls<'_, G> {
    fn state(&self) -> Dynamic {
        Dynamic::from(self.position.clone())
    }

    /// The answer to one call, in notation. For an exercise, any call but `Apply` means the operations so far.
    pub fn answer(&mut self, call: Call<G::Move>) -> Result<Vec<String>, ScriptError> {
        Ok(match (call, G::PERFORM) {
            (Call::Apply(action), _) => vec![self.apply(action)?.to_string()],
            (_, Some(perform)) => vec![perform(self.program, self.position, None)?.to_string()],
            (Call::LegalMoves(_), None) => self.legal_moves(None)?.iter().map(ToString::to_string).collect(),
            (Call::Outcome, None) => self.outcome()?.iter().map(ToString::to_string).collect(),
        })
    }

    pub fn outcome(&mut self) -> Result<Option<Outcome>, ScriptError> {
        if G::PERFORM.is_some() {
            return Ok(self.game.outcome(self.position));
        }
        let facts = self.game.facts();
        self.program.call("outcome", vec![self.state()], None, |value, engine| {
            match value.read_lock::<ImmutableString>() {
                Some(name) => {
                    facts.outcome_named(&name).map(Some).map_err(|why| phrase!("script-bad-outcome", why = why))
                }
                None if value.is_unit() => Ok(None),
                None => {
                    Err(phrase!("script-return-outcome", found = kind_of(&value, engine), example = facts.outcomes[0]))
                }
            }
        })
    }

    pub fn legal_moves(&mut self, until: Option<G::Move>) -> Result<Vec<G::Move>, ScriptError> {
        if G::PERFORM.is_some() {
            return Ok(in_order(self.game.legal_moves(self.position)));
        }
        let goal =
            until.map(|action| Box::new(move |value: &Dynamic| notation::<G::Move>(value) == Some(Ok(action))) as Goal);
        let read = |value: Dynamic, engine: &Engine| {
            let list = value
                .read_lock::<Array>()
                .ok_or_else(|| phrase!("script-return-moves", found = kind_of(&value, engine)))?;
            let read = |item: &Dynamic| {
                notation::<G::Move>(item)
                    .unwrap_or_else(|| Err(phrase!("script-return-move", found = kind_of(item, engine))))
            };
            let moves = in_order(list.iter().map(read).collect::<Result<_, _>>()?);
            if moves.len() > limits::MOVES {
                Err(phrase!("script-too-many-moves", limit = limits::MOVES))
            } else {
                Ok(moves)
            }
        };
        match self.program.recall(self.position, read) {
            Some(recalled) if !self.program.is_tracing => Ok(recalled),
            _ => self.program.call("legal_moves", vec![self.state()], goal, read),
        }
    }

    pub fn apply(&mut self, action: G::Move) -> Result<G::Position, ScriptError> {
        if let Some(perform) = G::PERFORM {
            return perform(self.program, self.position, Some(action));
        }
        self.program.call("apply", vec![self.state(), Dynamic::from(action)], None, |value, engine| {
            notation(&value).unwrap_or_else(|| Err(phrase!("script-return-state", found = kind_of(&value, engine))))
        })
    }
}

/// Sorted, without repeats.
fn in_order<M: Ord>(mut moves: Vec<M>) -> Vec<M> {
    moves.sort_unstable();
    moves.dedup();
    moves
}

/// A host value of type `T`, or its text. `None` if it is neither.
fn notation<T: Notation>(value: &Dynamic) -> Option<Result<T, Phrase>> {
    if let Some(value) = value.read_lock::<T>() {
        return Some(Ok(value.clone()));
    }
    let text = value.read_lock::<ImmutableString>()?;
    Some(text.parse::<T>().map_err(|why| phrase!("script-bad-text", text = shortened(&text), why = why)))
}

fn kind_of(value: &Dynamic, engine: &Engine) -> Phrase {
    type_name(engine.map_type_name(value.type_name()))
}
