//! Compare a script with the reference, and blame each mistake on one rule.
//!
//! `exam` judges the answers, `inquiry` traces the wrong ones to rules, and `blame` gives the verdicts.

mod blame;
mod cause;
mod counterexample;
mod crash;
mod evidence;
mod exam;
mod examiner;
mod inquiry;
mod marking;
mod mistake;
mod oracle;
mod overreach;
mod quiz;
mod reference;
mod report;
mod suite;
mod table;
mod trials;

pub use counterexample::{About, Counterexample};
pub use marking::{Marking, in_points};
pub use mistake::{Aspect, Mistake, Wrong};
pub use oracle::{Oracle, Truth};
pub use quiz::{Quiz, WrongAnswer};
pub use reference::{PUBLIC_SEED, truth_of};
pub use report::{Report, Status, Suspect};
pub use suite::{Observer, Suite, first_mistake};
pub use table::{RuleRow, RuleTable};
pub use trials::{FollowUp, Part, Trials, Witness, played_positions};

/// Goes up whenever the cases or the blame change, so that results of two checkers are never mixed.
/// A test holds it to a digest of both.
pub const REVISION: u32 = 3;
