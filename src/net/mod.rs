//! The All Games Protocol: its server, and the client that the window uses.

pub mod client;
mod legacy;
mod lobby;
mod outbox;
mod room;
mod server;
pub mod socket;
mod umpire;
mod visitor;

pub use lobby::Terms;
pub use server::{IDLE_SECONDS, Server};

use crate::games::AnyGame;
use crate::text::capitalised;

/// A game's name in the protocol.
fn type_name(game: &AnyGame) -> String {
    game.dialect().map_or_else(|| capitalised(game.name()), |dialect| dialect.type_name().into())
}

/// A lock whose holder has panicked still guards sound data, and the other games must go on.
fn locked<T: ?Sized>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// A count, and then that many lines.
fn counted(lines: impl IntoIterator<Item = impl ToString>) -> String {
    let lines: Vec<String> = lines.into_iter().map(|line| line.to_string()).collect();
    [lines.len().to_string()].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
