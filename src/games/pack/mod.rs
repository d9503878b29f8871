//! Packs: an instructor's own game or variant, whose reference is a script with its rules marked.
//!
//! `manifest` reads `game.toml`. `search` finds the cases, with `explore` and `select`. A `reading` turns each case's
//! forced runs into rulings, for a `variant` or on the `bare_grid`, and `judge` makes an oracle of that. An `edition`
//! is a pack under one set of house rules, and `playing` makes it a game like any other.

mod bare_grid;
mod base;
mod boundary;
mod casebook;
mod contents;
mod edition;
mod explore;
mod footprints;
mod judge;
mod known;
mod manifest;
mod playing;
mod reading;
mod search;
mod select;
mod variant;
mod workshop;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

pub use bare_grid::BareGrid;
pub use contents::{Pack, PackSources};
pub use edition::{Edition, Findings};
pub(super) use manifest::Manifest;
pub use workshop::{Errand, Workshop, fault};

/// A copy that is never freed, as the names of a built-in game are not. Reloading a pack makes no second one.
pub(super) fn lasting(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let copy = kept.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
    kept.insert(copy);
    copy
}
