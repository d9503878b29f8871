fn count_prey(state, square) {
    let piece = state[square];
    if piece == () { return 0; }
    let count = 0;
    for place in square.neighbours {
        let other = state[place];
        let is_enemy = other != () && other.side != piece.side;
        if is_enemy && other.strength <= piece.strength {
            count += 1;
        }
    }
    count
}

fn strongest_near(state, square) {
    let best = 0;
    for place in square.neighbours {
        let piece = state[place];
        if piece != () && piece.strength > best {
            best = piece.strength;
        }
    }
    best
}

fn steps_to_den(square, side) {
    let den = den_of(side);
    let files = den.file - square.file;
    if files < 0 {
        files = -files;
    }
    let ranks = den.rank - square.rank;
    if ranks < 0 {
        ranks = -ranks;
    }
    let steps = files + ranks;
    steps
}

fn first_in_line(state) {
    let home = den_of(state.turn);
    let goal = den_of(state.opponent);
    let direction = if state.turn == "white" { "up" } else { "down" };
    let here = home;
    while here != goal {
        here = here.next(direction);
        if state[here] != () {
            return here;
        }
    }
    ()
}
