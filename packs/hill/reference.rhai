// The reference, which students never see: the model answer of chess, with a few changes.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.
// Every change is marked with `rule`, and nothing else needs to be.

// Each step is [files to the right, ranks up].
const STRAIGHT = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const DIAGONAL = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
const LEAPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in targets(state, from) {
            // king-safety: no move leaves its own king under attack.
            if !is_in_check(move_pieces(state, new_move(from, to)), state.turn) {
                moves += with_promotions(state, from, to);
            }
        }
    }
    moves
}

// Where the piece could go, if its king's safety did not matter.
fn targets(state, from) {
    let kind = state[from].kind;
    if kind == "pawn" {
        return pawn_steps(state, from) + pawn_captures(state, from);
    }
    let squares = [];
    for to in attacks(state, from) {
        // friend: no piece moves onto one of its own side.
        if state[to] == () || state[to].side != state.turn {
            squares.push(to);
        }
    }
    if kind == "king" {
        squares += castlings(state, from);
    }
    if kind == "knight" {
        squares += knight_steps(state, from);
    }
    squares
}

// knight-step: one square, if it is empty. It takes nothing, so `attacks` leaves it out.
fn knight_steps(state, from) {
    let steps = if house("knight-step") == "straight" { STRAIGHT } else { DIAGONAL };
    let squares = [];
    for to in leaps(from, steps) {
        if rule("knight-step", state[to] == ()) {
            squares.push(to);
        }
    }
    squares
}

// rook, bishop, queen, knight, king: the squares that each one attacks.
fn attacks(state, from) {
    let piece = state[from];
    switch piece.kind {
        "rook" => slides(state, from, STRAIGHT),
        "bishop" => slides(state, from, DIAGONAL),
        "queen" => slides(state, from, STRAIGHT + DIAGONAL),
        "knight" => leaps(from, LEAPS),
        "king" => from.neighbours,
        "pawn" => leaps(from, [[-1, forward(piece.side)], [1, forward(piece.side)]]),
    }
}

fn slides(state, from, steps) {
    let squares = [];
    for step in steps {
        for to in from.line(step[0], step[1]) {
            squares.push(to);
            // blocked: a line ends at the first piece on it.
            if state[to] != () {
                break;
            }
        }
    }
    squares
}

fn leaps(from, steps) {
    let squares = [];
    for step in steps {
        if from.can_shift(step[0], step[1]) {
            squares.push(from.shifted(step[0], step[1]));
        }
    }
    squares
}

fn forward(side) {
    if side == "white" { 1 } else { -1 }
}

fn home_rank(side) {
    if side == "white" { 1 } else { 8 }
}

fn pawn_steps(state, from) {
    let ahead = forward(state.turn);
    // pawn-step: one square forward, if it is empty.
    let one = from.shifted(0, ahead);
    if state[one] != () {
        return [];
    }
    // pawn-double: or two, from its first rank.
    if from.rank == home_rank(state.turn) + ahead && state[one.shifted(0, ahead)] == () {
        return [one, one.shifted(0, ahead)];
    }
    [one]
}

fn pawn_captures(state, from) {
    let squares = [];
    for to in attacks(state, from) {
        // pawn-capture: it goes diagonally only to take an enemy.
        let takes = state[to] != () && state[to].side != state.turn;
        // en-passant: or onto the square that an enemy pawn has just skipped.
        if takes || to == state.en_passant {
            squares.push(to);
        }
    }
    squares
}

// promotion: a pawn that reaches the last rank becomes one of four pieces.
fn with_promotions(state, from, to) {
    if state[from].kind != "pawn" || to.rank != home_rank(state.opponent) {
        return [new_move(from, to)];
    }
    ["queen", "rook", "bishop", "knight"].map(|kind| new_move(from, to, kind))
}

// Whether an enemy of `side` attacks the square.
fn is_attacked(state, square, side) {
    let enemy = if side == "white" { "black" } else { "white" };
    for from in state.squares_of(enemy) {
        if square in attacks(state, from) {
            return true;
        }
    }
    false
}

fn is_in_check(state, side) {
    is_attacked(state, state.king_of(side), side)
}

fn corner(side, wing) {
    square(if wing == "kingside" { 8 } else { 1 }, home_rank(side))
}

// castling: the way to the rook is empty, and the king neither starts in check nor crosses one.
fn castlings(state, king) {
    let squares = [];
    for wing in ["kingside", "queenside"] {
        let way = if wing == "kingside" { 1 } else { -1 };
        if state.has_right(state.turn, wing)
            && king.between(corner(state.turn, wing)).all(|square| state[square] == ())
            && !is_in_check(state, state.turn)
            && !is_attacked(state, king.shifted(way, 0), state.turn)
        {
            squares.push(king.shifted(2 * way, 0));
        }
    }
    squares
}

fn move_pieces(state, move) {
    let piece = state[move.from];
    // en-passant: the pawn that is taken stands beside the one that moves.
    if piece.kind == "pawn" && move.to == state.en_passant {
        state[square(move.to.file, move.from.rank)] = ();
    }
    // castling: the rook jumps to the square that the king crosses.
    if piece.kind == "king" && abs(move.to.file - move.from.file) == 2 {
        let rook = corner(piece.side, if move.to.file == 7 { "kingside" } else { "queenside" });
        state[move.from.between(move.to)[0]] = state[rook];
        state[rook] = ();
    }
    state[move.from] = ();
    state[move.to] = if move.promotion == () { piece } else { new_piece(piece.side, move.promotion) };
    state
}

// castling-rights: one is lost when its king or its rook moves, or that rook is taken.
fn drop_rights(state, move) {
    for side in ["white", "black"] {
        for wing in ["kingside", "queenside"] {
            let rook = corner(side, wing);
            if move.from == square(5, home_rank(side)) || move.from == rook || move.to == rook {
                state.drop_right(side, wing);
            }
        }
    }
    state
}

fn apply(state, move) {
    let is_pawn = state[move.from].kind == "pawn";
    let is_capture = state[move.to] != ();
    state = move_pieces(state, move);
    state = drop_rights(state, move);
    // en-passant: only a double step leaves a square to be taken on.
    let is_double = is_pawn && abs(move.to.rank - move.from.rank) == 2;
    state.en_passant = if is_double { move.from.between(move.to)[0] } else { () };
    // turn: the counters go on, and then it is the other player's turn.
    state.halfmove_clock = if is_pawn || is_capture { 0 } else { state.halfmove_clock + 1 };
    if state.turn == "black" {
        state.move_number += 1;
    }
    state.turn = state.opponent;
    state
}

// dead-position: besides the kings there is one knight, or only bishops on one colour.
fn is_dead(state) {
    let squares = state.squares_of("white") + state.squares_of("black");
    let others = squares.filter(|square| state[square].kind != "king");
    if others.len() == 1 && state[others[0]].kind == "knight" {
        return true;
    }
    let on_light = others.filter(|square| square.is_light).len();
    let is_one_colour = on_light == 0 || on_light == others.len();
    others.all(|square| state[square].kind == "bishop") && is_one_colour
}

fn is_central(square) {
    square.file in [4, 5] && square.rank in [4, 5]
}

fn outcome(state) {
    // centre: a king there wins, before any other ending.
    for side in ["white", "black"] {
        if rule("centre", is_central(state.king_of(side))) {
            return side;
        }
    }
    // checkmate, stalemate: a player with no move has lost if in check, and has drawn if not.
    if legal_moves(state).is_empty() {
        return if is_in_check(state, state.turn) { state.opponent } else { "draw" };
    }
    // fifty-moves: fifty each, with no capture and no pawn move.
    if state.halfmove_clock >= 100 || is_dead(state) {
        return "draw";
    }
    // The game goes on.
    ()
}
