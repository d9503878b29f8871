//! The base of a pack that is no variant: a board, its pieces and its API, with no rules at all.

mod base;
mod habits;
mod input;
mod look;
mod misplaced;
mod plan;
mod position;
mod profile;
mod reading;
mod scene;
mod script;
mod shape;
mod traits;
mod trials;
mod weigh;

use std::sync::Arc;

pub use look::{Look, built_in_art, own_art};
pub use plan::{Forms, Plan};
pub use position::{Kind, Move, Piece, Position, Square};

use crate::game::{Facts, Game, Outcome, Player, Rule, Ruling};
use crate::games::grid::Side;
use crate::text::Invalid;

pub const FACTS: Facts = Facts {
    name: "grid",
    rules: &[],
    house_rules: &[],
    outcomes: &[Outcome::Winner(Side::White.player()), Outcome::Winner(Side::Black.player()), Outcome::Draw],
    opening: None,
    pack: None,
};

#[derive(Clone, Debug)]
pub struct BareGrid {
    plan: Arc<Plan>,
    start: Position,
    look: Arc<Look>,
}

impl BareGrid {
    pub fn new(plan: Plan, look: Look) -> Result<Self, Invalid> {
        let start = plan.complete(plan.start.parse()?);
        plan.validate(&start, start.grid)?;
        Ok(Self { plan: plan.into(), start, look: look.into() })
    }

    /// The game whose [`crate::sandbox::Scripted::identity`] this is.
    pub fn from_identity(identity: &str) -> Option<Self> {
        let plan: Plan = serde_json::from_str(identity).ok()?;
        Self::new(plan, Look::default()).ok()
    }

    /// One to describe the API with.
    pub fn sample() -> Self {
        Self::new(Plan { start: "1 w".into(), ..Plan::default() }, Look::default()).expect("one square is a board")
    }

    /// Each kind of piece, for each side.
    fn pieces(&self) -> Vec<Piece> {
        let of_side = |side| self.plan.kinds.iter().map(move |(kind, _)| Piece { side, kind: *kind });
        Side::ALL.into_iter().flat_map(of_side).collect()
    }
}

impl Game for BareGrid {
    type Position = Position;
    type Move = Move;

    fn facts(&self) -> Facts {
        FACTS
    }

    fn opening(&self, _: u32) -> Position {
        self.start.clone()
    }

    fn validate(&self, position: &Position) -> Result<(), Invalid> {
        self.plan.validate(position, self.start.grid)
    }

    fn tidied(&self, position: Position) -> Position {
        self.plan.complete(position)
    }

    fn players(&self, _: &Position) -> Vec<Player> {
        Side::ALL.map(Side::player).into()
    }

    fn on_turn(&self, position: &Position) -> Player {
        position.turn.player()
    }

    fn outcome(&self, _: &Position) -> Option<Outcome> {
        None
    }

    fn add_moves(&self, _: &Position, _: &mut Vec<Move>) {}

    /// What the move says, and no more. A pack's cases note only the results that differ from this.
    fn apply(&self, position: &Position, action: Move) -> Position {
        let mut next = position.clone();
        match action {
            Move::Step { from, to, promotion } => {
                next.set(from, None);
                next.set(to, position.at(from).map(|piece| Piece { kind: promotion.unwrap_or(piece.kind), ..piece }));
            }
            Move::Place(kind, to) => next.set(to, Some(Piece { side: position.turn, kind })),
            Move::Pass => {}
        }
        next.turn = position.turn.other();
        next
    }

    fn ruling(&self, _: &Position, _: Move) -> Ruling {
        let mut ruling = Ruling::default();
        ruling.refuse(Rule::FIRST);
        ruling
    }
}
