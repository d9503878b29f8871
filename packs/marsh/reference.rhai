// The reference: an ordinary script, which students never see.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.

fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in steps(state, from) + captures(state, from) {
            moves.push(new_move(from, to));
        }
    }
    moves
}

fn ahead(side) {
    if side == "white" { 1 } else { -1 }
}

fn steps(state, from) {
    let squares = [];
    let reach = parse_int(house("reach"));
    for to in from.line(0, ahead(state.turn)) {
        if !rule("forward", state[to] == () && squares.len() < reach) { break; }
        if rule("rock", to.terrain == "rock") { break; }
        squares.push(to);
    }
    squares
}

fn captures(state, from) {
    let squares = [];
    for files in [-1, 1] {
        if !from.can_shift(files, ahead(state.turn)) { continue; }
        let to = from.shifted(files, ahead(state.turn));
        // Mud matters under the attacker or under its victim, as the house rule says.
        let ground = if house("mud") == "disarms" { from.terrain } else { to.terrain };
        if rule("mud", ground == "mud") { continue; }
        if rule("capture", state[to] != () && state[to].side != state.turn) { squares.push(to); }
    }
    squares
}

fn apply(state, move) {
    state[move.to] = state[move.from];
    state[move.from] = ();
    if rule("turn") { state.turn = state.opponent; }
    state
}

fn outcome(state) {
    // The player who has just moved is `state.opponent`.
    let far_rank = if state.opponent == "white" { 6 } else { 1 };
    let has_arrived = state.squares_of(state.opponent).some(|square| square.rank == far_rank);
    if rule("far-rank", has_arrived) { return state.opponent; }
    if rule("stuck", legal_moves(state).is_empty()) {
        return if house("stuck") == "loses" { state.opponent } else { "draw" };
    }
    ()
}
