//! A game's scripts, as a worker runs them.

use rhai::{Dynamic, Engine};

use super::api::Api;
use super::calls::{Calls, Running};
use super::marks::Marks;
use super::program::{Contract, Program};
use super::protocol::{Answer, Load, Question, own};
use super::recording::{self, Recording};
use super::scripted::Scripted;
use super::vocabulary::Vocabulary;
use super::{analysis, engine, limits, meter};
use crate::game::{Call, ErrorKind, Facts, Follow, Offer, Rules, ScriptError, perft};

pub trait Guest: Send + Sync {
    fn facts(&self) -> Facts;

    /// What a worker is told, to make the same guest.
    fn identity(&self) -> String;
    fn vocabulary(&self) -> Vocabulary;
    fn load(&self, load: &Load) -> Result<Program, ScriptError>;
    fn answer(&self, program: &mut Program, question: &Question) -> Answer;
}

pub struct GameGuest<G>(pub G);

impl<G: Scripted> GameGuest<G> {
    fn register(&self, engine: &mut Engine, marks: Option<&Marks>) -> Vocabulary {
        let mut api = Api::new(engine);
        api.kind::<G::Position>("State", str::parse);
        api.kind::<G::Move>("Move", str::parse);
        self.0.register(&mut api);
        if let Some(marks) = marks {
            marks.register(&mut api);
        }
        Vocabulary { functions: G::FUNCTIONS, ..api.vocabulary }
    }

    fn load_with(&self, load: &Load, extend: fn(&mut Engine)) -> Result<Program, ScriptError> {
        let register = |engine: &mut Engine| {
            extend(engine);
            self.register(engine, load.marks.as_ref())
        };
        let functions = if load.is_sketch { &[] } else { G::FUNCTIONS };
        Program::load(Contract { register: &register, functions, sample: Dynamic::from(self.0.start()) }, load)
    }

    fn record(&self, load: &Load, call: Option<&(String, Call<String>)>, last_line: Option<usize>) -> Recording {
        // Marks nest the code more deeply, which may be more than Rhai takes.
        let compiles = |code: &str| engine::new(&[].into()).compile(code).is_ok();
        let marked = compiles(&load.code).then(|| recording::mark(&load.code)).filter(|(code, _)| compiles(code));
        let (code, conditions) = marked.unwrap_or_else(|| (load.code.clone(), Vec::new()));
        recording::begin(self.vocabulary(), last_line);
        let load = Load { code, is_sketch: call.is_none(), is_tracing: call.is_none(), marks: None };
        let ended = self.load_with(&load, recording::register).and_then(|mut program| {
            let Some((position, call)) = call else { return Ok(Vec::new()) };
            program.forget_printed();
            program.budget *= u64::from(limits::TRACING_SLOWDOWN);
            Calls { game: &self.0, program: &mut program, position: &own(position) }
                .answer(call.clone().map(|text| own(&text)))
        });
        let is_cut = ended.is_err_and(|error| matches!(error.kind, ErrorKind::Limit | ErrorKind::Clock));
        let recording = recording::end();
        Recording { conditions, is_cut: is_cut || recording.is_cut, ..recording }
    }
}

impl<G: Scripted> Guest for GameGuest<G> {
    fn facts(&self) -> Facts {
        self.0.facts()
    }

    fn identity(&self) -> String {
        self.0.identity()
    }

    fn vocabulary(&self) -> Vocabulary {
        self.register(&mut Engine::new_raw(), None)
    }

    fn load(&self, load: &Load) -> Result<Program, ScriptError> {
        self.load_with(load, |_| {})
    }

    fn answer(&self, program: &mut Program, question: &Question) -> Answer {
        let mut rules = Running { game: &self.0, program };
        match question {
            Question::Survey { position, only, plays_on } => {
                let only: Option<Vec<G::Move>> =
                    only.as_ref().map(|moves| moves.iter().map(|text| own(text)).collect());
                let all = if *plays_on { Follow::PastDraw } else { Follow::All };
                let survey = rules.survey(&own(position), only.as_deref().map_or(all, Follow::Only));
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
                let lines = rules.trace(&own(position), call.clone().map(|text| own(&text)));
                Answer::Trace { lines, places: std::mem::take(&mut program.trace.places) }
            }
            Question::Perft { position, depth } => Answer::Perft(perft(&mut rules, &own(position), *depth).ok()),
            Question::Glance { position, pick } => {
                Answer::Glance(Calls { game: &self.0, program: rules.program, position: &own(position) }.glance(*pick))
            }
            Question::Probe { position, is_forced } => Answer::Probe(
                Calls { game: &self.0, program: rules.program, position: &own(position) }.probe(*is_forced),
            ),
            Question::Call { position, call } => {
                let mut calls = Calls { game: &self.0, program: rules.program, position: &own(position) };
                let answer = calls.answer(call.clone().map(|text| own(&text)));
                program.forget_printed();
                Answer::Called(answer)
            }
            Question::Record { load, call, last_line } => {
                Answer::Recorded(self.record(load, call.as_ref(), *last_line))
            }
            Question::Warnings(load) => {
                let mut engine = engine::new(&[].into());
                let vocabulary = self.register(&mut engine, load.marks.as_ref());
                // It takes no steps, but this puts it under the watchdog.
                Answer::Warnings(meter::measure(0, || analysis::warnings(&load.code, &engine, &vocabulary)).0)
            }
            Question::Reload(load) => {
                let error = self.load(load).map(|loaded| *program = loaded).err();
                program.forget_printed();
                Answer::Reloaded(error)
            }
        }
    }
}
