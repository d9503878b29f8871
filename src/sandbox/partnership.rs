//! In the worker: the functions that a script in [company](super::company) is given.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{Array, Dynamic, INT, ImmutableString};

use super::api::{Api, or_nothing};
use super::calls::Calls;
use super::company::Role;
use super::recording::Shown;
use super::refusal::Fallible;
use super::{Program, Scripted, Vocabulary, limits, marks, meter};
use crate::game::{Forcing, Outcome, Random, ScriptError};
use crate::text::{Invalid, invalid, shortened};

/// What a call of the built-in rules costs, besides a step for each move that it lists.
const BUILT_IN_STEPS: u64 = 5;

thread_local! {
    static RANDOM: RefCell<Random> = RefCell::new(Random::new(0));
    /// How often the test that is running has called the rules.
    static QUESTIONS: Cell<usize> = const { Cell::new(0) };
}

/// Before each call of the script.
pub fn start_afresh(seed: u64) {
    RANDOM.set(Random::new(seed));
    QUESTIONS.set(0);
}

/// The partner, loaded.
pub struct Partnership<G> {
    pub game: G,
    pub role: Role,
    pub is_pack: bool,
    /// The game's own, for writing values down.
    pub types: Rc<Vocabulary>,
    pub script: Option<(RefCell<Program>, Option<Forcing>)>,
}

impl<G: Scripted> Partnership<G> {
    fn ask<T>(
        &self,
        position: &G::Position,
        of_script: impl FnOnce(&mut Calls<G>) -> Result<T, ScriptError>,
        built_in: impl FnOnce() -> T,
    ) -> Fallible<T> {
        if self.role == Role::Tests && QUESTIONS.replace(QUESTIONS.get() + 1) >= limits::TEST_QUESTIONS {
            return Err(invalid!("test-too-many-calls", limit = limits::TEST_QUESTIONS).into());
        }
        let (answer, steps) = match &self.script {
            None => (Ok(meter::free_of_charge(built_in)), BUILT_IN_STEPS),
            Some((program, forcing)) => {
                let program = &mut *program.borrow_mut();
                program.cost.total = 0;
                let answer = marks::forcing(*forcing, || of_script(&mut Calls { game: &self.game, program, position }));
                (answer, program.cost.total)
            }
        };
        // A test pays only for its own lines, so that it costs the same whichever script it is run on.
        if self.role != Role::Tests {
            meter::charge(steps);
        }
        answer.map_err(|error| invalid!("company-rules-stop", why = error.located()).into())
    }

    /// In order, and none once the game is over, however the script lists them.
    fn legal_moves(&self, position: &G::Position) -> Fallible<Vec<G::Move>> {
        let of_script =
            |calls: &mut Calls<G>| if calls.outcome()?.is_some() { Ok(Vec::new()) } else { calls.legal_moves(None) };
        let mut moves = self.ask(position, of_script, || self.game.legal_moves(position))?;
        moves.sort_unstable();
        Ok(moves)
    }

    fn apply(&self, position: &G::Position, action: G::Move) -> Fallible<G::Position> {
        let built_in = || self.game.ruling(position, action).is_legal().then(|| self.game.apply(position, action));
        let next = self.ask(position, |calls| calls.apply(action).map(Some), built_in)?;
        Ok(next.ok_or_else(|| invalid!("company-illegal-move", action = action, position = position))?)
    }

    fn outcome(&self, position: &G::Position) -> Fallible<Option<Outcome>> {
        self.ask(position, |calls| calls.outcome(), || self.game.outcome(position))
    }

    pub fn register(self: &Rc<Self>, api: &mut Api) {
        let [one, two, three] = [self; 3].map(Rc::clone);
        api.gives("Move", &["legal_moves"]);
        api.add("legal_moves(state)", move |state: G::Position| -> Fallible<Array> {
            let moves = one.legal_moves(&state)?;
            meter::charge(if one.role == Role::Tests { 0 } else { moves.len() as u64 });
            Ok(meter::free_of_charge(|| moves.into_iter().map(Dynamic::from).collect()))
        });
        api.add("apply(state, move)", move |state: G::Position, action: Dynamic| {
            two.apply(&state, read_move::<G>(&action)?)
        });
        api.add("outcome(state)", move |state: G::Position| {
            three
                .outcome(&state)
                .map(|outcome| or_nothing(outcome.map(|outcome| ImmutableString::from(outcome.name()))))
        });
        match self.role {
            Role::Functions => {}
            Role::Bot => api.add("random(n)", |limit: INT| -> Fallible<INT> {
                let limit = u64::try_from(limit).ok().filter(|limit| *limit > 0);
                let limit = limit.ok_or_else(|| invalid!("bot-bad-random"))?;
                Ok((RANDOM.with_borrow_mut(Random::number) % limit) as INT)
            }),
            Role::Tests => self.register_assertions(api),
        }
    }

    fn register_assertions(self: &Rc<Self>, api: &mut Api) {
        let (game, types, is_pack) = (self.game.clone(), Rc::clone(&self.types), self.is_pack);
        api.add("position(text)", move |text: &str| -> Fallible<G::Position> {
            // A variant's positions need not be valid in its base game.
            Ok(meter::free_of_charge(|| {
                game.read_position(text).or_else(|why| if is_pack { text.parse() } else { Err(why) })
            })?)
        });
        api.add("assert(condition)", |condition: bool| demand(condition, || invalid!("test-false")));
        api.add("assert_equal(got, wanted)", move |got: Dynamic, wanted: Dynamic| {
            let [got, wanted] = meter::free_of_charge(|| [got, wanted].map(|value| written(&value, &types)));
            demand(got == wanted, || invalid!("test-unequal", got = shortened(&got), wanted = shortened(&wanted)))
        });
        for (signature, must_allow) in [("assert_allows(state, move)", true), ("assert_refuses(state, move)", false)] {
            let partnership = Rc::clone(self);
            api.add(signature, move |state: G::Position, action: Dynamic| {
                let action = read_move::<G>(&action)?;
                let is_allowed = partnership.legal_moves(&state)?.contains(&action);
                demand(is_allowed == must_allow, || {
                    invalid!(if is_allowed { "test-allowed" } else { "test-refused" }, action = action)
                })
            });
        }
    }
}

fn demand(holds: bool, complaint: impl FnOnce() -> Invalid) -> Fallible<()> {
    if holds { Ok(()) } else { Err(complaint().into()) }
}

fn read_move<G: Scripted>(action: &Dynamic) -> Fallible<G::Move> {
    match (action.read_lock::<G::Move>(), action.read_lock::<ImmutableString>()) {
        (Some(action), _) => Ok(*action),
        (_, Some(text)) => Ok(text.parse::<G::Move>()?),
        _ => Err(invalid!("company-no-move").into()),
    }
}

/// In a test a square, a move or a position equals its notation, as it does under `==`.
fn written(value: &Dynamic, types: &Vocabulary) -> String {
    match (value.read_lock::<ImmutableString>(), value.as_array_ref()) {
        (Some(text), _) if types.types.iter().any(|host| host.reads(&text)) => text.to_string(),
        (_, Ok(items)) if !items.iter().any(Dynamic::is_array) => {
            format!("[{}]", items.iter().map(|item| written(item, types)).collect::<Vec<_>>().join(", "))
        }
        _ => Shown::whole(value, types).text,
    }
}
