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

use super::Vocabulary;
use crate::game::Warning;
use outline::ScriptOutline;

/// The engine has the game's functions. A script that does not compile has no warnings.
pub fn warnings(code: &str, engine: &Engine, vocabulary: &Vocabulary) -> Vec<Warning> {
    let Ok(ast) = engine.compile(code) else { return Vec::new() };
    let functions = tree::functions(&ast);
    let outline = ScriptOutline::new(code, &functions, vocabulary);
    // A line gets the first warning that fits.
    spelling::check(&outline, engine);
    flow::check(&outline);
    variables::check(&outline);
    returns::check(&outline);
    comparisons::check(&outline);
    habits::check(&outline);
    outline.into_warnings()
}
