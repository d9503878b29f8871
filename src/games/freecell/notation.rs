//! Positions and moves as text.
//!
//! A foundation is written as its top card. One that a faulty script has built out of order is
//! written as `=` and all of its cards.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Card, FreeCell, Kind, Move, Pile, Position};
use crate::text::{Invalid, fields, invalid, shortened};

const FIELDS: [(Kind, char); 3] = [(Kind::Column, '/'), (Kind::Cell, ','), (Kind::Foundation, ',')];

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (kind, separator) in FIELDS {
            for (index, pile) in kind.piles().enumerate() {
                if pile.index() > 0 {
                    f.write_char(if index == 0 { ' ' } else { separator })?;
                }
                match (self.top(pile), kind) {
                    (None, _) => f.write_char('-')?,
                    (Some(top), Kind::Foundation) if self.is_built_in_order(pile) => top.fmt(f)?,
                    _ => {
                        f.write_str(if kind == Kind::Foundation { "=" } else { "" })?;
                        self.cards(pile).iter().try_for_each(|card| card.fmt(f))?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let fields = fields(text, &['/', ',']);
        let has_shape = |(field, (kind, separator)): (&String, (Kind, char))| {
            field.split(separator).count() == kind.piles().count()
        };
        if fields.len() != FIELDS.len() || !fields.iter().zip(FIELDS).all(has_shape) {
            return Err(invalid!("freecell-bad-fields"));
        }
        let mut position = Self::empty();
        for (pile, stack) in Pile::all().zip(fields.iter().flat_map(|field| field.split(['/', ',']))) {
            let cards = match stack.strip_prefix('=') {
                _ if stack == "-" => Vec::new(),
                None if pile.kind() == Kind::Foundation => stack.parse::<Card>()?.foundation().collect(),
                listed => read_cards(listed.unwrap_or(stack))?,
            };
            position.set(pile, &cards)?;
        }
        Ok(position)
    }
}

pub fn read_cards(mut text: &str) -> Result<Vec<Card>, Invalid> {
    let mut cards = Vec::new();
    while cards.is_empty() || !text.is_empty() {
        let (card, rest) = text.split_at(text.ceil_char_boundary(2));
        cards.push(card.parse()?);
        text = rest;
    }
    Ok(cards)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from.name(), self.to.name())?;
        if self.count > 1 { write!(f, ":{}", self.count) } else { Ok(()) }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let word = text.trim();
        let read = || {
            let count = match word.get(2..)?.split_at_checked(1) {
                None if word.len() == 2 => 1,
                Some((":", count)) => count.parse().ok()?,
                Some(("v" | "V", count)) => u8::from_str_radix(count, 16).ok()?,
                _ => return None,
            };
            Some(Self { from: Pile::named(word.get(..1)?)?, to: Pile::named(word.get(1..2)?)?, count })
        };
        read()
            .filter(|action| (1..=52).contains(&action.count))
            .ok_or_else(|| invalid!("freecell-bad-move", text = shortened(text)))
    }
}

/// Also reads what published solutions leave to the position: `h` for home, and a run's length.
pub fn read_published(game: &FreeCell, position: &Position, text: &str) -> Result<Move, Invalid> {
    let text = text.trim();
    if let Some(from) = text.strip_suffix(['h', 'H']).and_then(Pile::named) {
        let mut moves = Kind::Foundation.piles().map(|to| Move::single(from, to));
        return moves
            .find(|action| game.judge(position, *action).is_legal())
            .ok_or_else(|| invalid!("freecell-no-home", pile = from.name()));
    }
    let action: Move = text.parse()?;
    let may_be_run = text.len() == 2 && [action.from.kind(), action.to.kind()] == [Kind::Column; 2];
    let fits = |longer: &Move| {
        position.moving(*longer).zip(position.top(action.to)).is_some_and(|(run, top)| run[0].rank() + 1 == top.rank())
    };
    if !may_be_run {
        return Ok(action);
    }
    Ok((1..=Card::KING).map(|count| Move { count, ..action }).find(fits).unwrap_or(action))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, House};

    #[test]
    fn deal_1_starts_as_published() {
        let deal = Position::deal(1);
        let first_row: Vec<String> = Kind::Column.piles().map(|pile| deal.cards(pile)[0].to_string()).collect();
        assert_eq!(first_row.join(" "), "JD 2D 9H JC 5D 7H 7C 5H");
    }

    #[test]
    fn published_moves_are_completed_from_the_position() {
        let position = "KSQHJS/KC/-/KHQSJHQC/-/-/-/- -,-,-,- TS,TH,KD,JC".parse().unwrap();
        let read =
            |text| FreeCell::new(&House::default()).read_move(&position, text).map(|action| action.to_string()).ok();
        for (text, canonical) in [
            ("1h", "1w"),
            ("4H", "4z"),
            ("12", "12:2"),
            ("13", "13"),
            ("13v3", "13:3"),
            ("13vA", "13:10"),
            ("1A", "1a"),
        ] {
            assert_eq!(read(text).as_deref(), Some(canonical));
        }
        assert_eq!([read("2h"), read("19"), read("12:0"), read("12x")], [None, None, None, None]);
    }
}
