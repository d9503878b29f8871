//! Jungle (Dou Shou Qi): eight animals a side, two lakes, and a den to reach.

mod diagram;
mod dialect;
mod explain;
mod input;
mod position;
mod positions;
mod reference;
mod scene;
mod script;
mod simpler;
mod square;
mod strategy;
mod trials;

pub use super::grid::Side;
pub use position::{Animal, Move, Piece, Position};
pub use scene::Spot;
pub use square::{Direction, Square};

use crate::game::{Facts, Game, House, HouseRule, Outcome, Player, Ruling};
use crate::text::Invalid;

pub mod rule {
    crate::game::rule_ids! {
        STEP = "step",
        TURN = "turn",
        FRIEND = "friend",
        OWN_DEN = "own-den",
        WATER = "water",
        CAPTURE = "capture",
        RAT_ELEPHANT = "rat-elephant",
        JUMP = "jump",
        JUMP_BLOCKED = "jump-blocked",
        SHORE = "shore",
        TRAP = "trap",
        DEN_WIN = "den-win",
        STUCK = "stuck",
    }
}

const TIGER_JUMPS: HouseRule = HouseRule { name: "tiger-jumps", values: &["both", "sideways"] };
const TRAPPED_ATTACK: HouseRule = HouseRule { name: "trapped-attack", values: &["none", "full"] };
const ELEPHANT_TAKES_RAT: HouseRule = HouseRule { name: "elephant-takes-rat", values: &["no", "yes"] };

const FACTS: Facts = Facts {
    name: "jungle",
    rules: rule::IDS,
    house_rules: &[TIGER_JUMPS, TRAPPED_ATTACK, ELEPHANT_TAKES_RAT],
    outcomes: &[Outcome::Winner(Side::White.player()), Outcome::Winner(Side::Black.player())],
    opening: None,
    pack: None,
};

#[derive(Clone, Debug)]
pub struct Jungle {
    tiger_jumps_along_files: bool,
    trapped_pieces_attack: bool,
    elephant_takes_rat: bool,
}

impl Jungle {
    pub fn new(house: &House) -> Self {
        Self {
            tiger_jumps_along_files: house.value(&TIGER_JUMPS) == "both",
            trapped_pieces_attack: house.value(&TRAPPED_ATTACK) == "full",
            elephant_takes_rat: house.value(&ELEPHANT_TAKES_RAT) == "yes",
        }
    }
}

impl Game for Jungle {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn under(&self, house: &House) -> Self {
        Self::new(house)
    }

    fn opening(&self, _: u32) -> Position {
        "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w".parse().expect("the start is well written")
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn players(&self, _: &Position) -> Vec<Player> {
        Side::ALL.map(Side::player).into()
    }

    fn on_turn(&self, position: &Position) -> Player {
        position.turn.player()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let stuck = || self.legal_moves(position).is_empty().then_some(position.turn.other());
        position.den_winner().or_else(stuck).map(|side| Outcome::Winner(side.player()))
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if position.den_winner().is_none() {
            self.add_steps_and_jumps(position, moves);
        }
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        let mut next = position.clone();
        next.set(action.from, None);
        next.set(action.to, position.at(action.from));
        next.turn = position.turn.other();
        next
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        self.judge(position, action)
    }
}
