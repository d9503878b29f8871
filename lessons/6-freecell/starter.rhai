// FreeCell, with no rules yet: any card goes anywhere.
// Begin in legal_moves. Save, and the table obeys.

fn legal_moves(state) {
    let moves = [];
    let stacks = state.stacks;
    // Begin here: this offers a move from every stack to every stack, even from an empty one.
    for from in stacks {
        for to in stacks {
            moves.push(new_move(from, to));
        }
    }
    moves
}

fn apply(state, move) {
    // An empty stack has no card to pop.
    if state[move.from].is_empty() { return state; }

    let card = state[move.from].pop();
    state[move.to].push(card);
    state
}

// () means that the game goes on.
fn outcome(state) {
    ()
}
