fn can_take(attacker, victim) {
    attacker.side != victim.side && attacker.strength >= victim.strength
}

fn can_occupy(state, piece, to) {
    let other = state[to];
    other == () || can_take(piece, other)
}

fn beats(attacker, victim) {
    if attacker.animal == "rat" && victim.animal == "elephant" { return true; }
    if attacker.animal == "elephant" && victim.animal == "rat" { return false; }
    attacker.strength >= victim.strength
}

fn crosses_shore(from, to) {
    from.is_water != to.is_water
}

fn far_bank(square, direction) {
    while square.is_water {
        square = square.next(direction);
    }
    square
}

fn jump_end(state, square, direction) {
    while square.is_water {
        if state[square] != () { return (); }
        square = square.next(direction);
    }
    square
}
