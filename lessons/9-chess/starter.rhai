// Chess. Change a rule, save, and the board obeys.

// No rule is in force yet. Begin in `apply`, at the line marked "Lesson 1".

fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in targets(state, from) {
            // Lesson 5: for now, a move may leave its own king under attack.
            moves.push(new_move(from, to));
        }
    }
    moves
}

// Where the piece could go, if its king's safety did not matter.
fn targets(state, from) {
    // Lesson 4: a pawn does not move the way it attacks. Deal with it first, here.
    // Lesson 2: for now, a piece may land on one of its own side.
    attacks(state, from)
}

// The squares that the piece attacks.
fn attacks(state, from) {
    // Lessons 2 and 3: for now, every kind of piece reaches the whole board.
    anywhere(from)
}

// A stand-in for the pieces that have no rule yet.
fn anywhere(from) {
    let squares = [];
    for to in all_squares() {
        if to != from {
            squares.push(to);
        }
    }
    squares
}

fn move_pieces(state, move) {
    let piece = state[move.from];
    // Lesson 6: castling and en passant change more than these two squares.
    state[move.from] = ();
    state[move.to] = piece;
    state
}

fn apply(state, move) {
    state = move_pieces(state, move);
    // Lesson 1: the piece has moved, but the counters and the turn have not changed.
    state
}

fn outcome(state) {
    // Lessons 5 and 7: `()` means that the game goes on. For now it never ends.
    ()
}
