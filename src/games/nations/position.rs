//! Nations, skills and effects, and their notation.

use std::borrow::{Borrow, BorrowMut};
use std::fmt;
use std::str::FromStr;

use crate::games::chess::{self, Side, Square, Squares, reach};
use crate::text::{Invalid, fields, invalid, shortened};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nation {
    Ice,
    Stone,
}

impl Nation {
    pub const ALL: [Self; 2] = [Self::Ice, Self::Stone];
    pub const NAMES: &[&str] = &["ice", "stone"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn effect(self, skill: Skill, target: Square) -> Effect {
        match (self, skill) {
            (Self::Ice, Skill::Basic) => Effect { ice: target.into(), walls: Squares::NONE },
            (Self::Ice, Skill::Special) => Effect { ice: reach::king(target) | target, walls: Squares::NONE },
            (Self::Stone, Skill::Basic) => Effect { ice: Squares::NONE, walls: target.into() },
            (Self::Stone, Skill::Special) => Effect { ice: Squares::NONE, walls: reach::king(target) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
    Basic,
    Special,
}

impl Skill {
    pub const ALL: [Self; 2] = [Self::Basic, Self::Special];
    pub const NAMES: &[&str] = &["basic", "special"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn cost(self) -> i32 {
        [3, 9][self as usize]
    }

    /// Each skill on each square.
    pub fn uses() -> impl Iterator<Item = (Self, Square)> {
        Self::ALL.into_iter().flat_map(|skill| Squares::ALL.iter().map(move |target| (skill, target)))
    }
}

/// Only a faulty script has both kinds at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effect {
    pub ice: Squares,
    pub walls: Squares,
}

impl Effect {
    pub fn squares(self) -> Squares {
        self.ice | self.walls
    }

    pub fn is_none(self) -> bool {
        self.squares().is_empty()
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = |squares: Squares| squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(",");
        let parts = [("ice", self.ice), ("wall", self.walls)].into_iter().filter(|(_, squares)| !squares.is_empty());
        let parts: Vec<String> = parts.map(|(kind, squares)| format!("{kind}:{}", names(squares))).collect();
        write!(f, "{:-<1}", parts.join("+"))
    }
}

impl FromStr for Effect {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let mut effect = Self::default();
        for part in text.to_lowercase().split('+').filter(|part| *part != "-") {
            let (squares, names) = match part.split_once(':') {
                Some(("ice", names)) => (&mut effect.ice, names),
                Some(("wall", names)) => (&mut effect.walls, names),
                _ => return Err(invalid!("nations-bad-effect", text = shortened(text))),
            };
            *squares = names.split(',').map(str::parse::<Square>).collect::<Result<_, _>>()?;
        }
        Ok(effect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Chess(chess::Move),
    Skill(Skill, Square),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chess(action) => action.fmt(f),
            Self::Skill(skill, target) => write!(f, "{}@{target}", skill.name()),
        }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let Some((name, target)) = text.split_once('@') else { return text.parse().map(Self::Chess) };
        let skill = Skill::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name.trim()));
        Ok(Self::Skill(skill.ok_or_else(|| Invalid::unknown("word-skill", name, Skill::NAMES))?, target.parse()?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub chess: chess::Position,
    /// White's, then Black's, like the points.
    pub nations: [Nation; 2],
    pub points: [i32; 2],
    pub effect: Effect,
}

impl Position {
    pub fn nation(&self, side: Side) -> Nation {
        self.nations[side as usize]
    }

    /// Those of the player on turn.
    pub fn purse(&self) -> i32 {
        self.points[self.chess.turn as usize]
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let (chess, maker) = (&self.chess, self.chess.turn.other());
        chess.validate_board()?;
        let is_makers = || Skill::uses().any(|(skill, target)| self.nation(maker).effect(skill, target) == self.effect);
        let kings = chess.checkers(maker) & chess.of_kind(chess::Kind::King);
        if self.points.iter().any(|points| !(0..=999).contains(points)) {
            Err(invalid!("nations-invalid-points"))
        } else if !self.effect.is_none() && !is_makers() {
            Err(invalid!("nations-invalid-effect", nation = self.nation(maker).name()))
        } else if !self.effect.is_none() && chess.en_passant.is_some() {
            Err(invalid!("nations-invalid-en-passant"))
        } else {
            (self.threats() | kings)
                .first()
                .map_or(Ok(()), |square| Err(invalid!("chess-invalid-check", square = square)))
        }
    }
}

impl Borrow<chess::Position> for Position {
    fn borrow(&self) -> &chess::Position {
        &self.chess
    }
}

impl BorrowMut<chess::Position> for Position {
    fn borrow_mut(&mut self) -> &mut chess::Position {
        &mut self.chess
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([white, black], [whites, blacks]) = (self.nations.map(Nation::name), self.points);
        write!(f, "{} {white},{black} {whites},{blacks} {}", self.chess, self.effect)
    }
}

impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        fn pair<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Result<[T; 2], Invalid> {
            let pair = text.split_once(',').and_then(|(white, black)| Some([read(white)?, read(black)?]));
            pair.ok_or_else(|| invalid!("nations-bad-fields"))
        }
        let fields = fields(text, &[',', ':']);
        let [fen @ .., nations, points, effect] = &fields[..] else { return Err(invalid!("nations-bad-fields")) };
        let nation = |name: &str| Nation::ALL.into_iter().find(|nation| nation.name().eq_ignore_ascii_case(name));
        Ok(Self {
            nations: pair(nations, nation)?,
            points: pair(points, |number| number.parse().ok())?,
            effect: effect.parse()?,
            chess: fen.join(" ").parse()?,
        })
    }
}
