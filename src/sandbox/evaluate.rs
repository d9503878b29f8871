//! In the worker: call any one function of a script.

use rhai::{Array, Dynamic};

use super::protocol::Evaluation;
use super::recording::Shown;
use super::{Program, partnership, printing};
use crate::game::{CallArgument, ErrorKind, FunctionCall, ScriptError};
use crate::text::phrase;

/// More than any answer of a reference has.
const MOST_ITEMS: usize = 10_000;

impl Program {
    pub fn evaluate(&mut self, call: &FunctionCall) -> Evaluation {
        let is_defined = self.defines(&call.function, call.arguments.len());
        let (line, steps_before) = (self.line_of_function(&call.function).filter(|_| is_defined), self.cost.total);
        let value = if is_defined {
            let arguments = call.arguments.iter().map(|argument| self.made(argument, &call.position)).collect();
            partnership::start_afresh(call.seed);
            self.call(&call.function, arguments, None, |value, _| Ok(value))
        } else {
            let message = phrase!("function-missing", name = call.function, count = call.arguments.len());
            Err(ScriptError {
                line: self.line_of_function(&call.function),
                ..ScriptError::new(ErrorKind::Runtime, message)
            })
        };
        let text = |item: &Dynamic| Shown::of(item, &self.vocabulary).text;
        let items = value
            .as_ref()
            .ok()
            .and_then(|value| Some(value.as_array_ref().ok()?.iter().take(MOST_ITEMS).map(text).collect()));
        Evaluation {
            value: value.map(|value| Shown::whole(&value, &self.vocabulary)),
            items,
            printed: printing::take(),
            steps: self.cost.total - steps_before,
            has_recursed: self.trace.has_recursed,
            line: line.or(is_defined.then_some(1)),
        }
    }

    fn made(&self, argument: &CallArgument, position: &str) -> Dynamic {
        let parse = |name: &str, text: &str| self.vocabulary.parse(name, text).unwrap_or_default();
        match argument {
            CallArgument::State => parse("State", position),
            CallArgument::Host(name, text) => parse(name, text),
            CallArgument::Piece(square, _) => self.look_up(parse("State", position), parse("Square", square)),
            CallArgument::Stack(name) => self.look_up(parse("State", position), name.into()),
            CallArgument::Number(number) => (*number).into(),
            CallArgument::Text(text) => text.into(),
            CallArgument::Bool(value) => (*value).into(),
            CallArgument::Array(items) => items.iter().map(|item| self.made(item, position)).collect::<Array>().into(),
        }
    }
}
