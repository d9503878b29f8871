// Jungle: the model answer. Change a rule, save, and the board obeys.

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
        // jump-blocked: a rat of either side is in the way.
        if has_rat(state, square) { return (); }
        square = square.next(direction);
    }
    square
}

fn has_rat(state, square) {
    state[square] != () && state[square].animal == "rat"
}

fn can_enter(state, piece, from, to) {
    // own-den: no piece enters its own den.
    if to.is_den_of(piece.side) { return false; }

    // water: only a rat swims.
    if to.is_water && piece.animal != "rat" { return false; }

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
