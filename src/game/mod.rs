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
pub use history::{History, Turn};
pub use house::{House, HouseRule};
pub use random::Random;
pub(crate) use rule::rule_ids;
pub use rule::{Rule, RuleSet, Ruling};
pub use rules::{Call, Follow, Offer, Reference, Rules, Survey, perft};

use crate::text::{Invalid, message, phrase, shortened, tr};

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
    const OPENING: Option<Opening> = None;

    fn new(house: &House) -> Self;

    /// The first position, for a number that [`Self::OPENING`] allows.
    fn opening(number: u32) -> Self::Position;

    fn validate(position: &Self::Position) -> Result<(), Invalid>;

    /// Everyone who takes part, in turn order.
    fn players(position: &Self::Position) -> Vec<Player>;

    fn on_turn(position: &Self::Position) -> Player;

    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// Adds the legal moves to `moves`. A finished game has none, unless it [`Self::is_drawn`].
    fn add_moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a legal move.
    fn apply(&self, position: &Self::Position, action: Self::Move) -> Self::Position;

    /// Which rules refuse a move, or which it rests on, whether or not the game is over.
    fn ruling(&self, position: &Self::Position, action: Self::Move) -> Ruling;

    /// The move as the end of "Your script lets ...": "the lion jump b3-b7".
    fn describe(&self, position: &Self::Position, action: Self::Move) -> String;

    /// Why the move is legal or not, as a clause: "the rat on b5 is in the way".
    fn reason(&self, position: &Self::Position, action: Self::Move) -> String;

    /// What the computer would play, among the moves of a survey. It may take a moment.
    fn advise(&self, position: &Self::Position, survey: &Survey<Self>, random: &mut Random) -> bot::Advice<Self>;

    /// Whether the host draws this move at random, as one of several equally likely ones.
    fn is_chance(_action: Self::Move) -> bool {
        false
    }

    /// Reads a move that a person wrote, who may have left part of it to the position.
    fn read_move(&self, _position: &Self::Position, text: &str) -> Result<Self::Move, Invalid> {
        text.parse()
    }

    /// A move as people write it.
    fn write_move(&self, _position: &Self::Position, action: Self::Move) -> String {
        action.to_string()
    }

    /// Whether a rule ends the game though there are moves left, which perft and recorded games still play.
    fn is_drawn(_position: &Self::Position) -> bool {
        false
    }

    /// In a game that is drawn by repetition: what has to repeat.
    fn essence(_position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// A position that a person gave, without the details that the rest of it contradicts.
    fn tidied(position: Self::Position) -> Self::Position {
        position
    }

    /// The opening for another match between the same players.
    fn rematch(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// As many as [`Self::add_moves`] would add to `scratch`, which is left as it was.
    fn count_moves(&self, position: &Self::Position, scratch: &mut Vec<Self::Move>) -> usize {
        let first = scratch.len();
        self.add_moves(position, scratch);
        scratch.drain(first..).len()
    }

    fn start() -> Self::Position {
        Self::opening(Self::OPENING.map_or(0, |opening| opening.first))
    }

    fn legal_moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if !Self::is_drawn(position) {
            self.add_moves(position, &mut moves);
        }
        moves
    }

    /// Reads a position that a person gave, which must be valid.
    fn read_position(text: &str) -> Result<Self::Position, Invalid> {
        let position = Self::tidied(text.parse()?);
        Self::validate(&position)?;
        Ok(position)
    }
}

/// A number that chooses the first position.
#[derive(Clone, Copy)]
pub struct Opening {
    /// Also its flag on the command line.
    pub name: &'static str,
    /// Also the default.
    pub first: u32,
    pub last: u32,
    /// If each new game has another number, the highest one to draw.
    pub drawn_up_to: Option<u32>,
    /// If each of two players chooses one of these, the number stands for both choices.
    pub roles: &'static [&'static str],
}

impl Opening {
    pub fn read(self, text: &str) -> Result<u32, Invalid> {
        let number = match self.roles {
            [] => text.trim().parse().ok().filter(|number| (self.first..=self.last).contains(number)),
            _ => (self.first..=self.last).find(|number| {
                text.split(',')
                    .map(|role| role.trim().to_lowercase())
                    .eq([0, 1].map(|seat| self.roles[self.role(*number, seat)]))
            }),
        };
        number.ok_or_else(|| {
            Invalid(phrase!(
                format!("opening-bad-{}", self.name),
                text = shortened(text),
                first = self.first,
                last = self.last
            ))
        })
    }

    /// The index of a seat's role. With the first number, the seats have different ones.
    pub fn role(self, number: u32, seat: usize) -> usize {
        (number as usize / self.roles.len().pow(seat as u32) + seat) % self.roles.len()
    }

    /// The number that gives a seat this role, and leaves the other's.
    pub fn with_role(self, number: u32, seat: usize, role: usize) -> u32 {
        let fits =
            |other: &u32| self.role(*other, seat) == role && self.role(*other, 1 - seat) == self.role(number, 1 - seat);
        (self.first..=self.last).find(fits).unwrap_or(number)
    }

    pub fn draw(self, random: &mut Random) -> Option<u32> {
        self.drawn_up_to.map(|last| self.first + random.below((last + 1 - self.first) as usize) as u32)
    }
}

/// A rule's name in the user's language, short enough for a checklist.
pub fn rule_title<G: Game>(rule: Rule) -> String {
    tr!(format!("{}-title-{}", G::NAME, G::RULES[rule.index()]))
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

    /// "White to move."
    pub fn to_move(self) -> String {
        tr!(format!("to-move-{}", self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Player),
    Draw,
    /// A game for one player ends as this or as `Lost`.
    Won,
    Lost,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Winner(player) => player.0,
            Self::Draw => "draw",
            Self::Won => "won",
            Self::Lost => "lost",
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
