//! What a chess script can use: geometry and bookkeeping, never a rule.

use std::borrow::BorrowMut;

use rhai::{Array, Dynamic, INT, ImmutableString, Variant};

use super::{Castling, Chess, Kind, Move, Offset, Piece, Position, Side, Square, Squares, reach};
use crate::sandbox::{Api, Fallible, Names, Scripted, or_nothing};
use crate::text::invalid;

static KINDS: Names = Names { what: "word-piece-kind", names: Kind::NAMES };
static WINGS: Names = Names { what: "word-wing", names: &["kingside", "queenside"] };

pub fn kind_name(kind: Option<Kind>) -> Dynamic {
    or_nothing(kind.map(|kind| KINDS.name(kind as usize)))
}

pub fn list(squares: Squares) -> Array {
    squares.iter().map(Dynamic::from).collect()
}

fn castling(side: &str, wing: &str) -> Fallible<Castling> {
    Ok(Castling { side: Side::from_script(side)?, is_kingside: WINGS.index(wing)? == 0 })
}

/// Anything longer than the board is as good as 8.
fn offset(files: INT, ranks: INT) -> Offset {
    (files.clamp(-8, 8) as i8, ranks.clamp(-8, 8) as i8)
}

fn counter(value: INT) -> Fallible<u32> {
    Ok(u32::try_from(value).map_err(|_| invalid!("chess-bad-counter", text = value))?)
}

impl Scripted for Chess {
    fn model_answer_steps(&self) -> u64 {
        12_000_000
    }

    fn register(&self, api: &mut Api) {
        api.names(&WINGS, &[]);
        register_state::<Position>(api);
        api.add("State.has_right(side, wing)", |state: &mut Position, side: &str, wing: &str| {
            castling(side, wing).map(|castling| state.has_right(castling))
        });
        api.add("State.drop_right(side, wing)", |state: &mut Position, side: &str, wing: &str| {
            castling(side, wing).map(|castling| state.rights = state.rights - castling.rook_move().from)
        });
        register_squares_and_pieces(api);
        api.add("Move.from", |action: &mut Move| action.from);
        api.add("Move.to", |action: &mut Move| action.to);
        api.add("Move.promotion", |action: &mut Move| kind_name(action.promotion));
        api.add("new_move(from, to)", Move::new);
        api.add("new_move(from, to, kind)", |from: Square, to: Square, kind: &str| -> Fallible<Move> {
            Ok(Move::new(from, to).promoting(Kind::ALL[KINDS.index(kind)?]))
        });
    }
}

/// For any state that has a position of chess in it.
pub fn register_state<S: BorrowMut<Position> + Variant + Clone>(api: &mut Api) {
    fn chess<S: BorrowMut<Position>>(state: &mut S) -> &mut Position {
        state.borrow_mut()
    }
    api.gives("Square", &["State.squares_of", "State.en_passant"]);
    api.gives("Piece", &["State[square]"]);
    api.add("State.turn", |state: &mut S| chess(state).turn.for_script());
    api.add("State.turn = side", |state: &mut S, name: ImmutableString| {
        Side::from_script(&name).map(|side| chess(state).turn = side)
    });
    api.add("State.opponent", |state: &mut S| chess(state).turn.other().for_script());
    api.add("State[square]", |state: &mut S, square: Square| or_nothing(chess(state).at(square)));
    api.add("State[square] = piece", |state: &mut S, square: Square, piece: Piece| {
        chess(state).set(square, Some(piece))
    });
    api.add("State[square] = ()", |state: &mut S, square: Square, (): ()| chess(state).set(square, None));
    api.add("State.squares_of(side)", |state: &mut S, name: &str| {
        Side::from_script(name).map(|side| list(chess(state).of_side(side)))
    });
    api.add("State.king_of(side)", |state: &mut S, name: &str| -> Fallible<Square> {
        Ok(chess(state).king(Side::from_script(name)?).ok_or_else(|| invalid!("chess-king-is-gone", side = name))?)
    });
    api.add("State.en_passant", |state: &mut S| or_nothing(chess(state).en_passant));
    api.add("State.en_passant = square", |state: &mut S, square: Square| chess(state).en_passant = Some(square));
    api.add("State.en_passant = ()", |state: &mut S, (): ()| chess(state).en_passant = None);
    api.add("State.halfmove_clock", |state: &mut S| INT::from(chess(state).clock));
    api.add("State.halfmove_clock = number", |state: &mut S, value: INT| {
        counter(value).map(|value| chess(state).clock = value)
    });
    api.add("State.move_number", |state: &mut S| INT::from(chess(state).number));
    api.add("State.move_number = number", |state: &mut S, value: INT| {
        counter(value).map(|value| chess(state).number = value)
    });
}

pub fn register_squares_and_pieces(api: &mut Api) {
    api.kind::<Square>("Square", str::parse);
    api.gives("Square", &["Square.neighbours", "Square.line", "Square.between", "all_squares"]);
    api.add("Square.file", |square: &mut Square| INT::from(square.file() + 1));
    api.add("Square.rank", |square: &mut Square| INT::from(square.rank() + 1));
    api.add("Square.is_light", |square: &mut Square| square.is_light());
    api.add("Square.neighbours", |square: &mut Square| list(reach::king(*square)));
    api.add("Square.can_shift(files, ranks)", |square: &mut Square, files: INT, ranks: INT| {
        square.shifted(offset(files, ranks)).is_some()
    });
    api.add("Square.shifted(files, ranks)", |square: &mut Square, files: INT, ranks: INT| -> Fallible<Square> {
        let shifted = square.shifted(offset(files, ranks));
        Ok(shifted.ok_or_else(|| invalid!("chess-off-board", square = square, files = files, ranks = ranks))?)
    });
    api.add("Square.line(files, ranks)", |square: &mut Square, files: INT, ranks: INT| -> Array {
        square.line(offset(files, ranks)).take_while(|next| next != square).map(Dynamic::from).collect()
    });
    api.add("Square.between(other)", |square: &mut Square, other: Square| list(reach::between(*square, other)));
    api.add("square(name)", |name: &str| -> Fallible<Square> { Ok(name.parse()?) });
    api.add("square(file, rank)", |file: INT, rank: INT| -> Fallible<Square> {
        let (files, ranks) = offset(file.saturating_sub(1), rank.saturating_sub(1));
        Ok(Square::new(files, ranks).ok_or_else(|| invalid!("chess-no-square", file = file, rank = rank))?)
    });
    api.add("all_squares()", || list(Squares::ALL));
    api.kind::<Piece>("Piece", |_| Err(invalid!("chess-piece-is-no-text")));
    Side::register(api);
    api.names(&KINDS, &["kind", "promotion"]);
    api.add("Piece.side", |piece: &mut Piece| piece.side.for_script());
    api.add("Piece.kind", |piece: &mut Piece| KINDS.name(piece.kind as usize));
    api.add("new_piece(side, kind)", |side: &str, kind: &str| -> Fallible<Piece> {
        Ok(Kind::ALL[KINDS.index(kind)?].of(Side::from_script(side)?))
    });
}
