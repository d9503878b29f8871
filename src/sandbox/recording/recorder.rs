//! From the events of Rhai's debugger to steps.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use rhai::debugger::DebuggerEvent;
use rhai::{AST, ASTFlags, ASTNode, Dynamic, EvalContext, Expr, Stmt};

use super::conditions::PART;
use super::data::{PartValue, RecordedCall, Recording, Step};
use super::starts::{Starts, address};
use super::values::Shown;
use crate::sandbox::meter::{self, Stop};
use crate::sandbox::{Vocabulary, limits, printing};
use crate::text::Phrase;

#[derive(Default)]
struct Recorder {
    vocabulary: Vocabulary,
    starts: Starts,
    recording: Recording,
    values: HashMap<Shown, u32>,
    texts: HashMap<String, u32>,
    open: Vec<OpenCall>,
    /// The recording ends before this line runs.
    last_line: Option<usize>,
    bytes_kept: usize,
    bytes_read: usize,
}

/// A call in progress.
#[derive(Default)]
struct OpenCall {
    call: usize,
    /// How many calls Rhai has in progress with this one, its own functions among them.
    level: usize,
    step: Option<usize>,
    /// The last call that it made, until a part of a condition claims it.
    made: Option<usize>,
    /// Whether the statement that it last began gives its result.
    is_returning: bool,
    has_met_a_loop: bool,
    /// Rhai tells of `a[i]` a second time, between `i` and the looking up.
    echo: Option<*const ()>,
    /// Its variables that an exercise draws.
    handles: Vec<Dynamic>,
}

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Records all that is traced from now on.
pub fn begin(vocabulary: Vocabulary, last_line: Option<usize>) {
    RECORDER.set(Some(Recorder { vocabulary, last_line, ..Recorder::default() }));
}

/// Takes the tree that is about to run, if a recording has begun.
pub fn learn(ast: &AST) {
    RECORDER.with_borrow_mut(|recorder| recorder.iter_mut().for_each(|recorder| recorder.starts = Starts::of(ast)));
}

pub fn observe(context: &EvalContext, event: DebuggerEvent, node: ASTNode) {
    RECORDER.with_borrow_mut(|recorder| {
        if let (Some(recorder), Some(_)) = (recorder, meter::operations()) {
            meter::uncounted(|| recorder.observe(context, event, node));
        }
    });
}

pub fn end() -> Recording {
    let mut recorder = RECORDER.take().expect("a recording has begun");
    recorder.take_printed();
    recorder.recording.printed.sort_by_key(|(step, _)| *step);
    let Recorder { mut recording, values, texts, open, .. } = recorder;
    for open in open {
        recording.calls[open.call].steps.end = recording.steps.len();
    }
    recording.cut_at(limits::RECORDED_STEPS);
    Recording { values: by_index(values), texts: by_index(texts), ..recording }
}

fn by_index<T>(kept: HashMap<T, u32>) -> Vec<T> {
    let mut pairs: Vec<(T, u32)> = kept.into_iter().collect();
    pairs.sort_unstable_by_key(|(_, index)| *index);
    pairs.into_iter().map(|(item, _)| item).collect()
}

/// The item's index, and whether it is new.
fn keep<T: Eq + Hash>(kept: &mut HashMap<T, u32>, item: T) -> (u32, bool) {
    let next = kept.len() as u32;
    let index = *kept.entry(item).or_insert(next);
    (index, index == next)
}

impl Recorder {
    fn observe(&mut self, context: &EvalContext, event: DebuggerEvent, node: ASTNode) {
        let calls = context.global_runtime_state().debugger().call_stack();
        let (level, line) = (self.open.last().map_or(0, |open| open.level), node.position().line().unwrap_or(0));
        match (event, calls.last()) {
            (DebuggerEvent::Start | DebuggerEvent::Step, Some(call))
                if calls.len() > level && matches!(node, ASTNode::Stmt(Stmt::Noop(_))) =>
            {
                let is_closure = call.fn_name.contains('$');
                self.enter(if is_closure { "|...|" } else { &call.fn_name }, calls.len(), line);
            }
            (DebuggerEvent::Start | DebuggerEvent::Step, _) => self.meet(context, node),
            (DebuggerEvent::FunctionExitWithValue(value), _) if calls.len() == level => {
                self.leave(context, value, line)
            }
            (DebuggerEvent::FunctionExitWithError(_), _) if calls.len() == level => self.close(None),
            (DebuggerEvent::FunctionExitWithValue(value), Some(call)) if call.fn_name == PART => {
                self.note(call.args[0].as_int().unwrap_or_default() as usize, value);
            }
            // One more step shows what the last line of the top level did.
            (DebuggerEvent::End, _) if let Some(step) = self.step() => {
                self.add_step(context, self.recording.steps[step].line);
            }
            _ => {}
        }
        // A hoard that goes on growing could take the worker, and the recording, with it.
        if self.recording.steps.len() >= limits::RECORDED_STEPS
            || self.bytes_kept > limits::RECORDED_BYTES
            || self.bytes_read > limits::RECORDED_READING
            || meter::heap() > limits::HEAP_BYTES / 4
            || self.step().is_some_and(|step| Some(self.recording.steps[step].line) == self.last_line)
        {
            meter::stop(Stop::Steps);
        }
    }

    /// The latest of the innermost call.
    fn step(&self) -> Option<usize> {
        self.open.last()?.step
    }

    fn innermost(&mut self) -> &mut OpenCall {
        self.open.last_mut().expect("every event is in a call, or in the top level")
    }

    fn enter(&mut self, function: &str, level: usize, line: usize) {
        self.take_printed();
        let (caller, first) = (self.step(), self.recording.steps.len());
        let depth = if level == 0 { 0 } else { caller.map_or(0, |step| self.recording.call_of(step).depth) + 1 };
        let function = self.text(function);
        self.open.push(OpenCall { call: self.recording.calls.len(), level, ..OpenCall::default() });
        self.recording.calls.push(RecordedCall { function, line, depth, caller, steps: first..first, result: None });
    }

    fn meet(&mut self, context: &EvalContext, node: ASTNode) {
        let (round, statement) = (self.starts.round(node), self.starts.statement(node));
        if round.is_none() && statement.is_none() {
            return;
        }
        if self.open.is_empty() {
            self.enter("", 0, 1);
        }
        if matches!(node, ASTNode::Expr(Expr::Index(..))) {
            let echo = &mut self.innermost().echo;
            if echo.take_if(|echo| *echo == address(node)).is_some() {
                return;
            }
            *echo = Some(address(node));
        }
        if let Some(line) = round {
            // The first round goes on from the step of the loop itself.
            let is_first = std::mem::take(&mut self.innermost().has_met_a_loop);
            if !is_first || !self.is_still_on(line) {
                self.add_step(context, line);
            }
        }
        if let Some(line) = statement {
            let step = self.snapshot(context, line);
            if !self.is_still_on(line) || !self.is_unchanged(&step) {
                self.push(step);
            }
            let open = self.innermost();
            open.has_met_a_loop = matches!(node, ASTNode::Stmt(Stmt::For(..) | Stmt::While(..)));
            open.is_returning = match node {
                ASTNode::Stmt(Stmt::Return(_, flags, _)) => !flags.contains(ASTFlags::BREAK),
                _ => matches!(node, ASTNode::Expr(Expr::Unit(_))),
            };
        }
    }

    /// Whether the last step of all is this call's, on this line. `if a { return b; }` is one step.
    fn is_still_on(&self, line: usize) -> bool {
        self.step()
            .is_some_and(|step| step + 1 == self.recording.steps.len() && self.recording.steps[step].line == line)
    }

    fn is_unchanged(&self, step: &Step) -> bool {
        let before = step.previous.map(|previous| &self.recording.steps[previous]);
        before.is_some_and(|before| before.variables == step.variables && before.picture == step.picture)
    }

    fn note(&mut self, part: usize, value: &Dynamic) {
        if let Some(step) = self.step() {
            let (value, call) = (self.value(value), self.innermost().made.take());
            self.recording.steps[step].parts.push(PartValue { part, value, call });
            self.bytes_kept += size_of::<PartValue>();
        }
    }

    /// By now Rhai has dropped all variables but the parameters, so the others are as they last were.
    fn leave(&mut self, context: &EvalContext, result: &Dynamic, closing_line: usize) {
        let last = self.step().map(|step| self.recording.steps[step].clone());
        // A function that gives nothing has run on to its closing brace.
        let is_at_brace = result.is_unit() && !self.innermost().is_returning;
        let line = last.as_ref().filter(|_| !is_at_brace).map_or(closing_line, |last| last.line);
        let mut step = self.snapshot(context, line);
        if let Some(last) = last {
            let parameters = step.variables.len();
            if step.variables[..] == last.variables[..parameters.min(last.variables.len())]
                && self.vocabulary.picture.is_none()
            {
                step.picture = last.picture;
            }
            step.variables.extend(last.variables.iter().skip(parameters));
        }
        if !self.is_still_on(line) || !self.is_unchanged(&step) {
            self.push(step);
        }
        let result = self.value(result);
        self.close(Some(result));
    }

    fn close(&mut self, result: Option<u32>) {
        self.take_printed();
        let Some(closed) = self.open.pop() else { return };
        let call = &mut self.recording.calls[closed.call];
        (call.steps.end, call.result) = (self.recording.steps.len(), result);
        if let Some(caller) = self.open.last_mut() {
            caller.made = Some(closed.call);
        }
    }

    fn add_step(&mut self, context: &EvalContext, line: usize) {
        let step = self.snapshot(context, line);
        self.push(step);
    }

    fn push(&mut self, step: Step) {
        self.take_printed();
        self.bytes_kept += size_of_val(&step.variables[..]);
        let index = self.recording.steps.len();
        self.recording.steps.push(step);
        let open = self.innermost();
        (open.step, open.made) = (Some(index), None);
    }

    fn snapshot(&mut self, context: &EvalContext, line: usize) -> Step {
        let mut in_scope: Vec<(&str, &Dynamic)> =
            context.scope().iter_raw().map(|(name, _, value)| (name, value)).collect();
        in_scope.extend(context.this_ptr().map(|this| ("this", this)));
        // Rhai lists the newest first.
        in_scope.reverse();
        let variables: Vec<_> = in_scope.iter().map(|(name, value)| (self.text(name), self.value(value))).collect();
        let (call, previous) = (self.innermost().call, self.step());
        let picture = match self.vocabulary.picture {
            Some(draw) => {
                let is_handle = |value: &&Dynamic| {
                    self.vocabulary.host_type(value).is_some_and(|host| self.vocabulary.shared.contains(&host.name))
                };
                self.innermost().handles =
                    in_scope.iter().map(|(_, value)| *value).filter(is_handle).map(Dynamic::flatten_clone).collect();
                let handles: Vec<&Dynamic> = self.open.iter().flat_map(|open| &open.handles).collect();
                Some(draw(&handles))
            }
            None => {
                let is_state =
                    |value: &Dynamic| self.vocabulary.host_type(value).is_some_and(|host| host.name == "State");
                in_scope
                    .iter()
                    .rfind(|(_, value)| is_state(value))
                    .map(|(_, state)| Shown::of(state, &self.vocabulary).text)
            }
        };
        let inherited = self.recording.calls[call].caller.and_then(|caller| self.recording.steps[caller].picture);
        let picture = picture.map(|picture| self.text(&picture)).or(inherited);
        Step { line, call, previous, variables, parts: Vec::new(), picture }
    }

    fn take_printed(&mut self) {
        if printing::count() > 0
            && let Some(step) = self.step().or(self.recording.steps.len().checked_sub(1))
        {
            for line in printing::take() {
                self.bytes_kept += size_of_val(&line) + if let Phrase::Plain(text) = &line { text.len() } else { 0 };
                self.recording.printed.push((step, line));
            }
        }
    }

    fn text(&mut self, text: &str) -> u32 {
        let (index, is_new) = keep(&mut self.texts, text.into());
        self.count(text.len(), is_new);
        index
    }

    fn value(&mut self, value: &Dynamic) -> u32 {
        let shown = Shown::of(value, &self.vocabulary);
        let bytes = shown.bytes();
        let (index, is_new) = keep(&mut self.values, shown);
        self.count(bytes, is_new);
        index
    }

    fn count(&mut self, bytes: usize, is_kept: bool) {
        self.bytes_read += bytes;
        self.bytes_kept += if is_kept { bytes } else { 0 };
    }
}
