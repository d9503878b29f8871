//! War of Nations: chess in which captures earn points, and points buy skills.

mod input;
mod position;
mod positions;
mod reference;
mod scene;
mod script;
mod trials;

pub use position::{Effect, Move, Nation, Position, Skill};
pub use scene::{Spot, draw_cost, draw_effect};

use super::chess::{self, Chess, san};
use crate::game::{Facts, Game, Opening, Outcome, Player, Ruling};
use crate::text::Invalid;

mod rule {
    crate::game::rule_ids! {
        SCORE = "score",
        SKILL_COST = "skill-cost",
        SKILL_TURN = "skill-turn",
        ICE_AREA = "ice-area",
        STONE_AREA = "stone-area",
        EXPIRY = "expiry",
        FROZEN = "frozen",
        WALL = "wall",
        SKILL_SAFETY = "skill-safety",
    }
}

const OPENING: Opening = Opening { name: "nations", first: 0, last: 3, drawn_up_to: None, roles: Nation::NAMES };

const FACTS: Facts = Facts {
    name: "nations",
    rules: rule::IDS,
    house_rules: &[],
    outcomes: chess::FACTS.outcomes,
    opening: Some(OPENING),
    pack: None,
};

#[derive(Clone, Debug)]
pub struct Nations;

impl Game for Nations {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn opening(&self, number: u32) -> Position {
        let nations = [0, 1].map(|seat| Nation::ALL[OPENING.role(number, seat)]);
        Position { chess: Chess.start(), nations, points: [0; 2], effect: Effect::default() }
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn tidied(&self, position: Position) -> Position {
        Position { chess: position.chess.tidied(), ..position }
    }

    fn players(&self, position: &Position) -> Vec<Player> {
        Chess.players(&position.chess)
    }

    fn on_turn(&self, position: &Position) -> Player {
        position.chess.turn.player()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.ending().map(|ending| ending.outcome(&position.chess))
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.extend(position.turns());
    }

    fn is_drawn(&self, position: &Position) -> bool {
        Chess.is_drawn(&position.chess)
    }

    fn essence(&self, position: &Position) -> Option<Position> {
        Some(Position { chess: position.chess.essence(), ..*position })
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        position.after(action)
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        position.judge(action)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Invalid> {
        if text.contains('@') { text.parse() } else { san::read(&position.chess, text).map(Move::Chess) }
    }
}
