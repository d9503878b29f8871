//! Playing cards.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::text::{Invalid, invalid, shortened};

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    pub const NAMES: &[&str] = &["clubs", "diamonds", "hearts", "spades"];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

/// Numbered in the order AC AD AH AS 2C and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const ACE: u8 = 1;
    pub const KING: u8 = 13;

    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (Self::ACE..=Self::KING).contains(&rank).then(|| Self((rank - 1) * 4 + suit as u8))
    }

    pub fn deck() -> impl DoubleEndedIterator<Item = Self> {
        (0..52).map(Self)
    }

    pub fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    pub fn is_red(self) -> bool {
        self.suit().is_red()
    }

    /// The next card of its suit.
    pub fn higher(self) -> Option<Self> {
        Self::new(self.rank() + 1, self.suit())
    }

    /// Its suit from the ace up to itself.
    pub fn foundation(self) -> impl Iterator<Item = Self> {
        (Self::ACE..=self.rank()).filter_map(move |rank| Self::new(rank, self.suit()))
    }

    /// The rank as it is printed on the card.
    pub fn index(self) -> String {
        if self.rank() == 10 { "10".into() } else { self.to_string()[..1].into() }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(RANK_LETTERS[usize::from(self.rank() - 1)].into())?;
        f.write_char(b"CDHS"[self.suit() as usize].into())
    }
}

impl FromStr for Card {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let find = |letters: &[u8], letter: u8| letters.iter().position(|known| known.eq_ignore_ascii_case(&letter));
        let card = match *text.as_bytes() {
            [rank, suit] => {
                find(RANK_LETTERS, rank).zip(find(b"CDHS", suit)).map(|(rank, suit)| Self((rank * 4 + suit) as u8))
            }
            _ => None,
        };
        card.ok_or_else(|| invalid!("freecell-bad-card", text = shortened(text)))
    }
}
