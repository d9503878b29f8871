// Each function here has one slip. The comments are right: it is the code that is wrong.

// Lesson 1: how many enemies beside the piece on this square are no stronger than it?
// On an empty square, 0.
fn count_prey(state, square) {
    let piece = state[square];
    if piece == () { return 0; }
    let count = 0;
    for place in square.neighbours {
        let other = state[place];
        let is_enemy = other != () && other.side != piece.side;
        if is_enemy && other.strength < piece.strength {
            count += 1;
        }
    }
    count
}

// Lesson 2: the greatest strength among the pieces beside this square, or 0 if there are none.
fn strongest_near(state, square) {
    let best = 0;
    for place in square.neighbours {
        let piece = state[place];
        if piece != () && piece.strength > best {
            let best = piece.strength;
        }
    }
    best
}

// Lesson 3: the steps from this square to that side's den, as if nothing were in the way.
fn steps_to_den(square, side) {
    let den = den_of(side);
    let files = den.file - square.file;
    if files < 0 {
        files = -files;
    }
    let ranks = den.rank - square.rank;
    if ranks < 0 {
        ranks = -files;
    }
    let steps = files + ranks;
    steps
}

// Lesson 4: the first square with a piece, going from the den of the side on turn to the other den, or ().
fn first_in_line(state) {
    let home = den_of(state.turn);
    let goal = den_of(state.opponent);
    let direction = if state.turn == "white" { "up" } else { "down" };
    let here = home;
    while here != goal {
        here = home.next(direction);
        if state[here] != () {
            return here;
        }
    }
    ()
}
