//! The commands, run as users run them. None of these needs a display.

mod assignment;
mod beginners;
mod book;
mod checker;
mod commands;
mod course;
mod grade;
mod mutants;
mod replay;
mod sandbox;
mod serve;
#[path = "../support/mod.rs"]
mod support;
mod vectors;
