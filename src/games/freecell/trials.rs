//! How FreeCell scripts are checked.

use super::explain::pile_name;
use super::rule::*;
use super::{Card, FreeCell, Kind, Move, Pile, Position, diagram, positions};
use crate::check::{Part, Trials};
use crate::game::{Game, Random, Rule, RuleSet, Ruling};
use crate::text::tr;

impl Trials for FreeCell {
    const EXCEPTIONS: &[(Rule, Rule)] = &[(EMPTY_COLUMN, COLUMN_RANK)];

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(position: &Position) -> Vec<Move> {
        let singles = Pile::all().flat_map(|from| Pile::all().map(move |to| Move::single(from, to)));
        let runs = Kind::Column.piles().flat_map(|from| {
            let cards = position.cards(from);
            let descending = cards.windows(2).rev().take_while(|pair| pair[1].rank() + 1 == pair[0].rank()).count();
            let counts = 2..=cards.len().min(descending + 2) as u8;
            counts.flat_map(move |count| {
                Kind::Column.piles().chain(position.empties(Kind::Cell).take(1)).map(move |to| Move { from, to, count })
            })
        });
        singles.chain(runs).collect()
    }

    /// A script that moves nothing from one stack, though it knows the way to this target, has
    /// overlooked the stack and not the target's rule.
    fn reconsider(&self, position: &Position, action: Move, ruling: Ruling, offered: &[Move]) -> Option<Ruling> {
        let from_there =
            self.legal_moves(position).into_iter().filter(|other| other.from == action.from && other.count == 1);
        let rules = from_there.fold(RuleSet::EMPTY, |rules, other| rules | self.judge(position, other).rule());
        let is_overlooked = rules.len() > 1
            && offered.iter().all(|other| other.from != action.from)
            && offered.iter().any(|other| other.to == action.to);
        let overlooking = rules.iter().fold(Ruling::by(TOP_CARD), Ruling::jointly_with);
        Some(if ruling.is_legal() && is_overlooked { overlooking } else { ruling })
    }

    fn ending(&self, position: &Position) -> Ruling {
        let is_near =
            Kind::Foundation.piles().any(|pile| position.top(pile).is_some_and(|card| card.rank() >= Card::KING - 1));
        match () {
            _ if position.is_won() => Ruling::by(WIN),
            _ if is_near && self.outcome(position).is_none() => Ruling::amid(WIN, STUCK.into()),
            _ => Ruling::by(STUCK),
        }
    }

    fn ending_reason(&self, position: &Position) -> String {
        match self.legal_moves(position).first() {
            _ if position.is_won() => tr!("freecell-end-won"),
            None => tr!("freecell-end-stuck"),
            Some(action) => tr!("freecell-end-none", action = action),
        }
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        let truth = position.after(action);
        let wrong = [action.from, action.to]
            .into_iter()
            .chain(Pile::all())
            .find(|pile| claimed.cards(*pile) != truth.cards(*pile));
        let ruling = if action.count > 1 { Ruling::amid(RUN, TOP_CARD.into()) } else { Ruling::by(TOP_CARD) };
        vec![Part::new(ruling, wrong.is_none(), || {
            let pile = wrong.unwrap_or(action.from);
            tr!(
                "freecell-next",
                pile = pile_name(pile),
                truth = listed(truth.cards(pile)),
                claimed = listed(claimed.cards(pile))
            )
        })]
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        self.simpler_cases(position, action)
    }

    /// The cards that are not home, and the stacks that they are in.
    fn size(position: &Position) -> usize {
        let lengths = Pile::all().filter(|pile| pile.kind() != Kind::Foundation).map(|pile| position.cards(pile).len());
        lengths.map(|length| length + length.min(1)).sum()
    }

    fn diagram(position: &Position, action: Option<Move>) -> String {
        diagram::draw(position, action)
    }
}

/// The top few cards of a stack: `[… 9H 8S]`.
fn listed(cards: &[Card]) -> String {
    let (hidden, shown) = cards.split_at(cards.len().saturating_sub(5));
    let words: Vec<String> =
        hidden.first().map(|_| "…".into()).into_iter().chain(shown.iter().map(Card::to_string)).collect();
    format!("[{}]", words.join(" "))
}
