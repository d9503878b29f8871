//! The reference's rulings in words.

use super::rule::*;
use super::{FreeCell, Kind, Move, Pile, Position};
use crate::text::tr;

pub fn pile_name(pile: Pile) -> String {
    tr!(format!("freecell-{}", Kind::NAMES[pile.kind() as usize]), name = pile.name())
}

pub fn action(position: &Position, action: Move) -> String {
    let (from, to) = (pile_name(action.from), pile_name(action.to));
    match position.moving(action) {
        Some([card]) => tr!("freecell-goes", card = card, from = from, to = to),
        Some([first, .., last]) => {
            tr!("freecell-run-goes", first = first, last = last, cards = action.count, from = from, to = to)
        }
        _ => tr!("freecell-nothing-goes", count = action.count, from = from, to = to),
    }
}

pub fn reason(game: &FreeCell, position: &Position, action: Move) -> String {
    let Some(cards) = position.moving(action) else {
        return tr!("freecell-no-cards", count = position.cards(action.from).len(), pile = pile_name(action.from));
    };
    let (ruling, card) = (game.judge(position, action), cards[0]);
    let top = position.top(action.to).unwrap_or(card);
    let limit = || {
        let (cells, columns) = (position.empties(Kind::Cell).count(), game.spare_columns(position, action.to));
        tr!("freecell-limit", cells = cells, columns = columns, limit = game.run_limit(position, action.to))
    };
    let refuser = [FOUNDATION_FINAL, RUN]
        .into_iter()
        .find(|rule| ruling.refused_by.contains(*rule))
        .or(ruling.refused_by.first());
    match refuser {
        Some(_) if action.from == action.to => tr!("freecell-no-same"),
        Some(FOUNDATION_FINAL) => tr!("freecell-no-foundation-final"),
        Some(RUN) if !game.has_runs => tr!("freecell-no-runs"),
        Some(RUN) => match cards.windows(2).rfind(|pair| !game.goes_on(pair[1], pair[0])) {
            Some(pair) => tr!("freecell-no-run", card = pair[1], top = pair[0]),
            None => tr!("freecell-no-run-columns"),
        },
        Some(CELL) => tr!("freecell-no-cell", top = top),
        Some(COLUMN_RANK) => tr!("freecell-no-column-rank", card = card, top = top),
        Some(COLUMN_COLOUR) if game.builds_by_suit => tr!("freecell-no-column-suit", card = card, top = top),
        Some(COLUMN_COLOUR) => tr!("freecell-no-column-colour", card = card, top = top),
        Some(EMPTY_COLUMN) => tr!("freecell-no-empty-column"),
        Some(FOUNDATION_ACE) => tr!("freecell-no-foundation-ace"),
        Some(FOUNDATION_BUILD) => tr!("freecell-no-foundation-build", card = card, top = top),
        Some(_) => limit(),
        None => match ruling.rule() {
            CELL => tr!("freecell-yes-cell"),
            COLUMN_RANK => tr!("freecell-yes-column", card = card, top = top),
            EMPTY_COLUMN => tr!("freecell-yes-empty-column"),
            FOUNDATION_ACE => tr!("freecell-yes-foundation-ace"),
            FOUNDATION_BUILD => tr!("freecell-yes-foundation-build", card = card, top = top),
            RUN_LIMIT if game.limits_runs => tr!("freecell-yes-run-limit", limit = limit()),
            _ => tr!("freecell-yes-run"),
        },
    }
}
