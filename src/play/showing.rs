//! What a function exercise gives all over the board.

use crate::game::{AnyPosition, CallArgument, ErrorKind, FunctionCall, Rule, ScriptError};
use crate::games::{AnyGame, exercises};
use crate::sandbox::recording::Shown;
use crate::sandbox::{Script, limits};
use crate::text::Phrase;

/// Which exercise to show, and where.
#[derive(Clone, PartialEq)]
pub struct ShowingWanted {
    pub rule: Rule,
    pub position: AnyPosition,
    /// A counterexample's call, which lends the others its arguments.
    pub like: Option<FunctionCall>,
}

pub struct Showing {
    pub wanted: ShowingWanted,
    pub calls: Vec<ShownCall>,
    /// The call in words, with `□` for the argument that goes over the board.
    pub heading: String,
    pub is_missing: bool,
    pub printed: Vec<Phrase>,
}

pub struct ShownCall {
    pub place: Option<String>,
    pub call: FunctionCall,
    pub value: Result<Shown, ScriptError>,
}

impl Showing {
    pub fn of(game: &AnyGame, script: &mut Script, wanted: ShowingWanted) -> Option<Self> {
        let exercise = game.facts().exercise(wanted.rule)?;
        let calls = exercises::on_the_board(game, exercise, &wanted.position, wanted.like.clone());
        let mut pattern = calls.first().map(|(_, call)| call.clone());
        if let Some((call, varied)) = pattern.as_mut().zip(exercise.parameter_on_the_board()) {
            call.arguments[varied] = CallArgument::Host(String::new(), "□".into());
        }
        let heading = pattern.map_or(exercise.heading.into(), |call| call.to_string());
        let (mut showing, mut steps) =
            (Self { wanted, calls: Vec::new(), heading, is_missing: false, printed: Vec::new() }, 0);
        for (place, call) in calls {
            let evaluation = script.evaluate(std::slice::from_ref(&call), limits::CALL_STEPS).swap_remove(0);
            if showing.wanted.like.as_ref().is_none_or(|like| *like == call) {
                showing.printed.extend(evaluation.printed);
            }
            (steps, showing.is_missing) = (steps + evaluation.steps, evaluation.line.is_none());
            let is_stuck = evaluation.value.as_ref().is_err_and(|error| error.kind != ErrorKind::Runtime);
            showing.calls.push(ShownCall { place, call, value: evaluation.value });
            // The next save must not wait for a function that loops on every square.
            if is_stuck || showing.is_missing || steps > limits::CALL_STEPS {
                break;
            }
        }
        Some(showing)
    }
}
