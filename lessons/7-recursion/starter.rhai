// Recursion, on Jungle's board. Each function to fill in must call itself.
// legal_moves, apply and outcome are built in here: call them, and do not write them.

fn to_edge(square, direction) {
    // Lesson 1: how many steps that way stay on the board?
}

fn routes(square) {
    // Lesson 2: how many dry routes lead from here to a1, going only left or down?
}

fn can_reach(state, from, to, steps) {
    // Lesson 3: do at most that many steps, onto empty land, lead from `from` to `to`?
}

fn paths(state, depth) {
    // Lesson 4: how many sequences of exactly `depth` moves start here?
}

fn minimax(state, side, depth) {
    // Lesson 5: the score for `side` after `depth` moves, if both play their best.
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
