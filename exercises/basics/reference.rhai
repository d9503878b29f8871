fn number(square) {
    square.rank
}

fn ranks_to_go(square) {
    9 - square.rank
}

fn steps_to_corner(square) {
    let up = 9 - square.rank;
    let right = 7 - square.file;
    up + right
}

fn address(square) {
    square.file + "," + square.rank
}

fn is_far(square) {
    square.rank >= 6
}

fn is_path(square) {
    square.rank >= 4 && square.rank <= 6 && !square.is_water
}

fn toll(square) {
    if square.is_water {
        3
    } else {
        1
    }
}

fn is_den(square) {
    square.is_den_of("white") || square.is_den_of("black")
}

fn camp(state, side) {
    let places = state.squares_of(side);
    places.push(den_of(side));
    places
}

fn water_around(square) {
    let count = 0;
    for place in square.neighbours {
        if place.is_water {
            count = count + 1;
        }
    }
    count
}

fn points(piece) {
    let table = #{ rat: 5, cat: 2, dog: 3, wolf: 4, panther: 5, tiger: 8, lion: 9, elephant: 10 };
    table[piece.animal]
}
