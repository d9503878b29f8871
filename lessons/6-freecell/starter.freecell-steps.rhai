// Small functions for FreeCell. Write each one here, then copy it into rules/freecell.rhai.

fn card_at(stack, depth) {
    // Lesson 1: the card with `depth` cards on top of it, or () if there is none.
}

fn run_length(stack) {
    // Lesson 2: how many cards, from the top down, go on one another?
}
