// Reversi, written from the pack's rule texts alone.

const COMPASS = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, -1], [-1, 1]];

fn owner(state, spot) {
    if state[spot] == () { "nobody" } else if state[spot].side == "white" { "W" } else { "B" }
}

fn mark(side) {
    if side == "white" { "W" } else { "B" }
}

// Whether the ray starts with enemy discs that one of ours closes.
fn closes(state, mine, ray) {
    let enemies = 0;
    for cell in ray {
        let seen = owner(state, cell);
        if seen == "nobody" { return false; }
        if seen == mine { return enemies > 0; }
        enemies += 1;
    }
    false // The ray met the edge.
}

fn playable(state, mine, spot) {
    if owner(state, spot) != "nobody" { return false; }
    for way in COMPASS {
        if closes(state, mine, spot.line(way[0], way[1])) { return true; }
    }
    false
}

fn can_place(state, side) {
    for spot in all_squares() {
        if playable(state, mark(side), spot) { return true; }
    }
    false
}

fn legal_moves(state) {
    let mine = mark(state.turn);
    let spots = all_squares().filter(|spot| playable(state, mine, spot));
    let options = spots.map(|spot| place_move("disc", spot));
    if options.is_empty() && can_place(state, state.opponent) {
        options.push(pass_move());
    }
    options
}

// The discs of one ray that change colour.
fn sandwiched(state, ray) {
    let n = 0;
    while n < ray.len() && owner(state, ray[n]) == mark(state.opponent) { n += 1; }
    if n < ray.len() && owner(state, ray[n]) == mark(state.turn) { ray.extract(0, n) } else { [] }
}

fn apply(state, move) {
    if move.kind == "place" {
        let won = [];
        for step in COMPASS {
            won += sandwiched(state, move.to.line(step[0], step[1]));
        }
        won.push(move.to);
        for cell in won { state[cell] = new_piece(state.turn, "disc"); }
    }
    state.turn = state.opponent;
    state
}

fn outcome(state) {
    if can_place(state, state.turn) || can_place(state, state.opponent) { return (); }
    let lead = state.squares_of("white").len() - state.squares_of("black").len();
    if lead > 0 { "white" } else if lead < 0 { "black" } else { "draw" }
}
