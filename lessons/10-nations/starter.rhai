// War of Nations. The host knows plain chess, and you add the rest.

// For now this is plain chess, and nobody scores. Begin in `apply`, at the line marked "Lesson 1".

fn legal_moves(state) {
    let moves = state.chess_moves();
    // Lesson 3: keep only the moves that frost and walls allow.
    // Lesson 2: add the skills that the player can pay for.
    moves
}

fn apply(state, move) {
    // Lesson 2: the old effect ends here, and the move may be a skill.
    // Lesson 1: a capture earns points. Add them here, before the piece moves.
    state.play_chess(move);
    state
}

fn outcome(state) {
    // With no legal turn, skills included, a player has lost if in check, and has drawn if not.
    if legal_moves(state).is_empty() {
        return if state.checkers_of(state.turn).is_empty() { "draw" } else { state.opponent };
    }
    if state.is_chess_draw { "draw" } else { () }
}
