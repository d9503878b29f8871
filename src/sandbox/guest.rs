//! A game's scripts, as a worker runs them.

use rhai::{Dynamic, Engine};

use super::api::Api;
use super::calls::{Calls, Running};
use super::marks::Marks;
use super::program::{Contract, Program};
use super::protocol::{Answer, Load, Question, own};
use super::scripted::Scripted;
use super::vocabulary::Vocabulary;
use super::{analysis, engine, meter};
use crate::game::{Facts, Follow, Offer, Rules, ScriptError, perft};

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
        api.vocabulary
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
        let register = |engine: &mut Engine| self.register(engine, load.marks.as_ref());
        let functions = if load.is_sketch { &[] } else { G::FUNCTIONS };
        Program::load(Contract { register: &register, functions, sample: Dynamic::from(self.0.start()) }, load)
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
