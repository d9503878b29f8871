// Marsh with its default house rules, written from the pack's rule texts alone.

const AHEAD = #{ white: 1, black: -1 };
const GOAL = #{ white: 6, black: 1 };

fn can_walk(state, target) {
    if target.terrain == "rock" { return false; }
    state[target] == ()
}

fn can_strike(state, origin, target) {
    if origin.terrain == "mud" { return false; }
    let victim = state[target];
    victim != () && victim.side != state.turn
}

fn pawn_moves(state, origin) {
    let rise = AHEAD[state.turn];
    [-1, 0, 1]
        .filter(|drift| origin.can_shift(drift, rise))
        .map(|drift| origin.shifted(drift, rise))
        .filter(|target| if target.file == origin.file {
            can_walk(state, target)
        } else {
            can_strike(state, origin, target)
        })
        .map(|target| new_move(origin, target))
}

fn legal_moves(state) {
    let pawns = state.squares_of(state.turn);
    pawns.reduce(|found, origin| found + pawn_moves(state, origin), [])
}

fn apply(state, move) {
    let after = state;
    after[move.from] = ();
    after[move.to] = new_piece(state.turn, "pawn");
    after.turn = state.opponent;
    after
}

fn has_arrived(state, side) {
    for file in 1..=6 {
        let pawn = state[square(file, GOAL[side])];
        if pawn != () && pawn.side == side { return true; }
    }
    false
}

fn outcome(state) {
    let mover = state.opponent;
    if has_arrived(state, mover) {
        mover
    } else if legal_moves(state).len() == 0 {
        state.opponent
    } else {
        ()
    }
}
