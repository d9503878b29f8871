//! What the original server said of Jungle, word for word: its numbers for squares, and its refusals.

use super::{Jungle, Move, Position, Square, rule};
use crate::board::Dialect;
use crate::game::{AnyMove, AnyPosition, Game, House};
use crate::text::is_integer;

pub struct JungleRumble;

impl Dialect for JungleRumble {
    fn type_name(&self) -> &'static str {
        "JungleRumble"
    }

    fn read(&self, arguments: &[&str]) -> Option<Option<AnyMove>> {
        Some(Numbers::in_either_form(arguments)?.action().map(AnyMove::new))
    }

    /// An old client gets its own numbers back, however it spelt them.
    fn write(&self, action: AnyMove, arguments: &[&str]) -> String {
        if Numbers::parse(arguments).is_some() { arguments.join(" ") } else { Numbers::of(action.get()).to_string() }
    }

    fn refusal(&self, house: &House, position: &AnyPosition, arguments: &[&str]) -> Option<&'static str> {
        Numbers::in_either_form(arguments)?.refusal(house, position.get())
    }
}

/// `R C R C`, which may be off the board.
#[derive(Clone, Copy)]
struct Numbers([i64; 4]);

impl Numbers {
    fn parse(arguments: &[&str]) -> Option<Self> {
        // A number too long to hold is off the board like any other.
        let number = |text: &&str| is_integer(text).then(|| text.parse().unwrap_or(i64::MAX));
        arguments.iter().map(number).collect::<Option<Vec<i64>>>()?.try_into().ok().map(Self)
    }

    fn of(Move { from, to }: Move) -> Self {
        Self([from.rank(), 6 - from.file(), to.rank(), 6 - to.file()].map(i64::from))
    }

    /// From four numbers, or from a move in today's notation.
    fn in_either_form(arguments: &[&str]) -> Option<Self> {
        match arguments {
            [notation] => notation.parse().ok().map(Self::of),
            numbers => Self::parse(numbers),
        }
    }

    fn square(self, first: usize) -> Option<Square> {
        let [row, column] = [self.0[first], self.0[first + 1]].map(i8::try_from);
        Square::new(6i8.checked_sub(column.ok()?)?, row.ok()?)
    }

    /// `None` if a square is off the board.
    fn action(self) -> Option<Move> {
        Some(Move { from: self.square(0)?, to: self.square(2)? })
    }

    /// The first of the original's reasons that applies. `None` if the reference allows the move.
    fn refusal(self, house: &House, position: &Position) -> Option<&'static str> {
        let game = Jungle::new(house);
        let action = match (self.square(0), self.square(0).and_then(|from| position.at(from)), self.square(2)) {
            (Some(from), None, _) if from.den_owner().is_some() => return Some("Cannot move this piece"),
            (None, ..) | (_, None, _) => return Some("Piece not found"),
            (_, Some(piece), _) if piece.side != position.turn => return Some("Invalid player"),
            _ if self.0[0] != self.0[2] && self.0[1] != self.0[3] => return Some("Diagonal movements are not allowed"),
            (_, _, None) => return Some("Too big movement"),
            (Some(from), _, Some(to)) => Move { from, to },
        };
        let broken = game.arrival(position, action).refused_by;
        let breaks = |rules: &[_]| rules.iter().any(|rule| broken.contains(*rule));
        if breaks(&[rule::WATER]) {
            Some("Can't jump into a lake")
        } else if breaks(&[rule::FRIEND, rule::OWN_DEN]) {
            Some("Can't catch a same team piece")
        } else if breaks(&[rule::CAPTURE, rule::RAT_ELEPHANT, rule::TRAP]) {
            Some("Can't catch this piece")
        } else if breaks(&[rule::SHORE]) && action.to.is_water() {
            Some("Can't catch and get into a lake at same time")
        } else if breaks(&[rule::SHORE]) {
            Some("Can't catch and get out a lake at same time")
        } else {
            (!game.ruling(position, action).is_legal()).then_some("Too big movement")
        }
    }
}

impl std::fmt::Display for Numbers {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.map(|number| number.to_string()).join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_is_the_first_that_applies() {
        let position = "7/7/7/c6/Re5/1r5/DC4L/1l5/7 w";
        for (action, reason) in [
            ("d5d6", Some("Piece not found")),
            ("d1d2", Some("Cannot move this piece")),
            ("a6a7", Some("Invalid player")),
            ("a3b4", Some("Diagonal movements are not allowed")),
            ("b3b6", Some("Can't jump into a lake")),
            ("a3a3", Some("Can't catch a same team piece")),
            ("a3a5", Some("Can't catch a same team piece")),
            ("b3b2", Some("Can't catch this piece")),
            ("a5b5", Some("Can't catch and get into a lake at same time")),
            ("g3g5", Some("Too big movement")),
            ("g3g4", None),
        ] {
            assert_eq!(
                Numbers::of(action.parse().unwrap()).refusal(&House::default(), &position.parse().unwrap()),
                reason,
                "{action}"
            );
        }
        let leaving =
            Numbers::of("b4a4".parse().unwrap()).refusal(&House::default(), &"7/7/7/7/7/eR5/7/7/7 w".parse().unwrap());
        assert_eq!(leaving, Some("Can't catch and get out a lake at same time"));
    }
}
