// King of the Hill, with the default house rules. Attacks are found by geometry, from two squares.

const HILL = ["d4", "e4", "d5", "e5"];
const OTHER = #{ white: "black", black: "white" };
const AHEAD = #{ white: 1, black: -1 };
const PAWN_RANK = #{ white: 2, black: 7 };
const SIDESTEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const RAYS = #{
    rook: [[1, 0], [-1, 0], [0, 1], [0, -1]],
    bishop: [[1, 1], [-1, 1], [1, -1], [-1, -1]],
    queen: [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]],
};
const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const CASTLES = [
    #{ side: "white", wing: "kingside", king: "e1", rook: "h1", via: "f1", end: "g1" },
    #{ side: "white", wing: "queenside", king: "e1", rook: "a1", via: "d1", end: "c1" },
    #{ side: "black", wing: "kingside", king: "e8", rook: "h8", via: "f8", end: "g8" },
    #{ side: "black", wing: "queenside", king: "e8", rook: "a8", via: "d8", end: "c8" },
];

fn is_clear(state, a, b) {
    for place in a.between(b) {
        if state[place] != () { return false; }
    }
    true
}

fn is_threatened(state, place, attacker) {
    for origin in state.squares_of(attacker) {
        let dx = abs(place.file - origin.file);
        let dy = abs(place.rank - origin.rank);
        let aims = switch state[origin].kind {
            "pawn" => dx == 1 && place.rank - origin.rank == AHEAD[attacker],
            "knight" => dx * dy == 2,
            "king" => dx <= 1 && dy <= 1,
            "rook" => dx * dy == 0,
            "bishop" => dx == dy,
            "queen" => dx * dy == 0 || dx == dy,
        };
        if aims && is_clear(state, origin, place) { return true; }
    }
    false
}

fn pawn_ends(state, origin) {
    let ends = [];
    let dy = AHEAD[state.turn];
    let reach = if origin.rank == PAWN_RANK[state.turn] { 2 } else { 1 };
    for n in 1..=reach {
        let end = origin.shifted(0, n * dy);
        if state[end] != () { break; }
        ends.push(end);
    }
    for dx in [-1, 1] {
        if !origin.can_shift(dx, dy) { continue; }
        let end = origin.shifted(dx, dy);
        if state[end] != () || end == state.en_passant { ends.push(end); }
    }
    ends
}

fn knight_ends(state, origin) {
    let ends = [];
    for jump in JUMPS {
        if origin.can_shift(jump[0], jump[1]) { ends.push(origin.shifted(jump[0], jump[1])); }
    }
    for step in SIDESTEPS {
        if !origin.can_shift(step[0], step[1]) { continue; }
        let beside = origin.shifted(step[0], step[1]);
        if state[beside] == () { ends.push(beside); }
    }
    ends
}

fn king_ends(state, origin) {
    let ends = origin.neighbours;
    for castle in CASTLES {
        if castle.side != state.turn || !state.has_right(castle.side, castle.wing) { continue; }
        if !is_clear(state, origin, square(castle.rook)) { continue; }
        if is_threatened(state, origin, state.opponent) { continue; }
        if is_threatened(state, square(castle.via), state.opponent) { continue; }
        ends.push(square(castle.end));
    }
    ends
}

fn slider_ends(state, origin) {
    let ends = [];
    for ray in RAYS[state[origin].kind] {
        let line = origin.line(ray[0], ray[1]);
        let n = 0;
        while n < line.len() && (n == 0 || state[line[n - 1]] == ()) {
            ends.push(line[n]);
            n += 1;
        }
    }
    ends
}

// The board after the move, and nothing else.
fn rearranged(state, origin, end) {
    let mover = state[origin];
    if mover.kind == "pawn" && origin.file != end.file && state[end] == () {
        state[end.shifted(0, -AHEAD[mover.side])] = ();
    }
    if mover.kind == "king" {
        for castle in CASTLES {
            if origin == castle.king && end == castle.end {
                state[square(castle.via)] = new_piece(mover.side, "rook");
                state[square(castle.rook)] = ();
            }
        }
    }
    state[end] = mover;
    state[origin] = ();
    state
}

fn moves_from(state, origin) {
    let kind = state[origin].kind;
    let ends = switch kind {
        "pawn" => pawn_ends(state, origin),
        "knight" => knight_ends(state, origin),
        "king" => king_ends(state, origin),
        _ => slider_ends(state, origin),
    };
    let found = [];
    for end in ends {
        if state[end] != () && state[end].side == state.turn { continue; }
        let trial = rearranged(state, origin, end);
        if is_threatened(trial, trial.king_of(state.turn), state.opponent) { continue; }
        if kind == "pawn" && end.rank in [1, 8] {
            for choice in ["knight", "bishop", "rook", "queen"] { found.push(new_move(origin, end, choice)); }
        } else {
            found.push(new_move(origin, end));
        }
    }
    found
}

fn legal_moves(state) {
    let found = [];
    for origin in state.squares_of(state.turn) { found += moves_from(state, origin); }
    found
}

fn apply(state, move) {
    let after = rearranged(state, move.from, move.to);
    if move.promotion != () { after[move.to] = new_piece(state.turn, move.promotion); }
    for castle in CASTLES {
        for touched in [move.from, move.to] {
            if touched == castle.king || touched == castle.rook { after.drop_right(castle.side, castle.wing); }
        }
    }
    after.en_passant = ();
    after.halfmove_clock += 1;
    if state[move.to] != () { after.halfmove_clock = 0; }
    if state[move.from].kind == "pawn" {
        after.halfmove_clock = 0;
        for skipped in move.from.between(move.to) { after.en_passant = skipped; }
    }
    after.turn = OTHER[state.turn];
    if after.turn == "white" { after.move_number += 1; }
    after
}

fn lacks_material(state) {
    let knights = 0;
    let light = 0;
    let dark = 0;
    for place in all_squares() {
        if state[place] == () { continue; }
        switch state[place].kind {
            "king" => {}
            "knight" => { knights += 1; }
            "bishop" => { if place.is_light { light += 1; } else { dark += 1; } }
            _ => { return false; }
        }
    }
    if knights == 0 { light * dark == 0 } else { knights + light + dark == 1 }
}

fn can_move(state) {
    for origin in state.squares_of(state.turn) {
        if moves_from(state, origin).len() > 0 { return true; }
    }
    false
}

fn hill_owner(state) {
    for side in ["white", "black"] {
        for name in HILL {
            if state.king_of(side) == name { return side; }
        }
    }
    ()
}

fn outcome(state) {
    let owner = hill_owner(state);
    if owner != () { return owner; }
    let is_stuck = !can_move(state);
    if is_stuck && is_threatened(state, state.king_of(state.turn), state.opponent) { return state.opponent; }
    if is_stuck || state.halfmove_clock > 99 || lacks_material(state) { "draw" } else { () }
}
