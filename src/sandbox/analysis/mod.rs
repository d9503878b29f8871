//! Warnings: lines that can hardly be what their author meant. It reads a script, and never runs it.
//!
//! A warning on a correct script teaches students to ignore them all, so where it cannot tell it says nothing.

mod comparisons;
mod flow;
mod habits;
mod kinds;
mod outline;
mod returns;
mod spelling;
#[cfg(test)]
mod tests;
mod tree;
mod variable;
mod variables;

use rhai::Engine;

use super::{Vocabulary, wording};
use crate::game::{ScriptError, Warning};
use outline::ScriptOutline;

/// The engine has the game's functions. The error is what keeps the script from compiling.
pub fn warnings(code: &str, engine: &Engine, vocabulary: &Vocabulary) -> Result<Vec<Warning>, ScriptError> {
    let ast = engine.compile(code).map_err(|error| wording::syntax(&error, code))?;
    let functions = tree::functions(&ast);
    let outline = ScriptOutline::new(code, &functions, vocabulary);
    // A line gets the first warning that fits.
    spelling::check(&outline, engine);
    flow::check(&outline);
    variables::check(&outline);
    returns::check(&outline);
    comparisons::check(&outline);
    habits::check(&outline);
    Ok(outline.into_warnings())
}
