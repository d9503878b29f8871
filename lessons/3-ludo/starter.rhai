// Ludo, with no rules yet: the pieces circle for ever, and you can roll whenever you like.
// Begin in legal_moves. Save, and the board obeys.

fn legal_moves(state) {
    // Begin here: every move is on offer, whether or not the dice have been rolled.
    let moves = rolls();
    for square in state.squares_of(state.turn) {
        moves.push(piece_move(state.turn, square));
    }
    moves
}

// Every way that two dice can fall. rulelab draws one of them.
fn rolls() {
    let moves = [];
    for first in 1..=6 {
        for second in 1..=6 {
            moves.push(roll_move(first, second));
        }
    }
    moves
}

fn apply(state, move) {
    if move.kind == "roll" {
        state.dice = move.dice;
        return state;
    }
    // With no dice, a piece has no steps to take.
    if state.dice == () { return state; }

    let dice = state.dice;
    state.dice = ();

    let from = state.origin(move);
    let square = from;
    for step in 0..dice[0] + dice[1] {
        if !square.is_final { square = square.next; }
    }
    state.move_piece(state.turn, from, square);
    state
}

// () means that the game goes on.
fn outcome(state) {
    ()
}
