//! Learn to program by writing the rules of board games.
//!
//! The command line is the whole public interface. The book's architecture page maps the modules,
//! each of which uses only those listed before it.

#![deny(unsafe_code)]
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports, reason = "the desktop's window is their only user")
)]

mod text;

mod game;

mod check;

mod sandbox;

mod mend;

mod assist;

mod picture;

mod board;

mod games;

mod play;

mod study;

mod screens;

#[cfg(target_family = "wasm")]
mod browser;

// The rest use files, processes, threads or sockets, which a browser does not have.

#[cfg(not(target_family = "wasm"))]
mod process;

#[cfg(not(target_family = "wasm"))]
mod course;

#[cfg(not(target_family = "wasm"))]
mod grade;

#[cfg(not(target_family = "wasm"))]
mod net;

#[cfg(not(target_family = "wasm"))]
mod lab;

#[cfg(not(target_family = "wasm"))]
mod lsp;

#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

/// The string literals that follow any of `openers` in the source, for tests that look for
/// misspelt catalogue keys.
#[cfg(test)]
fn literals_after(openers: &[&str]) -> Vec<String> {
    let mut literals = Vec::new();
    let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = std::fs::read_to_string(path).unwrap();
        for (at, opener) in openers.iter().flat_map(|opener| source.match_indices(opener)) {
            let is_whole = !source[..at].ends_with(|c: char| c.is_alphanumeric() || "_\"`".contains(c));
            if is_whole && let Some(rest) = source[at + opener.len()..].trim_start().strip_prefix('"') {
                literals.extend(rest.split('"').next().map(String::from));
            }
        }
    }
    literals
}
