// The reference: an ordinary script, which students never see.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`.

fn legal_moves(state) {
    let moves = [];
    for square in all_squares() {
        // place, flank: an empty square, from which something is flanked.
        if rule("place", state[square] == ()) && rule("flank", flanks(state, state.turn, square)) {
            moves.push(place_move("disc", square));
        }
    }
    // pass: only a player who cannot place, while the other one can.
    if rule("pass", moves.is_empty() && can_place(state, state.opponent)) {
        moves.push(pass_move());
    }
    moves
}

// Whether that side could place a disc anywhere.
fn can_place(state, side) {
    for square in all_squares() {
        if rule("place", state[square] == ()) && rule("flank", flanks(state, side, square)) { return true; }
    }
    false
}

// Only a line that starts with an enemy is worth following, and one that flanks is enough.
fn flanks(state, side, square) {
    for next in square.neighbours {
        let disc = state[next];
        if disc != () && disc.side != side && !flanked(state, side, square, next).is_empty() { return true; }
    }
    false
}

// The enemy discs that are flanked from a square, in the direction of its neighbour `next`.
fn flanked(state, side, square, next) {
    let enemies = [];
    for other in square.line(next.file - square.file, next.rank - square.rank) {
        let disc = state[other];
        if disc == () { break; }
        if disc.side == side { return enemies; }
        enemies.push(other);
    }
    []
}

fn apply(state, move) {
    if move.kind == "place" {
        let disc = new_piece(state.turn, "disc");
        // place: the new disc is the mover's.
        if rule("place") { state[move.to] = disc; }
        // flip: so is all that it flanks, in every direction.
        for next in move.to.neighbours {
            for square in flanked(state, state.turn, move.to, next) {
                if rule("flip") { state[square] = disc; }
            }
        }
    }
    // turn: the other player is next, after a pass too.
    if rule("turn") { state.turn = state.opponent; }
    state
}

fn outcome(state) {
    // end: neither side can place.
    if rule("end", !can_place(state, state.turn) && !can_place(state, state.opponent)) {
        let lead = state.squares_of("white").len() - state.squares_of("black").len();
        // most, draw: more discs win, and as many draw.
        if rule("most", lead != 0) { return if lead > 0 { "white" } else { "black" }; }
        if rule("draw") { return "draw"; }
    }
    // The game goes on.
    ()
}
