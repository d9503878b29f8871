//! What a Jungle script can use: geometry and bookkeeping, never a rule.

use rhai::{Array, Dynamic, INT, ImmutableString};

use super::{Animal, Direction, Jungle, Move, Piece, Position, Side, Square};
use crate::sandbox::{Api, Fallible, Names, Scripted, or_nothing};
use crate::text::invalid;

static ANIMALS: Names = Names { what: "word-animal", names: Animal::NAMES };
static DIRECTIONS: Names = Names { what: "word-direction", names: &["up", "right", "down", "left"] };

fn list(squares: impl Iterator<Item = Square>) -> Array {
    squares.map(Dynamic::from).collect()
}

impl Scripted for Jungle {
    fn model_answer_steps(&self) -> u64 {
        1_700_000
    }

    fn register(&self, api: &mut Api) {
        Side::register(api);
        api.names(&ANIMALS, &["animal"]);
        api.names(&DIRECTIONS, &[]);
        api.gives("Square", &["State.squares_of", "Square.neighbours", "all_squares"]);
        api.gives("Piece", &["State[square]"]);
        api.gives(DIRECTIONS.what, &["Square.directions"]);
        register_state(api);
        register_square(api);

        api.kind::<Piece>("Piece", |_| Err(invalid!("jungle-piece-is-no-text")));
        api.add("Piece.side", |piece: &mut Piece| piece.side.for_script());
        api.add("Piece.animal", |piece: &mut Piece| ANIMALS.name(piece.animal as usize));
        api.add("Piece.strength", |piece: &mut Piece| INT::from(piece.animal.strength()));
        api.add("new_piece(side, animal)", |owner: &str, animal: &str| -> Fallible<Piece> {
            Ok(Piece { side: Side::from_script(owner)?, animal: Animal::ALL[ANIMALS.index(animal)?] })
        });

        api.add("Move.from", |action: &mut Move| action.from);
        api.add("Move.to", |action: &mut Move| action.to);
        api.add("new_move(from, to)", |from: Square, to: Square| Move { from, to });
    }
}

fn register_state(api: &mut Api) {
    api.add("State.turn", |state: &mut Position| state.turn.for_script());
    api.add("State.turn = side", |state: &mut Position, name: ImmutableString| {
        Side::from_script(&name).map(|side| state.turn = side)
    });
    api.add("State.opponent", |state: &mut Position| state.turn.other().for_script());
    api.add("State[square]", |state: &mut Position, square: Square| or_nothing(state.at(square)));
    api.add("State[square] = piece", |state: &mut Position, square: Square, piece: Piece| {
        state.set(square, Some(piece))
    });
    api.add("State[square] = ()", |state: &mut Position, square: Square, (): ()| state.set(square, None));
    api.add("State.squares_of(side)", |state: &mut Position, name: &str| {
        Side::from_script(name).map(|side| list(state.squares_of(side)))
    });
}

fn register_square(api: &mut Api) {
    api.kind::<Square>("Square", str::parse);
    api.add("Square.file", |square: &mut Square| INT::from(square.file() + 1));
    api.add("Square.rank", |square: &mut Square| INT::from(square.rank() + 1));
    api.add("Square.is_water", |square: &mut Square| square.is_water());
    api.add("Square.is_den_of(side)", |square: &mut Square, name: &str| {
        Side::from_script(name).map(|side| square.den_owner() == Some(side))
    });
    api.add("Square.is_trap_of(side)", |square: &mut Square, name: &str| {
        Side::from_script(name).map(|side| square.trap_owner() == Some(side))
    });
    api.add("Square.neighbours", |square: &mut Square| list(square.neighbours()));
    api.add("Square.directions", |square: &mut Square| -> Array {
        let open = Direction::ALL.into_iter().filter(|direction| square.next(*direction).is_some());
        open.map(|direction| DIRECTIONS.name(direction as usize).into()).collect()
    });
    api.add("Square.next(direction)", |square: &mut Square, name: &str| -> Fallible<Square> {
        let next = square.next(Direction::ALL[DIRECTIONS.index(name)?]);
        Ok(next.ok_or_else(|| invalid!("jungle-off-board", square = square, direction = name))?)
    });
    api.add("square(name)", |name: &str| -> Fallible<Square> { Ok(name.parse()?) });
    api.add("square(file, rank)", |file: INT, rank: INT| -> Fallible<Square> {
        let index = |number: INT| i8::try_from(number.saturating_sub(1)).unwrap_or(-1);
        Ok(Square::new(index(file), index(rank))
            .ok_or_else(|| invalid!("jungle-no-square", file = file, rank = rank))?)
    });
    api.add("all_squares()", || list(Square::all()));
    api.add("den_of(side)", |name: &str| Side::from_script(name).map(Square::den));
}
