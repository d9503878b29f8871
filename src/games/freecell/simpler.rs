//! Simpler cases. Every position has all 52 cards, so simpler means more of them home.

use super::position::tableau;
use super::positions::{Layout, bury};
use super::{Card, FreeCell, Kind, Move, Pile, Position, Suit};

type Case = (Position, Option<Move>);

impl FreeCell {
    pub(super) fn simpler_cases(&self, position: &Position, action: Option<Move>) -> Vec<Case> {
        let mut cases = action.map(|action| controls(position, action)).unwrap_or_default();
        let ends = action.map_or(Vec::new(), |action| vec![action.from, action.to]);
        let mut kept: Vec<Card> = action.and_then(|action| position.moving(action)).unwrap_or_default().into();
        kept.extend(action.and_then(|action| position.top(action.to)));

        let raised: Vec<Position> =
            std::iter::successors(raised(position, &kept), |position| raised(position, &[])).take(12).collect();
        let room = kept.iter().map(|card| Card::KING - card.rank()).min().unwrap_or(11);
        let leaps =
            [usize::from(room), usize::from(room / 2), 1].map(|ranks| raised.get(ranks.saturating_sub(1)).cloned());
        let homeward = |suit| {
            std::iter::successors(sent_home(position, suit, &kept), |position| sent_home(position, suit, &kept)).last()
        };
        let others = tableau().filter(|pile| !ends.contains(pile) && position.top(*pile).is_some());
        let gathered = others.clone().filter_map(|pile| {
            let (mut position, heap) =
                (position.clone(), others.clone().find(|heap| *heap != pile && heap.kind() == Kind::Column)?);
            let cards = position.take(pile, |_, _| true);
            bury(&mut position, heap, &cards);
            Some(position)
        });
        let fewer = leaps.into_iter().flatten().chain(Suit::ALL.into_iter().filter_map(homeward));
        cases.extend(
            fewer
                .chain(gathered)
                .chain(Suit::ALL.into_iter().filter_map(|suit| sent_home(position, suit, &kept)))
                .map(|position| (position, action)),
        );
        cases
    }

    /// One stack as it is, where its top card could go to a cell, an empty column and another card. Then the same
    /// with no empty column, for a script that stops at one.
    pub(super) fn with_ways_open(&self, position: &Position, from: Pile) -> [Position; 2] {
        let cards = position.cards(from);
        let fits = |under: &Card| cards.last().is_some_and(|top| self.goes_on(*top, *under)) && !cards.contains(under);
        let mut columns = Kind::Column.piles().filter(|pile| *pile != from);
        let target = columns.next().expect("there are eight");
        let layout = Layout::new(vec![(from, cards.into()), (target, Card::deck().find(fits).into_iter().collect())]);
        let (mut open, rest) = layout.begin();
        open.put(columns.clone().next_back().expect("there are eight"), &rest);
        [open, layout.dealt_under(columns)]
    }
}

/// Moves of fewer cards, with all the room in the world. Then those of one card again, on a full table.
fn controls(position: &Position, action: Move) -> Vec<Case> {
    let (Some(cards), true) =
        (position.moving(action), action.from != action.to && action.from.kind() != Kind::Foundation)
    else {
        return Vec::new();
    };
    let target: Vec<Card> = position.top(action.to).into_iter().collect();
    let mut sketches = Vec::new();
    if cards.len() > 1 {
        if action.to.kind() == Kind::Column {
            sketches.extend([(action.to, &cards[..1], &target[..]), (action.to, &cards[..2], &target)]);
        }
        let column = Kind::Column.piles().find(|pile| *pile != action.from).expect("there are eight");
        sketches.extend(cards.windows(2).map(|pair| (column, &pair[1..], &pair[..1])));
    }
    let cell = Kind::Cell.piles().find(|pile| *pile != action.from).expect("there are four");
    sketches.push((cell, &cards[cards.len() - 1..], &[]));

    let (mut cases, mut crowded_cases) = (Vec::new(), Vec::new());
    for (to, cards, target) in sketches {
        cases.push(roomy(Move { from: action.from, to, count: cards.len() as u8 }, cards, target));
        if cards.len() == 1 && !target.is_empty() {
            crowded_cases.push(crowded(action.from, cards, target));
        }
    }
    [cases, crowded_cases].concat()
}

fn roomy(action: Move, cards: &[Card], target: &[Card]) -> Case {
    let (mut position, mut rest) = Layout::new(vec![(action.from, cards.into()), (action.to, target.into())]).begin();
    let spare = Kind::Column.piles().rfind(|pile| ![action.from, action.to].contains(pile)).expect("there are eight");
    if rest.is_empty() {
        // Another card must be in play, to show that the script can move any.
        let home = Kind::Foundation.piles().find(|pile| position.cards(*pile).len() == 13);
        rest = home.map(|pile| position.take(pile, |depth, _| depth == 12)).unwrap_or_default();
    }
    position.put(spare, &rest);
    (position, Some(action))
}

/// Cards onto another. A second mistake may spoil a roomy case, so this differs from one in all that has no say:
/// no column is empty, no card lies alone, and they leave another column than `before`.
fn crowded(before: Pile, cards: &[Card], target: &[Card]) -> Case {
    let others: Vec<Pile> = Kind::Column.piles().filter(|pile| *pile != before).collect();
    let (from, to) = (others[2], others[3]);
    let position = Layout::new(vec![(from, cards.into()), (to, target.into())]).dealt_under(Kind::Column.piles());
    (position, Some(Move { from, to, count: cards.len() as u8 }))
}

/// The first two cards of a run onto the same card, with empty columns and with none.
pub fn short_runs(position: &Position, action: Move) -> Option<[Case; 2]> {
    let (cards, target) = (position.moving(action)?.get(..2)?, [position.top(action.to)?]);
    Some([roomy(Move { count: 2, ..action }, cards, &target), crowded(action.from, cards, &target)])
}

/// The position with either card of a move in another suit.
pub fn in_other_suits(position: &Position, action: Move) -> Vec<Position> {
    let mut others = Vec::new();
    for pile in [action.from, action.to] {
        let is_twin = |card: &Card| position.top(pile).is_some_and(|top| top != *card && top.rank() == card.rank());
        others.extend(Card::deck().filter(is_twin).map(|twin| with_on_top(position, pile, twin)));
    }
    others
}

/// The position with `card` and the top card of `pile` in each other's place. Cards leave the foundations as needed.
fn with_on_top(position: &Position, pile: Pile, card: Card) -> Position {
    let mut next = position.clone();
    let Some(top) = position.top(pile) else { return next };
    if let Some(heap) = Kind::Column.piles().max_by_key(|heap| position.cards(*heap).len()) {
        for home in Kind::Foundation.piles() {
            let back = next.take(home, |_, other| other.suit() == card.suit() && other.rank() >= card.rank());
            bury(&mut next, heap, &back);
        }
    }
    for stack in tableau() {
        let swapped = |other: Card| {
            if other == card {
                top
            } else if other == top {
                card
            } else {
                other
            }
        };
        let cards: Vec<Card> = next.take(stack, |_, _| true).into_iter().map(swapped).collect();
        next.put(stack, &cards);
    }
    next
}

/// The position with the next card of a suit taken home from wherever it lies.
fn sent_home(position: &Position, suit: Suit, kept: &[Card]) -> Option<Position> {
    let card = Card::new(position.home_rank(suit) + 1, suit).filter(|card| !kept.contains(card))?;
    let own = Kind::Foundation.piles().find(|pile| position.top(*pile).is_some_and(|top| top.suit() == suit));
    let home = own
        .or(position.empties(Kind::Foundation).last())
        .filter(|pile| position.top(*pile).is_none_or(|top| !kept.contains(&top)))?;
    let mut next = position.clone();
    for pile in tableau() {
        drop(next.take(pile, |_, other| other == card));
    }
    next.put(home, &[card]);
    Some(next)
}

/// Every card one rank higher: the kings drop out, and each foundation gains an ace underneath.
fn raised(position: &Position, kept: &[Card]) -> Option<Position> {
    let mut next = Position::empty();
    for pile in Pile::all() {
        next.put(pile, &position.cards(pile).iter().filter_map(|card| card.higher()).collect::<Vec<_>>());
    }
    for ace in Card::deck().take(4) {
        let own = Kind::Foundation.piles().find(|pile| next.top(*pile).is_some_and(|top| top.suit() == ace.suit()));
        let home = own.or(next.empties(Kind::Foundation).last())?;
        bury(&mut next, home, &[ace]);
    }
    kept.iter().all(|card| card.higher().is_some()).then_some(next)
}
