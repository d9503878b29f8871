// Write the rules here. Change one, save, and the board obeys.

// The moves that the player on turn may make, in an array.
fn legal_moves(state) {
    []
}

// The position after one of those moves.
fn apply(state, move) {
    state
}

// "white", "black" or "draw" if the game is over, and () while it goes on.
fn outcome(state) {
    ()
}
