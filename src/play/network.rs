//! What a player and a server say to each other, apart from how it travels.

use crate::game::{AnyMove, AnyPosition, House, Offer, Outcome, Player};
use crate::games::AnyGame;
use crate::text::Invalid;

pub const DEFAULT_ADDRESS: &str = "127.0.0.1:8000";

#[derive(Clone, PartialEq)]
pub struct OpenGame {
    pub id: u32,
    pub game: AnyGame,
    pub seats: String,
}

/// What the server tells a seated client.
pub enum Event {
    Status(GameStatus),
    /// The position, and the move that led to it if that is news.
    Reached(Option<AnyMove>, AnyPosition),
    Options(Vec<Offer>),
    Refused(String),
    PlayerLeft(Player),
    /// With its cause, as the protocol names it.
    Over(Outcome, String),
    /// Nothing more will come.
    Ended(Invalid),
}

#[derive(Clone)]
pub struct GameStatus {
    pub id: u32,
    pub is_waiting: bool,
    pub seats: String,
    pub player: Player,
    pub has_script: bool,
    pub house: House,
}

#[derive(Clone, Copy)]
pub enum Entrance {
    /// A new game, with this opening.
    Create(Option<u32>),
    /// The game with this id, in the role that this opening gives the second seat.
    Join(u32, Option<u32>),
}

/// What a seated client asks of the server.
pub enum SeatRequest {
    Play(AnyMove),
    /// The state again, which a refusal does not bring.
    Refresh,
    GiveUp,
}
