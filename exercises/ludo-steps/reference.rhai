fn who_is_next(state, move) {
    if move.kind == "roll" || move.kind == "enter" { return state.turn; }
    if move.kind == "move" && state.dice[0] == state.dice[1] { return state.turn; }
    state.next_player
}

fn flag_allows(state, square) {
    !state.entered || square == start_of(state.turn)
}
