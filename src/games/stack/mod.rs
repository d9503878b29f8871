//! The stack exercise: the student builds the data type itself.
//!
//! It is shaped like a game, so the sandbox, the checker and the window serve it unchanged. A
//! position is a sequence of operations, a move is one more, and the script's answer is what its
//! store looks like afterwards.

mod diagram;
mod position;
mod scene;
mod script;
mod store;
mod trials;

pub use position::{Link, Operation, Position, Seen};
pub use scene::Spot;

use crate::game::bot::{Advice, Prospect};
use crate::game::{Game, House, HouseRule, Outcome, Player, Random, Ruling, Survey};
use crate::text::{Invalid, invalid, tr};

mod rule {
    crate::game::rule_ids! {
        PUSH = "push",
        POP = "pop",
        PEEK = "peek",
        SIZE = "size",
        IS_EMPTY = "is-empty",
        CLEAR = "clear",
        UNDERFLOW = "underflow",
        HEADER = "header",
        LINKS = "links",
        DEAL = "deal",
        MOVE_CARDS = "move-cards",
    }
}

/// Each operation runs all those before it again, so a sequence has an end.
const LONGEST: usize = 300;

const PLAYER: Player = Player("you");

#[derive(Clone, Debug)]
pub struct Stack;

impl Game for Stack {
    type Position = Position;
    type Move = Operation;

    const NAME: &str = "stack";
    const RULES: &[&str] = rule::IDS;
    const HOUSE_RULES: &[HouseRule] = &[];
    const OUTCOMES: &[Outcome] = &[Outcome::Won];

    fn new(_: &House) -> Self {
        Self
    }

    fn opening(_: u32) -> Position {
        Position::default()
    }

    fn validate(position: &Position) -> Result<(), Invalid> {
        let mut so_far = Position::default();
        for &operation in &position.operations {
            if !Self.legal_moves(&so_far).contains(&operation) {
                return Err(invalid!("stack-invalid", operation = operation));
            }
            so_far = so_far.then(operation);
        }
        Ok(())
    }

    fn players(_: &Position) -> Vec<Player> {
        vec![PLAYER]
    }

    fn on_turn(_: &Position) -> Player {
        PLAYER
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        (position.is_card_game() && position.next_cards().is_none()).then_some(Outcome::Won)
    }

    fn add_moves(&self, position: &Position, moves: &mut Vec<Operation>) {
        use Operation::*;
        if position.is_card_game() {
            return moves.extend(position.next_cards().into_iter().flat_map(|action| [Init, Cards(action)]));
        }
        moves.extend([Init, Deal]);
        if (1..LONGEST).contains(&position.operations.len()) {
            moves.extend(position.next_push().into_iter().chain([Pop, Peek, Size, IsEmpty, Clear]));
        }
    }

    fn apply(&self, position: &Position, operation: Operation) -> Position {
        position.then(operation)
    }

    fn ruling(&self, position: &Position, operation: Operation) -> Ruling {
        let mut ruling = Ruling::default();
        ruling.require(trials::rule_of(position, operation), self.legal_moves(position).contains(&operation));
        ruling
    }

    fn describe(&self, position: &Position, operation: Operation) -> String {
        match position.then(operation).calls() {
            calls if calls.len() > 1 && !position.is_card_game() => {
                tr!("stack-call-after", call = operation.call(), before = calls[..calls.len() - 1].join(", "))
            }
            _ => tr!("stack-call", call = operation.call()),
        }
    }

    fn reason(&self, position: &Position, _: Operation) -> String {
        if position.operations.is_empty() || position.is_card_game() {
            tr!("stack-no-init")
        } else {
            tr!("stack-no-room")
        }
    }

    fn advise(&self, position: &Position, _: &Survey<Self>, _: &mut Random) -> Advice<Self> {
        Advice { moves: position.next_cards().map(Operation::Cards).into_iter().collect(), prospect: Prospect::Unknown }
    }
}
