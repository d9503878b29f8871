// Jungle. Change a rule, save, and the board obeys.

// A line that starts with // is a comment: a note for people, which Rhai skips.
// No rule is in force yet. Begin in `apply`, at the line marked "Lesson 1".

fn legal_moves(state) {
    let moves = [];
    // Lesson 2: for now, any piece of either side may go to any other square.
    for from in state.squares_of("white") + state.squares_of("black") {
        for to in all_squares() {
            if to != from {
                moves.push(new_move(from, to));
            }
        }
    }
    moves
}

fn apply(state, move) {
    let piece = state[move.from];
    state[move.from] = ();
    state[move.to] = piece;
    // Lesson 1: the piece has moved. Hand the turn to the other player here.
    state
}

fn outcome(state) {
    // Lesson 7: `()` means that the game goes on. For now it never ends.
    ()
}
