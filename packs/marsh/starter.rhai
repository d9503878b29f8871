// No rule is in force yet. Write one, save, and the board obeys.

fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in steps(state, from) {
            moves.push(new_move(from, to));
        }
    }
    moves
}

// The change of rank in one step forward.
fn ahead(side) {
    if side == "white" { 1 } else { -1 }
}

fn steps(state, from) {
    // Lesson 1: for now, a pawn goes to any square around it.
    from.neighbours
}

// Lesson 2: write `captures` here.

fn apply(state, move) {
    state[move.to] = state[move.from];
    state[move.from] = ();
    // Lesson 1: the pawn has moved. Hand the turn to the other player here.
    state
}

fn outcome(state) {
    // Lesson 3: `()` means that the game goes on. For now it never ends.
    ()
}
