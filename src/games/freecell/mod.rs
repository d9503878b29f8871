//! FreeCell: one player, 52 cards and sixteen stacks.

mod card;
mod diagram;
mod explain;
mod input;
mod notation;
mod position;
mod positions;
mod reference;
mod scene;
mod script;
mod simpler;
mod solver;
mod trials;

pub use card::{Card, Suit};
pub use position::{Kind, Move, Pile, Position};
pub use scene::Spot;
pub use script::register_card;

use crate::game::{Facts, Game, House, HouseRule, Opening, Outcome, Player, Ruling};
use crate::text::Invalid;

mod rule {
    crate::game::rule_ids! {
        TOP_CARD = "top-card",
        CELL = "cell",
        COLUMN_RANK = "column-rank",
        COLUMN_COLOUR = "column-colour",
        EMPTY_COLUMN = "empty-column",
        FOUNDATION_ACE = "foundation-ace",
        FOUNDATION_BUILD = "foundation-build",
        FOUNDATION_FINAL = "foundation-final",
        RUN = "run",
        RUN_LIMIT = "run-limit",
        WIN = "win",
        STUCK = "stuck",
    }
}

const RUNS: HouseRule = HouseRule { name: "runs", values: &["limited", "none", "unlimited"] };
const EMPTY_COLUMN: HouseRule = HouseRule { name: "empty-column", values: &["any", "king"] };
const BUILD: HouseRule = HouseRule { name: "build", values: &["alternate", "suit"] };

const PLAYER: Player = Player("you");

const FACTS: Facts = Facts {
    name: "freecell",
    rules: rule::IDS,
    house_rules: &[RUNS, EMPTY_COLUMN, BUILD],
    outcomes: &[Outcome::Won, Outcome::Lost],
    // Deal 11982 cannot be won, and all below it can.
    opening: Some(Opening { name: "deal", first: 1, last: i32::MAX as u32, drawn_up_to: Some(11981), roles: &[] }),
    pack: None,
};

#[derive(Clone, Debug)]
pub struct FreeCell {
    has_runs: bool,
    limits_runs: bool,
    only_kings_start_columns: bool,
    builds_by_suit: bool,
}

impl FreeCell {
    pub fn new(house: &House) -> Self {
        Self {
            has_runs: house.value(&RUNS) != "none",
            limits_runs: house.value(&RUNS) == "limited",
            only_kings_start_columns: house.value(&EMPTY_COLUMN) == "king",
            builds_by_suit: house.value(&BUILD) == "suit",
        }
    }
}

impl Game for FreeCell {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn under(&self, house: &House) -> Self {
        Self::new(house)
    }

    fn opening(&self, deal: u32) -> Position {
        Position::deal(deal)
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn players(&self, _: &Position) -> Vec<Player> {
        vec![PLAYER]
    }

    fn on_turn(&self, _: &Position) -> Player {
        PLAYER
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        if position.is_won() {
            Some(Outcome::Won)
        } else {
            self.legal_moves(position).is_empty().then_some(Outcome::Lost)
        }
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if !position.is_won() {
            self.add_cards_and_runs(position, moves);
        }
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        position.after(action)
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        self.judge(position, action)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Invalid> {
        notation::read_published(self, position, text)
    }
}
