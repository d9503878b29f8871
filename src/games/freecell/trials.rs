//! How FreeCell scripts are checked.

use super::explain::pile_name;
use super::rule::*;
use super::{Card, FreeCell, Kind, Move, Pile, Position, diagram, explain, positions, simpler};
use crate::check::{Mistake, Part, RuleRow, RuleTable, Trials, Witness, Wrong};
use crate::game::{Game, Outcome, Random, Rule, RuleSet, Ruling};
use crate::text::tr;

impl Trials for FreeCell {
    fn table(&self) -> RuleTable {
        RuleTable::of(&[
            RuleRow {
                rules: &[CELL, COLUMN_RANK, COLUMN_COLOUR, FOUNDATION_ACE, FOUNDATION_BUILD, RUN_LIMIT, STUCK],
                build_on: &[TOP_CARD],
            },
            RuleRow { rules: &[EMPTY_COLUMN, RUN], build_on: &[COLUMN_RANK, COLUMN_COLOUR] },
            RuleRow { rules: &[FOUNDATION_FINAL, WIN], build_on: &[CELL, COLUMN_RANK, EMPTY_COLUMN, FOUNDATION_ACE] },
        ])
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        explain::action(position, action)
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        explain::reason(self, position, action)
    }

    fn idle_rules(&self) -> RuleSet {
        if self.has_runs { RuleSet::EMPTY } else { RUN_LIMIT.into() }
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(&self, position: &Position) -> Vec<Move> {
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

    fn reconsider(&self, mistake: &Mistake<Self>, script: &mut dyn Witness<Self>) -> Option<Rule> {
        match (&mistake.wrong, mistake.action) {
            (Wrong::Misses, Some(action)) if self.overlooks(&mistake.position, action.from, script) => Some(TOP_CARD),
            (Wrong::Misses, Some(action)) if mistake.rule() == COLUMN_RANK => {
                let others = simpler::in_other_suits(&mistake.position, action);
                others.iter().any(|other| script.allows(other, action) == Some(true)).then_some(COLUMN_COLOUR)
            }
            // Where empty columns stop a script, empty cells are all the room that a run can be given.
            (Wrong::Misses, Some(action)) if mistake.rule() == RUN_LIMIT => {
                let [roomy, crowded] = simpler::short_runs(&mistake.position, action)?;
                let answers = [roomy, crowded].map(|(position, action)| script.allows(&position, action?));
                (answers == [None, Some(false)]).then_some(RUN)
            }
            (Wrong::Outcome(Some(claimed)), _) if !mistake.position.is_won() => {
                Some(if *claimed == Outcome::Won && self.outcome(&mistake.position).is_none() { WIN } else { STUCK })
            }
            _ => None,
        }
    }

    fn ending(&self, position: &Position) -> Ruling {
        if position.is_won() {
            return Ruling::by(WIN);
        }
        let is_near =
            Kind::Foundation.piles().any(|pile| position.top(pile).is_some_and(|card| card.rank() >= Card::KING - 1));
        let is_about_winning = is_near && self.outcome(position).is_none();
        Ruling::by_and_near(if is_about_winning { WIN } else { STUCK }, RuleSet::from(WIN) | STUCK)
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
        let ruling = if action.count > 1 { Ruling::by_and_near(RUN, TOP_CARD.into()) } else { Ruling::by(TOP_CARD) };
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
    fn size(&self, position: &Position) -> usize {
        let lengths = Pile::all().filter(|pile| pile.kind() != Kind::Foundation).map(|pile| position.cards(pile).len());
        lengths.map(|length| length + length.min(1)).sum()
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
        diagram::draw(position, action)
    }
}

impl FreeCell {
    /// Whether a script moves nothing from a stack, even with a cell, an empty column and a fitting card to go to.
    fn overlooks(&self, position: &Position, from: Pile, script: &mut dyn Witness<Self>) -> bool {
        for open in self.with_ways_open(position, from) {
            let ways = self.legal_moves(&open).into_iter().filter(|action| action.from == from && action.count == 1);
            let rules: RuleSet = ways.map(|action| self.judge(&open, action).rule()).collect();
            if (rules & script.scope()).len() <= 1 {
                return false;
            }
            if let Some(offers) = script.offers(&open) {
                return offers.iter().all(|action| action.from != from);
            }
        }
        false
    }
}

/// The top few cards of a stack: `[… 9H 8S]`.
fn listed(cards: &[Card]) -> String {
    let (hidden, shown) = cards.split_at(cards.len().saturating_sub(5));
    let words: Vec<String> =
        hidden.first().map(|_| "…".into()).into_iter().chain(shown.iter().map(Card::to_string)).collect();
    format!("[{}]", words.join(" "))
}
