// Swimmers with its default house rules, written from the pack's rule texts alone.

const SWIMMERS = ["rat", "dog"];
const LEAPERS = ["tiger", "lion"];
const BACKWARDS = #{ white: "down", black: "up" };

// Every way that a piece might go: the water that it would cross, and where it would stop.
fn routes(piece, start) {
    let ways = start.directions;
    ways.map(|way| {
        let over = [];
        let stop = start.next(way);
        while stop.is_water && piece.animal in LEAPERS {
            over.push(stop);
            stop = stop.next(way);
        }
        #{ start: start, way: way, over: over, stop: stop }
    })
}

fn ground_allows(piece, route) {
    if route.stop.is_water { piece.animal in SWIMMERS } else { route.stop != den_of(piece.side) }
}

fn against_current(piece, route) {
    route.start.is_water && route.stop.is_water && route.way == BACKWARDS[piece.side]
}

fn obstructed(state, route) {
    for wet in route.over {
        if state[wet] != () { return true; }
    }
    false
}

fn wins_fight(hunter, prey, route) {
    if hunter.side == prey.side { return false; }
    if route.start.is_water != route.stop.is_water { return false; }
    if route.stop.is_trap_of(hunter.side) { return true; }
    if route.start.is_trap_of(prey.side) { return false; }
    switch `${hunter.animal} takes ${prey.animal}` {
        "rat takes elephant" => true,
        "elephant takes rat" => false,
        _ => prey.strength <= hunter.strength,
    }
}

fn allowed(state, piece, route) {
    let occupant = state[route.stop];
    ground_allows(piece, route)
        && !against_current(piece, route)
        && !obstructed(state, route)
        && (occupant == () || wins_fight(piece, occupant, route))
}

fn legal_moves(state) {
    let found = [];
    for start in all_squares() {
        let piece = state[start];
        if piece == () || piece.side != state.turn { continue; }
        for route in routes(piece, start) {
            if allowed(state, piece, route) { found.push(new_move(start, route.stop)); }
        }
    }
    found
}

fn apply(state, move) {
    let lifted = state[move.from];
    state[move.from] = ();
    state[move.to] = lifted;
    state.turn = if lifted.side == "white" { "black" } else { "white" };
    state
}

fn outcome(state) {
    for pair in [["white", "black"], ["black", "white"]] {
        if den_of(pair[1]) in state.squares_of(pair[0]) { return pair[0]; }
    }
    if legal_moves(state).len() > 0 { () } else { state.opponent }
}
