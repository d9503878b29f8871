//! The sixteen stacks, and moves between them.

use super::Card;
use crate::text::{Invalid, invalid};

/// Room for two decks, since a faulty script may copy cards.
const CAPACITY: usize = 104;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Column,
    Cell,
    Foundation,
}

impl Kind {
    pub const NAMES: &[&str] = &["column", "cell", "foundation"];

    pub fn piles(self) -> impl DoubleEndedIterator<Item = Pile> + Clone {
        [0..8, 8..12, 12..16][self as usize].clone().map(Pile)
    }
}

/// The stacks that a card may leave: the columns, then the cells.
pub fn tableau() -> impl Iterator<Item = Pile> + Clone {
    Kind::Column.piles().chain(Kind::Cell.piles())
}

/// Which of the sixteen stacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pile(u8);

impl Pile {
    pub const NAMES: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8", "a", "b", "c", "d", "w", "x", "y", "z"];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|pile| pile.name().eq_ignore_ascii_case(name))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    pub fn kind(self) -> Kind {
        match self.0 {
            ..8 => Kind::Column,
            8..12 => Kind::Cell,
            _ => Kind::Foundation,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Pile,
    pub to: Pile,
    /// From 1 to 52.
    pub count: u8,
}

impl Move {
    pub fn single(from: Pile, to: Pile) -> Self {
        Self { from, to, count: 1 }
    }
}

/// The stacks end to end in one array, which makes a position cheap to copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The unused end is all `Card::default()`, so that equal positions compare equal.
    cards: [Card; CAPACITY],
    /// Stack `i` is `cards[bounds[i]..bounds[i + 1]]`.
    bounds: [u8; 17],
}

impl Position {
    pub fn empty() -> Self {
        Self { cards: [Card::default(); CAPACITY], bounds: [0; 17] }
    }

    /// Microsoft's deal of that number.
    pub fn deal(number: u32) -> Self {
        let (mut position, mut seed) = (Self::empty(), number);
        let mut deck: Vec<Card> = Card::deck().collect();
        for column in Kind::Column.piles().cycle().take(deck.len()) {
            seed = seed.wrapping_mul(214_013).wrapping_add(2_531_011) % (1 << 31);
            position.put(column, &[deck.swap_remove((seed >> 16) as usize % deck.len())]);
        }
        position
    }

    /// From the buried card to the top one.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        &self.cards[self.bounds[pile.index()].into()..self.bounds[pile.index() + 1].into()]
    }

    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.cards(pile).last().copied()
    }

    /// The cards that a move takes, if there are that many.
    pub fn moving(&self, action: Move) -> Option<&[Card]> {
        let cards = self.cards(action.from);
        cards.len().checked_sub(action.count.into()).map(|first| &cards[first..])
    }

    pub fn empties(&self, kind: Kind) -> impl Iterator<Item = Pile> {
        kind.piles().filter(|pile| self.top(*pile).is_none())
    }

    /// Replaces a stack's cards.
    pub fn set(&mut self, pile: Pile, cards: &[Card]) -> Result<(), Invalid> {
        let bound = |index: usize| usize::from(self.bounds[index]);
        let (start, end, total) = (bound(pile.index()), bound(pile.index() + 1), bound(16));
        let (new_end, new_total) = (start + cards.len(), total - (end - start) + cards.len());
        if new_total > CAPACITY {
            return Err(invalid!("freecell-too-many", limit = CAPACITY));
        }
        self.cards.copy_within(end..total, new_end);
        self.cards[start..new_end].copy_from_slice(cards);
        self.cards[new_total..].fill(Card::default());
        for bound in &mut self.bounds[pile.index() + 1..] {
            *bound = *bound - end as u8 + new_end as u8;
        }
        Ok(())
    }

    /// Pushes cards that are not on the table, so there is room for them.
    pub fn put(&mut self, pile: Pile, cards: &[Card]) {
        self.set(pile, &[self.cards(pile), cards].concat()).expect("there is room for two decks");
    }

    /// Takes off the cards that `is_taken` accepts, wherever they lie in that stack.
    pub fn take(&mut self, pile: Pile, is_taken: impl Fn(usize, Card) -> bool) -> Vec<Card> {
        let (taken, kept): (Vec<_>, Vec<_>) =
            self.cards(pile).iter().copied().enumerate().partition(|(depth, card)| is_taken(*depth, *card));
        self.set(pile, &kept.into_iter().map(|(_, card)| card).collect::<Vec<_>>()).expect("fewer cards fit");
        taken.into_iter().map(|(_, card)| card).collect()
    }

    /// The position with the cards moved, whatever the rules say.
    pub fn after(&self, action: Move) -> Self {
        let (mut next, first) = (self.clone(), self.cards(action.from).len().saturating_sub(action.count.into()));
        let (kept, moved) = self.cards(action.from).split_at(first);
        next.set(action.from, kept).expect("fewer cards fit");
        next.put(action.to, moved);
        next
    }

    /// How far a suit has been built.
    pub fn home_rank(&self, suit: super::Suit) -> u8 {
        Kind::Foundation
            .piles()
            .filter_map(|pile| self.top(pile))
            .find(|card| card.suit() == suit)
            .map_or(0, Card::rank)
    }

    pub fn is_won(&self) -> bool {
        Kind::Foundation.piles().all(|pile| self.top(pile).is_some_and(|card| card.rank() == Card::KING))
    }

    /// Whether the stack is one suit from its ace upwards, or empty.
    pub fn is_built_in_order(&self, pile: Pile) -> bool {
        self.top(pile).is_none_or(|top| top.foundation().eq(self.cards(pile).iter().copied()))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        if let Some(pile) = Kind::Cell.piles().find(|pile| self.cards(*pile).len() > 1) {
            return Err(invalid!("freecell-invalid-cell", pile = pile.name()));
        }
        if let Some(pile) = Kind::Foundation.piles().find(|pile| !self.is_built_in_order(*pile)) {
            return Err(invalid!("freecell-invalid-foundation", pile = pile.name()));
        }
        let all = &self.cards[..self.bounds[16].into()];
        match Card::deck()
            .map(|card| (card, all.iter().filter(|other| **other == card).count()))
            .find(|(_, count)| *count != 1)
        {
            Some((card, count)) => Err(invalid!("freecell-invalid-count", card = card, count = count)),
            None => Ok(()),
        }
    }
}
