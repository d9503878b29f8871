//! The rules.

use super::position::tableau;
use super::rule::*;
use super::{Card, FreeCell, Kind, Move, Pile, Position};
use crate::game::Ruling;

impl FreeCell {
    pub(super) fn add_cards_and_runs(&self, position: &Position, moves: &mut Vec<Move>) {
        for from in tableau().filter(|pile| position.top(*pile).is_some()) {
            let singles = Pile::all().map(|to| Move::single(from, to));
            let runs = (2..=self.run_length(position.cards(from)))
                .flat_map(|count| Kind::Column.piles().map(move |to| Move { from, to, count }));
            moves.extend(singles.chain(runs).filter(|action| self.judge(position, *action).is_legal()));
        }
    }

    pub(super) fn judge(&self, position: &Position, action: Move) -> Ruling {
        let mut ruling = Ruling::by(TOP_CARD);
        let is_run = action.count > 1;
        let (Some(cards), true) = (position.moving(action), action.from != action.to) else {
            ruling.refuse(if is_run { RUN } else { TOP_CARD });
            return ruling;
        };
        if action.from.kind() == Kind::Foundation {
            ruling.refuse(FOUNDATION_FINAL);
        }
        self.judge_push(position, cards[0], action.to, &mut ruling);
        if is_run {
            self.judge_run(position, action, cards, ruling)
        } else if ruling.is_legal() && ruling.rests_on.contains(COLUMN_RANK) {
            ruling.about(COLUMN_RANK)
        } else {
            ruling
        }
    }

    fn judge_push(&self, position: &Position, card: Card, pile: Pile, ruling: &mut Ruling) {
        match (pile.kind(), position.top(pile)) {
            (Kind::Cell, top) => ruling.require(CELL, top.is_none()),
            (Kind::Column, None) => {
                ruling.require(EMPTY_COLUMN, !self.only_kings_start_columns || card.rank() == Card::KING)
            }
            (Kind::Column, Some(top)) => {
                ruling.require(COLUMN_RANK, card.rank() + 1 == top.rank());
                ruling.require(COLUMN_COLOUR, self.suits_agree(card, top));
            }
            (Kind::Foundation, None) => ruling.require(FOUNDATION_ACE, card.rank() == Card::ACE),
            (Kind::Foundation, Some(top)) => ruling.require(FOUNDATION_BUILD, top.higher() == Some(card)),
        }
    }

    fn judge_run(&self, position: &Position, action: Move, cards: &[Card], mut ruling: Ruling) -> Ruling {
        let is_between_columns = [action.from.kind(), action.to.kind()] == [Kind::Column; 2];
        ruling.require(RUN, self.has_runs && is_between_columns && self.run_length(cards) == action.count);
        ruling.rest_on(COLUMN_RANK);
        ruling.rest_on(COLUMN_COLOUR);
        if self.limits_runs && usize::from(action.count) > self.run_limit(position, action.to) {
            ruling.refuse(RUN_LIMIT);
        }
        // No mistake about the limit could stop a short run with this much room.
        let is_roomy = action.count <= 3
            && position.empties(Kind::Cell).count() == 4
            && position.empties(Kind::Column).count() > 1;
        let tests_limit = if ruling.is_legal() { !is_roomy } else { ruling.refused_by == RUN_LIMIT.into() };
        ruling.about(if tests_limit { RUN_LIMIT } else { RUN })
    }

    pub(super) fn suits_agree(&self, card: Card, under: Card) -> bool {
        if self.builds_by_suit { card.suit() == under.suit() } else { card.is_red() != under.is_red() }
    }

    pub(super) fn goes_on(&self, card: Card, under: Card) -> bool {
        card.rank() + 1 == under.rank() && self.suits_agree(card, under)
    }

    /// How many of the top cards go on one another.
    pub(super) fn run_length(&self, cards: &[Card]) -> u8 {
        (cards.windows(2).rev().take_while(|pair| self.goes_on(pair[1], pair[0])).count() + cards.len().min(1)) as u8
    }

    pub(super) fn spare_columns(&self, position: &Position, to: Pile) -> usize {
        position.empties(Kind::Column).filter(|pile| *pile != to && !self.only_kings_start_columns).count()
    }

    pub(super) fn run_limit(&self, position: &Position, to: Pile) -> usize {
        (position.empties(Kind::Cell).count() + 1) << self.spare_columns(position, to)
    }

    /// A move home of a card that no other card can still need to lie on.
    pub fn safe_move_home(&self, position: &Position) -> Option<Move> {
        let is_needless = |card: Card| {
            let dependants = Card::deck().filter(|other| other.rank() > Card::ACE && self.goes_on(*other, card));
            dependants.into_iter().all(|other| position.home_rank(other.suit()) >= other.rank())
        };
        let sources = tableau().filter(|from| position.top(*from).is_some_and(is_needless));
        let moves = sources.flat_map(|from| Kind::Foundation.piles().map(move |to| Move::single(from, to)));
        moves.filter(|action| self.judge(position, *action).is_legal()).min_by_key(|action| position.top(action.from))
    }
}
