//! Ludo with two dice, as the Federal University of Paraíba's programming course plays it.

mod audit;
mod diagram;
mod explain;
mod input;
mod position;
mod positions;
mod reference;
mod scene;
mod script;
mod square;
mod strategy;
mod trials;

pub use position::{Dice, Move, Place, Position};
pub use scene::Spot;
pub use square::{Colour, Square};

use crate::game::{Facts, Game, House, HouseRule, Opening, Outcome, Player, Ruling};
use crate::text::Invalid;

mod rule {
    crate::game::rule_ids! {
        ROLL = "roll",
        ADVANCE = "advance",
        TURN = "turn",
        MUST_MOVE = "must-move",
        ENTER = "enter",
        ENTERED_MOVES = "entered-moves",
        DOUBLE_AGAIN = "double-again",
        CAPTURE = "capture",
        OWN_BLOCK = "own-block",
        SAFE_ZONE = "safe-zone",
        BOUNCE = "bounce",
        FINISH = "finish",
        WIN = "win",
    }
}

const OVERSHOOT: HouseRule = HouseRule { name: "overshoot", values: &["bounce", "finish"] };
const SAFE_STARTS: HouseRule = HouseRule { name: "safe-starts", values: &["no", "yes"] };
const CAPTURE_AGAIN: HouseRule = HouseRule { name: "capture-again", values: &["no", "yes"] };

const FACTS: Facts = Facts {
    name: "ludo",
    rules: rule::IDS,
    house_rules: &[OVERSHOOT, SAFE_STARTS, CAPTURE_AGAIN],
    outcomes: &[
        Outcome::Winner(Colour::Green.player()),
        Outcome::Winner(Colour::Red.player()),
        Outcome::Winner(Colour::Blue.player()),
        Outcome::Winner(Colour::Yellow.player()),
    ],
    opening: Some(Opening { name: "players", first: 2, last: 4, drawn_up_to: None, roles: &[] }),
    pack: None,
};

#[derive(Clone, Debug)]
pub struct Ludo {
    bounces: bool,
    starts_are_safe: bool,
    capture_earns_roll: bool,
}

impl Ludo {
    pub fn new(house: &House) -> Self {
        Self {
            bounces: house.value(&OVERSHOOT) == "bounce",
            starts_are_safe: house.value(&SAFE_STARTS) == "yes",
            capture_earns_roll: house.value(&CAPTURE_AGAIN) == "yes",
        }
    }
}

impl Game for Ludo {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn under(&self, house: &House) -> Self {
        Self::new(house)
    }

    fn opening(&self, players: u32) -> Position {
        Position::start(Colour::LINE_UPS[players as usize - 2])
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn players(&self, position: &Position) -> Vec<Player> {
        position.colours().map(Colour::player).collect()
    }

    fn on_turn(&self, position: &Position) -> Player {
        position.turn.player()
    }

    fn is_chance(&self, action: Move) -> bool {
        matches!(action, Move::Roll(_))
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.winners().next().map(|colour| Outcome::Winner(colour.player()))
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if self.outcome(position).is_none() {
            self.add_choices(position, moves);
        }
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        self.play(position, action)
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        self.judge(position, action)
    }
}
