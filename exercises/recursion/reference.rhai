fn to_edge(square, direction) {
    if !square.directions.contains(direction) { return 0; }
    1 + to_edge(square.next(direction), direction)
}

fn routes(square) {
    if square.is_water { return 0; }
    if square.file == 1 && square.rank == 1 { return 1; }
    let total = 0;
    if square.file > 1 { total += routes(square.next("left")); }
    if square.rank > 1 { total += routes(square.next("down")); }
    total
}

fn can_reach(state, from, to, steps) {
    if from == to { return true; }
    if steps == 0 { return false; }
    for place in from.neighbours {
        if place.is_water || state[place] != () { continue; }
        if can_reach(state, place, to, steps - 1) { return true; }
    }
    false
}

fn paths(state, depth) {
    if is_too_deep(state, depth) { throw "too many positions"; }
    if depth == 0 { return 1; }
    let total = 0;
    for move in legal_moves(state) {
        total += paths(apply(state, move), depth - 1);
    }
    total
}

fn minimax(state, side, depth) {
    if is_too_deep(state, depth) { throw "too many positions"; }
    if depth == 0 || outcome(state) != () { return score(state, side); }
    let is_our_turn = state.turn == side;
    let best = if is_our_turn { -1000 } else { 1000 };
    for move in legal_moves(state) {
        let value = minimax(apply(state, move), side, depth - 1);
        best = if is_our_turn { max(best, value) } else { min(best, value) };
    }
    best
}

// Ready for lesson 5: how good the position is for `side`, without looking ahead.
fn score(state, side) {
    let winner = outcome(state);
    if winner == side { return 1000; }
    if winner != () { return -1000; }

    let total = 0;
    for place in state.squares_of("white") { total += state[place].strength; }
    for place in state.squares_of("black") { total -= state[place].strength; }
    if side == "white" { total } else { -total }
}

// Deep calls are asked only on boards with few pieces, so that a check stays quick.
fn is_too_deep(state, depth) {
    if depth < 2 { return false; }
    let pieces = state.squares_of("white").len() + state.squares_of("black").len();
    pieces > if depth == 2 { 6 } else { 3 }
}
