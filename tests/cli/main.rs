//! The commands, run as users run them. None of these needs a display.

mod beginners;
mod checker;
mod commands;
mod mutants;
mod sandbox;
#[path = "../support/mod.rs"]
mod support;
mod vectors;
