// The reference, which students never see: the model answer of FreeCell, with a few changes.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.
// Every change is marked with `rule`, and nothing else needs to be.
// All sixteen piles are stacks: only the top card of each can be seen or taken.

// top-card: a move pops the top card of one stack and pushes it on another.
fn legal_moves(state) {
    let moves = [];
    let stacks = state.stacks;
    // foundation-final: cards leave only columns and cells.
    for from in state.columns + state.cells {
        if from.is_empty() { continue; }
        let card = from.peek();
        for to in stacks {
            if can_push(to, card) && to.name != from.name {
                moves.push(new_move(from, to));
            }
        }
    }
    for from in state.columns {
        moves += runs(state, from);
    }
    moves
}

fn can_push(stack, card) {
    switch stack.kind {
        "cell" => can_push_on_cell(stack),
        "column" => can_push_on_column(stack, card) && !is_too_low(stack, card),
        "foundation" => can_push_on_foundation(stack, card),
    }
}

// cell: an open cell holds one card, and a closed one takes none.
fn can_push_on_cell(cell) {
    if rule("cell", is_closed(cell)) { return false; }
    cell.is_empty()
}

fn is_closed(cell) {
    "abcd".index_of(cell.name) >= parse_int(house("cells"))
}

// low-card: a low card cannot start a column alone. Runs do not come this way.
fn is_too_low(column, card) {
    column.is_empty() && rule("low-card", card.rank < parse_int(house("lowest")))
}

fn can_push_on_column(column, card) {
    // empty-column: an empty column takes any card.
    if column.is_empty() { return true; }
    goes_on(card, column.peek())
}

fn goes_on(card, top) {
    // column-rank: one rank lower.
    if card.rank != top.rank - 1 { return false; }
    // column-colour: the other colour.
    card.colour != top.colour
}

fn can_push_on_foundation(foundation, card) {
    // foundation-ace: a foundation starts with an ace.
    if foundation.is_empty() { return card.rank == 1; }
    // foundation-build: then it goes up by one, in that suit.
    let top = foundation.peek();
    card.suit == top.suit && card.rank == top.rank + 1
}

// run: cards that go on one another move together, from column to column.
// `from` is a copy, so popping it only looks underneath.
fn runs(state, from) {
    let moves = [];
    let count = 1;
    while from.size() > 1 {
        let card = from.pop();
        if !goes_on(card, from.peek()) { break; }
        count += 1;
        for to in state.columns {
            if to.name != from.name && can_push_on_column(to, from.peek()) && count <= run_limit(state, to) {
                moves.push(new_move(from, to, count));
            }
        }
    }
    moves
}

// run-limit: each empty open cell holds one card on the way, and each empty column doubles that.
fn run_limit(state, to) {
    let limit = 1;
    for cell in state.cells {
        if rule("run-limit", is_closed(cell)) { continue; }
        if cell.is_empty() { limit += 1; }
    }
    for column in state.columns {
        if column.is_empty() && column.name != to.name { limit *= 2; }
    }
    limit
}

fn apply(state, move) {
    // Going through a spare stack turns the cards over twice, which keeps their order.
    let hand = new_stack();
    for i in 0..move.count {
        hand.push(state[move.from].pop());
    }
    while !hand.is_empty() {
        state[move.to].push(hand.pop());
    }
    state
}

fn outcome(state) {
    // win: every foundation is built up to its king.
    let kings = 0;
    for foundation in state.foundations {
        if !foundation.is_empty() && foundation.peek().rank == 13 { kings += 1; }
    }
    if kings == 4 { return "won"; }

    // stuck: with no legal move, the game is lost.
    if legal_moves(state).is_empty() { return "lost"; }
    ()
}
