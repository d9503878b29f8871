// Havens, with the default house rules. A piece's whole route is an array, and a move is a sum of indices.

const GOAL = 56;
const FIRST_SAFE = 51;

// The 57 squares of a colour, in order of progress.
fn route_of(colour) {
    let here = start_of(colour);
    let route = [here];
    while !here.is_final {
        here = if route.len() == FIRST_SAFE { here.branch } else { here.next };
        route.push(here);
    }
    route
}

fn destination(state, origin) {
    let route = route_of(state.turn);
    let progress = 0;
    while route[progress] != origin { progress += 1; }
    progress += state.dice[0] + state.dice[1];
    while progress > GOAL {
        progress = 2 * GOAL - progress;
        if progress < FIRST_SAFE { progress = 2 * FIRST_SAFE - progress; }
    }
    route[progress]
}

fn rivals_on(state, place) {
    let me = state.turn;
    state.colours_on(place).filter(|colour| colour != me)
}

fn mine_on(state, place) {
    state.colours_on(place).len() - rivals_on(state, place).len()
}

fn is_sheltered(state, place) {
    place.is_entrance && rivals_on(state, place).len() > 0
}

// Why the piece cannot advance, or "" if it can.
fn obstacle(state, origin) {
    if origin.is_yard || origin.is_final { return "out of play"; }
    if state.entered && origin != start_of(state.turn) { return "waiting"; }
    let target = destination(state, origin);
    if is_sheltered(state, target) { return "refuge"; }
    if target != origin && !target.is_final && mine_on(state, target) > 0 { return "friend"; }
    ""
}

fn legal_moves(state) {
    let options = [];
    if state.dice == () {
        for n in 0..36 { options.push(roll_move(n / 6 + 1, n % 6 + 1)); }
        return options;
    }
    let me = state.turn;
    if state.dice[0] == state.dice[1] && mine_on(state, yard_of(me)) > 0 && mine_on(state, start_of(me)) == 0 {
        options.push(enter_move());
    }
    let pieces = state.squares_of(me);
    for i in 0..4 {
        if obstacle(state, pieces[i]) == "" { options.push(piece_move(me, pieces[i])); }
    }
    if options.len() == 0 { [pass_move()] } else { options }
}

fn rewarded(state) {
    let yard = yard_of(state.turn);
    let start = start_of(state.turn);
    let is_vacant = state.colours_on(start).len() == 0;
    if is_vacant && mine_on(state, yard) > 0 {
        state.move_piece(state.turn, yard, start);
    }
    state
}

fn travel(state, origin, target) {
    let victims = rivals_on(state, target);
    state.move_piece(state.turn, origin, target);
    if victims.len() == 1 {
        state.move_piece(victims[0], target, yard_of(victims[0]));
        state = rewarded(state);
    }
    state
}

fn apply(state, move) {
    let after = state;
    after.dice = ();
    after.entered = false;
    switch move.kind {
        "roll" => {
            after.dice = move.dice;
            after.entered = state.entered;
        }
        "enter" => {
            after = travel(after, yard_of(state.turn), start_of(state.turn));
            after.entered = true;
        }
        "move" => {
            let origin = state.origin(move);
            after = travel(after, origin, destination(state, origin));
            if state.dice[0] != state.dice[1] { after.turn = state.next_player; }
        }
        "pass" => { after.turn = state.next_player; }
    }
    after
}

fn outcome(state) {
    let winner = ();
    for colour in state.players {
        if state.squares_of(colour).all(|place| place.is_final) { winner = colour; }
    }
    winner
}
