// This is your script. A line that starts with // is a note for people: the computer skips it.

// Lesson 1: change one word below, and save. The rest is for later lessons.
fn number(square) {
    square.file
}

// Lesson 2: how many ranks are above this square?
fn ranks_to_go(square) {
    0
}

// Lesson 3: how many steps from this square to g9?
fn steps_to_corner(square) {
    0
}

// Lesson 4: the file, a comma and the rank.
fn address(square) {
    "?"
}

// Lesson 5: is this square on rank 6 or above?
fn is_far(square) {
    false
}

// Lesson 6: is this square dry land on rank 4, 5 or 6?
fn is_path(square) {
    false
}

// Lesson 7: 3 for water, and 1 for land.
fn toll(square) {
    0
}

// Lesson 8: write is_den below this line.

// Lesson 9: write camp below this line.

// Lesson 10: write water_around below this line.

// Lesson 11: write points below this line.
