//! The stack exercise: the student builds the data type itself.
//!
//! It is shaped like a game, so the sandbox, the checker and the window serve it unchanged. A
//! position is a sequence of operations, a move is one more, and the script's answer is what its
//! store looks like afterwards.

mod diagram;
mod input;
mod position;
mod recorded;
mod scene;
mod script;
mod store;
mod trials;

pub use position::{Link, Operation, Position, Seen};
pub use scene::Spot;

use super::freecell::FreeCell;
use crate::game::{Facts, Game, House, Outcome, Player, Ruling};
use crate::text::{Invalid, invalid};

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

const FACTS: Facts =
    Facts { name: "stack", rules: rule::IDS, house_rules: &[], outcomes: &[Outcome::Won], opening: None, pack: None };

#[derive(Clone, Debug)]
pub struct Stack;

/// The card game that is played on the student's stacks.
fn freecell() -> FreeCell {
    FreeCell::new(&House::default())
}

impl Game for Stack {
    type Position = Position;
    type Move = Operation;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn opening(&self, _: u32) -> Position {
        Position::default()
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        let mut so_far = Position::default();
        for &operation in &position.operations {
            if !self.legal_moves(&so_far).contains(&operation) {
                return Err(invalid!("stack-invalid", operation = operation));
            }
            so_far = so_far.then(operation);
        }
        Ok(())
    }

    fn players(&self, _: &Position) -> Vec<Player> {
        vec![PLAYER]
    }

    fn on_turn(&self, _: &Position) -> Player {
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
}
