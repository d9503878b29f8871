//! What a script for a grid game can use: geometry and bookkeeping, never a rule.

use std::fmt;
use std::sync::Arc;

use rhai::{Array, Dynamic, INT, ImmutableString};

use super::{BareGrid, Kind, Move, Piece, Plan, Position, Square};
use crate::games::grid::{Grid, Offset, Side};
use crate::games::pack::lasting;
use crate::sandbox::{Api, Fallible, Names, Scripted, or_nothing};
use crate::text::{Invalid, invalid, shortened};

static FORMS: Names = Names { what: "word-move-kind", names: &["move", "place", "pass"] };

/// A piece as a script holds it, which prints with the name of its kind.
#[derive(Clone, Copy, PartialEq)]
struct NamedPiece(Piece, &'static str);

impl fmt::Display for NamedPiece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0.side.player().0, self.1)
    }
}

/// The names of one game's kinds of piece.
#[derive(Clone)]
struct Kinds(Arc<Plan>, &'static Names);

impl Kinds {
    fn read(&self, name: &str) -> Fallible<Kind> {
        Ok(self.0.kinds[self.1.index(name)?].0)
    }

    fn name(&self, kind: Option<Kind>) -> Dynamic {
        or_nothing(kind.and_then(|kind| self.0.kind_index(kind)).map(|index| self.1.name(index)))
    }

    fn named(&self, piece: Piece) -> NamedPiece {
        NamedPiece(piece, self.0.kind_index(piece.kind).map_or("?", |index| self.1.names[index]))
    }
}

fn family<'a>(what: &'static str, names: impl Iterator<Item = &'a String>) -> &'static Names {
    Box::leak(Box::new(Names { what, names: names.map(|name| lasting(name)).collect::<Vec<_>>().leak() }))
}

fn list(squares: impl Iterator<Item = Square>) -> Array {
    squares.map(Dynamic::from).collect()
}

/// Anything longer than the largest board is as good as its side.
fn offset(files: INT, ranks: INT) -> Offset {
    let most = INT::from(Grid::LARGEST.files);
    (files.clamp(-most, most) as i8, ranks.clamp(-most, most) as i8)
}

fn read_square(grid: Grid, name: &str) -> Result<Square, Invalid> {
    let last = Square { file: grid.files - 1, rank: grid.ranks - 1 };
    grid.cell_named(name.trim().as_bytes())
        .ok_or_else(|| invalid!("grid-bad-square", text = shortened(name), last = last))
}

impl Scripted for BareGrid {
    /// It has no answer of its own. A pack goes by what its reference takes.
    fn model_answer_steps(&self) -> u64 {
        0
    }

    fn identity(&self) -> String {
        serde_json::to_string(self.plan.as_ref()).expect("it holds only text and numbers")
    }

    fn register(&self, api: &mut Api) {
        let kinds =
            Kinds(Arc::clone(&self.plan), family("word-piece-kind", self.plan.kinds.iter().map(|(_, name)| name)));
        Side::register(api);
        api.names(kinds.1, &["kind", "promotion", "piece"]);
        api.names(&FORMS, &["kind"]);
        api.gives("Square", &["Square.neighbours", "Square.line", "Square.between", "all_squares"]);
        api.gives("Square", &["State.squares_of", "Move.from", "Move.to"]);
        api.gives("Piece", &["State[square]"]);
        self.register_state(api, kinds.clone());
        self.register_square(api);
        register_piece(api, kinds.clone());
        register_move(api, kinds);
    }
}

impl BareGrid {
    fn register_state(&self, api: &mut Api, kinds: Kinds) {
        api.add("State.turn", |state: &mut Position| state.turn.for_script());
        api.add("State.turn = side", |state: &mut Position, name: ImmutableString| {
            Side::from_script(&name).map(|side| state.turn = side)
        });
        api.add("State.opponent", |state: &mut Position| state.turn.other().for_script());
        api.add("State[square]", move |state: &mut Position, square: Square| {
            or_nothing(state.at(square).map(|piece| kinds.named(piece)))
        });
        api.add("State[square] = piece", |state: &mut Position, square: Square, piece: NamedPiece| {
            state.set(square, Some(piece.0))
        });
        api.add("State[square] = ()", |state: &mut Position, square: Square, (): ()| state.set(square, None));
        api.add("State.squares_of(side)", |state: &mut Position, name: &str| -> Fallible<Array> {
            let side = Side::from_script(name)?;
            Ok(list(state.pieces().filter(|(_, piece)| piece.side == side).map(|(square, _)| square)))
        });
        let counters = family("word-counter", self.plan.counters.iter());
        api.names(counters, &[]);
        api.add("State.counter(name)", move |state: &mut Position, name: &str| -> Fallible<INT> {
            Ok(state.counters.get(counters.index(name)?).copied().unwrap_or(0))
        });
        api.add(
            "State.set_counter(name, number)",
            move |state: &mut Position, name: &str, number: INT| -> Fallible<()> {
                if let Some(counter) = state.counters.get_mut(counters.index(name)?) {
                    *counter = number;
                }
                Ok(())
            },
        );
    }

    fn register_square(&self, api: &mut Api) {
        let (grid, plan) = (self.start.grid, Arc::clone(&self.plan));
        let terrain = family("word-terrain", plan.terrain.iter().map(|(name, _)| name));
        api.names(terrain, &["terrain"]);
        let line = move |from: Square, step: Offset| {
            std::iter::successors(grid.shifted(from, step), move |square| grid.shifted(*square, step))
                .take_while(move |square| *square != from)
        };
        api.kind::<Square>("Square", |name| read_square(Grid::LARGEST, name));
        api.add("Square.file", |square: &mut Square| INT::from(square.file + 1));
        api.add("Square.rank", |square: &mut Square| INT::from(square.rank + 1));
        api.add("Square.terrain", move |square: &mut Square| {
            or_nothing(plan.terrain_index(*square).map(|index| terrain.name(index)))
        });
        api.add("Square.is_light", |square: &mut Square| (square.file + square.rank) % 2 == 1);
        api.add("Square.neighbours", move |square: &mut Square| {
            let steps = (-1..=1).flat_map(|files| (-1..=1).map(move |ranks| (files, ranks)));
            list(steps.filter(|step| *step != (0, 0)).filter_map(|step| grid.shifted(*square, step)))
        });
        api.add("Square.can_shift(files, ranks)", move |square: &mut Square, files: INT, ranks: INT| {
            grid.shifted(*square, offset(files, ranks)).is_some()
        });
        api.add(
            "Square.shifted(files, ranks)",
            move |square: &mut Square, files: INT, ranks: INT| -> Fallible<Square> {
                let shifted = grid.shifted(*square, offset(files, ranks));
                Ok(shifted.ok_or_else(|| invalid!("chess-off-board", square = square, files = files, ranks = ranks))?)
            },
        );
        api.add("Square.line(files, ranks)", move |square: &mut Square, files: INT, ranks: INT| {
            list(line(*square, offset(files, ranks)))
        });
        api.add("Square.between(other)", move |square: &mut Square, other: Square| list(grid.between(*square, other)));
        api.add("square(name)", move |name: &str| -> Fallible<Square> { Ok(read_square(grid, name)?) });
        api.add("square(file, rank)", move |file: INT, rank: INT| -> Fallible<Square> {
            let (across, up) = offset(file.saturating_sub(1), rank.saturating_sub(1));
            let off_board =
                || invalid!("grid-no-square", file = file, rank = rank, files = grid.files, ranks = grid.ranks);
            Ok(grid.cell(across, up).ok_or_else(off_board)?)
        });
        api.add("all_squares()", move || list(grid.cells()));
    }
}

fn register_piece(api: &mut Api, kinds: Kinds) {
    api.kind::<NamedPiece>("Piece", |_| Err(invalid!("chess-piece-is-no-text")));
    api.add("Piece.side", |piece: &mut NamedPiece| piece.0.side.for_script());
    let names = kinds.clone();
    api.add("Piece.kind", move |piece: &mut NamedPiece| names.name(Some(piece.0.kind)));
    api.add("new_piece(side, kind)", move |side: &str, kind: &str| -> Fallible<NamedPiece> {
        Ok(kinds.named(Piece { side: Side::from_script(side)?, kind: kinds.read(kind)? }))
    });
}

fn register_move(api: &mut Api, kinds: Kinds) {
    api.add("Move.kind", |action: &mut Move| match action {
        Move::Step { .. } => FORMS.name(0),
        Move::Place(..) => FORMS.name(1),
        Move::Pass => FORMS.name(2),
    });
    api.add("Move.from", |action: &mut Move| or_nothing(action.origin()));
    api.add("Move.to", |action: &mut Move| or_nothing(action.target()));
    let names = kinds.clone();
    api.add("Move.promotion", move |action: &mut Move| {
        names.name(if let Move::Step { promotion, .. } = action { *promotion } else { None })
    });
    let names = kinds.clone();
    api.add("Move.piece", move |action: &mut Move| {
        names.name(if let Move::Place(kind, _) = action { Some(*kind) } else { None })
    });
    api.add("new_move(from, to)", |from: Square, to: Square| Move::Step { from, to, promotion: None });
    let names = kinds.clone();
    api.add("new_move(from, to, kind)", move |from: Square, to: Square, kind: &str| -> Fallible<Move> {
        Ok(Move::Step { from, to, promotion: Some(names.read(kind)?) })
    });
    api.add("place_move(kind, square)", move |kind: &str, square: Square| -> Fallible<Move> {
        Ok(Move::Place(kinds.read(kind)?, square))
    });
    api.add("pass_move()", || Move::Pass);
}
