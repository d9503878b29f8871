// The reference, which students never see: the model answer of Jungle, with a few changes.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.
// Every change is marked with `rule`, and nothing else needs to be.

// step: the player on turn moves one of their pieces one square.
fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        let piece = state[from];
        for direction in from.directions {
            let to = from.next(direction);
            if to.is_water && can_jump(piece) {
                to = landing(state, from, direction);
            }
            if to != () && can_enter(state, piece, from, to) {
                moves.push(new_move(from, to));
            }
        }
    }
    moves
}

// jump: only the lion and the tiger cross a lake.
fn can_jump(piece) {
    piece.animal == "lion" || piece.animal == "tiger"
}

// Where a jump ends, or () if it is blocked.
fn landing(state, from, direction) {
    let square = from.next(direction);
    while square.is_water {
        // jump-blocked: a piece in the water is in the way.
        if state[square] != () && rule("jump-blocked", blocks(state, state[square])) { return (); }
        square = square.next(direction);
    }
    square
}

fn blocks(state, piece) {
    house("blockers") == "all" || piece.side != state.turn
}

fn can_swim(piece) {
    piece.animal == "rat" || piece.animal == house("swimmer")
}

fn is_against_current(piece, from, to) {
    if house("current") == "sideways" { return to.rank == from.rank; }
    if piece.side == "white" { to.rank < from.rank } else { to.rank > from.rank }
}

fn can_enter(state, piece, from, to) {
    // own-den: no piece enters its own den.
    if to.is_den_of(piece.side) { return false; }

    // water: only the rat and one more animal swim.
    if to.is_water && rule("water", !can_swim(piece)) { return false; }

    // current: within a lake, one way is barred.
    if from.is_water && to.is_water && rule("current", is_against_current(piece, from, to)) { return false; }

    let other = state[to];
    if other == () { return true; }

    // friend: no piece moves onto one of its own side.
    if other.side == piece.side { return false; }

    can_take(piece, from, other, to)
}

fn can_take(attacker, from, victim, to) {
    // shore: no capture from land into water, or from water onto land.
    if from.is_water != to.is_water { return false; }

    // trap: a piece on an enemy trap falls to anything, and takes nothing.
    if to.is_trap_of(attacker.side) { return true; }
    if from.is_trap_of(victim.side) { return false; }

    // rat-elephant: the smallest takes the biggest, and not the other way round.
    if attacker.animal == "rat" && victim.animal == "elephant" { return true; }
    if attacker.animal == "elephant" && victim.animal == "rat" { return false; }

    // capture: a piece takes an enemy of equal or lower strength.
    attacker.strength >= victim.strength
}

// turn: the piece moves, and then it is the other player's turn.
fn apply(state, move) {
    state[move.to] = state[move.from];
    state[move.from] = ();
    state.turn = state.opponent;
    state
}

fn outcome(state) {
    // den-win: the player who has just moved stands in the enemy's den.
    if state[den_of(state.turn)] != () { return state.opponent; }

    // stuck: a player with no legal move loses.
    if legal_moves(state).is_empty() { return state.opponent; }

    // The game goes on.
    ()
}
