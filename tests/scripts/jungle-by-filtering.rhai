// A right answer that has little in common with the model: it counts files and ranks, and filters.

fn legal_moves(state) {
    let result = [];
    for a in all_squares().filter(|s| state[s] != () && state[s].side == state.turn) {
        for d in [[0, 1], [0, -1], [1, 0], [-1, 0], [3, 0], [-3, 0], [0, 4], [0, -4]] {
            let x = a.file + d[0];
            let y = a.rank + d[1];
            if x in 1..=7 && y in 1..=9 && allowed(state, a, square(x, y)) {
                result += `${a}${square(x, y)}`;
            }
        }
    }
    return result;
}

fn allowed(state, a, b) {
    let n = abs(a.file - b.file) + abs(a.rank - b.rank);
    let power = state[a].strength;
    let i = 1;
    while i < n {
        let c = square(a.file + i * sign(b.file - a.file), a.rank + i * sign(b.rank - a.rank));
        if !(power in [6, 7]) || !c.is_water || state[c] != () { return false; }
        i += 1;
    }
    let dry = power == 1 || !b.is_water;
    return dry && b != den_of(state.turn) && (state[b] == () || beats(state, a, b));
}

fn beats(state, a, b) {
    let attack = if a.is_trap_of(state.opponent) { 0 } else { state[a].strength };
    let defence = if b.is_trap_of(state.turn) { 0 } else { state[b].strength };
    let stronger = switch [attack, defence] { [1, 8] => true, [8, 1] => false, _ => attack >= defence };
    return stronger && state[b].side == state.opponent && a.is_water == b.is_water;
}

fn apply(state, m) {
    let carried = state[m.from];
    state[m.from] = ();
    state[m.to] = carried;
    state.turn = if carried.side == "white" { "black" } else { "white" };
    return state;
}

fn outcome(state) {
    if state[square("d9")] != () { "white" } else if state[square("d1")] != () { "black" }
    else if legal_moves(state).len() == 0 { state.opponent }
}
