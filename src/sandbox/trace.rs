//! Follow a call line by line. It is a third slower, so it only re-runs what needs explaining.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rhai::debugger::{CallStackFrame, DebuggerCommand};
use rhai::{Array, Dynamic, Engine, EvalContext};

use super::{meter, recording};

/// The line being run, for the watchdog. 0 when no call is traced.
static CURRENT_LINE: AtomicUsize = AtomicUsize::new(0);

pub type Goal = Box<dyn Fn(&Dynamic) -> bool>;

#[derive(Clone, Copy)]
struct Visit {
    order: u64,
    operations: u64,
    depth: usize,
}

#[derive(Default)]
pub struct Trace {
    /// The last visit to each line.
    visits: HashMap<usize, Visit>,
    count: u64,
    /// The line and the column of each statement, and each part of one, that has run.
    pub places: BTreeSet<(usize, usize)>,
    /// The trace ends when a list in sight ends with a value that this accepts.
    goal: Option<Goal>,
    has_ended: bool,
    /// A function of the script's was called while a call of it was in progress.
    pub has_recursed: bool,
}

thread_local! {
    static TRACE: RefCell<Trace> = RefCell::default();
}

pub fn attach(engine: &mut Engine) {
    #[allow(deprecated, reason = "Rhai marks it as volatile, not as going away")]
    engine.register_debugger(
        |_, debugger| debugger,
        |context, event, node, _, position| {
            recording::observe(&context, event, node);
            if let (Some(line), rhai::debugger::DebuggerEvent::Step | rhai::debugger::DebuggerEvent::Start) =
                (position.line(), event)
            {
                TRACE.with_borrow_mut(|trace| {
                    trace.visit(line, &context);
                    trace.places.insert((line, position.position().unwrap_or(0)));
                });
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
}

/// Returns the trace of the call that this one is within, for `end`.
pub fn begin(goal: Option<Goal>) -> Trace {
    TRACE.replace(Trace { goal, ..Trace::default() })
}

pub fn end(outer: Trace) -> Trace {
    CURRENT_LINE.store(0, Relaxed);
    TRACE.replace(outer)
}

/// The line being run, if a call is traced. Any thread may ask.
pub fn current_line() -> Option<usize> {
    Some(CURRENT_LINE.load(Relaxed)).filter(|line| *line > 0)
}

/// For a browser's instance that goes on to another script.
#[cfg(target_family = "wasm")]
pub fn forget_line() {
    CURRENT_LINE.store(0, Relaxed);
}

impl Trace {
    fn visit(&mut self, line: usize, context: &EvalContext) {
        if let [outer @ .., last] = context.global_runtime_state().debugger().call_stack() {
            let is_same = |call: &CallStackFrame| call.fn_name == last.fn_name && call.args.len() == last.args.len();
            self.has_recursed = self.has_recursed || outer.iter().any(is_same);
        }
        if let Some(goal) = &self.goal {
            let ends_with_goal =
                |value: &Dynamic| value.read_lock::<Array>().is_some_and(|list| list.last().is_some_and(goal));
            self.has_ended |= context.scope().iter_raw().any(|(_, _, value)| ends_with_goal(value));
        }
        if let (Some(operations), false) = (meter::operations(), self.has_ended) {
            self.count += 1;
            self.visits.insert(line, Visit { order: self.count, operations, depth: context.call_level() });
            CURRENT_LINE.store(line, Relaxed);
        }
    }

    /// The lines in the order of their last visits.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.visits.keys().copied().collect();
        lines.sort_by_key(|line| self.visits[line].order);
        lines
    }

    /// The top of the loop that was still going round: of the lines that ran in the second half
    /// of the call, the first in the outermost function.
    pub fn spinning_line(&self) -> Option<usize> {
        let half = self.visits.values().map(|visit| visit.operations).max()? / 2;
        let late = self.visits.iter().filter(|(_, visit)| visit.operations > half.max(1000));
        late.map(|(line, visit)| (visit.depth, *line)).min().map(|(_, line)| line).or(self.lines().pop())
    }
}
