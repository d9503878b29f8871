// Narrow Cells, with the default house rules. Each destination looks for the cards that it would take.

const OPEN_CELLS = ["a", "b", "c"];
const LOWEST = 7;

// The cards that could be lifted together, from the top one down.
fn liftable(pile) {
    let cards = [];
    while pile.size() > 0 && (cards.len() == 0 || supports(pile.peek(), cards[-1])) {
        cards.push(pile.pop());
    }
    cards
}

fn supports(under, over) {
    under.rank - over.rank == 1 && under.colour != over.colour
}

fn capacity(state, target) {
    let spare_cells = 0;
    for name in OPEN_CELLS {
        if state[name].is_empty() { spare_cells += 1; }
    }
    let spare_columns = state.columns.filter(|pile| pile.is_empty()).len();
    if target.is_empty() { spare_columns -= 1; }
    (spare_cells + 1) * 2 ** spare_columns
}

// Every legal way to pick cards up, with the deepest card that is picked.
fn hands(state) {
    let found = [];
    for pile in state.stacks {
        if pile.kind == "foundation" { continue; }
        let cards = liftable(pile);
        for i in 0..cards.len() {
            found.push(#{ source: pile, card: cards[i], count: i + 1 });
        }
    }
    found
}

fn cell_takes(cell, hand) {
    hand.count == 1 && cell.name in OPEN_CELLS && cell.size() == 0
}

fn foundation_takes(foundation, hand) {
    if hand.count > 1 || hand.card.rank != foundation.size() + 1 { return false; }
    foundation.is_empty() || foundation.peek().suit == hand.card.suit
}

fn column_takes(column, hand, room) {
    if hand.count > room {
        false
    } else if column.is_empty() {
        hand.count >= 2 || hand.card.rank >= LOWEST
    } else {
        supports(column.peek(), hand.card)
    }
}

fn legal_moves(state) {
    let choices = hands(state);
    let result = [];
    for target in state.stacks {
        let kind = target.kind;
        let room = if kind == "column" { capacity(state, target) } else { 1 };
        for hand in choices {
            let fits = if kind == "column" {
                column_takes(target, hand, room)
            } else if kind == "cell" {
                cell_takes(target, hand)
            } else {
                foundation_takes(target, hand)
            };
            if fits && hand.source.name != target.name {
                result.push(new_move(hand.source, target, hand.count));
            }
        }
    }
    result
}

fn apply(state, move) {
    let lifted = [];
    while lifted.len() < move.count { lifted.push(state[move.from].pop()); }
    lifted.reverse();
    for card in lifted { state[move.to].push(card); }
    state
}

fn outcome(state) {
    let home = 0;
    for pile in state.foundations { home += pile.size(); }
    if home == 52 {
        "won"
    } else if legal_moves(state).len() == 0 {
        "lost"
    } else {
        ()
    }
}
