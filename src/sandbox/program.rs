//! A compiled script, and metered calls into it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, Module, Scope};

use super::memo::{self, Memo};
use super::meter::{self, Stop};
use super::protocol::{Cost, Load};
use super::refusal::Fallible;
use super::signature::Signature;
use super::trace::{self, Goal, Trace};
use super::vocabulary::Vocabulary;
use super::wording::{self, Context};
use super::{constants, engine, limits, printing, recording};
use crate::game::{ErrorKind, ScriptError};
use crate::text::{Phrase, nearest, phrase, shortened};

/// What a kind of script is given, and what it must define.
pub struct Contract<'a> {
    pub register: &'a dyn Fn(&mut Engine) -> Vocabulary,
    pub functions: &'static [Signature],
    /// The `state` that the top level is given.
    pub sample: Dynamic,
}

pub struct Program {
    code: String,
    ast: AST,
    pub vocabulary: Vocabulary,
    /// The top level's constants, which Rhai would hide from functions.
    constants: Rc<Module>,
    /// The top level's variables, which stay hidden.
    variables: Vec<String>,
    fast: Engine,
    traced: Engine,
    memo: Option<Memo>,
    /// Steps for each call.
    pub budget: u64,
    pub is_tracing: bool,
    pub cost: Cost,
    /// Of the last call, if it was traced.
    pub trace: Trace,
}

impl Program {
    pub fn load(contract: Contract, load: &Load) -> Result<Self, ScriptError> {
        let code = load.code.as_str();
        let own_words = super::names::own_words(code).into();
        let (mut fast, mut traced) = (engine::new(&own_words), engine::new(&own_words));
        let vocabulary = (contract.register)(&mut fast);
        (contract.register)(&mut traced);
        let compile = |code: &str| fast.compile(code).map_err(|error| wording::syntax(&error, code));
        let ast = compile(code)?;
        let ast = constants::qualified(code, &ast).map_or(Ok(ast), |code| compile(&code))?;
        let mut program = Self {
            memo: Memo::attach(&mut fast, &ast, code),
            code: code.into(),
            variables: constants::declared(&ast, false).map(String::from).collect(),
            ast,
            vocabulary,
            constants: Rc::default(),
            fast,
            traced,
            budget: load.top_level_steps(),
            is_tracing: true,
            cost: Cost::default(),
            trace: Trace::default(),
        };
        // A line that was tried out with `rulelab run` may well be left in the script.
        let mut scope = Scope::new();
        scope.push_dynamic("state", contract.sample);
        printing::keep_all(load.is_sketch);
        // Rhai's debugger copies the arguments of each call, so that under it `push` costs as much as the whole array.
        if load.is_tracing {
            trace::attach(&mut program.traced);
        }
        recording::learn(&program.ast);
        program.run_top_level(scope)?;
        trace::attach(&mut program.traced);
        program.require_functions(contract.functions)?;
        Ok(program)
    }

    fn run_top_level(&mut self, mut scope: Scope) -> Result<(), ScriptError> {
        self.share_constants_as_they_are_made();
        self.run(None, |engine, program| engine.run_ast_with_scope(&mut scope, &program.ast))?;
        let mut constants = Module::new();
        for (name, _, value) in scope.iter().filter(|(_, is_constant, _)| *is_constant) {
            constants.set_var(name, value);
        }
        self.constants = constants.into();
        for engine in [&mut self.fast, &mut self.traced] {
            engine.register_global_module(Rc::clone(&self.constants));
            engine.register_static_module("global", Rc::clone(&self.constants));
        }
        Ok(())
    }

    /// Lets the functions that the top level calls see the constants above the call.
    fn share_constants_as_they_are_made(&mut self) {
        #[allow(deprecated, reason = "Rhai marks it as volatile, not as going away")]
        self.traced.on_var(|name, _, context| {
            if context.scope().contains(name) {
                return Ok(None);
            }
            let constants = context.global_runtime_state().constants.as_ref();
            Ok(constants.and_then(|constants| constants.borrow().get(name).cloned()))
        });
    }

    pub fn forget_printed(&self) {
        printing::take();
    }

    /// `state[place]`, for an argument.
    pub fn look_up(&self, state: Dynamic, place: Dynamic) -> Dynamic {
        let mut scope = Scope::new();
        scope.push_dynamic("state", state).push_dynamic("place", place);
        meter::measure(limits::CALL_STEPS, || self.fast.eval_expression_with_scope(&mut scope, "state[place]"))
            .0
            .unwrap_or_default()
    }

    pub fn defines(&self, function: &str, parameters: usize) -> bool {
        self.ast.iter_functions().any(|known| known.name == function && known.params.len() == parameters)
    }

    fn require_functions(&self, functions: &[Signature]) -> Result<(), ScriptError> {
        for required in functions {
            let parameters = required.parameters().len();
            let mut namesakes =
                self.ast.iter_functions().filter(|function| function.name == required.name()).peekable();
            let (message, name) = if namesakes.peek().is_none() {
                let is_spare = |name: &&str| functions.iter().all(|other| other.name() != *name);
                match nearest(required.name(), self.ast.iter_functions().map(|function| function.name).filter(is_spare))
                {
                    Some(guess) => (phrase!("script-misnamed-function", wanted = required.0, found = guess), guess),
                    None => (phrase!("script-missing-function", wanted = required.0), required.name()),
                }
            } else if namesakes.any(|function| function.params.len() == parameters) {
                continue;
            } else {
                (
                    phrase!("script-parameters", name = required.name(), count = parameters, wanted = required.0),
                    required.name(),
                )
            };
            return Err(ScriptError {
                line: self.line_of_function(name),
                ..ScriptError::new(ErrorKind::Syntax, message)
            });
        }
        Ok(())
    }

    pub fn line_of_function(&self, name: &str) -> Option<usize> {
        let defines = |line: &str| {
            line.split_once("fn ").is_some_and(|(_, rest)| rest.split('(').next().map(str::trim) == Some(name))
        };
        self.code.lines().position(defines).map(|index| index + 1)
    }

    /// Calls a function and reads its result. A trace of it ends at `goal`.
    pub fn call<T>(
        &mut self,
        name: &str,
        arguments: Vec<Dynamic>,
        goal: Option<Goal>,
        read: impl FnOnce(Dynamic, &Engine) -> Result<T, Phrase>,
    ) -> Result<T, ScriptError> {
        let options = CallFnOptions::new().eval_ast(false);
        let value = self.run(goal, |engine, program| {
            let mut ast = &program.ast;
            if let Some(memo) = &program.memo {
                memo.last.take();
                if name == memo::ASKER && !program.is_tracing {
                    ast = &memo.ast;
                }
            }
            engine.call_fn_with_options::<Dynamic>(options, &mut Scope::new(), ast, name, arguments)
        })?;
        read(value.flatten(), &self.fast).map_err(|message| {
            let mut line = self.trace.lines().pop();
            if line.is_none() && self.is_tracing {
                line = self.line_of_function(name);
            }
            ScriptError { line, ..ScriptError::new(ErrorKind::Runtime, message) }
        })
    }

    /// What `legal_moves` returned for this state during the last call, if it is to be trusted.
    pub fn recall<S: PartialEq + Clone + 'static, T>(
        &self,
        state: &S,
        read: impl FnOnce(Dynamic, &Engine) -> Result<T, Phrase>,
    ) -> Option<T> {
        let (argument, moves) = self.memo.as_ref()?.last.take()?;
        (argument.try_cast::<S>()? == *state).then(|| read(moves, &self.fast).ok())?
    }

    fn run<T>(
        &mut self,
        goal: Option<Goal>,
        work: impl FnOnce(&Engine, &Self) -> Fallible<T>,
    ) -> Result<T, ScriptError> {
        let engine = if self.is_tracing { &self.traced } else { &self.fast };
        let outer = trace::begin(goal);
        let guarded = || catch_unwind(AssertUnwindSafe(|| work(engine, self)));
        let (result, steps, stop) = meter::measure(self.budget, guarded);
        self.trace = trace::end(outer);
        self.cost.total += steps;
        let last_line = || self.trace.lines().pop();
        if let Some(stop) = stop {
            self.cost.wasted += self.budget;
            let line = if matches!(stop, Stop::Steps | Stop::Clock) { self.trace.spinning_line() } else { last_line() };
            return Err(ScriptError { line, ..wording::stopped_in(&self.code, stop) });
        }
        self.cost.longest = self.cost.longest.max(steps);
        let context = Context {
            code: &self.code,
            ast: &self.ast,
            engine,
            vocabulary: &self.vocabulary,
            constants: &self.constants,
            variables: &self.variables,
        };
        let error = match result {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => wording::runtime(&error, &context),
            Err(panic) => panicked(&*panic),
        };
        Err(ScriptError { line: error.line.or_else(last_line), ..error })
    }
}

pub fn panicked(panic: &(dyn Any + Send)) -> ScriptError {
    let text = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
    match text.unwrap_or_default() {
        // Some of Rhai's functions panic so on sizes that no machine could hold.
        "capacity overflow" => wording::stopped(Stop::Memory),
        // In a browser a panic cannot be caught, so `sorting.rs` never sees this one.
        detail if detail.contains("total order") => ScriptError::new(ErrorKind::Runtime, phrase!("script-sort-failed")),
        detail => ScriptError::new(ErrorKind::Host, phrase!("host-panicked", detail = shortened(detail))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_of_ours_is_not_the_scripts_error() {
        let register = |engine: &mut Engine| {
            engine.register_fn("faulty", || -> i64 { panic!("our bug") });
            Vocabulary::default()
        };
        let load = Load { code: "faulty()".into(), is_sketch: true, ..Load::default() };
        let contract = Contract { register: &register, functions: &[], sample: Dynamic::UNIT };
        let error = Program::load(contract, &load).err().unwrap();
        assert!(error.kind == ErrorKind::Host && error.message.to_string().contains("our bug"), "{error:?}");
    }
}
