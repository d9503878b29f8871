// Small functions for Jungle. Write each one here, then copy it into rules/jungle.rhai.
// Fill in only the function of the lesson that you are on.

fn can_take(attacker, victim) {
    // Lesson 1: is the victim an enemy, and no stronger than the attacker?
}

fn can_occupy(state, piece, to) {
    // Lesson 2: is `to` empty, or does it hold a piece that this one can take?
}

fn beats(attacker, victim) {
    // Lesson 3: strength decides, except between the rat and the elephant.
}

fn crosses_shore(from, to) {
    // Lesson 4: is one square water, and the other land?
}

fn far_bank(square, direction) {
    // Lesson 5: go that way while the square is water, and answer where you end.
}

fn jump_end(state, square, direction) {
    // Lesson 6: the same walk, but answer () if a piece is in the water on the way.
}
