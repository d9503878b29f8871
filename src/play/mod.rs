//! A match, and the rules that it is played by. A screen and a server both build on these.

pub mod checking;
mod game_match;
mod live_rules;
pub mod network;
pub mod playback;
pub mod record;
pub mod referee;
pub mod showing;
pub mod test_run;

pub use game_match::Match;
pub use live_rules::LiveRules;
