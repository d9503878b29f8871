// The reference, which students never see: the model answer of War of Nations, with a few changes.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.
// Every change is marked with `rule`, and nothing else needs to be.

// score: what each piece earns the player who takes it.
const WORTH = #{ pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

// skill-cost: the price of each skill.
const COST = #{ basic: 3, special: 9 };

// ice-area: the new nation freezes a strip of squares.
fn ice_area(skill, target) {
    if rule("ice-area") { return strip(skill, target); }
    // The base game's area stays, so that all that the new one changes rests on the mark.
    if skill == "basic" { [target] } else { [target] + target.neighbours }
}

// The square's rank or file: all of it for the special skill, and one square each way for the basic.
fn strip(skill, target) {
    let steps = if house("flow") == "rank" { [[1, 0], [-1, 0]] } else { [[0, 1], [0, -1]] };
    let squares = [target];
    for step in steps {
        for square in target.line(step[0], step[1]) {
            squares.push(square);
            if skill == "basic" { break; }
        }
    }
    squares
}

// stone-area: the square, or for the special skill only its neighbours.
fn stone_area(skill, target) {
    if skill == "basic" { [target] } else { target.neighbours }
}

fn legal_moves(state) {
    let moves = state.chess_moves();
    moves.retain(|move| is_free(state, move.from, move.to));
    for skill in ["basic", "special"] {
        // skill-cost: any square will do, for a player who can pay.
        if state.points_of(state.turn) >= COST[skill] {
            for target in all_squares() {
                let move = new_skill(skill, target);
                if !can_take_king(apply(state, move)) {
                    moves.push(move);
                }
            }
        }
    }
    moves
}

// Whether the effect in force lets a piece go from one square to another.
fn is_free(state, from, to) {
    let kind = state[from].kind;
    let movers = [from];
    let path = from.between(to) + [to];
    // Castling also moves a rook, and needs all the way to it.
    if kind == "king" && abs(to.file - from.file) == 2 {
        let rook = square(if to.file == 7 { 8 } else { 1 }, from.rank);
        movers.push(rook);
        path = from.between(rook);
    }
    // frozen: a piece on a frozen square stays there.
    if movers.some(|square| state.is_frozen(square)) {
        return false;
    }
    // wall: only a knight crosses a wall, or ends on one.
    kind == "knight" || !path.some(|square| state.has_wall(square))
}

// skill-safety: after a turn, the player who is next must not be able to take the king.
fn can_take_king(state) {
    let checkers = state.checkers_of(state.opponent);
    checkers.some(|from| is_free(state, from, state.king_of(state.opponent)))
}

fn apply(state, move) {
    // expiry: an effect lasts for one turn, whatever is done in it.
    state.clear_effect();
    if move.is_skill {
        return use_skill(state, move.skill, move.to);
    }
    let points = earnings(state, move);
    // bonus: the new nation's captures earn one more.
    if points > 0 && rule("bonus", state.nation_of(state.turn) == "ice") {
        points += 1;
    }
    state.add_points(state.turn, points);
    state.play_chess(move);
    state
}

// score: the worth of the piece that the move takes, en passant too.
fn earnings(state, move) {
    if state[move.to] != () {
        return WORTH[state[move.to].kind];
    }
    if state[move.from].kind == "pawn" && move.to == state.en_passant { WORTH.pawn } else { 0 }
}

fn use_skill(state, skill, target) {
    state.add_points(state.turn, -COST[skill]);
    if state.nation_of(state.turn) == "ice" {
        for square in ice_area(skill, target) {
            state.freeze(square);
        }
    } else {
        for square in stone_area(skill, target) {
            state.raise_wall(square);
        }
    }
    // skill-turn: it takes the place of a move, as a quiet one of the king.
    state.en_passant = ();
    state.halfmove_clock += 1;
    if state.turn == "black" {
        state.move_number += 1;
    }
    state.turn = state.opponent;
    state
}

fn outcome(state) {
    // With no legal turn, skills included, a player has lost if in check, and has drawn if not.
    if legal_moves(state).is_empty() {
        return if state.checkers_of(state.turn).is_empty() { "draw" } else { state.opponent };
    }
    if state.is_chess_draw { "draw" } else { () }
}
