// Small functions for Ludo. Write each one here, then copy it into rules/ludo.rhai.

fn who_is_next(state, move) {
    // Lesson 1: which colour is on turn after this move?
}

fn flag_allows(state, square) {
    // Lesson 2: does `state.entered` let a piece on this square move?
}
