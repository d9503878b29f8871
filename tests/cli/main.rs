//! The commands, run as users run them. None of these needs a display.

mod assignment;
mod beginners;
mod blame;
mod book;
mod bots;
mod checker;
mod commands;
mod course;
mod downloads;
mod editor;
mod exercises;
mod folders;
mod grade;
mod language;
mod marking;
mod own_tests;
mod packs;
mod pairs;
mod regrade;
mod released;
mod repairs;
mod replay;
mod sandbox;
mod serve;
#[path = "../support/mod.rs"]
mod support;
mod suspects;
mod take_home;
mod trace;
mod vectors;
