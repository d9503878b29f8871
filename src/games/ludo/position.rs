//! Positions and moves, and their notation.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Square};
use crate::text::{Invalid, invalid, shortened};

/// Where a piece is, as its own colour counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Yard,
    Progress(u8),
    /// Off its colour's way, where only a faulty script puts it. Written `@ring-51`.
    Astray(Square),
}

impl Place {
    pub const START: Self = Self::Progress(0);
    pub const ENTRANCE: u8 = 50;
    pub const LAST: u8 = 56;
    pub const FINAL: Self = Self::Progress(Self::LAST);

    pub fn of(colour: Colour, square: Square) -> Self {
        let along_ring = |index| (index + Square::RING - colour.start()) % Square::RING;
        match square {
            Square::Ring(index) if along_ring(index) <= Self::ENTRANCE => Self::Progress(along_ring(index)),
            Square::Yard(owner) if owner == colour => Self::Yard,
            Square::Safe(owner, step) if owner == colour => Self::Progress(Self::ENTRANCE + step),
            Square::Final(owner) if owner == colour => Self::FINAL,
            _ => Self::Astray(square),
        }
    }

    pub fn square(self, colour: Colour) -> Square {
        match self {
            Self::Yard => Square::Yard(colour),
            Self::Progress(progress @ ..=Self::ENTRANCE) => Square::Ring((colour.start() + progress) % Square::RING),
            Self::FINAL => Square::Final(colour),
            Self::Progress(progress) => Square::Safe(colour, progress - Self::ENTRANCE),
            Self::Astray(square) => square,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=6).flat_map(|one| (1..=6).map(move |other| Self(one, other)))
    }

    pub fn sum(self) -> u8 {
        self.0 + self.1
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Roll(Dice),
    Enter,
    Advance(Place),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each colour that plays, its pieces in rising order.
    pieces: [Option<[Place; 4]>; 4],
    pub turn: Colour,
    /// `None` while a roll is awaited.
    pub dice: Option<Dice>,
    pub has_entered: bool,
}

impl Position {
    pub fn start(line_up: &[Colour]) -> Self {
        let pieces = Colour::ALL.map(|colour| line_up.contains(&colour).then_some([Place::Yard; 4]));
        Self { pieces, turn: Colour::Green, dice: None, has_entered: false }
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        let pieces = self.pieces;
        Colour::ALL.into_iter().filter(move |colour| pieces[*colour as usize].is_some())
    }

    /// None for a colour that does not play.
    pub fn places(&self, colour: Colour) -> &[Place] {
        self.pieces[colour as usize].as_ref().map_or(&[], |places| places)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Colour, Place)> {
        self.colours().flat_map(|colour| self.places(colour).iter().map(move |place| (colour, *place)))
    }

    /// The colour of each piece there.
    pub fn on(&self, square: Square) -> impl Iterator<Item = Colour> {
        self.pieces().filter(move |(colour, place)| place.square(*colour) == square).map(|(colour, _)| colour)
    }

    /// Moves one piece. Returns whether there was one.
    pub fn shift(&mut self, colour: Colour, from: Place, to: Place) -> bool {
        let Some(places) = &mut self.pieces[colour as usize] else { return false };
        let found = places.iter_mut().find(|place| **place == from).map(|place| *place = to).is_some();
        places.sort_unstable();
        found
    }

    /// The next colour that plays, clockwise.
    pub fn next_player(&self) -> Colour {
        self.colours().find(|colour| *colour > self.turn).or(self.colours().next()).unwrap_or(self.turn)
    }

    pub fn winners(&self) -> impl Iterator<Item = Colour> {
        self.colours().filter(|colour| self.places(*colour) == [Place::FINAL; 4])
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let line_up: Vec<Colour> = self.colours().collect();
        let mut out = self.pieces().filter(|(_, place)| ![Place::Yard, Place::FINAL].contains(place));
        if !Colour::LINE_UPS.contains(&&line_up[..]) {
            Err(invalid!("ludo-invalid-line-up"))
        } else if !line_up.contains(&self.turn) {
            Err(invalid!("ludo-invalid-turn"))
        } else if let Some((_, place)) = self.pieces().find(|(_, place)| matches!(place, Place::Astray(_))) {
            Err(invalid!("ludo-invalid-astray", place = place))
        } else if let Some((colour, place)) = out.find(|(colour, place)| self.on(place.square(*colour)).count() > 1) {
            Err(invalid!("ludo-invalid-shared", player = colour.player().title(), place = place))
        } else if self.winners().count() > 1 {
            Err(invalid!("ludo-invalid-winners"))
        } else if self.has_entered && !self.places(self.turn).contains(&Place::START) {
            Err(invalid!("ludo-invalid-entered"))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Yard => f.write_str("-"),
            Self::Progress(progress) => write!(f, "{progress}"),
            Self::Astray(square) => write!(f, "@{square}"),
        }
    }
}

impl FromStr for Place {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match (text, text.parse()) {
            ("-", _) => Ok(Self::Yard),
            (_, Ok(progress @ ..=Self::LAST)) => Ok(Self::Progress(progress)),
            _ => text
                .strip_prefix('@')
                .ok_or_else(|| invalid!("ludo-bad-place", text = shortened(text)))?
                .parse()
                .map(Self::Astray),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

impl FromStr for Dice {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match *text.as_bytes() {
            [one @ b'1'..=b'6', b',', other @ b'1'..=b'6'] => Ok(Self(one - b'0', other - b'0')),
            _ => Err(invalid!("ludo-bad-dice", text = shortened(text))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roll(dice) => write!(f, "roll:{dice}"),
            Self::Enter => f.write_str("enter"),
            Self::Advance(place) => write!(f, "move:{place}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let word = text.to_lowercase().replace(char::is_whitespace, "");
        match word.split_once(':') {
            Some(("roll", dice)) => dice.parse().map(Self::Roll),
            Some(("move", place)) => place.parse().map(Self::Advance),
            None if word == "enter" => Ok(Self::Enter),
            None if word == "pass" => Ok(Self::Pass),
            _ => Err(invalid!("ludo-bad-move", text = shortened(text))),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, colour) in self.colours().enumerate() {
            let [a, b, c, d] = self.places(colour) else { continue };
            write!(f, "{}{}={a},{b},{c},{d}", if index == 0 { "" } else { "/" }, colour.initial())?;
        }
        let dice = self.dice.map_or("roll".into(), |dice| dice.to_string());
        write!(f, " {} {dice} {}", self.turn.initial(), if self.has_entered { "entered" } else { "free" })
    }
}

impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let colour = |initial: &str| {
            Colour::ALL
                .into_iter()
                .find(|colour| colour.initial() == initial)
                .ok_or_else(|| invalid!("ludo-bad-colour", text = shortened(initial)))
        };
        let fields = crate::text::fields(&text.to_lowercase(), &[',', '/', '=']);
        let [players, turn, dice, flag] = &fields[..] else { return Err(invalid!("ludo-bad-fields")) };
        let mut pieces = [None; 4];
        for player in players.split('/') {
            let malformed = || invalid!("ludo-bad-player", text = shortened(player));
            let (initial, places) = player.split_once('=').ok_or_else(malformed)?;
            let owner = colour(initial)?;
            let read = |text: &str| text.parse().map(|place: Place| Place::of(owner, place.square(owner)));
            let mut places: [Place; 4] =
                places.split(',').map(read).collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| malformed())?;
            places.sort_unstable();
            if pieces[owner as usize..].iter().any(Option::is_some) {
                return Err(invalid!("ludo-invalid-line-up"));
            }
            pieces[owner as usize] = Some(places);
        }
        let has_entered = match flag.as_str() {
            "entered" => true,
            "free" => false,
            _ => return Err(invalid!("ludo-bad-fields")),
        };
        Ok(Self { pieces, turn: colour(turn)?, dice: (dice != "roll").then(|| dice.parse()).transpose()?, has_entered })
    }
}
