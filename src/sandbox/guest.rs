//! A game's scripts, as a worker runs them.

use std::rc::Rc;
use std::sync::Arc;

use rhai::{Dynamic, Engine};

use super::api::Api;
use super::calls::{Calls, Running};
use super::company::{Company, Partner};
use super::marks::Marks;
use super::partnership::{self, Partnership};
use super::program::{Contract, Program};
use super::protocol::{Answer, Load, Question, WireCall, own};
use super::recording::{self, Recording};
use super::scripted::Scripted;
use super::source::Source;
use super::vocabulary::Vocabulary;
use super::{analysis, engine, limits, meter};
use crate::game::{ErrorKind, Facts, Follow, House, Offer, Rules, ScriptError, perft};

pub trait Guest: Send + Sync {
    fn facts(&self) -> Facts;

    /// What a worker is told, to make the same guest.
    fn identity(&self) -> String;

    /// A student's script with what it is given besides the game's API.
    fn dressed(&self, source: &Source) -> Source {
        source.clone()
    }

    fn vocabulary(&self) -> Vocabulary {
        let load = self.dressed(&Source::from_text("()")).to_load().expect("that is a script");
        self.vocabulary_of(&load)
    }

    fn vocabulary_of(&self, load: &Load) -> Vocabulary;
    fn load(&self, load: &Load) -> Result<Program, ScriptError>;
    fn answer(&self, program: &mut Program, question: &Question) -> Answer;
}

pub struct GameGuest<G>(pub G);

impl<G: Scripted> GameGuest<G> {
    fn register(&self, engine: &mut Engine, marks: Option<&Marks>, partner: Option<&Rc<Partnership<G>>>) -> Vocabulary {
        let mut api = Api::new(engine);
        api.kind::<G::Position>("State", str::parse);
        api.kind::<G::Move>("Move", str::parse);
        self.0.register(&mut api);
        if let Some(marks) = marks {
            marks.register(&mut api);
        }
        if let Some(partner) = partner {
            partner.register(&mut api);
        }
        Vocabulary { functions: partner.map_or(G::FUNCTIONS, |partner| partner.role.functions()), ..api.vocabulary }
    }

    /// With the built-in rules, whichever the company has. That is enough to tell the names.
    fn stand_in(&self, company: &Company) -> Partnership<G> {
        let types = Rc::new(self.register(&mut Engine::new_raw(), None, None));
        Partnership { game: self.0.clone(), role: company.role, is_pack: company.is_pack, types, script: None }
    }

    fn partnership(&self, company: &Company) -> Result<Partnership<G>, ScriptError> {
        Ok(match &company.rules {
            Partner::BuiltIn(settings) => {
                let house = House::parse(self.0.facts().house_rules, settings).unwrap_or_default();
                Partnership { game: self.0.under(&house), ..self.stand_in(company) }
            }
            Partner::Script { code, marks, forcing } => {
                let mut program = self.load(&Load { code: code.clone(), marks: marks.clone(), ..Load::default() })?;
                program.is_tracing = false;
                program.forget_printed();
                Partnership { script: Some((program.into(), *forcing)), ..self.stand_in(company) }
            }
        })
    }

    fn register_names(&self, engine: &mut Engine, load: &Load) -> Vocabulary {
        let partner = load.company.as_ref().map(|company| Rc::new(self.stand_in(company)));
        self.register(engine, load.marks.as_ref(), partner.as_ref())
    }

    fn load_with(&self, load: &Load, extend: fn(&mut Engine)) -> Result<Program, ScriptError> {
        let partner = load.company.as_ref().map(|company| self.partnership(company).map(Rc::new)).transpose()?;
        let register = |engine: &mut Engine| {
            extend(engine);
            self.register(engine, load.marks.as_ref(), partner.as_ref())
        };
        let required = partner.as_ref().map_or(G::FUNCTIONS, |partner| partner.role.functions());
        let functions = if load.is_sketch { &[] } else { required };
        partnership::start_afresh(0);
        Program::load(Contract { register: &register, functions, sample: Dynamic::from(self.0.start()) }, load)
    }

    fn call(&self, program: &mut Program, call: &WireCall) -> Result<Vec<String>, ScriptError> {
        match call {
            WireCall::Function(call) => program.evaluate(call).value.map(|value| vec![value.text]),
            WireCall::Rules(position, call) => {
                Calls { game: &self.0, program, position: &own(position) }.answer(call.clone().map(|text| own(&text)))
            }
        }
    }

    fn record(&self, load: &Load, call: Option<&WireCall>, last_line: Option<usize>) -> Recording {
        // Marks nest the code more deeply, which may be more than Rhai takes.
        let compiles = |code: &str| engine::new(&[].into()).compile(code).is_ok();
        let marked = compiles(&load.code).then(|| recording::mark(&load.code)).filter(|(code, _)| compiles(code));
        let (code, conditions) = marked.unwrap_or_else(|| (load.code.clone(), Vec::new()));
        recording::begin(self.register_names(&mut Engine::new_raw(), load), last_line);
        let load = Load { code, is_sketch: call.is_none(), is_tracing: call.is_none(), ..load.clone() };
        let ended = self.load_with(&load, recording::register).and_then(|mut program| {
            program.forget_printed();
            program.budget = limits::CALL_STEPS * u64::from(limits::TRACING_SLOWDOWN);
            call.map_or(Ok(Vec::new()), |call| self.call(&mut program, call))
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

    fn vocabulary_of(&self, load: &Load) -> Vocabulary {
        self.register_names(&mut Engine::new_raw(), load)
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
            Question::Call(call) => {
                let answer = self.call(program, call);
                program.forget_printed();
                Answer::Called(answer)
            }
            Question::Evaluate(calls) => {
                let mut evaluations = Vec::new();
                for call in calls {
                    let evaluation = program.evaluate(call);
                    let is_runaway = evaluation.value.as_ref().is_err_and(|error| error.kind != ErrorKind::Runtime);
                    evaluations.push(evaluation);
                    if is_runaway {
                        break;
                    }
                }
                Answer::Evaluated(evaluations)
            }
            Question::Record { load, call, last_line } => {
                Answer::Recorded(self.record(load, call.as_ref(), *last_line))
            }
            Question::Warnings(load) => {
                let mut engine = engine::new(&[].into());
                let vocabulary = self.register_names(&mut engine, load);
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

/// A game's guest, whose scripts are all given something more. A worker is told of that with each script.
pub struct DressedGuest {
    pub guest: Arc<dyn Guest>,
    pub dress: Box<dyn Fn(Source) -> Source + Send + Sync>,
}

impl Guest for DressedGuest {
    fn facts(&self) -> Facts {
        self.guest.facts()
    }

    fn identity(&self) -> String {
        self.guest.identity()
    }

    fn dressed(&self, source: &Source) -> Source {
        (self.dress)(source.clone())
    }

    fn vocabulary_of(&self, load: &Load) -> Vocabulary {
        self.guest.vocabulary_of(load)
    }

    fn load(&self, load: &Load) -> Result<Program, ScriptError> {
        self.guest.load(load)
    }

    fn answer(&self, program: &mut Program, question: &Question) -> Answer {
        self.guest.answer(program, question)
    }
}
