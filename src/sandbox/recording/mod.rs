//! Run a call again and write down every step, so that it can be played forward and back.

mod conditions;
mod data;
mod recorder;
mod starts;
mod values;

pub use conditions::{Clause, Operand, mark, register};
pub use data::{RecordedCall, Recording};
pub use recorder::{begin, end, learn, observe};
pub use values::Shown;
