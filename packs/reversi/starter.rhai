// No rule is in force yet. Write one, save, and the board obeys.

fn legal_moves(state) {
    let moves = [];
    // place, flank: for now a disc goes on any square. Keep the empty ones that flank.
    // `square.line(files, ranks)` gives the squares in one direction, nearest first.
    for square in all_squares() {
        moves.push(place_move("disc", square));
    }
    // pass: offer `pass_move()` when this player cannot place a disc, but the other could.
    moves
}

fn apply(state, move) {
    if move.kind == "place" {
        state[move.to] = new_piece(state.turn, "disc");
        // flip: give the mover every disc that the new one flanks.
    }
    // turn: hand the turn to the other player.
    state
}

fn outcome(state) {
    // end, most, draw: when neither side can place, return "white", "black" or "draw".
    // `()` means that the game goes on.
    ()
}
