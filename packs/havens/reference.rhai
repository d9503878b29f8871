// The reference, which students never see: the model answer of Ludo, with a few changes.
// `rule(id, condition)` returns the condition, and says that it decides that rule of game.toml.
// `rule(id)` is `rule(id, true)`, and `house(name)` is a house rule's value, as text.
// Every change is marked with `rule`, and nothing else needs to be.

fn legal_moves(state) {
    // roll: a turn starts with the dice, and with nothing else.
    if state.dice == () { return rolls(); }

    let moves = [];
    for square in state.squares_of(state.turn) {
        if can_advance(state, square) {
            moves.push(piece_move(state.turn, square));
        }
    }
    if can_enter(state) { moves.push(enter_move()); }

    // must-move: only a player who can do nothing else passes.
    if moves.is_empty() { moves.push(pass_move()); }
    moves
}

// Every way that two dice can fall. The host draws one of them.
fn rolls() {
    let moves = [];
    for first in 1..=6 {
        for second in 1..=6 {
            moves.push(roll_move(first, second));
        }
    }
    moves
}

fn is_double(dice) {
    dice[0] == dice[1]
}

fn can_advance(state, from) {
    // advance: a piece in the yard does not walk.
    if from.is_yard { return false; }

    // finish: a piece on the final square stays there.
    if from.is_final { return false; }

    // entered-moves: the roll after entering is for the piece that entered.
    if state.entered && from != start_of(state.turn) { return false; }

    can_land(state, from, walk(state.turn, from, state.dice))
}

// enter: a double brings a piece from the yard to the start.
fn can_enter(state) {
    let yard = yard_of(state.turn);
    if !is_double(state.dice) { return false; }
    if state.colours_on(yard).is_empty() { return false; }
    can_land(state, yard, start_of(state.turn))
}

fn can_land(state, from, to) {
    // refuge: an opponent there cannot be captured, so the move is not legal.
    if has_opponent(state, to) && rule("refuge", is_refuge(to)) { return false; }

    // own-block: a piece does not end on another of its colour, except on the final square.
    to == from || to.is_final || !state.colours_on(to).contains(state.turn)
}

fn has_opponent(state, square) {
    let colours = state.colours_on(square);
    !colours.is_empty() && !colours.contains(state.turn)
}

fn is_refuge(square) {
    square.is_entrance || (square.is_start && house("refuge") == "stars-and-starts")
}

// Where a piece ends up, one square at a time.
fn walk(colour, square, dice) {
    let forward = true;
    for step in 0..dice[0] + dice[1] {
        // bounce: turn back on the final square, and forward again on the first safe one.
        if square.is_final { forward = false; }
        if !forward && square.previous.is_entrance { forward = true; }

        square = if forward { ahead(colour, square) } else { square.previous };
    }
    square
}

// safe-zone: a piece turns in at its own entrance, and passes the others.
fn ahead(colour, square) {
    if square.is_entrance && square.colour == colour { square.branch } else { square.next }
}

fn apply(state, move) {
    if move.kind == "roll" {
        state.dice = move.dice;
        return state;
    }

    let dice = state.dice;
    state.dice = ();
    state.entered = move.kind == "enter";

    if move.kind == "enter" {
        return land(state, yard_of(state.turn), start_of(state.turn));
    }
    if move.kind == "move" {
        let from = state.origin(move);
        state = land(state, from, walk(state.turn, from, dice));

        // double-again: a move made with a double earns another roll.
        if is_double(dice) { return state; }
    }

    // turn: the next player rolls.
    state.turn = state.next_player;
    state
}

fn land(state, from, to) {
    let is_capture = has_opponent(state, to);

    // capture: an opponent on that square goes back to its yard.
    for colour in state.colours_on(to) {
        if colour != state.turn { state.move_piece(colour, to, yard_of(colour)); }
    }
    state.move_piece(state.turn, from, to);

    // reward: a capture brings a piece from the yard, if the start is empty.
    let yard = yard_of(state.turn);
    let start = start_of(state.turn);
    if is_capture && !state.colours_on(yard).is_empty() && rule("reward", state.colours_on(start).is_empty()) {
        state.move_piece(state.turn, yard, start);
    }
    state
}

// win: all four pieces are on the final square.
fn outcome(state) {
    for colour in state.players {
        if state.colours_on(final_of(colour)).len() == 4 { return colour; }
    }
    ()
}
