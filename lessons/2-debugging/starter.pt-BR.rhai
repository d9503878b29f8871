// Cada função daqui tem um deslize. Os comentários estão certos: o erro está no código.

// Lição 1: quantos inimigos vizinhos da peça desta casa têm força igual ou menor que a dela?
// Em uma casa vazia, 0.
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

// Lição 2: a maior força entre as peças vizinhas desta casa, ou 0 se não houver nenhuma.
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

// Lição 3: os passos desta casa até a toca desse lado, como se não houvesse nada no caminho.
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

// Lição 4: a primeira casa com peça, indo da toca de quem está na vez até a outra toca, ou ().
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
