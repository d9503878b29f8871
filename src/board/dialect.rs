//! A game's own words on the network.

use crate::game::{AnyMove, AnyPosition, House};

/// For a game that had a server before ours, whose clients must keep working.
pub trait Dialect: Sync {
    fn type_name(&self) -> &'static str;

    /// The move that a client's `play` means. `None` if the arguments have no known form, and `Some(None)` if they
    /// have one but name no move, as with a square off the board.
    fn read(&self, arguments: &[&str]) -> Option<Option<AnyMove>>;

    /// How the players are told of a move, which a client asked for with these arguments.
    fn write(&self, action: AnyMove, arguments: &[&str]) -> String;

    /// Why the rules refuse what a client asked for, if they do.
    fn refusal(&self, house: &House, position: &AnyPosition, arguments: &[&str]) -> Option<&'static str>;
}
