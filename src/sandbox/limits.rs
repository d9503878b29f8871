//! Every limit on a script. The book's page on the sandbox lists them for students.

use std::time::Duration;

pub const FILE_BYTES: usize = 256 * 1024;

/// Steps for one call. A step is one operation of Rhai, or `BYTES_A_STEP` of copying.
pub const CALL_STEPS: u64 = 2_000_000;
pub const BYTES_A_STEP: u64 = 128;

/// Steps and time for all of a sketch, which `rulelab run` runs only once.
pub const SKETCH_STEPS: u64 = 30_000_000;
pub const SKETCH_TIME: Duration = Duration::from_secs(30);

/// How many times the model answer's steps one whole check may take.
pub const CLUMSINESS: u64 = 200;

/// Steps that one check spends on calls that end at a limit.
pub const WASTED_STEPS: u64 = 5_000_000;

/// A check that has used up its steps gets one part in this many more, to tell the script's mistakes apart.
pub const RESERVE_SHARE: u64 = 10;

/// The heap at which a script is stopped between two operations.
pub const HEAP_BYTES: usize = 32 << 20;

/// The heap at which the worker stops in the middle of one.
pub const HARD_HEAP_BYTES: usize = 64 << 20;

pub const CALL_DEPTH: usize = 200;
pub const EXPRESSION_DEPTH: usize = 128;

/// Room for `CALL_DEPTH` calls in a debug build, where each takes up to 80 KB.
pub const STACK_BYTES: usize = 40 << 20;

/// Lines that one call may print, and how many of them are kept.
pub const PRINTED_LINES: usize = 20_000;
pub const KEPT_LINES: usize = 100;

/// Characters that are kept of a printed line.
pub const PRINTED_WIDTH: usize = 10_000;

/// Slips that one call is remarked on for.
pub const REMARKS: usize = 5;

/// Moves that `legal_moves` may return, repeats aside.
pub const MOVES: usize = 10_000;

/// The last guard, for work that no counter sees.
pub const CALL_TIME: Duration = Duration::from_secs(2);

/// The same for one whole check: this long, and `STEP_TIME` more for each step. A step usually takes a twentieth of that.
pub const CHECK_TIME: Duration = Duration::from_secs(10);
pub const STEP_TIME: Duration = Duration::from_micros(2);

/// Steps for one move of a bot.
pub const BOT_STEPS: u64 = 150_000;

/// Tests in one file, the steps of one test's own lines, and its calls of the rules. A second copy of the rules does
/// not fit in them, and nor does a loop over many positions.
pub const TESTS: usize = 60;
pub const TEST_STEPS: u64 = 500;
pub const TEST_QUESTIONS: usize = 12;

/// Bytes of a function's answer that are compared.
pub const ANSWER_WIDTH: usize = 100_000;

/// A recording for the stepper ends at so many steps, at so many bytes kept, or when it has read so many bytes of
/// variables, whichever comes first. Of a value it keeps about so many bytes of text.
pub const RECORDED_STEPS: usize = 60_000;
pub const RECORDED_BYTES: usize = 16 << 20;
pub const RECORDED_READING: usize = 256 << 20;
pub const RECORDED_WIDTH: usize = 2_000;

/// How much longer a call may take while its lines are being recorded.
pub const TRACING_SLOWDOWN: u32 = 4;
