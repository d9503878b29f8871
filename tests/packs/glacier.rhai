// Glacier, with the default house rules. Areas are found by measuring each square's distance from the aim.

const SKILLS = [#{ name: "basic", price: 3 }, #{ name: "special", price: 9 }];

fn value_of(kind) {
    switch kind {
        "pawn" => 1,
        "knight" | "bishop" => 3,
        "rook" => 5,
        "queen" => 9,
        _ => 0,
    }
}

fn with_frost(state, skill, aim) {
    for file in 1..=8 {
        if skill == "special" || abs(file - aim.file) <= 1 {
            state.freeze(square(file, aim.rank));
        }
    }
    state
}

fn with_walls(state, skill, aim) {
    if skill == "special" {
        for place in aim.neighbours { state.raise_wall(place); }
    } else {
        state.raise_wall(aim);
    }
    state
}

// The same position, with this skill's effect in place of the old one.
fn with_effect(state, skill, aim) {
    state.clear_effect();
    switch state.nation_of(state.turn) {
        "ice" => with_frost(state, skill, aim),
        "stone" => with_walls(state, skill, aim),
    }
}

fn is_walled(state, a, b) {
    for place in a.between(b) {
        if state.has_wall(place) { return true; }
    }
    false
}

fn is_hindered(state, origin, end) {
    if state.is_frozen(origin) { return true; }
    let kind = state[origin].kind;
    if kind == "knight" { return false; }
    let shift = end.file - origin.file;
    if kind == "king" && shift * shift == 4 {
        let corner = square(if shift > 0 { 8 } else { 1 }, origin.rank);
        return state.is_frozen(corner) || is_walled(state, origin, corner);
    }
    state.has_wall(end) || is_walled(state, origin, end)
}

fn stops_all(state, checkers) {
    for checker in checkers {
        if !is_hindered(state, checker, state.king_of(state.turn)) { return false; }
    }
    true
}

fn legal_moves(state) {
    let turns = [];
    for move in state.chess_moves() {
        if !is_hindered(state, move.from, move.to) { turns.push(move); }
    }
    let checkers = state.checkers_of(state.turn);
    for skill in SKILLS {
        if skill.price > state.points_of(state.turn) { break; }
        for aim in all_squares() {
            if checkers.len() == 0 || stops_all(with_effect(state, skill.name, aim), checkers) {
                turns.push(new_skill(skill.name, aim));
            }
        }
    }
    turns
}

fn after_move(state, move) {
    let me = state.turn;
    let enemy = state.opponent;
    let after = state;
    after.clear_effect();
    after.play_chess(move);
    if after.squares_of(enemy).len() < state.squares_of(enemy).len() {
        // A capture that ends on an empty square is en passant.
        let taken = if state[move.to] == () { "pawn" } else { state[move.to].kind };
        let gain = value_of(taken);
        if state.nation_of(me) == "ice" { gain += 1; }
        after.add_points(me, gain);
    }
    after
}

fn after_skill(state, move) {
    let after = with_effect(state, move.skill, move.to);
    for skill in SKILLS {
        if skill.name == move.skill { after.add_points(state.turn, 0 - skill.price); }
    }
    after.turn = state.opponent;
    after.en_passant = ();
    after.halfmove_clock = state.halfmove_clock + 1;
    if after.turn == "white" { after.move_number = state.move_number + 1; }
    after
}

fn apply(state, move) {
    if move.is_skill { after_skill(state, move) } else { after_move(state, move) }
}

fn outcome(state) {
    let is_stuck = legal_moves(state).len() == 0;
    if is_stuck && state.checkers_of(state.turn).len() > 0 {
        state.opponent
    } else if is_stuck || state.is_chess_draw {
        "draw"
    } else {
        ()
    }
}
