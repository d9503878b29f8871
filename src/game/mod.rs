//! The contract between a game, whoever supplies its rules, and whoever plays or judges it.

pub mod bot;
mod error;
mod history;
mod house;
mod random;
pub mod record;
mod rule;
mod rules;

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

pub use error::{ErrorKind, ScriptError};
pub use history::History;
pub use house::{House, HouseRule};
pub use random::Random;
pub(crate) use rule::rule_ids;
pub use rule::{Rule, RuleSet, Ruling};
pub use rules::{Call, Follow, Offer, Reference, Rules, Survey, perft};

use crate::text::{Invalid, message, tr};

/// A value with a text form in the specification: a position or a move.
pub trait Notation: Clone + Debug + Eq + Hash + Display + FromStr<Err = Invalid> + Send + Sync + 'static {}
impl<T: Clone + Debug + Eq + Hash + Display + FromStr<Err = Invalid> + Send + Sync + 'static> Notation for T {}

/// A game under some house rules. Its methods are the reference.
///
/// They take any position that can be written, valid or not, since unfinished scripts make both.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    type Position: Notation;
    type Move: Notation + Copy + Ord;

    const NAME: &str;
    /// The rule ids, from the most general to the most particular. A [`Rule`] is an index here.
    const RULES: &[&str];
    const HOUSE_RULES: &[HouseRule];
    const OUTCOMES: &[Outcome];

    fn new(house: &House) -> Self;

    fn start() -> Self::Position;

    fn validate(position: &Self::Position) -> Result<(), Invalid>;

    /// Everyone who takes part, in turn order.
    fn players(position: &Self::Position) -> Vec<Player>;

    fn on_turn(position: &Self::Position) -> Player;

    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// Adds the legal moves to `moves`. A finished game has none.
    fn add_moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a legal move.
    fn apply(&self, position: &Self::Position, action: Self::Move) -> Self::Position;

    /// Which rules refuse a move, or which it rests on, whether or not the game is over.
    fn ruling(&self, position: &Self::Position, action: Self::Move) -> Ruling;

    /// The move as the end of "Your script lets ...": "the lion jump b3-b7".
    fn describe(&self, position: &Self::Position, action: Self::Move) -> String;

    /// Why the move is legal or not, as a clause: "the rat on b5 is in the way".
    fn reason(&self, position: &Self::Position, action: Self::Move) -> String;

    /// How good it is for `player` to have moved into `position`, for the computer to choose by.
    fn appraise(&self, position: &Self::Position, player: Player) -> i32;

    fn legal_moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.add_moves(position, &mut moves);
        moves
    }

    /// Reads a position that a person gave, which must be valid.
    fn read_position(text: &str) -> Result<Self::Position, Invalid> {
        let position = text.parse()?;
        Self::validate(&position)?;
        Ok(position)
    }
}

/// A rule in words, as the house rules leave it.
pub fn rule_text<G: Game>(rule: Rule, house: &House) -> String {
    let values: Vec<_> = G::HOUSE_RULES.iter().map(|rule| (rule.name, house.value(rule).into())).collect();
    message(&format!("{}-rule-{}", G::NAME, G::RULES[rule.index()]), &values)
}

/// A seat at the table, by its name in the specification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub &'static str);

impl Player {
    /// The name in the user's language.
    pub fn title(self) -> String {
        tr!(format!("player-{}", self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Player),
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Winner(player) => player.0,
        }
    }

    pub fn named<G: Game>(name: &str) -> Result<Self, Invalid> {
        let names: Vec<_> = G::OUTCOMES.iter().map(|outcome| outcome.name()).collect();
        let known = G::OUTCOMES.iter().find(|outcome| outcome.name().eq_ignore_ascii_case(name.trim()));
        known.copied().ok_or_else(|| Invalid::unknown("word-outcome", name, &names))
    }

    /// The state of a game as a clause: "White has won", "the game goes on".
    pub fn clause(outcome: Option<Self>) -> String {
        tr!(format!("outcome-{}", outcome.map_or("none", Self::name)))
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
