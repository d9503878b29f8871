//! A recorded call and its answer, as the stepper and `rulelab trace` go through it.

mod aim;
mod reading;
mod travel;

use std::collections::BTreeSet;

pub use aim::Highlight;
pub use reading::{Variable, Working};

use crate::game::{AnyMove, AnyPosition, Call, ErrorKind, Follow, FunctionCall, ScriptError};
use crate::games::AnyGame;
use crate::sandbox::protocol::WireCall;
use crate::sandbox::recording::Recording;
use crate::sandbox::{self, Source, Transport, limits};

/// Of an endless loop, so many steps are kept after it has begun to repeat.
const REPEATED_STEPS: usize = 1_000;

/// What to record.
#[derive(Clone)]
pub struct Take {
    pub source: Source,
    pub position: AnyPosition,
    /// With none: the first call that fails on this position, or else `legal_moves`.
    pub call: Option<Call<AnyMove>>,
    /// A call of another function, in place of that.
    pub function: Option<FunctionCall>,
}

pub struct Playback {
    pub game: AnyGame,
    pub source: Source,
    pub position: AnyPosition,
    /// `None` for the top level, and for a function that is not one of the game's.
    pub call: Option<Call<AnyMove>>,
    /// In notation. It comes from an ordinary run, so it is just what a check sees.
    pub answer: Result<Vec<String>, ScriptError>,
    pub recording: Recording,
    pub endless: Option<EndlessLoop>,
}

pub struct EndlessLoop {
    pub lines: BTreeSet<usize>,
    /// From this step on, no other line runs.
    pub start: usize,
}

impl Take {
    /// A script that stops in its top level has that recorded instead.
    pub fn record(self, game: &AnyGame, transport: &'static dyn Transport) -> Playback {
        let mut script = match game.load(transport, &self.source) {
            Ok(script) => script,
            Err(error) => return Playback::new(game, transport, Take { call: None, ..self }, None, Err(error)),
        };
        let (call, wire) = match &self.function {
            Some(function) => (None, WireCall::Function(function.clone())),
            None => {
                let call = self.call.or_else(|| self.failing_call(game, transport)).unwrap_or(Call::LegalMoves(None));
                (Some(call), WireCall::Rules(self.position.to_string(), call.map(|action| action.to_string())))
            }
        };
        let answer = script.call(&wire, limits::CALL_STEPS);
        Playback::new(game, transport, Take { call, ..self }, Some(wire), answer)
    }

    fn failing_call(&self, game: &AnyGame, transport: &'static dyn Transport) -> Option<Call<AnyMove>> {
        let survey = game.scripted(game.load(transport, &self.source).ok()?).survey(&self.position, Follow::PastDraw);
        let failed = survey.offers.ok()?.into_iter().find(|offer| matches!(offer.next, Some(Err(_))));
        if survey.outcome.is_err() { Some(Call::Outcome) } else { Some(Call::Apply(failed?.action)) }
    }
}

impl Playback {
    /// For a few lines that need no functions.
    pub fn of_sketch(game: &AnyGame, transport: &'static dyn Transport, source: Source) -> Self {
        let answer = sandbox::sketch(transport, &game.guest(), &source).1.map_or(Ok(Vec::new()), Err);
        Self::new(game, transport, Take { source, position: game.start(), call: None, function: None }, None, answer)
    }

    fn new(
        game: &AnyGame,
        transport: &dyn Transport,
        take: Take,
        wire: Option<WireCall>,
        answer: Result<Vec<String>, ScriptError>,
    ) -> Self {
        let (Take { source, position, call, .. }, error) = (take, answer.as_ref().err());
        let recorded = match error {
            Some(error) if matches!(error.kind, ErrorKind::Syntax | ErrorKind::Host) => Ok(Recording::default()),
            _ => sandbox::record(transport, &game.guest(), &source, wire.as_ref(), error.and_then(|it| it.line)),
        };
        let (mut recording, answer) = match recorded {
            Ok(recording) => (recording, answer),
            Err(error) => (Recording::default(), answer.and(Err(error))),
        };
        let endless = answer.as_ref().err().and_then(|error| endless_loop(&recording, error));
        if let Some(endless) = &endless {
            recording.cut_at(endless.start + REPEATED_STEPS);
        }
        Self { game: game.clone(), source, position, call, answer, recording, endless }
    }

    pub fn last_step(&self) -> usize {
        self.recording.steps.len().saturating_sub(1)
    }

    /// The step on which the script was stopped, and why.
    pub fn crash(&self) -> Option<(usize, &ScriptError)> {
        let error =
            self.answer.as_ref().err().filter(|_| !self.recording.steps.is_empty() && self.endless.is_none())?;
        // The line that failed may have made calls, which came after its step.
        let mut callers = self.recording.callers(self.last_step());
        let step = callers.find(|step| Some(self.recording.steps[*step].line) == error.line);
        (!self.recording.is_cut || step.is_some()).then(|| (step.unwrap_or(self.last_step()), error))
    }
}

/// The lines of the recording's second half, if the call was stopped on one of them for going on too long.
fn endless_loop(recording: &Recording, error: &ScriptError) -> Option<EndlessLoop> {
    let late = &recording.steps[recording.steps.len() / 2..];
    let lines: BTreeSet<usize> = late.iter().map(|step| step.line).collect();
    let repeats = late.len() >= 2 * lines.len() && error.line.is_some_and(|line| lines.contains(&line));
    if !recording.is_cut || !repeats {
        return None;
    }
    let start = recording.steps.iter().rposition(|step| !lines.contains(&step.line)).map_or(0, |step| step + 1);
    Some(EndlessLoop { lines, start })
}
