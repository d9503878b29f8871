//! War of Nations: chess in which captures earn points, and points buy skills.

mod position;
mod positions;
mod reference;
mod scene;
mod script;
mod trials;

pub use position::{Effect, Move, Nation, Position, Skill};
pub use scene::{Spot, draw_cost, draw_effect};

use super::chess::{self, Chess, explain, san, strategy};
use crate::game::bot::{self, Advice};
use crate::game::{Game, House, HouseRule, Opening, Outcome, Player, Random, Ruling, Survey};
use crate::text::{Invalid, tr};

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
/// What the computer thinks a point is worth, in hundredths of a pawn.
const POINT: i32 = 12;

#[derive(Clone, Debug)]
pub struct Nations;

impl Game for Nations {
    type Position = Position;
    type Move = Move;

    const NAME: &str = "nations";
    const RULES: &[&str] = rule::IDS;
    const HOUSE_RULES: &[HouseRule] = &[];
    const OUTCOMES: &[Outcome] = Chess::OUTCOMES;
    const OPENING: Option<Opening> = Some(OPENING);

    fn new(_: &House) -> Self {
        Self
    }

    fn opening(number: u32) -> Position {
        let nations = [0, 1].map(|seat| Nation::ALL[OPENING.role(number, seat)]);
        Position { chess: Chess::start(), nations, points: [0; 2], effect: Effect::default() }
    }

    fn rematch(position: &Position) -> Option<u32> {
        (OPENING.first..=OPENING.last).find(|number| Self::opening(*number).nations == position.nations)
    }

    fn validate(position: &Position) -> Result<(), Invalid> {
        position.validate()
    }

    fn tidied(position: Position) -> Position {
        Position { chess: position.chess.tidied(), ..position }
    }

    fn players(position: &Position) -> Vec<Player> {
        Chess::players(&position.chess)
    }

    fn on_turn(position: &Position) -> Player {
        position.chess.turn.player()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.ending().map(|ending| ending.outcome(&position.chess))
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.extend(position.turns());
    }

    fn is_drawn(position: &Position) -> bool {
        Chess::is_drawn(&position.chess)
    }

    fn essence(position: &Position) -> Option<Position> {
        Some(Position { chess: position.chess.essence(), ..*position })
    }

    fn apply(&self, position: &Position, action: Move) -> Position {
        position.after(action)
    }

    fn ruling(&self, position: &Position, action: Move) -> Ruling {
        position.judge(action)
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        let side = position.chess.turn;
        match action {
            Move::Chess(action) => explain::action(&position.chess, action),
            Move::Skill(skill, target) => {
                let nation = position.nation(side).name();
                tr!("nations-uses", nation = nation, skill = skill.name(), square = target)
            }
        }
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        let ruling = position.judge(action);
        let first = |squares: chess::Squares| squares.first().map(|square| square.to_string()).unwrap_or_default();
        match (action, ruling.refused_by.first()) {
            (Move::Chess(action), Some(rule::FROZEN)) => {
                tr!("nations-no-frozen", piece = explain::placed(&position.chess, position.obstacles(action).ice))
            }
            (Move::Chess(action), Some(rule::WALL)) => {
                tr!("nations-no-wall", square = first(position.obstacles(action).walls))
            }
            (Move::Chess(action), Some(_)) => explain::reason(&position.chess, action),
            (Move::Skill(..), Some(rule::SKILL_SAFETY)) => {
                tr!(
                    "nations-no-skill-safety",
                    piece = explain::placed(&position.chess, position.after(action).threats())
                )
            }
            (Move::Skill(skill, _), Some(_)) => {
                tr!("nations-no-skill-cost", cost = skill.cost(), points = position.purse())
            }
            (_, None) => tr!(format!("nations-yes-{}", rule::IDS[ruling.rule().index()])),
        }
    }

    /// It foresees the opponent's moves, but not their skills.
    fn advise(&self, position: &Position, survey: &Survey<Self>, random: &mut Random) -> Advice<Self> {
        let (side, player) = (position.chess.turn, Self::on_turn(position));
        bot::best(survey, random, |next| {
            let replies = next.chess_moves().map(|reply| strategy::appraise(&next.chess.after(reply), player, 2));
            let is_won = self.outcome(next) == Some(Outcome::Winner(player));
            let value = replies.min().unwrap_or_else(|| strategy::appraise(&next.chess, player, 0));
            if is_won { i32::MAX } else { value + POINT * next.points[side as usize].clamp(0, 999) }
        })
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Invalid> {
        if text.contains('@') { text.parse() } else { san::read(&position.chess, text).map(Move::Chess) }
    }

    fn write_move(&self, position: &Position, action: Move) -> String {
        let (Move::Chess(plain), next) = (action, position.after(action)) else { return action.to_string() };
        let is_mate = next.ending() == Some(chess::Ending::Checkmate);
        format!("{}{}", san::unmarked(&position.chess, plain), san::mark(&next.chess, is_mate))
    }
}
