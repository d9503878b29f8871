// Correct chess in a beginner's style: it asks about every pair of squares, and about every reply.

fn is_clear(state, from, to) {
    for square in from.between(to) {
        if state[square] != () { return false; }
    }
    true
}

fn attacks(state, from, to) {
    let piece = state[from];
    let across = abs(to.file - from.file);
    let up = to.rank - from.rank;
    if from == to { return false; }
    if piece.kind == "pawn" { return across == 1 && up == if piece.side == "white" { 1 } else { -1 }; }
    if piece.kind == "knight" { return across * abs(up) == 2; }
    if piece.kind == "king" { return across <= 1 && abs(up) <= 1; }
    let is_straight = (across == 0 || up == 0) && piece.kind != "bishop";
    let is_diagonal = across == abs(up) && piece.kind != "rook";
    (is_straight || is_diagonal) && is_clear(state, from, to)
}

fn is_safe(state, square, side) {
    for from in all_squares() {
        if state[from] != () && state[from].side != side {
            for to in all_squares() {
                if attacks(state, from, to) && to == square { return false; }
            }
        }
    }
    true
}

fn can_go(state, from, to) {
    let piece = state[from];
    let way = if piece.side == "white" { 1 } else { -1 };
    if state[to] != () && state[to].side == piece.side { return false; }
    if piece.kind == "pawn" {
        if attacks(state, from, to) { return state[to] != () || state.en_passant == to; }
        let steps = (to.rank - from.rank) * way;
        let is_home = from.rank == if way == 1 { 2 } else { 7 };
        return to.file == from.file && state[to] == () && (steps == 1 || (steps == 2 && is_home && is_clear(state, from, to)));
    }
    if piece.kind == "king" && to.rank == from.rank && abs(to.file - from.file) == 2 {
        let is_short = to.file > from.file;
        return state.has_right(piece.side, if is_short { "kingside" } else { "queenside" })
            && is_clear(state, from, square(if is_short { 8 } else { 1 }, from.rank))
            && is_safe(state, from, piece.side)
            && is_safe(state, square(if is_short { 6 } else { 4 }, from.rank), piece.side);
    }
    attacks(state, from, to)
}

fn legal_moves(state) {
    let moves = [];
    for from in all_squares() {
        if state[from] == () || state[from].side != state.turn { continue; }
        for to in all_squares() {
            if !can_go(state, from, to) { continue; }
            let next = apply(state, new_move(from, to));
            if !is_safe(next, next.king_of(state.turn), state.turn) { continue; }
            if state[from].kind == "pawn" && (to.rank == 1 || to.rank == 8) {
                for letter in "qrbn" { moves.push(`${from}${to}${letter}`); }
            } else {
                moves.push(`${from}${to}`);
            }
        }
    }
    moves
}

fn apply(state, move) {
    let next = state;
    let piece = state[move.from];
    next[move.from] = ();
    next[move.to] = piece;
    next.en_passant = ();
    next.halfmove_clock += 1;
    if piece.kind == "pawn" || state[move.to] != () { next.halfmove_clock = 0; }
    if piece.kind == "pawn" {
        if move.to.file != move.from.file && state[move.to] == () { next[square(move.to.file, move.from.rank)] = (); }
        if abs(move.to.rank - move.from.rank) == 2 { next.en_passant = square(move.to.file, (move.to.rank + move.from.rank) / 2); }
        if move.promotion != () { next[move.to] = new_piece(piece.side, move.promotion); }
    }
    if piece.kind == "king" && move.from.file == 5 && (move.to.file == 7 || move.to.file == 3) {
        next[square(if move.to.file == 7 { 8 } else { 1 }, move.to.rank)] = ();
        next[square((move.to.file + 5) / 2, move.to.rank)] = new_piece(piece.side, "rook");
    }
    for right in [["white", "kingside", "h1"], ["white", "queenside", "a1"], ["black", "kingside", "h8"], ["black", "queenside", "a8"]] {
        let is_king = piece.kind == "king" && piece.side == right[0];
        if is_king || next[square(right[2])] != new_piece(right[0], "rook") { next.drop_right(right[0], right[1]); }
    }
    if piece.side == "black" { next.move_number += 1; }
    next.turn = state.opponent;
    next
}

fn outcome(state) {
    if legal_moves(state).len() == 0 {
        if is_safe(state, state.king_of(state.turn), state.turn) { return "draw"; }
        return state.opponent;
    }
    let counts = #{ knights: 0, light: 0, dark: 0, others: 0 };
    for square in all_squares() {
        if state[square] == () { continue; }
        switch state[square].kind {
            "king" => {}
            "knight" => counts.knights += 1,
            "bishop" if square.is_light => counts.light += 1,
            "bishop" => counts.dark += 1,
            _ => counts.others += 1,
        }
    }
    let is_dead = counts.others == 0 && counts.knights + min(counts.light, 1) + min(counts.dark, 1) <= 1;
    if is_dead || state.halfmove_clock >= 100 { "draw" }
}
