//! What a Ludo script can use: the graph of squares and bookkeeping, never a rule.

use rhai::{Array, Dynamic, INT, ImmutableString};

use super::{Colour, Dice, Ludo, Move, Place, Position, Square};
use crate::sandbox::{Api, Fallible, Names, Scripted, or_nothing};
use crate::text::invalid;

static COLOURS: Names = Names { what: "word-colour", names: Colour::NAMES };
static KINDS: Names = Names { what: "word-move-kind", names: &["roll", "enter", "move", "pass"] };

fn colour(name: &str) -> Fallible<Colour> {
    Ok(Colour::ALL[COLOURS.index(name)?])
}

fn colour_name(colour: Colour) -> ImmutableString {
    COLOURS.name(colour as usize)
}

fn colour_list(colours: impl Iterator<Item = Colour>) -> Array {
    colours.map(|colour| colour_name(colour).into()).collect()
}

fn dice(faces: &[Dynamic]) -> Fallible<Dice> {
    let faces: Vec<INT> = faces.iter().map(|face| face.as_int().unwrap_or(0)).collect();
    match faces[..] {
        [one @ 1..=6, other @ 1..=6] => Ok(Dice(one as u8, other as u8)),
        _ => Err(invalid!("ludo-two-dice").into()),
    }
}

fn faces(Dice(one, other): Dice) -> Array {
    vec![INT::from(one).into(), INT::from(other).into()]
}

impl Scripted for Ludo {
    fn model_answer_steps(&self) -> u64 {
        1_500_000
    }

    fn register(&self, api: &mut Api) {
        api.names(&COLOURS, &["turn", "next_player", "colour"]);
        api.names(&KINDS, &["kind"]);
        api.gives("Square", &["State.squares_of", "Square.next", "Square.previous", "Square.branch"]);
        api.gives(COLOURS.what, &["State.players", "State.colours_on"]);
        register_state(api);
        register_square(api);

        api.add("Move.kind", |action: &mut Move| {
            KINDS.name(match action {
                Move::Roll(_) => 0,
                Move::Enter => 1,
                Move::Advance(_) => 2,
                Move::Pass => 3,
            })
        });
        api.add("Move.dice", |action: &mut Move| -> Fallible<Array> {
            let Move::Roll(dice) = action else { return Err(invalid!("ludo-not-a-roll", action = action).into()) };
            Ok(faces(*dice))
        });
        api.add("roll_move(first, second)", |one: INT, other: INT| dice(&[one.into(), other.into()]).map(Move::Roll));
        api.add("enter_move()", || Move::Enter);
        api.add("piece_move(colour, square)", |name: &str, square: Square| {
            colour(name).map(|colour| Move::Advance(Place::of(colour, square)))
        });
        api.add("pass_move()", || Move::Pass);
    }
}

fn register_state(api: &mut Api) {
    api.add("State.players", |state: &mut Position| colour_list(state.colours()));
    api.add("State.turn", |state: &mut Position| colour_name(state.turn));
    api.add("State.turn = colour", |state: &mut Position, name: ImmutableString| {
        colour(&name).map(|colour| state.turn = colour)
    });
    api.add("State.next_player", |state: &mut Position| colour_name(state.next_player()));
    api.add("State.dice", |state: &mut Position| or_nothing(state.dice.map(faces)));
    api.add("State.dice = [first, second]", |state: &mut Position, faces: Array| {
        dice(&faces).map(|dice| state.dice = Some(dice))
    });
    api.add("State.dice = ()", |state: &mut Position, (): ()| state.dice = None);
    api.add("State.entered", |state: &mut Position| state.has_entered);
    api.add("State.entered = true", |state: &mut Position, has_entered: bool| state.has_entered = has_entered);
    api.add("State.squares_of(colour)", |state: &mut Position, name: &str| -> Fallible<Array> {
        let owner = colour(name)?;
        Ok(state.places(owner).iter().map(|place| Dynamic::from(place.square(owner))).collect())
    });
    api.add("State.colours_on(square)", |state: &mut Position, square: Square| colour_list(state.on(square)));
    api.add("State.origin(move)", |state: &mut Position, action: Move| -> Fallible<Square> {
        match action {
            Move::Advance(place) => Ok(place.square(state.turn)),
            Move::Enter => Ok(Square::Yard(state.turn)),
            _ => Err(invalid!("ludo-no-origin", action = action).into()),
        }
    });
    api.add(
        "State.move_piece(colour, from, to)",
        |state: &mut Position, name: &str, from: Square, to: Square| -> Fallible<()> {
            let owner = colour(name)?;
            let has_moved = state.shift(owner, Place::of(owner, from), Place::of(owner, to));
            Ok(has_moved.then_some(()).ok_or_else(|| invalid!("ludo-no-piece", colour = name, square = from))?)
        },
    );
}

fn register_square(api: &mut Api) {
    api.kind::<Square>("Square", str::parse);
    api.add("Square.next", |square: &mut Square| or_nothing(square.next()));
    api.add("Square.previous", |square: &mut Square| or_nothing(square.previous()));
    api.add("Square.branch", |square: &mut Square| or_nothing(square.branch()));
    api.add("Square.colour", |square: &mut Square| or_nothing(square.colour().map(colour_name)));
    api.add("Square.is_yard", |square: &mut Square| matches!(square, Square::Yard(_)));
    api.add("Square.is_start", |square: &mut Square| square.colour().map(Square::start) == Some(*square));
    api.add("Square.is_entrance", |square: &mut Square| square.branch().is_some());
    api.add("Square.is_safe", |square: &mut Square| matches!(square, Square::Safe(..)));
    api.add("Square.is_final", |square: &mut Square| matches!(square, Square::Final(_)));
    api.add("yard_of(colour)", |name: &str| colour(name).map(Square::Yard));
    api.add("start_of(colour)", |name: &str| colour(name).map(Square::start));
    api.add("final_of(colour)", |name: &str| colour(name).map(Square::Final));
}
