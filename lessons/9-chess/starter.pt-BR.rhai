// Xadrez. Mude uma regra, salve, e o tabuleiro obedece.

// Nenhuma regra vale ainda. Comece em `apply`, na linha marcada com "Lição 1".

fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in targets(state, from) {
            // Lição 5: por enquanto, um lance pode deixar o próprio rei sob ataque.
            moves.push(new_move(from, to));
        }
    }
    moves
}

// Para onde a peça poderia ir, se a segurança do rei não importasse.
fn targets(state, from) {
    // Lição 4: o peão não anda do jeito que ataca. Cuide dele aqui, antes do resto.
    // Lição 2: por enquanto, uma peça pode ir para a casa de outra do mesmo lado.
    attacks(state, from)
}

// As casas que a peça ataca.
fn attacks(state, from) {
    // Lições 2 e 3: por enquanto, qualquer peça alcança o tabuleiro inteiro.
    anywhere(from)
}

// Um quebra-galho para as peças que ainda não têm regra.
fn anywhere(from) {
    let squares = [];
    for to in all_squares() {
        if to != from {
            squares.push(to);
        }
    }
    squares
}

fn move_pieces(state, move) {
    let piece = state[move.from];
    // Lição 6: o roque e o en passant mudam mais do que estas duas casas.
    state[move.from] = ();
    state[move.to] = piece;
    state
}

fn apply(state, move) {
    state = move_pieces(state, move);
    // Lição 1: a peça já andou, mas os contadores e a vez não mudaram.
    state
}

fn outcome(state) {
    // Lições 5 e 7: `()` quer dizer que o jogo continua. Por enquanto ele nunca acaba.
    ()
}
