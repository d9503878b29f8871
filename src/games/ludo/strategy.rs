//! How the computer judges a position.

use super::{Colour, Dice, Place, Position, Square};

/// What it is worth just to be out of the yard, in squares.
const OUT: i32 = 25;

/// Our pieces' worth, less the likely losses, against the opponents'.
pub fn appraise(position: &Position, player: Colour) -> i32 {
    let value = |(colour, place): (Colour, Place)| {
        let worth = worth(place);
        if colour == player { 2 * worth * (36 - threats(position, player, place)) } else { -36 * worth }
    };
    position.pieces().map(value).sum()
}

pub fn worth(place: Place) -> i32 {
    match place {
        Place::Yard => 0,
        Place::FINAL => 2 * OUT + 70,
        Place::Progress(progress @ ..=Place::ENTRANCE) => OUT + i32::from(progress),
        _ => OUT + 65,
    }
}

/// How many of the 36 rolls would let some opponent land on this place.
fn threats(position: &Position, player: Colour, place: Place) -> i32 {
    let square @ Square::Ring(_) = place.square(player) else { return 0 };
    let hits = |dice: Dice, (colour, from): (Colour, Place)| match (from, Place::of(colour, square)) {
        (Place::Yard, Place::START) => dice.is_double(),
        (Place::Progress(from), Place::Progress(to)) => from + dice.sum() == to,
        _ => false,
    };
    Dice::all().filter(|dice| position.pieces().any(|piece| piece.0 != player && hits(*dice, piece))).count() as i32
}
