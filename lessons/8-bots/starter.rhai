// Your bot for Jungle. On each of its turns, rulelab calls `choose`.
// `moves` is an array of the legal moves, and is never empty.

fn choose(state, moves) {
    // Lesson 1: return one of `moves`.
}
